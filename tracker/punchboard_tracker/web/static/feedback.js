// The half-minute form that each player gets after the game.

import { sign } from "./appearance.js";
import { button, h } from "./dom.js";
import { caption, chips } from "./questions.js";
import { recall, remember } from "./storage.js";

const options = (...pairs) => pairs.map(([label, value]) => ({ label, value }));
const RATINGS = [1, 2, 3, 4, 5].map((value) => ({ label: `${value}`, value }));
const QUESTIONS = [
  { name: "fun", label: "How much fun was it?", about: "1 is dull, 5 is great.", options: RATINGS },
  {
    name: "clarity",
    label: "How clear were the rules?",
    about: "1 is baffling, 5 is clear.",
    options: RATINGS,
  },
  {
    name: "length",
    label: "How long did it feel?",
    options: options(["Too short", "short"], ["Just right", "right"], ["Too long", "long"]),
  },
  { name: "again", label: "Would you play again?", options: options(["Yes", true], ["No", false]) },
  { name: "change", label: "One thing to change" },
];
let draft = null;

function row(question, chosen, set, maxlength) {
  const { label, options } = question;
  if (options?.length) {
    return h("div.row.choice", null, caption(question), chips(label, options, chosen, set));
  }
  const oninput = (event) => set(event.target.value);
  const box = h("textarea", { rows: 2, maxlength, value: chosen ?? "", oninput });
  return h("label.row.list", null, caption(question), box);
}

export const whoAnswers = (options, chosen, set) =>
  row({ label: "Who is answering?", options }, chosen, set);

/** The usual questions and then the game's own. `set` is called with all the answers. */
export function questionRows(survey, longest, answers, set) {
  const usual = (question) => {
    const { name } = question;
    return row(question, answers[name], (value) => set({ ...answers, [name]: value }), longest);
  };
  const own = (question) => {
    const { name, kind } = question;
    const pick = (value) =>
      set({
        ...answers,
        survey: { ...answers.survey, [name]: kind === "number" ? +value : value },
      });
    return row(question, answers.survey?.[name], pick, longest);
  };
  return [QUESTIONS.map(usual), survey.map(own)];
}

export function feedback(phone) {
  const name = `${phone.state.code}:feedback`;
  draft ??= recall(name) ?? {};
  const edit = (next) => {
    draft = next;
    remember(name, next);
    phone.draw();
  };
  const sent = phone.waiting
    .filter((event) => event.type === "feedback")
    .map((event) => event.player);
  const hasAnswered = (seat) => phone.state.players[seat].answered || sent.includes(seat);
  const due = phone.names
    .map((label, value) => ({ label, value }))
    .filter(({ value }) => value === draft.player || !hasAnswered(value))
    .filter(({ value }) => phone.own === null || value === phone.own);
  if (!due.length) {
    return h(
      "section.card.thanks",
      { key: "thanks" },
      sign("tick"),
      h("p", null, "Thank you. The designer will see this."),
    );
  }
  const { player: picked, ...answers } = draft;
  const player = (due.find(({ value }) => value === picked) ?? due[0]).value;
  const send = () => {
    phone.send(
      { type: "feedback", player, ...answers },
      ["Feedback", answers.change].filter(Boolean).join(": "),
    );
    edit({});
  };
  const { survey = {}, ...usual } = answers;
  const empty = !Object.values(usual)
    .concat(Object.values(survey))
    .some((one) => `${one}`.trim());
  const set = (next) => edit({ player, ...next });
  return h(
    "section.card.feedback",
    { key: "feedback" },
    h("h2", null, "Half a minute for the designer"),
    phone.own === null && whoAnswers(due, player, (player) => edit({ ...draft, player })),
    questionRows(phone.survey, phone.boot.longest_note, answers, set),
    button(".primary", { disabled: empty, onclick: send }, "Send"),
  );
}
