// A face's elements as a tree that can be searched, named and pointed at.

import { spoken } from "../ui.js";
import { area, holds } from "./geometry.js";

export const KINDS = {
  text: "Text",
  image: "Picture",
  icon: "Icon",
  shape: "Shape",
  pips: "Die spots",
  row: "Side by side",
  column: "Top to bottom",
  grid: "Grid",
  stack: "Group",
  use: "Template",
  qr: "QR code",
  spaces: "Board spaces",
};
// Shares of the face, under which a group or a filled row is a badge, and is picked as one thing.
const [SMALL_GROUP, SMALL_PANEL] = [0.35, 0.06];

export const kindName = (kind) => KINDS[kind] ?? spoken(kind);
/** A layer is known by its way down from the face, which holds when its template is written out. */
export const idOf = (trail) => trail.join("/");
export const isFlow = (layer) => layer?.kind === "row" || layer?.kind === "column";
export const ancestors = (layer) =>
  layer.parent ? [layer.parent, ...ancestors(layer.parent)] : [];

/**
 * Gives each layer of the server's tree its `id`, its `parent`, the `list` that it is in, its
 * `place` there, and `placed`: where it is drawn, once for each repeat.
 */
export function indexLayers({ layers: top, placements }) {
  const byOrigin = new Map();
  for (const one of placements)
    byOrigin.set(one.origin, [...(byOrigin.get(one.origin) ?? []), one]);
  const all = [];
  const add = (list, parent) => {
    list.trail = parent ? [...parent.trail, list.key] : [];
    for (const [place, layer] of list.layers.entries()) {
      const [path, trail] = [
        [...list.path, place],
        [...list.trail, place],
      ];
      const placed = byOrigin.get(layer.origin) ?? [];
      all.push(Object.assign(layer, { id: idOf(trail), trail, path, parent, list, place, placed }));
      for (const inner of layer.lists) add(inner, layer);
    }
  };
  add(top, null);
  return { top, all, byId: new Map(all.map((layer) => [layer.id, layer])) };
}

/** A few words that tell a layer from the others. `columns` gives each heading by its key. */
export function layerName(layer, columns) {
  const main = layer.values[layer.kind];
  if (typeof main !== "string" || !main.trim()) return kindName(layer.kind);
  if (!main.includes("$")) {
    const words = main.replace(/\s+/g, " ").slice(0, 60);
    if (words === "rect") return "Rectangle";
    return layer.kind === "text" ? `“${words}”` : spoken(words.replace(/^.*\/(?=.)/, ""));
  }
  // It is named after the columns that it shows, but for any column of exceptions.
  const names = main.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
  const whole = columns[keyOf(main.replace(/^\$\{?|\}$/g, ""))];
  const read = names.slice(main.includes(" if len(") ? 4 : 0).map((name) => columns[keyOf(name)]);
  const known = [...new Set(read.filter(Boolean))].join(", ");
  const worked = layer.kind === "text" && layer.worked.text?.replace(/[\s*]+/g, " ").trim();
  const unknown = /^\$[\p{L}_]+$/u.test(main) ? spoken(main.slice(1)) : kindName(layer.kind);
  return whole ?? (known || (worked ? `“${worked.slice(0, 60)}”` : unknown));
}

/** A column's heading as templates spell it. */
export const keyOf = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/[\s_-]+/g, "_");

/** What a click at a point picks, from the outermost choice to the innermost. */
export function layersAt({ all }, point, slack, face) {
  const hits = all.flatMap((layer) =>
    layer.placed
      .filter((placed) => holds(placed, point, slack))
      .map((placed) => ({ layer, placed })),
  );
  // A frame round the whole card is on top of everything, so the smallest is taken to be meant.
  const order = (hit) => area(hit.placed.box) * (hit.layer.lists.length ? 1.001 : 1);
  const best = hits.reverse().sort((one, other) => order(one) - order(other))[0];
  if (!best) return [];
  const line = [best.layer, ...ancestors(best.layer)].reverse();
  const isBadge = ({ kind, values, placed: [first] }) => {
    const most = kind === "stack" || kind === "use" ? SMALL_GROUP : values.fill ? SMALL_PANEL : 0;
    return first && area(first.box) < most * area(face);
  };
  const chosen = line.filter((layer) => layer === best.layer || isBadge(layer));
  return chosen.map(
    (layer) => hits.find((hit) => hit.layer === layer) ?? { layer, placed: layer.placed[0] },
  );
}

/** The chosen layers, without any that lies inside another of them. */
export const outermost = (layers) =>
  layers.filter((layer) => !ancestors(layer).some((outer) => layers.includes(outer)));

/** Orders layers from the last written to the first, so that removing one moves none to come. */
export function lastFirst({ path: one }, { path: other }) {
  const at = one.findIndex((step, depth) => step !== other[depth]);
  return at < 0 ? other.length - one.length : one[at] < other[at] ? 1 : -1;
}
