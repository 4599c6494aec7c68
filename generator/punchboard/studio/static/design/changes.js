// What the Design page can do to a face, each as one edit of the game's files.

import { confirmWith, say } from "../parts/messages.js";
import { edit } from "../server.js";
import { boundsOf, inUnitOf, moved, rounded, stepBefore } from "./geometry.js";
import { ancestors, idOf, isFlow, kindName, lastFirst, layerName, outermost } from "./layers.js";
import { asText, boundColumn, items, parts, takesCells, withExceptions } from "./values.js";

const SIDES = ["x", "y", "width", "height"];
const COPY_OFFSET = { x: 2, y: 2 };

/**
 * `view` is the server's answer for one face, with its layers indexed. With `alone`, a change of a
 * value holds for this card only. `select` is given the ids of the layers to select afterwards.
 */
export class FaceChanges {
  constructor(view, alone, select) {
    Object.assign(this, { view, alone, select });
  }

  name(layers) {
    return layers.length > 1 ? `${layers.length} things` : layerName(layers[0], this.view.columns);
  }

  /** The value that a control shows: this card's own if it has one and is edited alone. */
  shown(layer, key, alone = this.alone) {
    const { usual, column } = parts(layer.values[key], this.view.columns);
    const own = column ?? boundColumn(usual, this.view.columns);
    return alone && own ? this.view.cells[own] || (column ? usual : "") : usual;
  }

  /** The column in which this card has a value of its own for a key. */
  exception(layer, key) {
    const { column } = parts(layer.values[key], this.view.columns);
    return column && this.view.cells[column] ? column : undefined;
  }

  set(layers, values, label, series) {
    const steps = layers.flatMap((layer) => this.#setting(layer, values));
    return this.#save(label, steps, series);
  }

  /** Like `set`, but always for this card alone, as when its art is panned. */
  setOwn(layer, values, label, series) {
    return this.#save(label, this.#setting(layer, values, true), series);
  }

  setLookup(name, entry, value) {
    return this.#save(
      `Change the colour of ${entry}`,
      [{ op: "lookup", name, entry, value }],
      name + entry,
    );
  }

  clearException(layer, key) {
    const step = { op: "cell", column: this.exception(layer, key), value: "" };
    return this.#save("Make this card like the others", [step]);
  }

