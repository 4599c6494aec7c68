// What each player has, and what lies on the table.

import { keyOf } from "../design/layers.js";
import { Menu } from "../parts/choices.js";
import { Icon } from "../parts/icon.js";
import { IconPicker } from "../parts/icon-picker.js";
import { say } from "../parts/messages.js";
import { Typed } from "../parts/typed.js";
import { html, spoken, useState } from "../ui.js";
import { fieldsOf, freeName, isOn, labelOf, mentions, readScore, writeScore } from "./formulas.js";
import { Amount, RemoveButton, Section } from "./rows.js";

const NEW_SUPPLY = "a new supply";
const listed = (list) => (Array.isArray(list) ? list.join(", ") : spoken(list));

function IconButton({ label, path, onPick }) {
  const [picking, setPicking] = useState(false);
  const pick = (name) => {
    setPicking(false);
    onPick(name);
  };
  return html`<button type="button" class="square counter-icon" aria-label=${`Icon of ${label}`}
      title="Choose an icon" onClick=${() => setPicking(true)}>
      ${path ? html`<svg viewBox="0 0 512 512" aria-hidden="true"><path d=${path} /></svg>` : html`<${Icon} name="image" />`}
    </button>
    ${picking && html`<${IconPicker} onPick=${pick} onClose=${() => setPicking(false)} />`}`;
}

