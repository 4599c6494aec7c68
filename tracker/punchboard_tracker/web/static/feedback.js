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
];
let draft = null;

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
  const { player: picked, survey = {}, ...answers } = draft;
  const player = (due.find(({ value }) => value === picked) ?? due[0]).value;
  const usual = (name) => (value) => edit({ ...draft, player, [name]: value });
  const own = (name) => (value) => usual("survey")({ ...draft.survey, [name]: value });
  const row = (question, chosen, set = usual(question.name)) =>
    question.options?.length
      ? h(
          "div.row.choice",
          null,
          caption(question),
          chips(question.label, question.options, chosen, set),
        )
      : h(
          "label.row.list",
          null,
          caption(question),
          h("textarea", {
            rows: 2,
            maxlength: phone.boot.longest_note,
            value: chosen ?? "",
            oninput: (event) => set(event.target.value),
          }),
        );
  const ownRow = (question) => {
    const set = own(question.name);
    const pick = question.kind === "number" ? (label) => set(Number(label)) : set;
    return row(question, survey[question.name], pick);
  };
  const send = () => {
    phone.send(
      { type: "feedback", player, ...answers, survey },
      ["Feedback", answers.change].filter(Boolean).join(": "),
    );
    edit({});
  };
  const given = [...Object.values(answers), ...Object.values(survey)];
  const empty = !given.some((answer) => `${answer}`.trim());
  return h(
    "section.card.feedback",
    { key: "feedback" },
    h("h2", null, "Half a minute for the designer"),
    phone.own === null && row({ name: "player", label: "Who is answering?", options: due }, player),
    QUESTIONS.map((question) => row(question, answers[question.name])),
    row({ name: "change", label: "One thing to change" }, answers.change),
    phone.survey.map(ownRow),
    button(".primary", { disabled: empty, onclick: send }, "Send"),
  );
}
