// The control for each sort of value. Each is given `{id, value, onChange, field, view}`.

import { Icon } from "../parts/icon.js";
import { IconPicker } from "../parts/icon-picker.js";
import { say } from "../parts/messages.js";
import { Typed } from "../parts/typed.js";
import { asUpload, edit } from "../server.js";
import { html, spoken, useRef, useState } from "../ui.js";
import { keyOf } from "./layers.js";
import { asText, insertion, items, operand } from "./values.js";

const TRUE = /^(true|yes|on)$/i;

export function Plain({ id, value, onChange, field, label }) {
  const isList = Array.isArray(value) && !value.some(Array.isArray);
  return html`<${Typed} id=${id} aria-label=${label} value=${asText(value)} placeholder=${field.usual} step=${field.step}
    onChange=${(text) => onChange(isList && text.includes(",") ? items(text) : text)} />`;
}

function Words({ id, value, onChange, view }) {
  const [picking, setPicking] = useState(false);
  const insert = (text) => {
    const box = document.getElementById(id);
    const at = box.dataset.visited
      ? [box.selectionStart, box.selectionEnd]
      : [box.value.length, box.value.length];
    const gap = /\S$/.test(box.value.slice(0, at[0])) ? " " : "";
    box.setRangeText(gap + text + (/^\w/.test(box.value.slice(at[1])) ? " " : ""), ...at, "end");
    setPicking(false);
    onChange(box.value);
  };
  const column = ({ target }) => {
    insert(insertion(target.value));
    target.value = "";
  };
  return html`<div class="stacked">
    <${Typed} id=${id} tag="textarea" rows="2" live value=${asText(value)} onChange=${onChange}
      onSelect=${({ target }) => Object.assign(target.dataset, { visited: "yes" })}
      onClick=${({ target }) => Object.assign(target.dataset, { visited: "yes" })} />
    <div class="joined">
      <select aria-label="Insert a column" onChange=${column}>
        <option value="">Insert a column…</option>
        ${Object.values(view.columns).map((name) => html`<option value=${name}>${name}</option>`)}
      </select>
      <button type="button" onClick=${() => setPicking(true)}>Icon…</button>
    </div>
    ${picking && html`<${IconPicker} onPick=${(name) => insert(`:${name}:`)} onClose=${() => setPicking(false)} />`}
  </div>`;
}

/** The colour that a browser makes of a name, as `#rrggbb`. */
function hexOf(name, view) {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = "#ffffff";
  pen.fillStyle = view.colours[keyOf(name)] ?? name;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : "#ffffff";
}

export function Colour(properties) {
  const { id, value, onChange, field, view, label } = properties;
  return html`<div class="joined">
    <input type="color" class=${value ? "" : "unset"} aria-label="Pick the ${(label ?? field.label).toLowerCase()}"
      value=${hexOf(items(value)[0] ?? field.usual ?? "", view)} onChange=${({ target }) => onChange(target.value)} />
    <${Typed} id=${id} aria-label=${label} list="colour-names" value=${asText(value)} placeholder=${field.usual}
      onChange=${(text) => onChange(/,/.test(text) && !/[($]/.test(text) ? items(text) : text)} />
  </div>`;
}

function Flag({ id, value, onChange, field }) {
  return html`<input id=${id} type="checkbox" checked=${TRUE.test(value || field.usual)}
    onChange=${({ target }) => onChange(String(target.checked))} />`;
}

export function Choice({ id, value = "", onChange, field, label, choices = field.choices }) {
  const all = !value || choices.includes(value) ? choices : [value, ...choices];
  return html`<select id=${id} aria-label=${label} value=${value} onChange=${({ target }) => onChange(target.value)}>
    ${!(field.needed && value) && html`<option value="">${field.usual ? `${spoken(field.usual)} (usual)` : "Usual"}</option>`}
    ${all.map((one) => html`<option value=${one}>${spoken(one)}</option>`)}
  </select>`;
}

/** A button that adds a file to the game's folder, and gives its path there. */
export function FileButton({ accept, onAdded, children }) {
  const input = useRef();
  const add = async ({ target }) => {
    const [file] = target.files;
    const upload =
      file && (await asUpload(file).catch(({ message }) => say(message, { error: true })));
    target.value = "";
    const answer =
      upload && (await edit("/api/upload", { label: `Add ${file.name}`, file: upload }));
    if (answer) onAdded(answer.result);
  };
  return html`<button type="button" onClick=${() => input.current.click()}>${children}</button>
    <input ref=${input} type="file" accept=${accept} hidden onChange=${add} />`;
}

function Picture(properties) {
  return html`<div class="joined">
    <${Plain} ...${properties} />
    <${FileButton} accept="image/*" onAdded=${properties.onChange}>Choose…<//>
  </div>`;
}

export function IconName(properties) {
  const [picking, setPicking] = useState(false);
  const pick = (name) => {
    setPicking(false);
    properties.onChange(name);
  };
  return html`<div class="joined">
    <${Plain} ...${properties} />
    <button type="button" class="square" aria-label="Find an icon" onClick=${() => setPicking(true)}><${Icon} name="search" /></button>
    ${picking && html`<${IconPicker} onPick=${pick} onClose=${() => setPicking(false)} />`}
  </div>`;
}

