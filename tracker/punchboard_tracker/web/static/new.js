// Setting up a table: the players in seat order, who starts, and the game's settings.

import { applyTheme, sign, TEAM_COLOURS, teamLook } from "./appearance.js";
import { boot, button, h, ignoreBounces, patch, request } from "./dom.js";
import { moveOn } from "./enter_key.js";
import { settingsOf, titleList, withUsual } from "./named_games.js";
import { Answers, caption, chips, toggle } from "./questions.js";

const game = boot();
const counts = Object.keys(game.forms).map(Number);
const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
const answers = new Answers(draw, game.rematch?.settings);
const names = game.players.slice(0, most);
while (names.length < (game.players.length ? fewest : Math.min(Math.max(fewest, 2), most)))
  names.push("");
let first = game.rematch?.first < names.length ? game.rematch.first : "random";
const earlierTeams = game.rematch?.teams ?? [];
const picked = earlierTeams.slice(0, most);
let inTeams = game.teams.length > 0 || (game.extras !== null && picked.length > 0);
let error = "";
let starting = false;

const called = (seat) => names[seat].trim() || `Player ${seat + 1}`;
// A rematch brings its own settings.
const earlier = () => (game.rematch ? {} : settingsOf(game.named, answers.given.title));
const questions = () => withUsual(game.forms[names.length], earlier());
const then = (change) => (event) => {
  change(event);
  draw();
};

function remove(seat) {
  names.splice(seat, 1);
  picked.splice(seat, 1);
  if (first === seat) first = "random";
  else if (first > seat) first -= 1;
}

function seatRow(name, seat) {
  const input = h("input", {
    "aria-label": `Player ${seat + 1}`,
    placeholder: `Player ${seat + 1}`,
    list: "known",
    maxlength: game.longest_name,
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "next",
    value: name,
    oninput: then((event) => names.splice(seat, 1, event.target.value)),
  });
  const props = { "aria-label": `Remove ${called(seat)}`, onclick: then(() => remove(seat)) };
  return h(
    "div.player",
    null,
    input,
    names.length > fewest && button(".plain.once", props, sign("close")),
  );
}

/** Any game offers a team for every two players, named after colours. */
function teamLooks() {
  const usual = Object.keys(TEAM_COLOURS).slice(0, Math.max(Math.ceil(names.length / 2), 2));
  const own = game.teams.map((team) => team.label);
  const labels = own.length ? own : [...new Set(earlierTeams.length ? earlierTeams : usual)];
  return labels.map((label) => teamLook({ team_looks: game.teams }, label));
}

/** Until the host says otherwise, the teams sit alternately. */
function teamOf(seat) {
  const labels = teamLooks().map((team) => team.label);
  const usual = labels[seat % (game.teams.length || 2)];
  return labels.includes(picked[seat]) ? picked[seat] : usual;
}

function teamRow(_, seat) {
  const pick = then((label) => {
    picked[seat] = label;
  });
  const label = called(seat);
  const options = chips(`${label}’s team`, teamLooks(), teamOf(seat), pick, game.icons);
  return h("div.row.choice", null, caption({ label }), options);
}

/** What most tables of Any game do without. */
function extras(form) {
  const set = then((on) => {
    inTeams = on;
  });
  const teams = { label: "Teams", about: "A team’s score is its members’ total." };
  const isUsed = game.extras.some((name) => name in (game.rematch?.settings ?? earlier()));
  return h(
    "details.card.more",
    { key: "more", open: (isUsed || earlierTeams.length > 0) && "" },
    h("summary", null, h("h2", null, "Teams, turn order, timers and more")),
    names.length > 1 && h("div.row", null, caption(teams), toggle("Teams", inTeams, set)),
    inTeams && names.length > 1 && h("div", null, names.map(teamRow)),
    h("div", { key: "settings" }, answers.view(form, game.icons)),
  );
}

async function start(event) {
  event.preventDefault();
  starting = true;
  draw();
  // Defaults are left to the host, whose copy of the game may be newer than this page's.
  const isSet = ({ name }) => name in answers.given || name in earlier();
  const settings = answers.to(questions().filter(isSet));
  const players = names.map((_, seat) => called(seat));
  const teams = inTeams && names.length > 1 ? names.map((_, seat) => teamOf(seat)) : [];
  const wanted = {
    game: game.game,
    players,
    teams,
    settings,
    first,
    timer_waits: true,
    rematch_of: game.rematch?.code,
  };
  const answer = await request("/api/tables", "POST", wanted).catch(() => null);
  if (answer?.ok) return location.replace(`/t/${answer.json.code}`);
  error = answer?.json.error ?? "The tracker cannot be reached. Is it still running?";
  starting = false;
  draw();
}

function draw() {
  const isExtra = (question) => game.extras?.includes(question.name);
  const form = questions().filter((one) => !isExtra(one));
  // A score sheet is mostly for games whose rounds are scored all at once.
  if (game.extras && answers.given.score_sheet) answers.given.turns ??= "none";
  const starters = names.map((_, value) => ({ label: called(value), value }));
  const pick = then((value) => {
    first = value;
  });
  const card = (title, ...content) =>
    h("section.card.stack", { key: title }, h("h2", null, title), content);
  const add = button("", { onclick: then(() => names.push("")) }, sign("plus"), "Add a player");
  patch(document.getElementById("setup"), [
    h(
      "form.stack",
      { onsubmit: start, onkeydown: moveOn },
      card("Players, clockwise", names.map(seatRow), names.length < most && add),
      game.teams.length > 0 &&
        names.length > 1 &&
        card("Teams", h("div", null, names.map(teamRow))),
      card(
        "Who starts?",
        chips("Start player", [{ label: "Draw one", value: "random" }, ...starters], first, pick),
      ),
      form.length > 0 && card("Settings", h("div", null, answers.view(form, game.icons))),
      game.extras && extras(questions().filter(isExtra)),
      error && h("p.trouble", { role: "alert" }, error),
      h("button.primary", { disabled: starting }, "Start the game"),
      titleList(game.named),
      h(
        "datalist",
        { id: "known" },
        game.known.map((name) => h("option", null, name)),
      ),
    ),
  ]);
}

applyTheme(document.documentElement, game.accent, game.font);
ignoreBounces();
draw();
