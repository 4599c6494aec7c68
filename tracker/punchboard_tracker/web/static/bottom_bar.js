// What stays under the thumb: refusals, the last entry with its undo, and the way on.

import { sign } from "./appearance.js";
import { startRoll, thrown } from "./buttons.js";
import { button, h } from "./dom.js";
import { undo } from "./log.js";
import { openNote } from "./notes.js";

export function refusals(phone) {
  const { connection } = phone;
  const refusal = (tap) => {
    const again = () => {
      connection.drop(tap);
      connection.send(tap.event, tap.words);
    };
    return h(
      "div.refusal",
      { key: tap.event.id, role: "alert" },
      h("p", null, h("b", null, `Not counted. ${tap.words}`), tap.error),
      tap.status >= 500 && button("", { onclick: again }, "Try again"),
      button(
        ".plain",
        { "aria-label": "Dismiss", onclick: () => connection.drop(tap) },
        sign("close"),
      ),
    );
  };
  return (
    connection.refused.length > 0 &&
    h("div.refusals", { key: "refusals" }, connection.refused.map(refusal))
  );
}

function offline({ connection }) {
  const count = connection.waiting.length;
  const kept = count
    ? `${count} ${count > 1 ? "taps are" : "tap is"} waiting.`
    : "Taps are kept until it is back.";
  const words = connection.gone
    ? "The host has deleted this table."
    : [h("b", null, "Offline. "), kept];
  return !connection.online && h("p.offline", { key: "offline", role: "status" }, words);
}

/** Undoing again goes further back. Feedback is passed over, so that the end stays in reach. */
function latest(phone) {
  const waiting = phone.connection.waiting.map((tap) => ({
    ...tap.event,
    text: tap.words,
    waiting: true,
  }));
  const open = (line) =>
    !line.undone &&
    !["undo", "feedback"].includes(line.type) &&
    !waiting.some((one) => one.event === line.id);
  return [...phone.state.log, ...waiting].filter(open).pop();
}

function lastEntry(phone) {
  const line = latest(phone);
  const words =
    line?.text ??
    (phone.state.seq ? "The log has the earlier entries." : "Every tap can be undone.");
  return [
    line?.faces && thrown(phone, line),
    h(
      "div.last",
      { key: "last" },
      h("p", { "aria-live": "polite", class: line?.waiting && "waiting" }, words),
      button(
        line ? ".steady" : "",
        { disabled: !line || phone.isHeld("latest"), onclick: () => undo(phone, line) },
        sign("undo"),
        "Undo",
      ),
    ),
  ];
}

function onward(phone) {
  const { state, turn_name: turn } = phone;
  const props = { key: "onward", disabled: phone.isHeld("onward") };
  if (state.status === "scoring") {
    const onclick = () => phone.send({ type: "finish", step: "scoring" }, "Show the results");
    return button(".primary", { ...props, onclick }, "Show results");
  }
  const onclick = () => {
    phone.send({ type: "next", turn: phone.turn }, `End of ${turn} ${phone.turn}`);
    phone.look(phone.own ?? phone.current ?? phone.focus);
  };
  const label = state.ends_with === "turn" ? `End last ${turn}` : `Next ${turn}`;
  return phone.live && button(".primary", { ...props, onclick }, label, sign("next"));
}

export function bottomBar(phone) {
  const tool = (name, label, onclick) => button(".tool", { key: name, onclick }, sign(name), label);
  const tools = [
    tool("note", "Note", () => openNote(phone)),
    phone.live && phone.rolls.length > 0 && tool("dice", "Roll", () => startRoll(phone)),
  ];
  return [
    !phone.sheet && refusals(phone),
    offline(phone),
    h(
      "div.bar",
      { key: "bar" },
      h("div.recent", null, lastEntry(phone)),
      !phone.over && h("div.ways", null, tools, onward(phone)),
    ),
  ];
}
