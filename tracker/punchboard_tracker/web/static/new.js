// Setting up a table: the players in seat order, who starts, and the game's settings.

import { applyTheme, sign } from "./appearance.js";
import { boot, button, h, patch, request } from "./dom.js";
import { Answers, chips } from "./questions.js";

const game = boot();
const counts = Object.keys(game.forms).map(Number);
const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
const answers = new Answers(draw, game.rematch?.settings);
const names = game.players.slice(0, most);
while (names.length < (game.players.length ? fewest : Math.min(Math.max(fewest, 2), most)))
  names.push("");
let first = game.rematch?.first < names.length ? game.rematch.first : "random";
let error = "";
let starting = false;

const called = (seat) => names[seat].trim() || `Player ${seat + 1}`;
const then = (change) => (event) => {
  change(event);
  draw();
};

function remove(seat) {
  names.splice(seat, 1);
  if (first === seat) first = "random";
  else if (first > seat) first -= 1;
}

/** Enter in a box would otherwise start the game, with the rest still to type. */
function moveOn(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  const boxes = [...event.target.closest("section").querySelectorAll("input")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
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
    names.length > fewest && button(".plain", props, sign("close")),
  );
}

async function start(event) {
  event.preventDefault();
  starting = true;
  draw();
  // Defaults are left to the host, whose copy of the game may be newer than this page's.
  const settings = answers.to(game.forms[names.length].filter((one) => one.name in answers.given));
  const players = names.map((_, seat) => called(seat));
  const wish = { game: game.game, players, settings, first, rematch_of: game.rematch?.code };
  const answer = await request("/api/tables", "POST", wish).catch(() => null);
  if (answer?.ok) return location.replace(`/t/${answer.json.code}`);
  error = answer?.json.error ?? "The tracker cannot be reached. Is it still running?";
  starting = false;
  draw();
}

function draw() {
  const form = game.forms[names.length];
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
      card(
        "Who starts?",
        chips("Start player", [{ label: "Draw one", value: "random" }, ...starters], first, pick),
      ),
      form.length > 0 && card("Settings", h("div", null, answers.view(form, game.icons))),
      error && h("p.trouble", { role: "alert" }, error),
      h("button.primary", { disabled: starting }, "Start the game"),
      h(
        "datalist",
        { id: "known" },
        game.known.map((name) => h("option", null, name)),
      ),
    ),
  ]);
}

applyTheme(document.documentElement, game.accent, game.font);
draw();
