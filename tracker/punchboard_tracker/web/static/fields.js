// A player's or the table's counters, choices and flags.

import { icon, shown, tones } from "./appearance.js";
import { button, h } from "./dom.js";
import { openKeypad } from "./keypad.js";
import { caption, chips, stepper, toggle } from "./questions.js";
import { onceTurnIsKnown } from "./turns.js";

const emblem = (phone, field) => {
  const drawn = icon(field, phone.icons);
  return drawn && h("span.emblem", null, drawn);
};

/** Runs `then` at once, unless the field belongs to a turn and the turn is in doubt. */
const inItsTurn = (phone, field, then, doubts) =>
  field.lasts === "turn" ? onceTurnIsKnown(phone, then, doubts) : then();

/** `round` puts the points on an earlier line of the score sheet. */
export function adjust(phone, seat, field, cell, label, by, round) {
  inItsTurn(phone, field, () => {
    const event = { type: "adjust", player: seat ?? undefined, counter: cell, by, ...phone.moment };
    event.round = round ?? event.round;
    const isScore = seat !== null && phone.score_reads.includes(field.name);
    const words = `${label} ${by > 0 ? "+" : ""}${shown(by)}`;
    if (by || (isScore && event.round)) phone.send(event, words);
  });
}

/** A cell's value in words. A question mark says that only the host can work it out. */
export function figureOf(phone, seat, field, cell) {
  const doubted = phone.cutOff && !phone.forecast.isKnown(seat, field);
  return said(phone.value(seat, cell)) + (doubted ? "?" : "");
}

function counter(phone, seat, field, cell, label) {
  const value = figureOf(phone, seat, field, cell);
  const enter = (by) => adjust(phone, seat, field, cell, label, by);
  const title = [phone.names[seat], label].filter(Boolean).join(": ");
  const now = () => `Now ${figureOf(phone, seat, field, cell)}`;
  const props = {
    "aria-label": `${label}: ${value}. Open the keypad`,
    class: value.length > 3 && "long",
    onclick: () => openKeypad(phone, { title, now, enter }),
  };
  return stepper(label, button(".figure", props, value), enter);
}

function choose(phone, seat, field, cell, label, value) {
  const send = () => {
    const was = phone.forecast.isKnown(seat, field) ? phone.value(seat, cell) : undefined;
    const event = { type: "choose", player: seat ?? undefined, name: cell, value, was };
    const words = `${label}, ${{ true: "yes", false: "no", null: "none" }[value] ?? value}`;
    phone.send({ ...event, ...phone.moment }, words);
  };
  // To replace another phone's pick is more often to pick for the next turn.
  const isOwn = ({ event }) => event.name === cell && event.turn === phone.turn;
  const replaces = phone.value(seat, cell) !== field.start && !phone.connection.own.some(isOwn);
  inItsTurn(phone, field, send, replaces);
}

function choice(phone, seat, field, cell, label, inSheet = false) {
  const chosen = phone.value(seat, cell);
  const others = phone.names.map((_, other) => other !== seat && phone.value(other, cell));
  const taken = (option) => field.unique && seat !== null && others.includes(option.label);
  const options = field.options.map((option) => ({ ...option, disabled: taken(option) }));
  const pick = (value) => {
    if (inSheet) phone.close();
    // Another phone may have just picked the same, so this need be no wish to clear it.
    if (value === chosen && (inSheet || phone.isHeld("latest"))) return;
    choose(phone, seat, field, cell, label, value === chosen ? null : value);
  };
  return chips(label, options, chosen, pick, phone.icons);
}

export const openChoice = (phone, field) =>
  phone.open(field.label, () => choice(phone, null, field, field.name, field.label, true));

export const said = (value) => ({ true: "Yes", false: "No", null: "–" })[value] ?? shown(value);

function input(phone, seat, field, cell, label) {
  const value = phone.value(seat, cell);
  if (field.kind === "value" || field.pooled)
    return h("output.figure", { "aria-label": label }, figureOf(phone, seat, field, cell));
  if (field.kind === "counter") return counter(phone, seat, field, cell, label);
  if (field.kind === "choice") return choice(phone, seat, field, cell, label);
  return toggle(label, value, (on) => choose(phone, seat, field, cell, label, on));
}

/** How much is left of what the table started with. */
function gauge(phone, field, seat) {
  const full = seat === null && field.min !== null && phone.opening[field.name];
  if (!(full > 0)) return null;
  const left = Math.min(Math.max(phone.value(null, field.name) / full, 0), 1);
  return h("span.gauge", { "--left": `${left * 100}%` });
}

function row(phone, seat, field) {
  const props = { key: field.name, "data-field": field.name, ...tones(field.colour) };
  const head = [emblem(phone, field), caption(field)];
  if (!field.per.length) {
    const control = input(phone, seat, field, field.name, field.label);
    return h(`div.row.${field.kind}`, props, head, control, gauge(phone, field, seat));
  }
  const items = field.per.map((item, place) => {
    const control = input(phone, seat, field, field.cells[place], `${field.label} ${item.label}`);
    return h(
      `div.row.${field.kind}`,
      tones(item.colour),
      emblem(phone, item),
      caption(item),
      control,
    );
  });
  const values = field.cells.map((cell) => h("b", null, figureOf(phone, seat, field, cell)));
  const glance = field.per.map((item, place) =>
    h("span", null, h("small", null, item.label), values[place]),
  );
  return h("details.per", props, h("summary", null, head, h("span.glance", null, glance)), items);
}

/** The fields that matter now. An overdraft does not, until something is owed. */
export function fieldsOf(phone, seat) {
  const step = (field) => field.step === "play" || !phone.live;
  const idle = (field) => field.overdraft && !phone.value(seat, field.name);
  const owner = seat === null ? "table" : "player";
  return phone.fields.filter((field) => field.owner === owner && step(field) && !idle(field));
}

export const rows = (phone, seat, fields) => fields.map((field) => row(phone, seat, field));