/** One box for each part of a list of fixed length, such as a box's four. */
function Parts({ id, value, onChange, field, measured }) {
  const given = items(value);
  if (given.length && given.length !== field.parts.length)
    return html`<${Plain} ...${{ id, value, onChange, field }} />`;
  const now = given.length ? given : (measured ?? items(field.usual));
  const change = (place, text) => {
    const next = field.parts.map((_, at) => (at === place ? text.trim() : (now[at] ?? "0")));
    onChange(text.trim() ? next : "");
  };
  return html`<div class="parts" role="group" aria-label=${field.label}>
    ${field.parts.map(
      (name, place) =>
        html`<label><small>${name}</small><${Typed} id=${place ? undefined : id} value=${given[place] ?? ""}
          placeholder=${now[place]} step=${field.step} onChange=${(text) => change(place, text)} /></label>`,
    )}
  </div>`;
}

const TESTS = {
  filled: ["is filled in", (column) => column],
  empty: ["is empty", (column) => `not ${column}`],
  "=": ["is", (column, value) => `${column} = ${value}`],
  "!=": ["is not", (column, value) => `${column} != ${value}`],
  ">": ["is more than", (column, value) => `${column} > ${value}`],
  "<": ["is less than", (column, value) => `${column} < ${value}`],
  in: ["contains", (column, value) => `${value} in ${column}`],
};
const NAME = String.raw`\$?(?<name>[\p{L}_][\p{L}\p{N}_]*|\{[^{}]+\})`;
const LITERAL = String.raw`(?<literal>"[^"]*"|-?[\d.]+)`;
const FORMS = [
  `(?<test>not )?${NAME}`,
  `${NAME} *(?<test>==?|!=|[<>]) *${LITERAL}`,
  `${LITERAL} (?<test>in) ${NAME}`,
];

/** A condition as a column, a test and a value, or null if it is more than that. */
function readCondition(source, columns) {
  const found = FORMS.map((form) => new RegExp(`^${form}$`, "u").exec(source.trim())).find(Boolean);
  const column = found && columns[keyOf(found.groups.name.replace(/[{}]/g, ""))];
  if (!column) return null;
  const { test = "filled", literal = "" } = found.groups;
  return {
    column,
    test: { "not ": "empty", "==": "=" }[test] ?? test,
    value: literal.replaceAll('"', ""),
  };
}

function Condition({ id, value = "", onChange, field, view }) {
  const [typing, setTyping] = useState(false);
  const now = value
    ? readCondition(value, view.columns)
    : { column: "", test: "filled", value: "" };
  if (!now || typing) return html`<${Plain} ...${{ id, value, onChange, field }} />`;
  const change = (changes) => {
    const next = { ...now, ...changes };
    // The card in view is the likeliest example of what is meant.
    const cell = next.value || ("test" in changes ? view.cells[next.column] : "") || "";
    const number = /^-?\d+(\.\d+)?$/.test(cell) ? cell : /[<>]/.test(next.test) && "0";
    const literal = number || `"${cell.replaceAll('"', "")}"`;
    onChange(next.column && TESTS[next.test][1](operand(next.column), literal));
  };
  const pick = ({ target }) =>
    target.value === "=" ? setTyping(true) : change({ column: target.value });
  return html`<div class="stacked">
    <select id=${id} value=${now.column} onChange=${pick}>
      <option value="">Always</option>
      ${Object.values(view.columns).map((name) => html`<option value=${name}>When ${name}…</option>`)}
      <option value="=">When a formula holds…</option>
    </select>
    ${
      now.column &&
      html`<div class="joined">
        <select aria-label="Test" value=${now.test} onChange=${({ target }) => change({ test: target.value })}>
          ${Object.entries(TESTS).map(([test, [words]]) => html`<option value=${test}>${words}</option>`)}
        </select>
        ${TESTS[now.test][1].length > 1 && html`<${Typed} aria-label="Value" value=${now.value} onChange=${(text) => change({ value: text })} />`}
      </div>`
    }
  </div>`;
}

/** Names with a value each, such as the words that a text replaces. */
function Pairs({ id, value, onChange, field }) {
  const pairs = Object.entries(value ?? {});
  const change = (place, pair) => {
    const next = [...pairs.slice(0, place), ...(pair[0] ? [pair] : []), ...pairs.slice(place + 1)];
    onChange(next.length ? Object.fromEntries(next) : "");
  };
  const nested = (part) => typeof part === "object" && !Array.isArray(part);
  const shown = (part) =>
    nested(part)
      ? Object.entries(part)
          .map((pair) => pair.join(": "))
          .join(", ")
      : asText(part);
  const read = (text, part) =>
    nested(part)
      ? Object.fromEntries(text.split(",").map((pair) => pair.split(":").map((one) => one.trim())))
      : text;
  return html`<div class="stacked">
    ${pairs.map(
      ([name, part], place) =>
        html`<div class="joined" key=${name}>
          <${Typed} aria-label="Name" value=${name} onChange=${(text) => change(place, [text, part])} />
          <${Typed} aria-label=${name} value=${shown(part)} onChange=${(text) => change(place, [name, read(text, part)])} />
        </div>`,
    )}
    <${Typed} id=${id} key=${pairs.length} value="" placeholder=${field.usual || "Add a name…"} onChange=${(text) => change(pairs.length, [text, ""])} />
  </div>`;
}

const named = (list) => (properties) =>
  html`<${Choice} ...${properties} choices=${properties.view[list]} />`;

/** By the name that layouts/element-keys.yaml gives. A key that it does not list gets `Plain`. */
export const CONTROLS = {
  words: Words,
  colour: Colour,
  flag: Flag,
  choice: Choice,
  picture: Picture,
  icon: IconName,
  parts: Parts,
  condition: Condition,
  pairs: Pairs,
  font: named("fonts"),
  style: named("styles"),
  template: named("templates"),
  piece: named("pieces"),
};