/** What a field is, as far as its row has no control for it. */
function remarks({ kind, field }) {
  const unique = isOn(field.unique);
  return [
    kind === "value" && `Worked out: ${field.value}`,
    kind === "choice" && `A choice of ${listed(field.choice)}`,
    kind === "choice" && unique && "no two alike",
    kind === "flag" && (unique ? "A marker that one player holds at a time" : "Yes or no"),
    field.per && `One for each of: ${listed(field.per)}`,
    field.overdraft && `What the supply lacks is counted in ${spoken(field.overdraft)}`,
    /turn|round/i.test(field.lasts ?? "") && `Starts afresh each ${field.lasts}`,
    /scoring/i.test(field.step ?? "") && "Entered when play has ended",
    isOn(field.hidden) && "Not shown on the phones",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Removes a field, and takes it out of a score or a supply that the form can write. */
function remove({ tracker, change }, { owner, name, key, label }) {
  const all = [...fieldsOf(tracker, "player"), ...fieldsOf(tracker, "table")];
  const others = all.filter((one) => one.key !== key);
  const terms = readScore(
    tracker.score ?? "",
    all.map((one) => one.key),
  );
  const reads = ({ start, min, max, value, overdraft }) => [start, min, max, value, overdraft];
  const buttons = Object.entries(tracker.actions || {});
  const users = [
    ["the end of the game", key !== "score" && tracker.end.map((end) => end.if)],
    ["who is out", key !== "score" && tracker.out],
    ["the turn order", [tracker.order, tracker.starts]],
    ["the score", !terms && tracker.score],
    ...others.map((one) => [one.label, reads(one.field)]),
    ...buttons.map(([id, one]) => [`the button ${labelOf(id, one)}`, [one.if, one.add, one.set]]),
  ].filter(([, formulas]) => mentions(formulas, key));
  if (users.length) {
    const names = new Intl.ListFormat("en-GB").format(users.map(([words]) => words));
    return say(`${label} is used by ${names}. Change that first.`, { error: true });
  }
  const drawers = others.filter(({ field }) => keyOf(field.from ?? "") === key);
  const ties = tracker.ties
    .map((_, place) => place)
    .filter((place) => mentions(tracker.ties[place], key));
  const kept = terms?.filter((term) => term.key !== key);
  change(`Remove ${label}`, [
    ...drawers.map((one) => [[one.owner, one.name, "from"], null]),
    ...ties.reverse().map((place) => [["ties", place], null]),
    ...(terms && kept.length < terms.length
      ? [[["score"], kept.length ? writeScore(kept) : null]]
      : []),
    [[owner, name], null],
  ]);
}

function Supply({ form, one }) {
  const { tracker, change } = form;
  const supplies = fieldsOf(tracker, "table").filter(
    ({ kind, field, key }) => kind === "counter" && !field.per && !field.from && key !== one.key,
  );
  const now = keyOf(one.field.from ?? "");
  const all = [...fieldsOf(tracker, "player"), ...fieldsOf(tracker, "table")];
  const isSupply = all.some(({ field }) => mentions([field.from, field.overdraft], one.key));
  if (isSupply && !now) return html`<small>It is a supply.</small>`;
  const own = fieldsOf(tracker, "player").filter(({ key }) => key === now);
  const choose = (key) => {
    const path = [one.owner, one.name];
    if (key !== NEW_SUPPLY) {
      const noOverdraft = !key && one.field.overdraft ? [[[...path, "overdraft"], null]] : [];
      return change(`Change where ${one.label} comes from`, [
        [[...path, "from"], key || null],
        ...noOverdraft,
      ]);
    }
    const name = freeName(tracker, `${one.key} supply`);
    change(`Add a supply of ${one.label}`, [
      [["table", name], { start: "30", min: "0", icon: one.field.icon }],
      [[...path, "from"], name],
    ]);
  };
  const options = [...own, ...supplies].map(({ key, label }) => [key, label]);
  return html`<${Menu} label=${`${one.label} comes from`} value=${now} onChange=${choose}
    options=${[["", "No supply"], ...options, [NEW_SUPPLY, "A new supply…"]]} />`;
}

function FieldRow({ form, one, alone }) {
  const { owner, name, field, label, kind } = one;
  const set = (key, words) => (value) =>
    form.change(`Change ${words} of ${label}`, [[[owner, name, key], value]]);
  const rename = (text) =>
    set("label", "the name")(text.trim() === spoken(name) ? null : text.trim() || null);
  const more = remarks(one);
  return html`<div class="counter">
    <${IconButton} label=${label} path=${form.icons[one.key]} onPick=${set("icon", "the icon")} />
    <${Typed} class="counter-name" aria-label=${`Name of ${label}`} value=${label} onChange=${rename} />
    ${
      kind === "counter"
        ? html`<${Amount} label=${`${label} starts at`} value=${field.start} placeholder="0" onChange=${set("start", "the start")} />
          <${Amount} label=${`Least ${label}`} value=${field.min} placeholder="any" onChange=${set("min", "the least")} />
          <${Amount} label=${`Most ${label}`} value=${field.max} placeholder="any" onChange=${set("max", "the most")} />
          <${Supply} form=${form} one=${one} />`
        : html`<small class="instead">${more}</small>`
    }
    ${!alone && html`<${RemoveButton} label=${`Remove ${label}`} onClick=${() => remove(form, one)} />`}
    ${kind === "counter" && more && html`<small class="under">${more}</small>`}
  </div>`;
}

function NewCounter({ form, owner, example }) {
  const [text, setText] = useState("");
  const add = (event) => {
    event.preventDefault();
    const label = text.trim();
    if (!label) return event.target.querySelector("input").focus();
    const name = freeName(form.tracker, label);
    const field = { min: "0", label: spoken(name) === spoken(label) ? undefined : label };
    form.change(`Add ${label}`, [[[owner, name], field]]);
    setText("");
  };
  return html`<form class="bar" onSubmit=${add}>
    <input aria-label=${`A new counter for ${owner === "player" ? "each player" : "the table"}`} maxlength="60"
      placeholder=${`Such as ${example}`} autocomplete="off" value=${text} onInput=${({ target }) => setText(target.value)} />
    <button type="submit"><${Icon} name="add" />Add a counter</button>
  </form>`;
}

export function Counters({ form, owner, title, about, example }) {
  const fields = fieldsOf(form.tracker, owner);
  // A player with nothing else always has a score.
  const alone = fields.length === 1 && fields[0].key === "score";
  return html`<${Section} title=${title} about=${about}>
    ${
      fields.length > 0 &&
      html`<div class="counters">
        <div class="counter headings" aria-hidden="true">
          <small>Icon</small><small>Name</small><small>Starts at</small><small>Least</small><small>Most</small><small>Comes from</small>
        </div>
        ${fields.map((one) => html`<${FieldRow} key=${one.name} form=${form} one=${one} alone=${alone} />`)}
      </div>`
    }
    <${NewCounter} form=${form} owner=${owner} example=${example} />
  <//>`;
}
