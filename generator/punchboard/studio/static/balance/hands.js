// A test hand of the real cards, and the odds of a hand.

import { Menu } from "../parts/choices.js";
import { Face } from "../parts/face.js";
import { Typed } from "../parts/typed.js";
import { useQuery } from "../server.js";
import { counted, html, spoken, useMemo, useRef, useSize, useState } from "../ui.js";
import { ChartPanel } from "./charts.js";
import { Odds, Target, useTarget, Whole } from "./odds.js";

const MOST_SHOWN = 60;
const GAP = 12;
const TESTS = {
  is: "is",
  "is not": "is not",
  "at least": "is at least",
  "at most": "is at most",
  contains: "contains",
};

/** The rows of the top of a shuffled deck, in which each copy is as likely as any other. */
function shuffledTop(copies) {
  const [left, top] = [[...copies], []];
  let size = left.reduce((sum, count) => sum + count, 0);
  for (; size > 0 && top.length < MOST_SHOWN; size -= 1) {
    let place = Math.floor(Math.random() * size);
    let row = 0;
    for (; place >= left[row]; row += 1) place -= left[row];
    left[row] -= 1;
    top.push(row);
  }
  return top;
}

function TestHand({ deck, size, total, noun, sizeBox }) {
  const [{ deals, extra }, setDeal] = useState({ deals: 0, extra: 0 });
  const top = useMemo(() => shuffledTop(deck.copies), [deck.copies.join(), deals]);
  const hand = top.slice(0, size + extra);
  const { data, fresh } = useQuery("/api/faces", {
    component: deck.name,
    rows: [...new Set(hand)],
  });
  const ref = useRef();
  const { width } = useSize(ref);
  const across = Math.max(
    Math.min(hand.length, Math.floor(width / 120)),
    Math.floor(width / 250),
    1,
  );
  const room = Math.floor((width - GAP * (across - 1)) / across);
  const card = (row) => {
    const found = data?.find((one) => one.row === row);
    const face = found?.faces[0];
    if (!face) return found && html`<li class="soft">${found.title} cannot be drawn.</li>`;
    const scale = Math.min(room / face.width, 4.2);
    return html`<li><${Face} face=${face} scale=${scale} description=${found.title || `Row ${row + 1}`} /></li>`;
  };
  return html`<${ChartPanel} title="A test hand" wide>
    <div class="bar">
      <button type="button" class="primary" onClick=${() => setDeal({ deals: deals + 1, extra: 0 })}>Shuffle and deal</button>
      ${sizeBox} ${size === 1 ? noun : `${noun}s`}
      <span class="spring" />
      <span class="soft">${counted(total - hand.length, noun)} left</span>
      <button type="button" disabled=${hand.length >= top.length} onClick=${() => setDeal({ deals, extra: extra + 1 })}>Draw one more</button>
    </div>
    <ul class="test-hand" ref=${ref} aria-label="The hand" aria-busy=${!fresh}>${width > 0 && hand.map(card)}</ul>
  <//>`;
}

/** Words that repeat make the likeliest question, and then numbers. */
function usualColumn(columns) {
  const repeating = columns.filter(({ bars, values }) => bars.length && values.length > 1);
  const words = repeating
    .filter(({ mean }) => mean === null)
    .sort((a, b) => a.values.length - b.values.length);
  return words[0] ?? repeating[0] ?? columns[0];
}

function CellTest({ column, test, value, change }) {
  const tests = Object.entries(TESTS).filter(([one]) =>
    column.mean === null ? !one.startsWith("at ") : one !== "contains",
  );
  return html`<${Menu} label="Test" value=${test} options=${tests} onChange=${(next) => change({ test: next, value: undefined })} />
    ${
      test.startsWith("is")
        ? html`<${Menu} label="Value" value=${value} options=${column.values.map((one) => [one, one.slice(0, 40)])} onChange=${(next) => change({ value: next })} />`
        : html`<${Typed} live class=${test === "contains" ? "" : "amount"} aria-label="Value" value=${value} onChange=${(next) => change({ value: next })} />`
    }`;
}

function HandOdds({ deck, size, noun, sizeBox }) {
  const [asked, setAsked] = useState({ kind: "count" });
  const numbers = deck.columns.filter(({ mean }) => mean !== null);
  const kind = asked.kind === "total" && !numbers.length ? "count" : asked.kind;
  const columns = kind === "total" ? numbers : deck.columns;
  const column = columns.find(({ name }) => name === asked.column) ?? usualColumn(columns);
  const test = asked.test ?? "is";
  const value =
    asked.value ?? (test === "contains" ? column.values[0].split(" ")[0] : column.values[0]);
  const query = useQuery("/api/balance/hand", {
    component: deck.name,
    drawn: size,
    kind,
    column: column.name,
    test,
    value,
  });
  const [target, setTarget] = useTarget(query);
  const restart = (next) => {
    setAsked(next);
    setTarget(null);
  };
  const kinds = [
    ["count", `${noun}s whose`],
    ...(numbers.length ? [["total", "in total of"]] : []),
    ["alike", `${noun}s with the same`],
  ];
  const heading = {
    count: `${spoken(noun)}s whose ${column.name} ${TESTS[test]} ${value}`,
    total: `Total ${column.name}`,
    alike: `The most ${noun}s with the same ${column.name}`,
  }[kind];
  return html`<${ChartPanel} title="The odds of a hand" about="These are exact, and count every copy." wide>
    <div class="bar question">
      A hand of ${sizeBox} has
      <${Target} target=${target} onChange=${setTarget} />
      <${Menu} label="What is counted" value=${kind} options=${kinds} onChange=${(next) => restart({ kind: next })} />
      <${Menu} label="Column" value=${column.name} options=${columns.map(({ name }) => [name, name])}
        onChange=${(name) => setAsked({ kind, column: name })} />
      ${kind === "count" && html`<${CellTest} column=${column} test=${test} value=${value} change=${(changes) => setAsked({ ...asked, ...changes })} />`}
    </div>
    <${Odds} query=${query} target=${target} heading=${heading} />
  <//>`;
}

export function Hands({ deck, noun }) {
  const [wanted, setSize] = useState(5);
  const total = deck.copies.reduce((sum, count) => sum + count, 0);
  const size = Math.min(wanted, total);
  const box = (label) =>
    html`<${Whole} label=${label} value=${size} least=${1} most=${total} onChange=${setSize} />`;
  const shared = { deck, size, total, noun };
  return html`<div class="chart-grid">
    <${TestHand} ...${shared} sizeBox=${box("How many to deal")} />
    ${deck.columns.length > 0 && html`<${HandOdds} ...${shared} sizeBox=${box("Size of the hand")} />`}
  </div>`;
}
