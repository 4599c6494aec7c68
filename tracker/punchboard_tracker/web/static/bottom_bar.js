// What stays under the thumb: refusals, the last entry, this phone's undo, and the way on.

import { sign } from "./appearance.js";
import { startRoll } from "./buttons.js";
import { thrown } from "./dice.js";
import { button, h } from "./dom.js";
import { scoringButtons } from "./ending.js";
import { undo, withWaiting } from "./log.js";
import { openNote } from "./notes.js";
import { endTurn, switchTimer } from "./turns.js";

const NEEDS_CONSENT = 428;
let endKept = false;

const dismiss = (label, onclick) =>
  button(".plain", { "aria-label": label, onclick }, sign("close"));

export function refusals(phone) {
  const { connection } = phone;
  const refusal = (tap) => {
    const again = (label, change) => {
      const onclick = () => {
        connection.drop(tap);
        connection.send({ ...tap.event, ...change }, tap.words, { undoes: tap.undoes });
      };
      return button("", { onclick }, label);
    };
    return h(
      "div.refusal",
      { key: tap.event.id, role: "alert" },
      h("p", null, h("b", null, `Not counted. ${tap.words}`), tap.error),
      tap.status >= 500 && again("Try again"),
      tap.status === NEEDS_CONSENT && phone.mayAmend && again("Do it anyway", { careful: false }),
      dismiss("Dismiss", () => connection.drop(tap)),
    );
  };
  const { refused } = connection;
  return refused.length > 0 && h("div.refusals", { key: "refusals" }, refused.map(refusal));
}

function offline({ connection, forecast }) {
  const count = connection.waiting.length;
  const kept = count
    ? `${count} ${count > 1 ? "taps are" : "tap is"} waiting.`
    : "Taps are kept until it is back.";
  const doubts =
    forecast.hasDoubts && h("small", null, "A ? marks what only the host can work out.");
  const props = { key: "offline", role: "status" };
  return !connection.online && h("p.offline", props, h("b", null, "Offline. "), kept, doubts);
}

/** An end stays triggered, as games need, unless the table says that it was a slip. */
function lapsedEnd(phone) {
  const isResume = (event) => event.type === "resume";
  endKept &&= phone.state.end_lapsed;
  if (!phone.state.end_lapsed || endKept || phone.waiting.some(isResume)) return null;
  const keep = () => {
    endKept = true;
    phone.draw();
  };
  const resume = () => phone.send({ type: "resume" }, "Take the end back");
  return h(
    "div.notice",
    { key: "lapsed", role: "status" },
    h("p", null, "What set off the end no longer holds."),
    button("", { onclick: resume }, "Take the end back"),
    dismiss("Keep the end", keep),
  );
}

function paused(phone) {
  const { pausedAt } = phone.forecast;
  if (!phone.live || !pausedAt) return null;
  const isNew = pausedAt === phone.state.started;
  return h(
    "div.notice",
    { key: "paused", role: "status" },
    h("p", null, isNew ? "The timer waits until all are ready." : "Taking a break."),
    button("", { onclick: () => switchTimer(phone) }, isNew ? "Start it" : "Play on"),
  );
}

/** This phone's latest entry that still stands. Undoing again goes further back. */
function ownLatest(phone) {
  const { own, waiting } = phone.connection;
  const stands = ({ event, undone }) =>
    !undone && event.type !== "undo" && !waiting.some((tap) => tap.event.event === event.id);
  const entry = own.findLast(stands);
  if (!entry || entry.event.type === "feedback" || !phone.mayAmend) return null;
  // On the results, only the tap that brought them is a slip to take back at once.
  if (phone.over && entry.seq < phone.state.seq) return null;
  return { id: entry.event.id, type: entry.event.type, text: entry.words };
}

function lastEntry(phone) {
  const line = withWaiting(phone, phone.state.log).findLast((one) => one.type !== "feedback");
  const mine = ownLatest(phone);
  const dice = line?.faces && !line.undone && phone.live && thrown(phone, line);
  const words =
    line?.text ??
    (phone.state.seq ? "The log has the earlier entries." : "Every tap can be undone.");
  const props = {
    key: "undo",
    "aria-label": mine ? `Undo ${mine.text}` : "Undo",
    disabled: !mine || phone.isHeld("undo"),
    onclick: () => undo(phone, mine),
  };
  // The line beside the button may be another phone's, so the button names its own.
  const own = phone.names[phone.own];
  const short = mine?.text.startsWith(`${own}: `) ? mine.text.slice(own.length + 2) : mine?.text;
  const which = mine && mine.id !== line?.id && h("small", null, short);
  return h(
    "div.last",
    { key: "last", class: dice && "with-dice" },
    h(
      "p",
      { "aria-live": "polite", class: (dice && "named") || (line?.waiting && "waiting") },
      words,
    ),
    dice,
    (mine || !phone.over) &&
      button(mine ? ".steady" : "", props, sign("undo"), h("span", null, "Undo", which)),
  );
}

function onward(phone) {
  const { state, forecast, current, turn_name: turn } = phone;
  if (state.status === "scoring") return scoringButtons(phone);
  const disabled = phone.isHeld("onward") || forecast.stops || current === undefined;
  const label = state.ends_with === "turn" ? `End last ${turn}` : `Next ${turn}`;
  const pass = {
    key: "pass",
    disabled: disabled || forecast.now.passed[current ?? phone.focus],
    onclick: () => endTurn(phone, "pass"),
  };
  const next = { key: "onward", disabled, onclick: () => endTurn(phone, "next") };
  return [
    phone.passing && button(".second", pass, "Pass"),
    button(".primary", next, label, !phone.passing && sign("next")),
  ];
}

export function bottomBar(phone) {
  const tool = (name, label, onclick, disabled) =>
    button(".tool.steady", { key: name, onclick, disabled }, sign(name), label);
  const tools = [
    tool("note", "Note", () => openNote(phone)),
    phone.live &&
      phone.rolls.length > 0 &&
      tool("dice", "Roll", () => startRoll(phone), phone.isHeld("roll")),
  ];
  return [
    !phone.sheet && refusals(phone),
    lapsedEnd(phone),
    paused(phone),
    offline(phone),
    h(
      "div.bar",
      { key: "bar" },
      h("div.recent", null, lastEntry(phone)),
      !phone.over && h("div.ways", null, tools, onward(phone)),
    ),
  ];
}
