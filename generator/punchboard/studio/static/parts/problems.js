// Errors and warnings, each with the row or the line to mend it at.

import { address } from "../place.js";
import { ask } from "../server.js";
import { html, shared, spoken, useEffect } from "../ui.js";
import { inStudioWords } from "./advice.js";

const MOST_ROWS = 4; // named in one message
const MOST_MESSAGES = 50;
const SHEET = /^Sheet "(.*?)": /;
const WITH_AND = new Intl.ListFormat("en-GB");

/** For each table's file that has problems, `{table, title, rows}`, with rows' numbers by line. */
const tables = shared({});

/** Keeps up with where the game's problems are. One component calls this for all. */
export function useProblemRows(game) {
  useEffect(() => {
    let isLatest = true;
    const take = (found) => isLatest && tables.set(found);
    if (game?.problems.length) ask("/api/problem-rows").then(take, () => take({}));
    else take({});
    return () => {
      isLatest = false;
    };
  }, [game?.key, game?.drawn]);
}

function listed(numbers, noun) {
  const more = numbers.length - MOST_ROWS;
  const named = more > 1 ? [...numbers.slice(0, MOST_ROWS), `${more} more`] : numbers;
  return `${noun}${numbers.length > 1 ? "s" : ""} ${WITH_AND.format(named.map(String))}`;
}

/** Whether a place is in one of Punchboard's own templates, which bundled.py names so. */
export const isSupplied = (place) => /^\((bundled|theme|inferred template)\)/.test(place);

/** The sheet that a message begins by naming, in lower case. */
export const sheetOf = (message) => SHEET.exec(message)?.[1].toLowerCase();

export function ProblemLine({
  problem: { level, file, line, lines = line ? [line] : [], message },
}) {
  const all = tables.use();
  const known = all[file] ?? all[`${file}/${sheetOf(message)}`];
  return html`<p class="problem ${level}"><${Where} ...${{ file, lines, known }} />${inStudioWords(message)}</p>`;
}

function Where({ file, lines, known }) {
  if (file === "(" || isSupplied(file)) return null;
  const inFile = lines.length ? `${file}, ${listed(lines, "line")}` : file;
  const rows = lines.map((line) => known?.rows[line]);
  if (!rows.length || !rows.every(Boolean)) return html`<b>${inFile}: </b>`;
  const to = address({ page: "data", table: known.table, line: lines[0] });
  return html`<b><a href=${to} title=${inFile}>${spoken(known.title)}, ${listed(rows, "row")}</a>: </b>`;
}

/** Problems that say the same of several lines become one, which has `lines`. */
export function merged(problems) {
  const found = new Map();
  for (const problem of problems) {
    const name = JSON.stringify([problem.level, problem.file, problem.message]);
    if (!found.has(name)) found.set(name, { ...problem, lines: [] });
    if (problem.line) found.get(name).lines.push(problem.line);
  }
  return [...found.values()];
}

export function ProblemLines({ problems }) {
  const all = merged(problems);
  const more = all.length - MOST_MESSAGES;
  return html`${all.slice(0, MOST_MESSAGES).map((problem) => html`<${ProblemLine} problem=${problem} />`)}
    ${more > 0 && html`<p class="soft">And ${more.toLocaleString()} more.</p>`}`;
}
