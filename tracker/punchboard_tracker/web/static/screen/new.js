// Setting up a play on screen: who is a person and who the computer, and whether play.py may run.

import { applyTheme, sign } from "../appearance.js";
import { boot, button, h, ignoreBounces, patch } from "../dom.js";
import { Answers, chips } from "../questions.js";
import { call, UNREACHABLE } from "./connection.js";

const KINDS = [
  { label: "Person", value: null },
  { label: "Easy", hint: "computer", value: "easy" },
  { label: "Strong", hint: "computer", value: "strong" },
];
const game = boot();
const counts = Object.keys(game.forms).map(Number);
const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
const answers = new Answers(draw);
const seats = [{ name: game.known[0] ?? "", computer: null }];
while (seats.length < Math.min(Math.max(fewest, 2), most)) addSeat();
const page = { first: 0, error: "", busy: false };

const then = (change) => (event) => {
  change(event);
  draw();
};

function addSeat() {
  seats.push({ name: "", computer: "easy" });
}

function called(seat, place) {
  if (!seat.computer) return seat.name.trim() || `Player ${place + 1}`;
  const computers = seats.filter((one) => one.computer);
  return computers.length > 1 ? `Computer ${computers.indexOf(seat) + 1}` : "Computer";
}

function remove(place) {
  seats.splice(place, 1);
  if (page.first === place) page.first = 0;
  else if (page.first > place) page.first -= 1;
}

function seatRow(seat, place) {
  const [label, name] = [`Player ${place + 1}`, called(seat, place)];
  const input = h("input", {
    "aria-label": label,
    placeholder: label,
    list: "known",
    maxlength: game.longest_name,
    autocomplete: "off",
    autocapitalize: "words",
    value: seat.name,
    oninput: then((event) => Object.assign(seat, { name: event.target.value })),
  });
  const removing = { "aria-label": `Remove ${name}`, onclick: then(() => remove(place)) };
  const pick = then((computer) => Object.assign(seat, { computer }));
  return h(
    "div.seat",
    null,
    h(
      "div.player",
      null,
      seat.computer ? h("span.stand-in", null, name) : input,
      seats.length > fewest && button(".plain.once", removing, sign("close")),
    ),
    chips(`Who plays seat ${place + 1}`, KINDS, seat.computer, pick),
  );
}

async function ask(path, method, body) {
  Object.assign(page, { busy: true, error: "" });
  draw();
  const answer = await call(path, method, body).catch(() => null);
  if (!answer?.ok) Object.assign(page, { busy: false, error: answer?.json.error ?? UNREACHABLE });
  draw();
  return answer?.ok && answer.json;
}

async function start() {
  const given = game.forms[seats.length].filter((one) => one.name in answers.given);
  const play = await ask("/api/screens", "POST", {
    game: game.game,
    players: seats.map(called),
    computers: seats.map((seat) => seat.computer),
    settings: answers.to(given),
    first: page.first,
  });
  if (play) location.replace(`/screen/${play.code}`);
}

async function trust(method) {
  const answer = await ask(`/api/trusted/${encodeURIComponent(game.game)}`, method);
  if (!answer) return;
  game.trusted = answer.trusted;
  page.busy = false;
  if (method === "DELETE" && answer.trusted) page.error = "The tracker was started with --trust.";
  draw();
}

const card = (title, ...content) =>
  h("section.card.stack", { key: title }, h("h2", null, title), content);
const trouble = () => page.error && h("p.trouble", { role: "alert" }, page.error);

const consent = () =>
  card(
    "Run this game’s play.py?",
    h("p", null, "It is a program, and can do anything that you can on the host’s computer."),
    h("code.folder", null, game.folder),
    h(
      "p",
      null,
      "Say yes only if you wrote it, or trust whoever did. A yes covers later edits too.",
    ),
    trouble(),
    button(".primary", { disabled: page.busy, onclick: () => trust("PUT") }, "Yes, I trust it"),
  );

function form() {
  const questions = game.forms[seats.length];
  const starters = seats.map((seat, value) => ({ label: called(seat, value), value }));
  const pick = then((first) => Object.assign(page, { first }));
  const add = button("", { onclick: then(addSeat) }, sign("plus"), "Add a player");
  return h(
    "div.stack",
    null,
    card("Players", seats.map(seatRow), seats.length < most && add),
    card(
      "Who starts?",
      chips(
        "Start player",
        [...starters, { label: "Draw one", value: "random" }],
        page.first,
        pick,
      ),
    ),
    questions.length > 0 && card("Settings", h("div", null, answers.view(questions, game.icons))),
    trouble(),
    button(".primary", { disabled: page.busy, onclick: start }, "Start the game"),
    game.own &&
      button(".plain.withdraw", { onclick: () => trust("DELETE") }, "Stop trusting this play.py"),
    h(
      "datalist",
      { id: "known" },
      game.known.map((name) => h("option", null, name)),
    ),
  );
}

function draw() {
  patch(document.getElementById("setup"), [game.trusted ? form() : consent()]);
}

applyTheme(document.documentElement, game.accent, game.font);
ignoreBounces();
draw();
