// The sheets as they will print, under plain advice on printing them.

import { Face } from "../parts/face.js";
import { Icon } from "../parts/icon.js";
import { merged, ProblemLines } from "../parts/problems.js";
import { counted, html, useState } from "../ui.js";

const STOCKS = { card: "card", paper: "plain paper", label: "label paper" };
const SCALE = 1.42; // screen pixels to the millimetre, before zooming
const FIRST_PAGES = 60;
const FEW_WARNINGS = 3; // More would push the sheets out of sight.

function sideAdvice(backs, pages) {
  if (backs.startsWith("only"))
    return "Put the printed fronts back in the tray, and try one sheet first.";
  if (backs === "fold") return "Print on one side. Fold on the dashes, glue, then cut.";
  if (!pages.some(({ side }) => side === "back")) return "Print on one side.";
  const edge = backs === "duplex-short" ? "short" : "long";
  return html`Print on both sides, <b>flipped on the ${edge} edge</b>.`;
}

const pageInBrief = ({ side, stock, is_blank: isBlank }) =>
  isBlank ? "left blank" : side === "back" ? "backs" : STOCKS[stock];

export function Sheets({ sheets: { data, error, fresh }, backs, emptiness }) {
  const [[zoom, setZoom], [most, setMost]] = [useState(1), useState(FIRST_PAGES)];
  if (error) return html`<p class="empty">${error.message}</p>`;
  if (!data) return html`<p class="empty">Laying out the sheets…</p>`;
  const { pages, problems, warnings, pieces, build } = data;
  const problemLines = html`<${ProblemLines} problems=${problems} />`;
  const toCheck = merged(warnings).length;
  if (!pages.length)
    return problems.length ? problemLines : html`<p class="empty">${emptiness}</p>`;
  return html`
    <div class="sheets-head bar">
      <h2>${counted(pages.length, "page")}</h2>
      <small class="spring">${counted(pieces, "piece")} · build <span class="build-code">${build}</span></small>
      <button type="button" class="quiet square" aria-label="Zoom out" disabled=${zoom < 0.7} onClick=${() => setZoom(zoom / 1.5)}><${Icon} name="less" /></button>
      <button type="button" class="quiet square" aria-label="Zoom in" disabled=${zoom > 3} onClick=${() => setZoom(zoom * 1.5)}><${Icon} name="add" /></button>
    </div>
    <ol class="print-advice">
      <li>Print at <b>Actual size</b> or 100%, never Fit to page.</li>
      <li>${sideAdvice(backs, pages)}</li>
      <li>The ruler in the margin should measure 50 mm.</li>
    </ol>
    ${problemLines}
    ${
      toCheck > 0 &&
      html`<details class="before-printing" open=${toCheck <= FEW_WARNINGS}>
        <summary>${counted(toCheck, "thing")} to check before you print</summary>
        <${ProblemLines} problems=${warnings} />
      </details>`
    }
    <div class="sheet-list" aria-busy=${!fresh}>
      ${pages.slice(0, most).map(
        (page, place) => html`<figure class="sheet">
          <${Face} face=${page} scale=${SCALE * zoom} description="Page ${place + 1}" />
          <figcaption><b>Page ${place + 1}</b> <span class="soft">· ${pageInBrief(page)}</span></figcaption>
        </figure>`,
      )}
    </div>
    ${pages.length > most && html`<button type="button" onClick=${() => setMost(Infinity)}>Show all ${pages.length} pages</button>`}`;
}
