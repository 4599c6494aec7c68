// An element's values as they are written: plain, from a column, or with an exception for some cards.

import { keyOf } from "./layers.js";

const WITH_EXCEPTIONS = /^\$\{([\p{L}\p{N}_]+) if len\(\1\) else "([^"]*)"\}$/u;
const ONE_COLUMN = /^\$(?:([\p{L}_][\p{L}\p{N}_]*)|\{([^{}]+)\})$/u;

export const asText = (value) => (Array.isArray(value) ? value.flat().join(", ") : (value ?? ""));
export const takesCells = (value) => /\$[^$]/.test(asText(value).replaceAll("$$", ""));

/** What inserts a column's cell into a value. */
export const insertion = (heading) =>
  /^[\p{L}_][\p{L}\p{N}_]*$/u.test(heading) ? `$${heading}` : `\${${heading}}`;

/** A column as an expression names it. */
export const operand = (heading) => insertion(heading).replace(/^\$(?!\{)/, "");

/** The heading of the one column that a value inserts, if it is no more than that. */
export function boundColumn(value, columns) {
  const match = ONE_COLUMN.exec(asText(value));
  return match ? columns[keyOf(match[1] ?? match[2])] : undefined;
}

/** A value that holds for all cards but those with something in this column. */
export const withExceptions = (column, usual) =>
  `\${${keyOf(column)} if len(${keyOf(column)}) else "${asText(usual)}"}`;

/** Takes a value apart into the one for most cards, and any column of exceptions. */
export function parts(value, columns) {
  const match = typeof value === "string" && WITH_EXCEPTIONS.exec(value);
  const column = match && columns[keyOf(match[1])];
  return column ? { usual: match[2], column } : { usual: value };
}

/** A list as its items, whether it was written in brackets or with commas. */
export function items(value) {
  if (Array.isArray(value)) return value;
  if (!value) return [];
  return takesCells(value) ? [value] : value.split(",").map((part) => part.trim());
}
