// The chosen things' keys as controls, and the tools that arrange them.

import { Icon } from "../parts/icon.js";
import { html, useId, useState } from "../ui.js";
import { agreesToLose, freeList } from "./changes.js";
import { CONTROLS, Plain } from "./controls.js";
import { boundsOf, edgesOf, rounded, union } from "./geometry.js";
import { isFlow, kindName, outermost } from "./layers.js";
import { asText, boundColumn, insertion, takesCells } from "./values.js";

const ALIGNMENTS = {
  left: ["x", 0, "Line up the left edges"],
  center: ["x", 1, "Centre across"],
  right: ["x", 2, "Line up the right edges"],
  top: ["y", 0, "Line up the tops"],
  middle: ["y", 1, "Centre down"],
  bottom: ["y", 2, "Line up the bottoms"],
};
const GROUPS = { content: "", look: "Look", place: "Place", when: "" };
const UNBOUND = ["words", "condition", "pairs", "parts"];
const TAKE_FORMULAS = ["words", "condition", "pairs", "parts", "picture", "icon"];

/** The menu that takes a value from a column. It lies over a small button. */
function Binding({ field, value, view, onChange }) {
  const column = boundColumn(value, view.columns) ?? "";
  const choose = ({ target }) =>
    onChange(target.value ? insertion(target.value) : field.needed ? view.cells[column] : "");
  return html`<span class="binding ${column ? "bound" : ""}" title="Take this from a column">
    <${Icon} name="grid" />
    <select aria-label="Take ${field.label.toLowerCase()} from a column" value=${column} onChange=${choose}>
      <option value="">The same on all</option>
      ${Object.values(view.columns).map((name) => html`<option value=${name}>From ${name}</option>`)}
    </select>
  </span>`;
}

function Field({ field: described, layers, view, changes }) {
  const id = useId();
  const [first] = layers;
  const styled = described.key !== "style" && first.styled[described.key];
  const field = styled ? { ...described, usual: styled } : described;
  const values = layers.map((layer) => changes.shown(layer, field.key));
  const value = values.every((one) => asText(one) === asText(values[0])) ? values[0] : undefined;
  const label = `Change the ${field.label.toLowerCase()} of ${changes.name(layers)}`;
  const [[typing, setTyping], [refusals, setRefusals]] = [useState(false), useState(0)];
  const save = (next) => {
    const cleared = next === "" && !field.needed;
    return changes.set(layers, { [field.key]: cleared ? null : next }, label, first.id + field.key);
  };
  // A formula's control shows what it comes to on this card, until the formula itself is asked for.
  const formula = takesCells(value) && !TAKE_FORMULAS.includes(field.control);
  const onChange = async (next) => {
    const replaces = formula && !typing && !changes.alone;
    if (!replaces || (await agreesToLose([asText(value)]))) return save(next);
    setRefusals(refusals + 1);
  };
  const control = (!(formula && typing) && CONTROLS[field.control]) || Plain;
  const shown = formula && !typing ? (first.worked[field.key] ?? "") : value;
  const column = boundColumn(value, view.columns);
  const [placed] = first.placed;
  const measured =
    field.key === "box" && placed
      ? [
          placed.box.x - placed.room.x,
          placed.box.y - placed.room.y,
          placed.box.width,
          placed.box.height,
        ].map((n) => rounded(n, 1))
      : undefined;
  const exception = layers.length === 1 && changes.exception(first, field.key);
  const binds =
    !UNBOUND.includes(field.control) && !changes.alone && Object.keys(view.columns).length > 0;
  return html`<div class="field ${field.control}">
    <label for=${id} title=${field.help}>${field.label}</label>
    <${control} key=${refusals} value=${shown} ...${{ id, onChange, field, view, measured }} />
    ${binds && html`<${Binding} onChange=${save} ...${{ field, value, view }} />`}
    ${
      formula &&
      !changes.alone &&
      !typing &&
      html`<small class="exception">${column ? `From the column ${column}` : "Differs from card to card"}
        <button type="button" class="quiet" onClick=${() => setTyping(true)}>Formula</button>
      </small>`
    }
    ${
      exception &&
      html`<small class="exception">${view.title} has its own: ${view.cells[exception]}
        <button type="button" class="quiet" onClick=${() => changes.clearException(first, field.key)}>Reset</button>
      </small>`
    }
  </div>`;
}

function Tool({ name, label, ...others }) {
  return html`<button type="button" class="quiet square" aria-label=${label} title=${label} ...${others}>
    <${Icon} name=${name} />
  </button>`;
}

