// Every piece of the game, by component. A tile is redrawn only when its own facts change.

import { arrange, byId, counted, el, refill } from "./elements.js";
import { faceOf } from "./faces.js";
import { editLine, markLabel, noteLine, problemLine } from "./remarks.js";

const SCALE = 2.9; // screen pixels to the millimetre, before zooming
const [SHORTEST, LONGEST] = [112, 440]; // so that stickers can be seen, and boards fit
const MOST_REMARKS = 2;

let tiles = new Map();
let sections = new Map();

function scaleOf(shape, zoom) {
  const longest = Math.max(shape.width, shape.height);
  return (zoom * Math.min(Math.max(longest * SCALE, SHORTEST), LONGEST)) / longest;
}

function tileParts(desk, piece, faces, notes) {
  const opener = el(
    "button.faces",
    faces.map(({ place, shape }) => faceOf(piece, place, shape, scaleOf(shape, desk.zoom))),
  );
  opener.onclick = () => desk.choose(piece.id);
  const tick = piece.count > 0 && Object.assign(el("input"), { type: "checkbox" });
  if (tick) tick.onchange = () => desk.tick([piece.id], tick.checked);
  const copies = piece.count > 1 && el("span.soft", `×${piece.count}`);
  const lists = [
    (piece.mark?.edits ?? []).map(editLine),
    piece.problems.map(problemLine),
    notes.map(noteLine),
  ];
  const more = lists.reduce((sum, list) => sum + list.slice(MOST_REMARKS).length, 0);
  return [
    opener,
    el(
      "div.caption",
      el("label", tick, el("b", piece.title), copies),
      piece.mark && markLabel(piece.mark),
      lists.map((list) => list.slice(0, MOST_REMARKS)),
      more > 0 && el("small", `And ${more} more: click the piece.`),
    ),
  ];
}

function tileOf(desk, piece, withBack) {
  const tile = tiles.get(piece.id) ?? el("li.tile");
  const faces = piece.faces
    .map((face, place) => ({ ...face, place, shape: desk.game.shapes[face.shape] }))
    .filter((face) => withBack || face.name !== "back");
  const notes = desk.notesOn(piece.id);
  const facts = [piece.title, piece.count, piece.mark, piece.problems, faces, notes, desk.zoom];
  refill(tile, facts, () => tileParts(desk, piece, faces, notes));
  tile.dataset.id = piece.id;
  tile.hidden = !desk.shows(piece);
  tile.classList.toggle("marked", Boolean(piece.mark));
  tile.classList.toggle("troubled", piece.problems.length > 0);
  tile.classList.toggle("wordy", Boolean(piece.mark) || piece.problems.length + notes.length > 0);
  tile.classList.toggle("chosen", piece.id === desk.chosen);
  if (piece.count) tile.querySelector("input").checked = desk.ticks.has(piece.key);
  return tile;
}

/** The place of the back among the faces, if several pieces have one and the same. */
function commonBack({ pieces }) {
  const backs = pieces.map(({ faces }) => faces.find((face) => face.name === "back")?.picture);
  const common = backs.length > 1 && backs.every((back) => back && back === backs[0]);
  return common && pieces[0].faces.findIndex((face) => face.name === "back");
}

function backTile(desk, { name, pieces: [piece] }, place) {
  const id = `${name}/ back`;
  const tile = tiles.get(id) ?? el("li.tile");
  const shape = desk.game.shapes[piece.faces[place].shape];
  refill(tile, [piece.id, piece.faces[place], shape, desk.zoom], () => [
    faceOf(piece, place, shape, scaleOf(shape, desk.zoom)),
    el("div.caption.soft", "The back of all"),
  ]);
  tile.dataset.id = id;
  tile.hidden = desk.filter !== "all" || desk.sought !== "";
  return tile;
}

function sectionOf(component, children) {
  const section = sections.get(component.name) ?? el("section", el("h2"), el("ul.tiles"));
  const [heading, list] = section.children;
  const count = component.pieces.reduce((sum, piece) => sum + piece.count, 0);
  const noun = { dice: "sticker", box: "piece", rules: "set" }[component.kind] ?? component.kind;
  const about = `${counted(count, noun)} · ${component.size}`;
  refill(heading, about, () => [component.name.replaceAll("_", " "), " ", el("small", about)]);
  arrange(list, children);
  section.hidden = children.every((tile) => tile.hidden);
  return section;
}

export function drawPieces(desk) {
  const [nextTiles, nextSections] = [new Map(), new Map()];
  for (const component of desk.game?.components ?? []) {
    const back = commonBack(component);
    const children = component.pieces.map((piece) => tileOf(desk, piece, !back));
    if (back) children.unshift(backTile(desk, component, back));
    for (const tile of children) nextTiles.set(tile.dataset.id, tile);
    nextSections.set(component.name, sectionOf(component, children));
  }
  [tiles, sections] = [nextTiles, nextSections];
  arrange(byId("pieces"), [...sections.values()]);
  byId("nothing").hidden = !tiles.size || [...sections.values()].some((one) => !one.hidden);
}

/** Brings a piece into sight, unless it is there already. */
export function reveal(id) {
  tiles.get(id)?.scrollIntoView({ block: "nearest" });
}