  /**
   * Gives layers new boxes. A move is `{layer, placed, box}`, with the box in the layer's own frame.
   * One that only changes size stays in its row or column; one that goes elsewhere leaves it.
   */
  async place(moves, verb, series) {
    const [steps, freed, formulas] = [[], [], []];
    for (const { layer, placed, box } of moves) {
      const flows = isFlow(layer.parent) && !layer.values.box;
      const target = verb !== "Resize" && !this.alone && freeList(layer);
      const values =
        flows && verb === "Resize"
          ? this.#sizing(layer, placed, box)
          : this.#boxing(layer, placed, box, target);
      const lost = Object.keys(values).filter((key) =>
        losesFormula(this.shown(layer, key), values[key]),
      );
      formulas.push(...lost.map((key) => asText(this.shown(layer, key))));
      steps.push(...this.#setting(layer, values, this.#isOwn(layer, "box")));
      if (target) freed.push({ layer, list: target.list });
    }
    if (!(await agreesToLose(formulas))) return null;
    freed.sort((one, other) => lastFirst(one.layer, other.layer));
    const ids = moves
      .map(({ layer }) => layer.id)
      .filter((id) => !freed.some((f) => f.layer.id === id));
    for (const [done, { layer, list }] of freed.entries()) {
      const place = list.layers.length;
      steps.push({ op: "move", file: list.file, path: layer.path, target: list.path, place });
      const before = freed.slice(0, done).filter((other) => other.list === list).length;
      ids.push(idOf([...list.trail, place + before]));
    }
    const label = `${verb} ${this.name(moves.map(({ layer }) => layer))}`;
    return this.#save(label, steps, series, freed.length ? ids : undefined);
  }

  /** Moves layers by steps on the face. `stepOf` is given each one's upright bounds there. */
  shift(layers, stepOf, verb, series) {
    const drawn = outermost(layers).filter((layer) => layer.placed.length);
    const moves = drawn.map((layer) => {
      const [placed] = layer.placed;
      const step = stepBefore(placed.matrix, stepOf(boundsOf(placed), layer));
      return { layer, placed, box: moved(placed.box, step) };
    });
    return moves.length ? this.place(moves, verb, series) : null;
  }

  async turn(layer, degrees) {
    const old = this.shown(layer, "rotate");
    if (!(await agreesToLose(takesCells(old) ? [old] : []))) return null;
    const rotate = degrees || this.alone ? rounded(degrees, 1) : null;
    return this.set([layer], { rotate }, `Turn ${this.name([layer])}`);
  }

  /** Moves a layer to before the one that is now at `place` in a list. */
  reorder(layer, list, place) {
    if (list.file !== layer.list.file)
      return say("These are in different templates, so one cannot go into the other.");
    const { file, trail } = layer.list;
    // Taking the layer out moves up whatever came after it in its list, the target included.
    const landed = [...list.trail, place];
    if (
      trail.every((step, depth) => step === landed[depth]) &&
      landed[trail.length] > layer.place
    ) {
      landed[trail.length] -= 1;
    }
    const joinsFlow = list !== layer.list && ["row", "column"].includes(list.key) && !this.alone;
    const steps = joinsFlow ? this.#setting(layer, { box: null }) : [];
    steps.push({ op: "move", file, path: layer.path, target: list.path, place });
    return this.#save(`Reorder ${this.name([layer])}`, steps, undefined, [idOf(landed)]);
  }

  add(kind, values, list, place = list.layers.length) {
    const step = { op: "insert", file: list.file, path: list.path, place, value: values };
    const id = idOf([...list.trail, place]);
    return this.#save(`Add ${kindName(kind).toLowerCase()}`, [step], undefined, [id]);
  }

  copy(layer) {
    const [{ list, place }, [placed]] = [layer, layer.placed];
    const path = [...list.path, place + 1];
    const steps = [{ op: "copy", file: list.file, path: layer.path }];
    if (placed && layer.values.box && !takesCells(layer.values.box) && !isFlow(layer.parent)) {
      const { box } = this.#boxing(layer, placed, moved(placed.box, COPY_OFFSET));
      steps.push({ op: "set", file: list.file, path: [...path, "box"], value: box });
    }
    return this.#save(`Copy ${this.name([layer])}`, steps, undefined, [
      idOf([...list.trail, place + 1]),
    ]);
  }

  remove(layers) {
    const gone = outermost(layers).sort(lastFirst);
    const steps = gone.map(({ list, path }) => ({ op: "set", file: list.file, path, value: null }));
    return this.#save(`Delete ${this.name(gone)}`, steps, undefined, []);
  }

  /** A drag changes what is seen, so it goes to this card's own value wherever it has one. */
  #isOwn(layer, key) {
    return this.alone || Boolean(this.exception(layer, key));
  }

  #sizing(layer, { box: old, room }, box) {
    const values = {};
    for (const side of ["width", "height"].filter((one) => differ(old[one], box[one]))) {
      values[side] = inUnitOf(this.shown(layer, side), box[side], room[side]);
    }
    const along = layer.parent.kind === "row" ? "width" : "height";
    return along in values && !this.alone ? { ...values, grow: null } : values;
  }

  /** The values that put a layer at a box: in its parent's room, or in the `target` that it moves to. */
  #boxing(layer, placed, box, target) {
    const room = target?.room ?? placed.room;
    const was = target ? [] : items(this.shown(layer, "box", this.#isOwn(layer, "box")));
    const lengths = SIDES.map((side, place) => {
      if (was.length === 4 && !differ(placed.box[side], box[side])) return was[place];
      const whole = place % 2 ? room.height : room.width;
      return inUnitOf(was[place], box[side] - (place < 2 ? room[side] : 0), whole);
    });
    if (this.alone) return { box: lengths };
    return {
      box: lengths,
      width: null,
      height: null,
      ...(target && inherited(layer, placed, target, this.view)),
    };
  }

  #setting(layer, values, alone = this.alone) {
    return Object.entries(values).flatMap(([key, value]) => {
      const written = layer.values[key];
      const { usual, column } = parts(written, this.view.columns);
      const set = (to) => ({
        op: "set",
        file: layer.list.file,
        path: [...layer.path, key],
        value: to,
      });
      if (written === undefined && value === null) return [];
      if (!alone || key === "if") return [set(column ? withExceptions(column, value) : value)];
      const cell = (name) => ({ op: "cell", column: name, value: asText(value) });
      const own = column ?? boundColumn(usual, this.view.columns);
      if (own) return [cell(own)];
      const name = this.#newColumn(layer, key);
      return [cell(name), set(withExceptions(name, usual))];
    });
  }

  #newColumn(layer, key) {
    const words = layerName(layer, this.view.columns)
      .match(/\p{L}+/gu)
      ?.slice(0, 2)
      .join(" ");
    const stem = `${words ?? kindName(layer.kind)} ${key === "box" ? "place" : key.replaceAll("_", " ")}`;
    const taken = (name) =>
      Object.values(this.view.columns).some((one) => one.toLowerCase() === name.toLowerCase());
    for (let number = 1; ; number += 1) {
      const name = number > 1 ? `${stem} ${number}` : stem;
      if (!taken(name)) return name;
    }
  }

  async #save(label, steps, series, ids) {
    if (!steps.length) return null;
    const { component, row, side } = this.view;
    const answer = await edit("/api/design", { label, series, steps, component, row, side });
    if (answer && ids) this.select(ids);
    return answer;
  }
}

