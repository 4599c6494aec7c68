// The menu of things to add to a face, and what each is like to begin with.

import { Icon } from "../parts/icon.js";
import { IconPicker } from "../parts/icon-picker.js";
import { Dialog } from "../parts/messages.js";
import { html, useState } from "../ui.js";
import { FileButton } from "./controls.js";
import { rounded } from "./geometry.js";
import { isFlow, kindName } from "./layers.js";
import { insertion } from "./values.js";

const PICTURE = /\.(png|jpe?g|webp|svg)$/i;

/** A box of these shares of the face, in its middle, or round a point. */
function boxOn(view, [across, down], at) {
  const { width, height } = view.face;
  const [wide, high] = [across * width, down ? down * height : across * width];
  const middle = at ?? { x: width / 2, y: height / 2 };
  return [middle.x - wide / 2, middle.y - high / 2, wide, high].map((length) => rounded(length, 1));
}

/** Adds a thing after the chosen one if that is in a row or a column, and else on top of all. */
export function addThing(kind, given, view, changes, chosen = [], at = undefined) {
  const { size, ...example } = view.examples[kind];
  if (kind === "piece") example.values = { piece: view.pieces[0] };
  const [beside] = chosen.length === 1 ? chosen : [];
  const [list, place] = isFlow(beside)
    ? [beside.lists[0], beside.lists[0].layers.length]
    : isFlow(beside?.parent)
      ? [beside.list, beside.place + 1]
      : [view.top];
  const box = boxOn(view, (size ?? ["0.5"]).map(Number), at);
  const sized = list === view.top ? { box } : kind === "text" ? {} : { height: box[3] };
  return changes.add(kind, { ...example.values, ...given, ...sized }, list, place);
}

export function AddMenu({ view, changes, chosen, onClose }) {
  const [picking, setPicking] = useState(false);
  const add = (kind, given, beside) => {
    onClose();
    addThing(kind, given, view, changes, beside);
  };
  const ofColumn = (name) => {
    const kind = PICTURE.test(view.cells[name]) ? "image" : "text";
    add(kind, { [kind]: insertion(name) });
  };
  if (picking)
    return html`<${IconPicker} onClose=${onClose} onPick=${(icon) => add("icon", { icon }, chosen)} />`;
  const columns = Object.values(view.columns);
  const inFlow = chosen.length === 1 && [chosen[0], chosen[0].parent].find(isFlow);
  return html`<${Dialog} title="Add to the ${view.side}" wide onClose=${onClose}>
    ${
      columns.length > 0 &&
      html`<h3>A column of your table</h3>
        <div class="bar">${columns.map((name) => html`<button type="button" onClick=${() => ofColumn(name)}>${name}</button>`)}</div>`
    }
    <h3>The same on all${inFlow && html`<small>, beside what is chosen</small>`}</h3>
    <div class="kinds">
      ${Object.keys(view.examples)
        .filter((kind) => kind !== "piece" || view.pieces.length)
        .map((kind) => {
          const face = html`<${Icon} name=${kind} /><b>${kindName(kind)}</b><small>${view.examples[kind].help}</small>`;
          return kind === "image"
            ? html`<${FileButton} accept="image/*" onAdded=${(image) => add(kind, { image }, chosen)}>${face}<//>`
            : html`<button type="button" onClick=${() => (kind === "icon" ? setPicking(true) : add(kind, {}, chosen))}>${face}</button>`;
        })}
    </div>
  <//>`;
}
