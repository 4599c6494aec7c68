// The piece, large, with its chosen things outlined and their handles.

import { pictureAddress } from "../parts/face.js";
import { changedOutside } from "../server.js";
import { html, useEffect, useRef, useSize, useState } from "../ui.js";
import { area, boundsOf, cornersOf, pointOf, rounded } from "./geometry.js";
import { GESTURES, slotsFor, snapLines } from "./gestures.js";
import { layersAt, outermost } from "./layers.js";

const MARGIN = 34; // screen pixels round the piece, for its handles
const LEAST_DRAG = 4;
const BACKGROUND = 0.75; // of the face
const HANDLES = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];

const points = (placed) =>
  cornersOf(placed)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
const after = ({ placed, box, turn }) => ({ ...placed, box, turn: turn ?? placed.turn });

function Handles({ placed, scale }) {
  const [top, middle] = [pointOf(placed, 0, -1), pointOf(placed, 0, 0)];
  const angle = Math.atan2(top.y - middle.y, top.x - middle.x) || -Math.PI / 2;
  const knob = {
    x: top.x + (Math.cos(angle) * 22) / scale,
    y: top.y + (Math.sin(angle) * 22) / scale,
  };
  // On a small thing the handles at its sides would leave nothing to drag it by.
  const roomy = ([across, down]) =>
    (across && down) || (across ? placed.box.height : placed.box.width) * scale > 26;
  return html`<line class="chosen" x1=${top.x} y1=${top.y} x2=${knob.x} y2=${knob.y} />
    <circle class="handle turner" data-handle="turn" cx=${knob.x} cy=${knob.y} r=${6 / scale} />
    ${HANDLES.filter(roomy).map((handle) => {
      const { x, y } = pointOf(placed, ...handle);
      const way = Math.round(
        ((Math.atan2(handle[1], handle[0]) * 180) / Math.PI + placed.turn) / 45,
      );
      return html`<rect class="handle" data-handle=${handle.join()} style=${{ cursor: CURSORS.at(way % 4) }}
        x=${x - 4.5 / scale} y=${y - 4.5 / scale} width=${9 / scale} height=${9 / scale} />`;
    })}`;
}

/** What a drag shows before it is saved: a copy of the dragged part, guides and gaps to drop into. */
function Feedback({ shown, drag, picture, face }) {
  const { step, guides = {}, slot, band, art } = shown;
  const shift = step && `translate(${step.x} ${step.y})`;
  const line = ({ along, across, at, from, to }) => ({
    [`${along}1`]: at,
    [`${along}2`]: at,
    [`${across}1`]: from,
    [`${across}2`]: to,
  });
  return html`
    ${
      step &&
      html`<clipPath id="dragged">${drag.things.map(({ placed }) => html`<polygon points=${points(placed)} />`)}</clipPath>
        <g clip-path="url(#dragged)"><rect class="left-behind" width=${face.width} height=${face.height} /></g>
        <g clip-path=${art ? "url(#dragged)" : undefined}>
          <g transform=${shift}><image class="ghost" clip-path="url(#dragged)" ...${picture} /></g>
        </g>`
    }
    ${art && html`<polygon class="hovered" points=${points({ ...drag.things[0].placed, box: art })} />`}
    ${"x" in guides && html`<line class="guide" x1=${guides.x} x2=${guides.x} y1="-3" y2=${face.height + 3} />`}
    ${"y" in guides && html`<line class="guide" y1=${guides.y} y2=${guides.y} x1="-3" x2=${face.width + 3} />`}
    ${!shown.saved && drag.slots.map((one) => html`<line class="slot ${one === slot ? "near" : ""}" ...${line(one)} />`)}
    ${band && html`<rect class="band" ...${band} />`}`;
}

