// A component's pieces. Only the rows near the screen are in the page, so any deck is quick.

import { html, spoken, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { GuidedFace } from "./guided-face.js";
import { MarkLabel, Remarks } from "./remarks.js";

const SCALE = 2.9; // screen pixels to the millimetre, before zooming
const PAGE_SCALE = 3.2; // at which rules of 10 pt can be read
const [SHORTEST, LONGEST] = [84, 440]; // so that stickers can be seen, and boards fit
const [NARROWEST, FRAME, GAP, CAPTION] = [108, 20, 6, 32]; // screen pixels, as in pieces.css
const IN_A_BLOCK = 24;
const MOST_REMARKS = 2;

export const isRead = ({ kind }) => kind === "rules" || kind === "page";

function scaleOf({ width, height }, zoom, isReadable) {
  const longest = Math.max(width, height);
  const usual = Math.min(Math.max(longest * SCALE, SHORTEST), LONGEST) / longest;
  return zoom * (isReadable ? PAGE_SCALE : usual);
}

/** A piece with no row is called after its component. */
export const titleOf = (piece) => (piece.data.length ? piece.title : spoken(piece.title));

/** The place of the back among the faces, if several pieces have one and the same, or else 0. */
function commonBack({ pieces }) {
  const back = pieces[1] && pieces[0].faces[1];
  const isShared = ({ faces }) => faces[1]?.picture === back.picture;
  return back?.name === "back" && pieces.every(isShared) ? 1 : 0;
}

function Tile({ piece, component, withBack, width, table }) {
  const { look, notes, ticks, chosen, choose, revealed, zoom } = table;
  const [ref, own] = [useRef(), notes.on(piece.id)];
  useLayoutEffect(() => {
    if (revealed?.key !== piece.key || revealed.done) return;
    revealed.done = true;
    ref.current.scrollIntoView({ block: "nearest" });
  }, [revealed]);
  const faces = piece.faces.map(({ name, shape }, place) => {
    const scale = scaleOf(look.shapes[shape], zoom, isRead(component));
    return (
      (withBack || name !== "back") && html`<${GuidedFace} ...${{ piece, place, scale, look }} />`
    );
  });
  const classes = {
    marked: piece.mark,
    troubled: piece.problems.length,
    wordy: piece.mark || piece.problems.length || own.length,
    chosen: piece.key === chosen,
  };
  const names = Object.keys(classes).filter((name) => classes[name]);
  const tick = ({ target }) => ticks.set([piece], target.checked);
  return html`<div class="piece ${names.join(" ")}" ref=${ref} data-key=${piece.key}
    style=${{ width: piece.count && width ? `${width}px` : "auto" }}>
    <button type="button" class="piece-faces" onClick=${() => choose(piece.key)}>${faces}</button>
    <div class="piece-caption">
      <label>
        ${piece.count > 0 && html`<input type="checkbox" checked=${ticks.has(piece)} onChange=${tick} />`}
        <span><b>${titleOf(piece)}</b>${piece.count > 1 && html` <span class="soft">×${piece.count}</span>`}</span>
      </label>
      <${Remarks} piece=${piece} notes=${own} most=${MOST_REMARKS} />
    </div>
  </div>`;
}

function BackTile({ piece, mark, width, table: { look, zoom } }) {
  const scale = scaleOf(look.shapes[piece.faces[1].shape], zoom);
  return html`<div class="piece ${mark ? "marked wordy" : ""}" data-key=${piece.key} style=${{ width: `${width}px` }}>
    <div class="piece-faces"><${GuidedFace} ...${{ piece, place: 1, scale, look }} /></div>
    <div class="piece-caption">
      <span class="soft">The back of all</span>
      ${mark && html`<${MarkLabel} mark=${{ sides: ["back"] }} />`}
    </div>
  </div>`;
}

/** Whole rows of tiles. Far from the screen, it is an empty space of the height that they take. */
function Block({ height, isWanted, scroller, draw }) {
  const [ref, measured] = [useRef(), useRef({})];
  const [isNear, setNear] = useState(false);
  useLayoutEffect(() => {
    const take = (entries) => {
      const { isIntersecting, boundingClientRect } = entries.at(-1);
      measured.current = { [height]: boundingClientRect.height };
      setNear(isIntersecting || ref.current?.contains(document.activeElement));
    };
    const observer = new IntersectionObserver(take, {
      root: scroller.current,
      rootMargin: "700px",
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [height]);
  const isDrawn = isNear || isWanted;
  const style = { height: isDrawn ? "auto" : `${measured.current[height] ?? height}px` };
  return html`<div class="piece-block" ref=${ref} style=${style}>${isDrawn && draw()}</div>`;
}

/** `pieces` are those of the component that the search and the filter leave. */
export function Tiles({ component, pieces, table }) {
  const { look, zoom, room, revealed, scroller, isFiltered } = table;
  const facts = useMemo(() => {
    const isShared = commonBack(component);
    const own = component.pieces.filter(({ count }) => count);
    const sides = isShared || !own.some(({ faces }) => faces[1]) ? 1 : 2;
    return { isShared, sides, first: component.pieces[0] };
  }, [component]);
  const shape = look.shapes[facts.first.faces[0].shape];
  const scale = scaleOf(shape, zoom, isRead(component));
  const across = facts.sides * (Math.round(shape.width * scale) + GAP) - GAP;
  const outer = Math.max(across, NARROWEST) + FRAME;
  const width = isRead(component) ? 0 : outer;
  const columns = Math.max(Math.floor(room / outer), 1);
  const backChanged = facts.isShared && pieces.some(({ mark }) => mark?.sides?.includes("back"));
  const items = facts.isShared && (!isFiltered || backChanged) ? [null, ...pieces] : pieces;
  const size = columns * Math.ceil(IN_A_BLOCK / columns);
  const tile = (piece) =>
    piece
      ? html`<${Tile} key=${piece.key} withBack=${!facts.isShared} ...${{ piece, component, width, table }} />`
      : html`<${BackTile} key="" piece=${facts.first} mark=${backChanged} ...${{ width, table }} />`;
  return Array.from({ length: Math.ceil(items.length / size) }, (_, number) => {
    const own = items.slice(number * size, (number + 1) * size);
    const height = Math.ceil(own.length / columns) * (shape.height * scale + FRAME + CAPTION);
    const isWanted = !number || (revealed && own.some((piece) => piece?.key === revealed.key));
    return html`<${Block} key=${number} draw=${() => own.map(tile)} ...${{ height, isWanted, scroller }} />`;
  });
}
