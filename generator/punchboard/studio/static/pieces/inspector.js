// One piece, large, with its cells, problems and notes, and the ways to change it.

import { Icon } from "../parts/icon.js";
import { isSupplied } from "../parts/problems.js";
import { address } from "../place.js";
import { counted, html, nounFor } from "../ui.js";
import { GuidedFace } from "./guided-face.js";
import { Remarks } from "./remarks.js";
import { titleOf } from "./tiles.js";

const [WIDEST, TALLEST] = [344, 430]; // screen pixels

export function PieceInspector({ piece, component, table: { look, notes, choose } }) {
  const [first, ...others] = piece.faces.map((face, place) => {
    const { width, height } = look.shapes[face.shape];
    const scale = Math.min(WIDEST / width, TALLEST / height);
    return html`<${GuidedFace} ...${{ piece, place, scale, look }} />`;
  });
  const link = (page) => address({ page, component: component.name, row: piece.row });
  const cells = piece.data.filter(([, cell]) => cell);
  const about = [piece.count > 0 && counted(piece.count, nounFor(component.kind)), component.size];
  return html`<aside class="piece-inspector" aria-label="The chosen piece" tabindex="0">
    <div class="dialog-head">
      <div><h2>${titleOf(piece)}</h2><small>${about.filter(Boolean).join(" · ")}</small></div>
      <button type="button" class="quiet square" aria-label="Close" onClick=${() => choose(null)}><${Icon} name="close" /></button>
    </div>
    <div class="bar">
      ${cells.length > 0 && html`<a class="button primary" href=${link("data")}>Change its words</a>`}
      <a class="button" href=${link("design")}>${component.kind === "rules" ? "Write the rules" : "Change its look"}</a>
    </div>
    ${first}
    <${Remarks} piece=${piece} notes=${notes.on(piece.id)} />
    ${cells.length > 0 && html`<dl>${cells.map(([column, cell]) => html`<div><dt>${column}</dt><dd dir="auto">${cell}</dd></div>`)}</dl>`}
    ${others}
    ${!isSupplied(piece.at) && html`<small>From ${piece.at}</small>`}
  </aside>`;
}