const differ = (one, other) => Math.abs(one - other) > 0.004;

function losesFormula(old, value) {
  const kept = items(value);
  return items(old).some((part, place) => takesCells(part) && kept[place] !== part);
}

export function agreesToLose(formulas) {
  if (!formulas.length) return true;
  const text = `This now differs from card to card, by the formula ${formulas.join(" and ")}. Give all of them one fixed value?`;
  return confirmWith("Replace a formula?", text, "Replace it");
}

/**
 * Where a layer goes when it is taken out of its row or column: the nearest list round it whose
 * layers lie freely. Null if it lies freely already, or if it is repeated and so must stay.
 */
export function freeList(layer) {
  const outer = ancestors(layer);
  const last = outer.findIndex((one) => !isFlow(one));
  const flows = last < 0 ? outer : outer.slice(0, last);
  const bound =
    [layer, ...flows].some(({ values }) => values.each) ||
    flows.some(({ values }) => values.rotate);
  const top = flows.at(-1);
  return top?.placed.length && !bound ? { list: top.list, room: top.placed[0].room, flows } : null;
}

/** What a layer had from the rows and columns that it leaves: their conditions and alignment. */
function inherited(layer, placed, { flows }, view) {
  const conditions = [layer, ...flows].map(({ values }) => values.if).filter(Boolean);
  const values = { grow: null };
  if (conditions.length > Number(Boolean(layer.values.if))) {
    values.if =
      conditions.length > 1 ? conditions.map((one) => `(${one})`).join(" and ") : conditions[0];
  }
  for (const key of ["align", "valign"]) {
    const takes = layer.kind !== "image" && view.keys[layer.kind].some((one) => one.key === key);
    if (takes && placed[key] && !layer.values[key] && !layer.values.style)
      values[key] = placed[key];
  }
  return values;
}
