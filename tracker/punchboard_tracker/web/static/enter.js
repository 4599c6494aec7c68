// Entering a play that is over: who played, the scores, and whatever else is recalled.

import { applyTheme, sign } from "./appearance.js";
import { boot, button, h, ignoreBounces, patch } from "./dom.js";
import { moveOn } from "./enter_key.js";
import { questionRows, whoAnswers } from "./feedback.js";
import { settingsOf, titleList, withUsual } from "./named_games.js";
import { change } from "./past_plays.js";
import { Answers, caption, chips } from "./questions.js";
import { remember } from "./storage.js";

const game = boot();
const counts = Object.keys(game.forms).map(Number);
const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
const answers = new Answers(draw);
const localNow = new Date(Date.now() - new Date().getTimezoneOffset() * 60000);
const play = {
  started: localNow.toISOString().slice(0, 16),
  minutes: "",
  version: game.version,
  note: "",
  first: "unknown",
  decided: game.cooperative ? null : game.has_scores ? "scores" : "named",
  error: "",
  saving: false,
};
const players = [];
let added = 0;

const called = (player) => player.name.trim() || `Player ${players.indexOf(player) + 1}`;
const earlier = () => settingsOf(game.named, answers.given.title);
const then = (edit) => (event) => {
  edit(event);
  draw();
};
const setter = (holder, name) => then((value) => Object.assign(holder, { [name]: value }));
const bound = (holder, name) => ({
  value: holder[name] ?? "",
  oninput: (event) => setter(holder, name)(event.target.value),
});

function addPlayer() {
  const team = game.needs_teams ? game.teams[players.length % game.teams.length] : "";
  players.push({ key: added++, name: "", score: "", team, choices: {}, answers: {}, won: false });
}

/** "1,500" is left to the person who typed it: it means 1500 to some, and 1.5 to others. */
function numberIn(typed, what) {
  const text = typed.normalize("NFKC").replace(/[−–]/, "-").trim();
  if (!/^[-+]?\d+([.,]\d{1,2})?$/.test(text)) {
    throw new Error(`${what} needs a plain number, such as 12, 1500 or 2.5.`);
  }
  return Number(text.replace(",", "."));
}

function entered() {
  if (!play.decided) throw new Error("Say whether the table won or lost.");
  const winners = players.flatMap((player, seat) => (player.won ? [seat] : []));
  if (play.decided === "named" && !winners.length) throw new Error("Tap whoever won.");
  const needsScores = game.has_scores && play.decided === "scores";
  const unscored = !needsScores && players.every((one) => !one.score.trim());
  const first = players.findIndex((player) => player.key === play.first);
  const form = game.forms[players.length];
  return {
    code: game.code,
    game: game.game,
    version: play.version,
    started: new Date(play.started).toISOString(),
    minutes: play.minutes.trim() ? numberIn(play.minutes, "The length") || null : null,
    note: play.note,
    settings: { ...earlier(), ...answers.to(form.filter((one) => one.name in answers.given)) },
    first: first < 0 ? null : first,
    winners: play.decided === "named" ? winners : [],
    result: ["won", "lost"].includes(play.decided) ? play.decided : null,
    players: players.map((player) => ({
      name: called(player),
      score: unscored ? 0 : numberIn(player.score, `The score of ${called(player)}`),
      team: players.length > 1 ? player.team : "",
      choices: player.choices,
      answers: player.answers,
    })),
  };
}

async function save(event) {
  event.preventDefault();
  setter(play, "saving")(true);
  try {
    const { code } = await change("/api/plays", "POST", entered());
    remember("news", "The play is saved.");
    location.replace(`/history/${code}`);
  } catch (error) {
    Object.assign(play, { error: error.message, saving: false });
    draw();
  }
}

function menu(player, label, options, holder, name) {
  const option = (value, text) =>
    h("option", { value, selected: value === holder[name] || null }, text);
  return h(
    "select",
    {
      "aria-label": `${label} of ${called(player)}`,
      onchange: (event) => setter(holder, name)(event.target.value),
    },
    option("", `${label}: none`),
    options.map((one) => option(one, `${label}: ${one}`)),
  );
}

