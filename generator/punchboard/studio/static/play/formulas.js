// The formulas that the form's menus write, and reading them back. Any other is shown as text.

import { keyOf } from "../design/layers.js";
import { spoken } from "../ui.js";

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const TERM = new RegExp(
  `^([+-]?)(?:(\\d+(?:\\.\\d+)?)\\*)?(${NAME})(?:\\*(\\d+(?:\\.\\d+)?))?$`,
  "u",
);
const TAKEN =
  "players turn round out item face rolled true false yes no none passed and or not in if else is";

export const isOn = (value) => /^(true|yes|on)$/i.test(value ?? "");
export const kindOf = (field) =>
  ["value", "choice", "flag"].find((one) => one in field) ?? "counter";
export const labelOf = (name, thing) => thing?.label || spoken(name);

/** The fields of `player` or `table`. `key` is the name as a formula spells it. */
export const fieldsOf = (tracker, owner) =>
  Object.entries(tracker[owner]).map(([name, field]) => ({
    name,
    owner,
    field,
    key: keyOf(name),
    label: labelOf(name, field),
    kind: kindOf(field),
  }));

/** The fields that each hold one number. */
export const numbersOf = (tracker, owner) =>
  fieldsOf(tracker, owner).filter(({ kind, field }) => /counter|value/.test(kind) && !field.per);

/** A name that formulas can use and that nothing has yet, for a field with this label. */
export function freeName(tracker, label) {
  const words = keyOf(label.replace(/[^\p{L}\p{N}]+/gu, " "));
  const stem = /^\p{L}/u.test(words) ? words : `counter${words && `_${words}`}`;
  const groups = [tracker.player, tracker.table, tracker.settings || {}];
  const taken = new Set([...TAKEN.split(" "), "score", ...groups.flatMap(Object.keys).map(keyOf)]);
  let name = stem;
  for (let number = 2; taken.has(name); number += 1) name = `${stem}_${number}`;
  return name;
}

export const mentions = (value, key) =>
  JSON.stringify(value ?? "")
    .split(/[^\p{L}\p{N}_]+/u)
    .some((word) => keyOf(word) === key);

/** A score as `[{key, factor}]`, or null if it is more than a sum of these fields. */
export function readScore(formula, keys) {
  if (!formula.trim() || formula.trim() === "0") return [];
  const parts = formula.replace(/\s*([-+*])\s*/g, "$1").split(/(?=[+-])/);
  const terms = parts.map((part) => {
    const [, sign, before = 1, name, after = 1] = TERM.exec(part.trim()) ?? [];
    const factor = before * after * (sign === "-" ? -1 : 1);
    return name && keys.includes(keyOf(name)) && { key: keyOf(name), factor };
  });
  return terms.every(Boolean) && new Set(terms.map(({ key }) => key)).size === terms.length
    ? terms
    : null;
}

export function writeScore(terms) {
  const parts = terms.map(({ key, factor }, place) => {
    const sign = factor < 0 ? (place ? " - " : "-") : place ? " + " : "";
    return `${sign}${Math.abs(factor) === 1 ? "" : `${Math.abs(factor)} * `}${key}`;
  });
  return parts.join("") || "0";
}

export const TESTS = {
  ">=": "is at least",
  "<=": "is at most",
  "==": "is",
  ">": "is over",
  "<": "is under",
};

/** What a condition can be about, as formulas with their words. */
export function subjectsOf(tracker, whose) {
  const own = numbersOf(tracker, "player").filter(({ key }) => key !== "score");
  return Object.fromEntries([
    ["score", `${whose} score`],
    ...own.map(({ key, label }) => [key, `${whose} ${label}`]),
    ...numbersOf(tracker, "table").map(({ key, label }) => [key, `The table’s ${label}`]),
    ["round", "The round"],
    ["turn", "The turn"],
    ...own.map(({ key, label }) => [`total(${key})`, `Everyone’s ${label} together`]),
    ["count(not out)", "The number of players still in"],
  ]);
}

/** A condition as `{subject, test, value}`, or null if the menus cannot say it. */
export function readCondition(formula, subjects) {
  const [, left, test, value] =
    /^(.+?)\s*(>=|<=|==?|>|<)\s*(-?[\p{L}\p{N}_.]+)$/u.exec(formula.trim()) ?? [];
  const subject = left && Object.keys(subjects).find((one) => keyOf(one) === keyOf(left));
  return subject ? { subject, test: test === "=" ? "==" : test, value } : null;
}

export const writeCondition = ({ subject, test, value }) => `${subject} ${test} ${value}`;
