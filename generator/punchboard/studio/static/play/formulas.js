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
const kindOf = (field) => ["value", "choice", "flag"].find((one) => one in field) ?? "counter";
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

export const startsFull = ({ start }) => Boolean(start) && start !== "0";

/**
 * What a condition can be about: formulas, each with its `words` and the `test` and `value` that
 * it begins with. Those do not hold as a game starts, which the tracker would refuse.
 */
export function subjectsOf(tracker, whose) {
  const [player, table] = ["player", "table"].map((owner) => numbersOf(tracker, owner));
  const rising = (words, value) => ({ words, test: ">=", value });
  const subject = (words, full) => (full ? { words, test: "<=", value: "0" } : rising(words, "10"));
  const own = player.filter(({ key }) => key !== "score");
  const starts = new Map(player.map(({ key, field }) => [key, Number(field.start) || 0]));
  const terms = readScore(tracker.score ?? "score", [...starts.keys()]) ?? [];
  const first = terms.reduce((sum, { key, factor }) => sum + factor * starts.get(key), 0);
  const of = ({ field }) => startsFull(field);
  return Object.fromEntries([
    ["score", rising(`${whose} score`, `${Math.max(first, 0) + 10}`)],
    ...own.map((one) => [one.key, subject(`${whose} ${one.label}`, of(one))]),
    ...table.map((one) => [one.key, subject(`The table’s ${one.label}`, of(one))]),
    ["round", rising("The round", "8")],
    ["turn", rising("The turn", "30")],
    ...own.map((one) => [
      `total(${one.key})`,
      subject(`Everyone’s ${one.label} together`, of(one)),
    ]),
    ["count(not out)", { words: "The number of players still in", test: "<=", value: "1" }],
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
