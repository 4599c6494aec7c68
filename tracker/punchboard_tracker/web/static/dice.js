// What the dice showed: one roll, or two that are thrown against each other.

import { icon, tones } from "./appearance.js";
import { button, h } from "./dom.js";
import { nameTag } from "./seats.js";

const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

function face(phone, text, pipped, shape) {
  const look = phone.rolls.flatMap((roll) => roll.faces).find((one) => one.label === text) ?? {};
  const drawn = icon(look, phone.icons);
  const pips =
    pipped &&
    [...PIPS[text]].map((at) => h("i", { "--at": `${Math.floor(at / 3) + 1}/${(at % 3) + 1}` }));
  const props = { class: drawn ? "marked" : pipped && "pipped", ...tones(look.colour) };
  const written = text.length > 3 ? h("small", null, text) : text;
  return h("span.die", props, drawn ?? (pips || written), shape && h("small.shape", null, shape));
}

function oneRoll(phone, line) {
  const plain = line.faces.every((text, at) => line.sides[at] !== 6 || /^[1-6]$/.test(text));
  const mixed = new Set(line.sides).size > 1;
  const results = Object.entries(line.results).map(([label, result]) =>
    h("span.result", null, h("small", null, label), result),
  );
  const faces = line.faces.map((text, at) => {
    const pipped = plain && line.sides[at] === 6;
    return face(phone, text, pipped, mixed && !pipped && `d${line.sides[at]}`);
  });
  return h(
    "span.throw",
    { key: line.id, "--dice": faces.length },
    line.player !== null && h("span.thrower", null, nameTag(phone, line.player)),
    h("span.faces", null, faces),
    h("span.results", null, results),
  );
}

/** A turn's opposed rolls pair off in order, each with the next one by another player. */
function withOpponent(phone, line) {
  if (!phone.rolls.find((roll) => roll.name === line.roll)?.opposed) return [line];
  const alike = (one) => one.roll === line.roll && one.turn === line.turn && !one.undone;
  let pair = [];
  for (const one of phone.state.log.filter(alike)) {
    pair = pair.length === 1 && pair[0].player !== one.player ? [...pair, one] : [one];
  }
  return pair;
}

/** It takes no more room than a line of the log, and a tap shows it large. */
export function thrown(phone, line) {
  const lines = withOpponent(phone, line);
  const rolls = () => lines.map((one) => oneRoll(phone, one));
  const title = phone.rolls.find((roll) => roll.name === line.roll).label;
  const props = {
    key: "thrown",
    class: lines.length > 1 && "duel",
    "aria-label": "Show the dice larger",
    onclick: () => phone.open(title, () => h("div.large-dice", null, rolls())),
  };
  return button(".thrown", props, rolls());
}