function playerRow(player, seat) {
  const typed = { autocomplete: "off", enterkeyhint: "next" };
  const remove = then(() => {
    players.splice(seat, 1);
    if (play.first === player.key) play.first = "unknown";
  });
  return h(
    "div.entrant",
    { key: player.key },
    h("input", {
      ...typed,
      ...bound(player, "name"),
      "aria-label": `Player ${seat + 1}`,
      placeholder: `Player ${seat + 1}`,
      list: "known",
      maxlength: game.longest_name,
      autocapitalize: "words",
    }),
    game.has_scores &&
      h("input.points", {
        ...typed,
        ...bound(player, "score"),
        "aria-label": `Score of ${called(player)}`,
        placeholder: "Score",
      }),
    players.length > fewest &&
      button(
        ".plain",
        { "aria-label": `Remove ${called(player)}`, onclick: remove },
        sign("close"),
      ),
    h(
      "div.menus",
      null,
      game.teams.length > 0 &&
        players.length > 1 &&
        menu(player, "Team", game.teams, player, "team"),
      game.choices.map((one) => menu(player, one.label, one.options, player.choices, one.name)),
    ),
  );
}

function outcome() {
  const alone = players.length === 1;
  const together = { won: alone ? "Won" : "All won", lost: alone ? "Lost" : "All lost" };
  const ways = game.cooperative
    ? together
    : {
        ...(game.has_scores && { scores: "By the scores" }),
        named: "Name the winner",
        ...together,
      };
  const options = Object.entries(ways).map(([value, label]) => ({ value, label }));
  const winner = (player) => {
    const onclick = () => setter(player, "won")(!player.won);
    return button(".chip", { "aria-pressed": player.won, onclick }, called(player));
  };
  const group = { role: "group", "aria-label": "Winners", "--across": 3 };
  return [
    chips("Result", options, play.decided, setter(play, "decided")),
    play.decided === "named" && [
      caption({ label: "Tap each winner" }),
      h("div.chips", group, players.map(winner)),
    ],
  ];
}

function opinions() {
  const player = players.find((one) => one.key === play.answering) ?? players[0];
  const everyone = players.map((one) => ({ label: called(one), value: one.key }));
  return h(
    "details.card.more",
    { key: "opinions" },
    h("summary", null, h("h2", null, "What the players said")),
    players.length > 1 && whoAnswers(everyone, player.key, setter(play, "answering")),
    questionRows(game.survey, game.longest_note, player.answers, setter(player, "answers")),
  );
}

function draw() {
  const form = withUsual(game.forms[players.length], earlier());
  const card = (title, ...content) =>
    h("section.card.stack", { key: title }, h("h2", null, title), content);
  const box = (label, about, tag, name, props) =>
    h(
      "label.row.list",
      null,
      caption({ label, about }),
      h(tag, { ...props, ...bound(play, name) }),
    );
  const starters = players.map((player) => ({ label: called(player), value: player.key }));
  starters.unshift({ label: "Not known", value: "unknown" });
  const add = button("", { onclick: then(addPlayer) }, sign("plus"), "Add a player");
  const details = [
    box("When it began", "", "input", "started", { type: "datetime-local", required: true }),
    box("Minutes", "Leave it empty if nobody timed it.", "input", "minutes", {
      inputmode: "numeric",
    }),
    box("Version", "Plays are compared by version.", "input", "version", {
      maxlength: game.longest_name,
    }),
    box("Notes", "", "textarea", "note", { rows: 3, maxlength: game.longest_note }),
  ];
  patch(document.getElementById("entry"), [
    h(
      "form.stack",
      { onsubmit: save, onkeydown: moveOn },
      card("Players, clockwise", players.map(playerRow), players.length < most && add),
      card("Who won?", outcome()),
      card("Who started?", chips("Start player", starters, play.first, setter(play, "first"))),
      form.length > 0 && card("Settings", h("div", null, answers.view(form, game.icons))),
      card("The play", h("div", null, details)),
      opinions(),
      play.error && h("p.trouble", { role: "alert" }, play.error),
      h("button.primary", { disabled: play.saving }, "Save the play"),
      titleList(game.named),
      h(
        "datalist",
        { id: "known" },
        game.known.map((name) => h("option", null, name)),
      ),
    ),
  ]);
}

while (players.length < Math.min(Math.max(fewest, 2), most)) addPlayer();
applyTheme(document.documentElement, game.accent, game.font);
ignoreBounces();
draw();
