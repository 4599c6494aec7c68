// Boxes, transforms and lengths. A box is {x, y, width, height} in millimetres.

const UNITS = { mm: 1, cm: 10, in: 25.4, '"': 25.4, pt: 25.4 / 72 };
const LENGTH = /^\s*([+-]?(?:\d+[.,]?\d*|\.\d+))\s*(mm|cm|in|"|pt|%)?\s*$/i;

const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
export const moved = (box, by) => ({ ...box, x: box.x + by.x, y: box.y + by.y });
export const area = (box) => box.width * box.height;
export const apply = ([a, b, c, d, e, f], { x, y }) => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

/** The step that a transform would turn into this one. */
export function stepBefore([a, b, c, d], { x, y }) {
  const determinant = a * d - b * c;
  return { x: (d * x - c * y) / determinant, y: (a * y - b * x) / determinant };
}

function turned({ x, y }, degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function bounds(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const union = (boxes) =>
  bounds(boxes.flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]));

/** A point of a placed element on the face. `across` and `down` run from -1 to 1. */
export function pointOf({ box, turn, matrix }, across, down) {
  const reach = turned({ x: (across * box.width) / 2, y: (down * box.height) / 2 }, turn);
  return apply(matrix, moved(centre(box), reach));
}

export const cornersOf = (placed) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([across, down]) => pointOf(placed, across, down));

export const boundsOf = (placed) => bounds(cornersOf(placed));

export function holds(placed, point, slack) {
  const middle = pointOf(placed, 0, 0);
  const step = stepBefore(placed.matrix, { x: point.x - middle.x, y: point.y - middle.y });
  const { x, y } = turned(step, -placed.turn);
  const { width, height } = placed.box;
  return Math.abs(x) <= Math.max(width / 2, slack) && Math.abs(y) <= Math.max(height / 2, slack);
}

/** The box after the handle at (across, down) has moved by a step on the face. */
export function resized(placed, [across, down], step, keepShape) {
  const { box, turn, matrix } = placed;
  const own = turned(stepBefore(matrix, step), -turn);
  let width = Math.max(box.width + across * own.x, across ? 1 : 0);
  let height = Math.max(box.height + down * own.y, down ? 1 : 0);
  if (keepShape && across && down && area(box)) {
    const scale = Math.max(width / box.width, height / box.height);
    [width, height] = [box.width * scale, box.height * scale];
  }
  const growth = { x: (across * (width - box.width)) / 2, y: (down * (height - box.height)) / 2 };
  const middle = moved(centre(box), turned(growth, turn));
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

export const rounded = (number, digits = 2) => String(Number(number.toFixed(digits)) + 0);

/** Millimetres as text in the unit that `was` had. A percentage is of `whole`. */
export function inUnitOf(was, length, whole) {
  const unit = LENGTH.exec(was ?? "")?.[2]?.toLowerCase() ?? "";
  if (unit === "%" && whole) return `${rounded((length / whole) * 100, 1)}%`;
  return unit in UNITS
    ? rounded(length / UNITS[unit], unit === "mm" ? 2 : 3) + unit
    : rounded(length);
}

/** A typed number a step higher or lower, with its unit. Anything else gives null. */
export function stepped(text, by) {
  const match = LENGTH.exec(text);
  return match && rounded(Number(match[1].replace(",", ".")) + by) + (match[2] ?? "");
}

/**
 * The least shift, within `reach`, that lays one of the edges on one of the lines.
 * Gives `{shift, line}`, or null.
 */
export function snap(edges, lines, reach) {
  const all = edges.flatMap((edge) => lines.map((line) => ({ shift: line - edge, line })));
  const near = all.filter(({ shift }) => Math.abs(shift) <= reach);
  return near.sort((one, other) => Math.abs(one.shift) - Math.abs(other.shift))[0] ?? null;
}

/** A box's start, middle and end along "x" or "y". */
export function edgesOf(box, axis) {
  const length = axis === "x" ? box.width : box.height;
  return [box[axis], box[axis] + length / 2, box[axis] + length];
}
