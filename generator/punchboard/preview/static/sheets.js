// The ticked pieces, or all, on paper: as sheets to look at and as a PDF to download.

import { byId, el, fill } from "./elements.js";
import { picture } from "./faces.js";
import { problemLine } from "./remarks.js";
import { ask, askJson } from "./server.js";

const SCALE = 1.45; // screen pixels to the millimetre, before zooming
const STOCKS = { card: "card", paper: "plain paper", label: "label paper" };

let wanted = "";

const orderOf = (desk) => ({
  pieces: desk.ticked.map((piece) => piece.key),
  paper: byId("paper").value,
  backs: byId("backs").value,
});

function pageOf(name, { number, side, stock, size_mm: [width, height] }, zoom) {
  const about = side === "back" ? "back" : STOCKS[stock];
  return el(
    "li.tile",
    picture(`${name}-${number}`, { width, height }, SCALE * zoom, `Page ${number}`),
    el("div.caption", el("p", el("b", `Page ${number}`), el("span.soft", ` · ${about}`))),
  );
}

export async function drawSheets(desk) {
  const order = orderOf(desk);
  const mine = JSON.stringify([desk.view.revision, order, desk.zoom]);
  if (desk.tab !== "sheets" || !desk.game || wanted === mine) return;
  wanted = mine;
  const place = byId("sheets");
  place.ariaBusy = "true";
  const parts = await askJson("/api/sheets", order).then(
    ({ name, pages, problems }) => [
      problems.map(problemLine),
      el(
        "ul.tiles",
        pages.map((page) => pageOf(name, page, desk.zoom)),
      ),
    ],
    (refusal) => el("p.problem.error", refusal.message),
  );
  if (wanted !== mine) return;
  fill(place, parts);
  place.ariaBusy = "false";
}

function fileName(response) {
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^";]+)/)[1];
}

export async function download(desk) {
  const button = byId("download");
  const label = button.textContent;
  Object.assign(button, { disabled: true, textContent: "Making the PDF…" });
  byId("refusal").textContent = "";
  try {
    const response = await ask("/api/pdf", orderOf(desk));
    const href = URL.createObjectURL(await response.blob());
    Object.assign(el("a"), { href, download: fileName(response) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (refusal) {
    byId("refusal").textContent = refusal.message;
  }
  Object.assign(button, { disabled: false, textContent: label });
}
