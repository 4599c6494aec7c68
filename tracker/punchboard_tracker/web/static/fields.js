// A player's or the table's counters, choices and flags, with the keypad for larger amounts.

import { icon, shown, sign, tones } from "./appearance.js";
import { button, h } from "./dom.js";
import { caption, chips, stepper, toggle } from "./questions.js";

const emblem = (phone, field) => {
  const drawn = icon(field, phone.icons);
  return drawn && h("span.emblem", null, drawn);
};

function adjust(phone, seat, cell, label, by) {
  const event = { type: "adjust", player: seat ?? undefined, counter: cell, by };
  if (by) phone.send(event, `${label} ${by > 0 ? "+" : ""}${shown(by)}`);
}

function openKeypad(phone, seat, cell, label) {
  let [minus, typed] = ["", ""];
  const type = (text) => {
    minus = /^[-−]/.test(text) ? "−" : "";
    typed = text.replace(/\D/g, "").replace(/^0+/, "").slice(0, 9);
    phone.draw();
  };
  const apply = (direction) => {
    phone.close();
    adjust(phone, seat, cell, label, direction * Number(typed));
  };
  const digit = (one) => button(".key", { onclick: () => type(minus + typed + one) }, one);
  const input = () => ({
    "aria-label": "Amount",
    inputmode: "none",
    autofocus: true,
    placeholder: "0",
    value: minus + typed,
    oninput: (event) => type(event.target.value),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      apply(minus ? -1 : 1);
    },
  });
  const erase = { "aria-label": "Erase", onclick: () => type((minus + typed).slice(0, -1)) };
  phone.open([phone.names[seat], label].filter(Boolean).join(": "), () => [
    h(
      "p.amount",
      null,
      h("span.soft", null, `Now ${shown(phone.value(seat, cell))}`),
      h("input", input()),
    ),
    h(
      "div.keypad",
      null,
      [..."123456789", "00", "0"].map(digit),
      button(".key", erase, sign("back")),
    ),
    h(
      "div.pair",
      null,
      button("", { disabled: !typed, onclick: () => apply(-1) }, sign("minus"), "Subtract"),
      button(".primary", { disabled: !typed, onclick: () => apply(1) }, sign("plus"), "Add"),
    ),
  ]);
}

function counter(phone, seat, cell, label) {
  const value = shown(phone.value(seat, cell));
  const props = {
    "aria-label": `${label}: ${value}. Open the keypad`,
    class: value.length > 3 && "long",
    onclick: () => openKeypad(phone, seat, cell, label),
  };
  return stepper(label, button(".figure", props, value), (by) =>
    adjust(phone, seat, cell, label, by),
  );
}

function choose(phone, seat, field, cell, label, value) {
  const was = phone.value(seat, cell);
  const turn = field.lasts === "turn" ? phone.turn : undefined;
  const event = { type: "choose", player: seat ?? undefined, name: cell, value, was, turn };
  phone.send(event, `${label}, ${{ true: "yes", false: "no", null: "none" }[value] ?? value}`);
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
    return h("output.figure", { "aria-label": label }, said(value));
  if (field.kind === "counter") return counter(phone, seat, cell, label);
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
  const values = field.cells.map((cell) => h("b", null, said(phone.value(seat, cell))));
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
