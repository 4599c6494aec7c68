// The game's own actions and rolls, and the sheet that asks for their inputs.

import { icon, sign, tones } from "./appearance.js";
import { button, h } from "./dom.js";
import { Answers, caption, chips } from "./questions.js";
import { onceTurnIsKnown } from "./turns.js";

const lastAnswers = new WeakMap();

/** Nobody means to roll twice or to bank two extra turns within a moment. */
const heldAs = (thing, type) => (type === "roll" && "roll") || (thing.again && "again");

function send(phone, thing, type, seat, inputs) {
  const event = { type, name: thing.name, player: seat ?? undefined, inputs };
  const go = () => {
    if (heldAs(thing, type)) phone.hold(heldAs(thing, type));
    phone.send({ ...event, ...(type === "action" && phone.moment) }, thing.label);
  };
  phone.close();
  if (thing.lasts === "turn") onceTurnIsKnown(phone, go);
  else go();
}

function use(phone, thing, type, player) {
  let seat = player;
  // One phone for the whole table throws both sides of an opposed roll.
  const asksWho = thing.opposed && phone.own === null;
  const [first, second] = thing.ask;
  if (!first && !asksWho) return send(phone, thing, type, seat, {});
  const title = [!asksWho && phone.names[seat], thing.label].filter(Boolean).join(": ");
  if (first?.kind === "choice" && !second && !asksWho) {
    const pick = (value) => send(phone, thing, type, seat, { [first.name]: value });
    const options = chips(first.label, first.options, null, pick, phone.icons);
    return phone.open(title, () => [h("p.caption", null, first.label), options]);
  }
  // The same dice are often thrown again, but an action's amounts seldom repeat.
  const kept = type === "roll" && !asksWho && lastAnswers.get(thing);
  const answers = kept || new Answers(phone.draw);
  lastAnswers.set(thing, Object.assign(answers, { typing: null }));
  const onsubmit = (event) => {
    event.preventDefault();
    send(phone, thing, type, seat, answers.to(thing.ask));
  };
  const players = phone.state.players.map(({ name, out }, value) => ({
    label: name,
    value,
    disabled: out,
  }));
  const sit = (picked) => {
    seat = picked;
    phone.draw();
  };
  const label = "Who rolls?";
  const who = () => h("div.row.choice", null, caption({ label }), chips(label, players, seat, sit));
  phone.open(title, () =>
    h(
      "form.stack",
      { onsubmit },
      h("div", null, asksWho && who(), answers.view(thing.ask, phone.icons)),
      h("button.primary", null, thing.label),
    ),
  );
}

function tile(phone, thing, type, seat) {
  const same = (event) => event.name === thing.name && event.type === type && event.player === seat;
  const waiting = phone.waiting.filter(same).length;
  const about = thing.about.replaceAll("{player}", () => phone.names[seat]);
  const props = {
    key: thing.name,
    disabled: phone.isHeld(heldAs(thing, type)),
    onclick: () => use(phone, thing, type, seat),
  };
  return button(
    ".action.steady",
    { ...props, ...tones(thing.colour) },
    icon(thing, phone.icons) ?? (type === "roll" && sign("dice")),
    h("span.caption", null, thing.label, about && h("small", null, about)),
    waiting > 0 && h("span.badge", { "aria-hidden": true }, waiting),
  );
}

export function actions(phone, seat) {
  const step = phone.live ? "play" : "scoring";
  const offered = phone.actions.filter((action) => action.step === step);
  const tiles = offered.map((one) => tile(phone, one, "action", seat));
  return offered.length > 0 && h("div.actions", null, tiles);
}

export function startRoll(phone) {
  const [seat, [first, second]] = [phone.own ?? phone.focus, phone.rolls];
  if (!second) return use(phone, first, "roll", seat);
  const tiles = () => phone.rolls.map((one) => tile(phone, one, "roll", seat));
  phone.open("Roll", () => h("div.actions", null, tiles()));
}
