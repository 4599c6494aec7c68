// What a drag on the piece would do, worked out from the pointer alone so that it never waits.

import { freeList } from "./changes.js";
import { boundsOf, edgesOf, moved, pointOf, resized, snap, stepBefore, union } from "./geometry.js";
import { ancestors, isFlow } from "./layers.js";

const SNAP = 5; // screen pixels
const SLOT = 7;
const SNAP_DEGREES = 4;
const MOST_TARGETS = 300;

const tenth = (length) => Math.round(length * 10) / 10;

/** The lines that things snap to: the face's edges and middle, its safe zone, and other things. */
export function snapLines(view, dragged) {
  const movesAlong = (layer) => [layer, ...ancestors(layer)].some((one) => dragged.includes(one));
  const others = view.all.filter((layer) => !movesAlong(layer)).flatMap((layer) => layer.placed);
  const face = { x: 0, y: 0, width: view.face.width, height: view.face.height };
  const boxes = [face, view.safe_box, ...others.slice(0, MOST_TARGETS).map(boundsOf)];
  return {
    x: boxes.flatMap((box) => edgesOf(box, "x")),
    y: boxes.flatMap((box) => edgesOf(box, "y")),
  };
}

/** A step changed so that one of the `edges` of each axis lands on a line, if one is near. */
function snapped(step, edges, { lines, scale }, event) {
  const [result, guides] = [{}, {}];
  for (const axis of ["x", "y"]) {
    const ends = edges[axis].map((edge) => edge + step[axis]);
    const found = !event.altKey && step[axis] && snap(ends, lines[axis], SNAP / scale);
    result[axis] = found ? step[axis] + found.shift : tenth(step[axis]);
    if (found) guides[axis] = found.line;
  }
  return { step: result, guides };
}

/** The gaps of a layer's row or column that it could be dropped into, each as a line on the face. */
export function slotsFor(layer) {
  if (!isFlow(layer.parent) || layer.parent.placed.length !== 1) return [];
  const [along, across] = layer.parent.kind === "row" ? ["x", "y"] : ["y", "x"];
  const [from, , to] = edgesOf(boundsOf(layer.parent.placed[0]), across);
  const drawn = layer.list.layers.filter((one) => one.placed.length);
  const own = drawn.indexOf(layer);
  return drawn.flatMap((other, rank) => {
    const [start, , end] = edgesOf(union(other.placed.map(boundsOf)), along);
    const line = { along, across, from, to };
    if (rank === own) return [];
    return [
      rank < own
        ? { ...line, at: start, place: other.place }
        : { ...line, at: end, place: other.place + 1 },
    ];
  });
}

/** Each takes the drag, the step so far, the pointer and its event, and gives what to show. */
export const GESTURES = {
  move(drag, wanted, point, event) {
    const slot = drag.slots.find(
      ({ along, across, at, from, to }) =>
        Math.abs(point[along] - at) * drag.scale < SLOT &&
        point[across] > from &&
        point[across] < to,
    );
    const level = Math.abs(wanted.x) > Math.abs(wanted.y);
    const straight = event.shiftKey ? { x: level ? wanted.x : 0, y: level ? 0 : wanted.y } : wanted;
    const whole = union(drag.things.map(({ placed }) => boundsOf(placed)));
    const edges = { x: edgesOf(whole, "x"), y: edgesOf(whole, "y") };
    const { step, guides } = snapped(straight, edges, drag, event);
    const moves = drag.things.map(({ layer, placed }) => {
      return { layer, placed, box: moved(placed.box, stepBefore(placed.matrix, step)) };
    });
    return {
      moves,
      step,
      slot,
      guides: slot ? {} : guides,
      leaves: drag.things.some(({ layer }) => freeList(layer)),
    };
  },

  resize(drag, wanted, _point, event) {
    const [{ layer, placed }] = drag.things;
    const handle = pointOf(placed, ...drag.handle);
    const upright = !placed.turn && !placed.matrix[1];
    const edges = {
      x: upright && drag.handle[0] ? [handle.x] : [],
      y: upright && drag.handle[1] ? [handle.y] : [],
    };
    const { step, guides } = snapped(wanted, edges, drag, event);
    const keepShape = event.shiftKey !== ["icon", "pips", "qr"].includes(layer.kind);
    return {
      moves: [{ layer, placed, box: resized(placed, drag.handle, step, keepShape) }],
      guides,
    };
  },

  turn(drag, _wanted, point, event) {
    const [{ layer, placed }] = drag.things;
    const middle = pointOf(placed, 0, 0);
    const { x, y } = stepBefore(placed.matrix, { x: point.x - middle.x, y: point.y - middle.y });
    const degrees = (Math.atan2(x, -y) * 180) / Math.PI;
    const round = Math.round(degrees / 45) * 45;
    const turn =
      !event.altKey && Math.abs(round - degrees) < SNAP_DEGREES ? round : Math.round(degrees);
    return { moves: [{ layer, placed, box: placed.box, turn }], turn };
  },

  /** The picture follows the pointer, so the point that is kept in the middle goes the other way. */
  pan(drag, wanted) {
    const [{ placed }] = drag.things;
    const { art, box } = placed;
    const own = stepBefore(placed.matrix, wanted);
    const start = (axis, side) => {
      const ends = [box[axis], box[axis] + box[side] - art[side]];
      return Math.min(Math.max(art[axis] + own[axis], Math.min(...ends)), Math.max(...ends));
    };
    const to = { x: start("x", "width"), y: start("y", "height") };
    const share = (axis, side) =>
      `${Math.round(((box[axis] + box[side] / 2 - to[axis]) / art[side]) * 100)}%`;
    return {
      step: { x: to.x - art.x, y: to.y - art.y },
      art: { ...art, ...to },
      focus: [share("x", "width"), share("y", "height")],
    };
  },

  enclose(drag, _wanted, point) {
    return { band: union([drag.start, point].map((one) => ({ ...one, width: 0, height: 0 }))) };
  },
};
