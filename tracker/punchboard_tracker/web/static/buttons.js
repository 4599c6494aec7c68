// The game's own actions and rolls, and the sheet that asks for their inputs.

import { icon, sign, tones } from "./appearance.js";
import { button, h } from "./dom.js";
import { Answers, chips } from "./questions.js";

const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];
const lastAnswers = new WeakMap();

function use(phone, thing, type, seat) {
  const send = (inputs) => {
    phone.close();
    phone.send({ type, name: thing.name, player: seat ?? undefined, inputs }, thing.label);
  };
  const [first, second] = thing.ask;
  if (!first) return send({});
  const title = [phone.names[seat], thing.label].filter(Boolean).join(": ");
  if (first.kind === "choice" && !second) {
    const pick = (value) => send({ [first.name]: value });
    const options = chips(first.label, first.options, null, pick, phone.icons);
    return phone.open(title, () => [h("p.caption", null, first.label), options]);
  }
  // The same dice are often thrown again, but an action's amounts seldom repeat.
  const answers = (type === "roll" && lastAnswers.get(thing)) || new Answers(phone.draw);
  lastAnswers.set(thing, Object.assign(answers, { typing: null }));
  const onsubmit = (event) => {
    event.preventDefault();
    send(answers.to(thing.ask));
  };
  const go = h("button.primary", null, thing.label);
  phone.open(title, () =>
    h("form.stack", { onsubmit }, h("div", null, answers.view(thing.ask, phone.icons)), go),
  );
}

function tile(phone, thing, type, seat) {
  const same = (event) => event.name === thing.name && event.type === type && event.player === seat;
  const waiting = phone.waiting.filter(same).length;
  return button(
    ".action",
    { key: thing.name, onclick: () => use(phone, thing, type, seat), ...tones(thing.colour) },
    icon(thing, phone.icons) ?? (type === "roll" && sign("dice")),
    h("span.caption", null, thing.label, thing.about && h("small", null, thing.about)),
    waiting > 0 && h("span.badge", { "aria-hidden": true }, waiting),
  );
}

export function actions(phone, seat) {
  const step = phone.live ? "play" : "scoring";
  const offered = phone.actions.filter((action) => action.step === step);
  return (
    offered.length > 0 &&
    h(
      "div.actions",
      null,
      offered.map((one) => tile(phone, one, "action", seat)),
    )
  );
}

export function startRoll(phone) {
  const [seat, [first, second]] = [phone.own ?? phone.focus, phone.rolls];
  if (!second) return use(phone, first, "roll", seat);
  phone.open("Roll", () =>
    h(
      "div.actions",
      null,
      phone.rolls.map((one) => tile(phone, one, "roll", seat)),
    ),
  );
}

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

/** A roll's faces and results. The log's words say the same, for those who cannot see this. */
export function thrown(phone, line) {
  const plain = line.faces.every((text, at) => line.sides[at] !== 6 || /^[1-6]$/.test(text));
  const mixed = new Set(line.sides).size > 1;
  const results = Object.entries(line.results).map(([label, result]) =>
    h("span.result", null, h("small", null, label), result),
  );
  const faces = line.faces.map((text, at) => {
    const pipped = plain && line.sides[at] === 6;
    return face(phone, text, pipped, mixed && !pipped && `d${line.sides[at]}`);
  });
  return h("div.thrown", { key: line.id, "aria-hidden": true }, faces, results);
}
