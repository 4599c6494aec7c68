// An element's values as they are written: plain, from a column, or with an exception for some cards.

import { keyOf } from "./layers.js";

const WITH_EXCEPTIONS = /^\$\{([\p{L}\p{N}_]+) if len\(\1\) else (?:"([^"]*)"|\((.*)\))\}$/su;
const INSERTION = /(\$\$|\$[\p{L}_][\p{L}\p{N}_]*|\$\{(?:"[^"]*"|'[^']*'|[^}])*\})/u;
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

/** A value as an expression that gives the same. */
function asExpression(value) {
  const pieces = asText(value)
    .split(INSERTION)
    .map((piece, place) => {
      if (place % 2 && piece !== "$$") return piece.replace(/^\$\{?|\}$/g, "");
      const text = place % 2 ? "$" : piece;
      const quoted = text.split('"').map((part) => `"${part}"`);
      return text ? quoted.join(`, '"', `) : "";
    })
    .filter(Boolean);
  const plain = pieces.length < 2 && !takesCells(value) && !asText(value).includes('"');
  if (plain) return pieces[0] ?? '""';
  return takesCells(value) && pieces.length < 2 ? `(${pieces[0]})` : `(join(${pieces.join(", ")}))`;
}

/** A value that holds for all cards but those with something in this column. */
export const withExceptions = (column, usual) =>
  `\${${keyOf(column)} if len(${keyOf(column)}) else ${asExpression(usual)}}`;

/** Takes a value apart into the one for most cards, and any column of exceptions. */
export function parts(value, columns) {
  const match = typeof value === "string" && WITH_EXCEPTIONS.exec(value);
  const column = match && columns[keyOf(match[1])];
  if (!column) return { usual: value };
  return { usual: match[2]?.replaceAll("$", "$$$$") ?? `\${${match[3]}}`, column };
}

/** A list as its items, whether it was written in brackets or with commas. */
export function items(value) {
  if (Array.isArray(value)) return value;
  if (!value) return [];
  return takesCells(value) ? [value] : value.split(",").map((part) => part.trim());
}