function hintFor(shown, drag, panning) {
  if (!shown || shown.saved)
    return panning ? "Drag the picture to choose the part that this card shows." : "";
  if (shown.slot) return "Let go to put it here in the order.";
  if (shown.leaves && drag.slots.length)
    return "Let go on a dotted line to reorder, or anywhere else to place it freely.";
  if (shown.turn !== undefined) return `${shown.turn}°`;
  if (!shown.moves) return "";
  const { x, y, width, height } = boundsOf(after(shown.moves[0]));
  return drag.kind === "move"
    ? `${rounded(x, 1)} mm from the left, ${rounded(y, 1)} mm from the top`
    : `${rounded(width, 1)} × ${rounded(height, 1)} mm`;
}

/** The last picture stays until the next has loaded, so that the piece never blinks. */
function useLoaded(address) {
  const [loaded, setLoaded] = useState(address);
  useEffect(() => {
    const image = Object.assign(new Image(), { src: address, onload: () => setLoaded(address) });
    return () => {
      image.onload = null;
    };
  }, [address]);
  return loaded;
}

export function Canvas({ view, fresh, chosen, choose, changes, zoom, panning, onKeyDown, onOpen }) {
  const [frame, svg, drag] = [useRef(), useRef(), useRef(null)];
  const [[shown, setShown], [hovered, setHovered]] = [useState(null), useState(null)];
  const { face } = view;
  const room = useSize(frame);
  const fitted = Math.min(
    (room.width - 2 * MARGIN) / face.width,
    (room.height - 2 * MARGIN) / face.height,
  );
  const scale = Math.max(fitted, 0.05) * zoom;
  const address = pictureAddress(face, room.width ? scale : 1);
  const loaded = useLoaded(address);
  const picture = {
    href: loaded,
    width: face.width,
    height: face.height,
    preserveAspectRatio: "none",
  };
  const stop = () => {
    drag.current = null;
    setShown(null);
  };
  useEffect(stop, [changedOutside.use()]);
  useEffect(() => {
    if (shown?.saved && fresh && loaded === address) stop();
  });

  const pointAt = ({ clientX, clientY }) => {
    const { left, top } = svg.current.getBoundingClientRect();
    return { x: (clientX - left - MARGIN) / scale, y: (clientY - top - MARGIN) / scale };
  };
  const hitsAt = (point) => layersAt(view, point, 4 / scale, face);

  function begin(event) {
    if (event.button !== 0 || !fresh) return;
    const [start, handle] = [pointAt(event), event.target.dataset.handle];
    const hits = handle ? [] : hitsAt(start);
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    const held = grabbed(chosen, hits, start, view);
    // A drag that starts on the background encloses things, unless the background was chosen first.
    const onThing = hits.length > 0 && area(hits[0].placed.box) < BACKGROUND * area(face);
    const layers =
      handle || held || adds || !onThing ? chosen : hits.slice(0, 1).map(({ layer }) => layer);
    const things = outermost(layers)
      .filter((layer) => layer.placed.length)
      .map((layer) => ({
        layer,
        placed: hits.find((hit) => hit.layer === layer)?.placed ?? layer.placed[0],
      }));
    const pans = panning && held && things[0].placed.art;
    const moves = held || (onThing && !adds);
    const kind =
      handle === "turn" ? "turn" : handle ? "resize" : pans ? "pan" : moves ? "move" : "enclose";
    const slots =
      kind === "move" && things.length === 1 && !changes.alone ? slotsFor(things[0].layer) : [];
    const lines = snapLines(view, layers);
    drag.current = {
      kind,
      start,
      things,
      hits,
      held,
      adds,
      slots,
      lines,
      scale,
      handle: handle?.split(",").map(Number),
    };
    setShown(null);
    setHovered(null);
    if (layers !== chosen) choose(layers);
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function follow(event) {
    const [now, point] = [drag.current, pointAt(event)];
    if (!now || now.ended) return setHovered(hitsAt(point)[0]?.placed ?? null);
    const step = { x: point.x - now.start.x, y: point.y - now.start.y };
    if (now.result || Math.hypot(step.x, step.y) * scale >= LEAST_DRAG) {
      now.result = GESTURES[now.kind](now, step, point, event);
      setShown(now.result);
    }
  }

  async function end() {
    const now = drag.current;
    if (!now || now.ended) return;
    now.ended = true;
    if (!now.result)
      return now.kind === "move" || now.kind === "enclose" ? choose(clicked(now, chosen)) : null;
    const saved = await finish(now, view, changes, choose);
    if (drag.current === now) saved ? setShown({ ...now.result, guides: {}, saved: true }) : stop();
  }

  const moving = shown?.moves?.map(after);
  const outlines = moving ?? (fresh || !shown ? chosen.flatMap((layer) => layer.placed) : []);
  const [width, height] = [face.width * scale + 2 * MARGIN, face.height * scale + 2 * MARGIN];
  const keys = (event) =>
    event.key === "Escape" && shown && !shown.saved ? stop() : onKeyDown(event);
  return html`<div class="stage">
    <div class="canvas" ref=${frame} tabindex="0" role="group" onKeyDown=${keys} aria-busy=${!fresh}
      aria-label="The piece. Arrow keys move what is chosen, and Delete removes it."
      onPointerDown=${begin} onPointerMove=${follow} onPointerUp=${end} onPointerCancel=${stop}
      onPointerLeave=${() => setHovered(null)} onDblClick=${onOpen}>
      <svg ref=${svg} width=${width} height=${height} class=${panning ? "panning" : ""} role="img"
        aria-label=${`${view.title}, ${view.side}`}
        viewBox=${[-MARGIN, -MARGIN, width, height].map((length) => length / scale).join(" ")}>
        <image class="piece" ...${picture} />
        ${(shown || chosen.length > 0) && html`<rect class="safe" ...${view.safe_box} />`}
        ${hovered && !shown && fresh && html`<polygon class="hovered" points=${points(hovered)} />`}
        ${shown && drag.current && html`<${Feedback} shown=${shown} drag=${drag.current} picture=${picture} face=${face} />`}
        ${outlines.map((placed) => html`<polygon class="chosen" points=${points(placed)} />`)}
        ${chosen.length === 1 && outlines[0] && !panning && html`<${Handles} placed=${outlines[0]} scale=${scale} />`}
      </svg>
    </div>
    <p class="hint">${hintFor(shown, drag.current, panning)}</p>
  </div>`;
}

/** Whether a press takes hold of what is chosen: on it, or on anything inside it. */
function grabbed(chosen, hits, point, view) {
  const within = (layer) => layer && (chosen.includes(layer) || within(layer.parent));
  // Something chosen in the layers may lie under others, but a background must not hide them all.
  const covered = layersAt({ all: chosen }, point, 0, view.face).filter(
    ({ layer, placed }) =>
      chosen.includes(layer) && area(placed.box) < BACKGROUND * area(view.face),
  );
  return hits.some(({ layer }) => within(layer)) || covered.length > 0;
}

/** What is chosen after a click with no drag. A second click goes one step into a group. */
function clicked({ hits, held, adds }, chosen) {
  const layers = hits.map(({ layer }) => layer);
  if (adds) {
    const [layer] = layers;
    return chosen.includes(layer)
      ? chosen.filter((one) => one !== layer)
      : [...chosen, ...layers.slice(0, 1)];
  }
  const depth = held && chosen.length === 1 ? layers.indexOf(chosen[0]) + 1 : 0;
  return layers.length ? [layers[Math.min(depth, layers.length - 1)]] : [];
}

function finish({ kind, things, result }, view, changes, choose) {
  const layer = things[0]?.layer;
  if (kind === "turn") return changes.turn(layer, result.turn);
  if (kind === "pan")
    return changes.setOwn(layer, { focus: result.focus }, `Pan the picture of ${view.title}`);
  if (result.slot) return changes.reorder(layer, layer.list, result.slot.place);
  if (result.moves) return changes.place(result.moves, kind === "move" ? "Move" : "Resize");
  const { x, y, width, height } = result.band;
  const inside = (placed) =>
    cornersOf(placed).every(
      (one) => one.x >= x && one.y >= y && one.x <= x + width && one.y <= y + height,
    );
  choose(outermost(view.all.filter(({ placed }) => placed.length && placed.every(inside))));
  return null;
}