/** Several things line up with each other, and one alone with the safe zone. */
function Alignment({ layers, view, changes }) {
  const drawn = outermost(layers).filter((layer) => layer.placed.length);
  const boxes = drawn.map((layer) => boundsOf(layer.placed[0]));
  const target = drawn.length > 1 ? union(boxes) : view.safe_box;
  const align = (axis, edge) =>
    changes.shift(
      drawn,
      (box) => ({ x: 0, y: 0, [axis]: edgesOf(target, axis)[edge] - edgesOf(box, axis)[edge] }),
      "Line up",
    );
  const spread = (axis) => {
    const side = axis === "x" ? "width" : "height";
    const order = boxes
      .map((box, place) => ({ box, layer: drawn[place] }))
      .sort((a, b) => a.box[axis] - b.box[axis]);
    const gap =
      (target[side] - boxes.reduce((sum, box) => sum + box[side], 0)) / (boxes.length - 1);
    const startOf = (layer) =>
      order
        .slice(
          0,
          order.findIndex((one) => one.layer === layer),
        )
        .reduce((at, { box }) => at + box[side] + gap, target[axis]);
    changes.shift(
      drawn,
      (box, layer) => ({ x: 0, y: 0, [axis]: startOf(layer) - box[axis] }),
      "Space out",
    );
  };
  return html`<div class="tools" role="group" aria-label="Line up">
    ${Object.entries(ALIGNMENTS).map(
      ([name, [axis, edge, label]]) =>
        html`<${Tool} name=${name} label=${label} disabled=${!drawn.length} onClick=${() => align(axis, edge)} />`,
    )}
    ${
      drawn.length > 2 &&
      html`<${Tool} name="row" label="Space evenly across" onClick=${() => spread("x")} />
        <${Tool} name="column" label="Space evenly down" onClick=${() => spread("y")} />`
    }
  </div>`;
}

function InFlow({ layer, changes }) {
  const free = () => changes.shift([layer], () => ({ x: 0, y: 0 }), "Free");
  return html`<p class="soft in-flow">
    Its neighbours place it, and close up when it is empty.
    ${freeList(layer) && layer.placed.length > 0 && !changes.alone && html`<button type="button" onClick=${free}>Place it freely</button>`}
  </p>`;
}

function ArtOfOneCard({ layer, view, changes, panning, setPanning }) {
  const zoom = Number.parseFloat(changes.shown(layer, "zoom", true)) || 1;
  const change = ({ target }) =>
    changes.setOwn(
      layer,
      { zoom: target.value },
      `Zoom the picture of ${view.title}`,
      `${layer.id}${view.row}`,
    );
  return html`<div class="art-of-one">
    <b>The picture of ${view.title}</b>
    <div class="bar">
      <button type="button" aria-pressed=${panning} onClick=${() => setPanning(!panning)}>Pan</button>
      <label>Zoom <input type="range" min="1" max="4" step="0.05" value=${zoom} onChange=${change} /></label>
    </div>
  </div>`;
}

export function Inspector({ layers, view, changes, act, panning, setPanning }) {
  const [first] = layers;
  const single = layers.length === 1;
  const everyone = ({ key }) =>
    layers.every((layer) => view.keys[layer.kind].some((one) => one.key === key));
  const inFlow = isFlow(first.parent) && !first.values.box;
  const fields = view.keys[first.kind]
    .filter(everyone)
    .filter(({ key }) => !changes.alone || key !== "if")
    .filter(({ key, needed }) => single || (!needed && key !== "box"));
  const isUsual = ({ key, common }) =>
    key in first.values ||
    (["width", "height"].includes(key) ? inFlow : key === "box" ? !inFlow : common);
  const shown = (some) =>
    some.map(
      (field) =>
        html`<${Field} key=${first.id + field.key + changes.alone} ...${{ field, layers, view, changes }} />`,
    );
  const rare = fields.filter((field) => !isUsual(field));
  return html`
    <div class="inspector-head">
      <h2>${single ? kindName(first.kind) : `${layers.length} things`}</h2>
      <div class="tools">
        <${Tool} name="up" label="Earlier in the order" disabled=${!single || !first.place} onClick=${act.earlier} />
        <${Tool} name="down" label="Later in the order" disabled=${!single || first.place === first.list.layers.length - 1} onClick=${act.later} />
        <${Tool} name="copy" label="Copy" disabled=${!single} onClick=${act.copy} />
        <${Tool} name="remove" label="Delete" onClick=${act.remove} />
      </div>
    </div>
    ${single && !first.placed.length && html`<p class="soft">${view.title} does not show this: its cell is empty, or its condition does not hold.</p>`}
    ${Object.entries(GROUPS).map(([group, title]) => {
      const own = fields.filter((field) => field.group === group && isUsual(field));
      if (!own.length && group !== "place") return null;
      return html`<section key=${group}>
        ${title && html`<h3>${title}</h3>`}
        ${group === "place" && html`<${Alignment} ...${{ layers, view, changes }} />`}
        ${group === "place" && single && inFlow && html`<${InFlow} layer=${first} changes=${changes} />`}
        ${shown(own)}
        ${
          group === "content" &&
          single &&
          first.placed[0]?.art &&
          view.has_rows &&
          html`<${ArtOfOneCard} ...${{ layer: first, view, changes, panning, setPanning }} />`
        }
      </section>`;
    })}
    ${rare.length > 0 && html`<details><summary>More</summary><section>${shown(rare)}</section></details>`}`;
}
