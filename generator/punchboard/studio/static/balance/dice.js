// The odds of dice, asked with menus or as a formula.

import { Menu } from "../parts/choices.js";
import { Typed } from "../parts/typed.js";
import { useQuery } from "../server.js";
import { html, spoken, useState } from "../ui.js";
import { ChartPanel } from "./charts.js";
import { Odds, Target, useTarget, Whole } from "./odds.js";

const ORDINARY = Object.fromEntries(
  [4, 6, 8, 10, 12, 20].map((sides) => [
    `d${sides}`,
    Array.from({ length: sides }, (_, n) => n + 1),
  ]),
);
/** For each way to read a roll: its words in the question, its chart's heading, and its formula. */
const READINGS = {
  total: ["in total", "The total", (dice) => dice],
  highest: ["on the highest die", "The highest die", (dice) => `highest(${dice})`],
  lowest: ["on the lowest die", "The lowest die", (dice) => `lowest(${dice})`],
  over: [
    "dice that show at least",
    "Dice that show at least",
    (dice, face) => `count(${dice} >= ${face})`,
  ],
  showing: ["dice that show", "Dice that show", (dice, face) => `count(${dice} = ${face})`],
};

export function Dice() {
  const { data: own, error } = useQuery("/api/balance/dice");
  const [asked, setAsked] = useState({ count: 2 });
  const dice = {
    ...Object.fromEntries(Object.entries(own ?? {}).map(([name, faces]) => [`d[${name}]`, faces])),
    ...ORDINARY,
  };
  const die =
    asked.die in dice
      ? asked.die
      : Object.keys(dice).find((one) => one === "d6" || !(one in ORDINARY));
  const faces = dice[die];
  const inWords = typeof faces[0] === "string";
  const reading = inWords ? "showing" : (asked.reading ?? "total");
  const face = faces.find((one) => `${one}` === asked.face) ?? faces.at(-1);
  const [, heading, write] = READINGS[reading];
  const roll =
    asked.formula ||
    write(`${asked.count}${die}`, inWords && /[^a-z_]/.test(face) ? `'${face}'` : face);
  const query = useQuery((own || error) && `/api/balance/roll?roll=${encodeURIComponent(roll)}`);
  const [target, setTarget] = useTarget(query);
  const change = (changes) => setAsked({ ...asked, formula: "", ...changes });
  const restart = (changes) => {
    change(changes);
    setTarget(null);
  };
  const byFace = /over|showing/.test(reading);
  const menus = html`<${Whole} label="How many dice" value=${asked.count} least=${1} most=${200} onChange=${(count) => change({ count })} />
    <${Menu} label="Which dice" value=${die} onChange=${(next) => restart({ die: next })}
      options=${Object.keys(dice).map((one) => [one, one in ORDINARY ? one : `of your ${spoken(one.slice(2, -1))}`])} />
    give <${Target} target=${target} onChange=${setTarget} />
    <${Menu} label="What is counted" value=${reading} onChange=${(next) => restart({ reading: next })}
      options=${Object.entries(READINGS)
        .filter(([one]) => !inWords || one === "showing")
        .map(([one, [words]]) => [one, words])} />
    ${byFace && html`<${Menu} label="Face" value=${`${face}`} options=${faces.map((one) => [`${one}`, spoken(`${one}`)])} onChange=${(next) => change({ face: next })} />`}`;
  const givesNumber = query.data?.answer === null && query.data.mean !== null && !query.error;
  const ofFormula = html`Your formula ${givesNumber && html`gives <${Target} target=${target} onChange=${setTarget} />`}
    <span class="spring" /><button type="button" onClick=${() => restart({})}>Back to the menus</button>`;
  return html`<div class="chart-grid">
    <${ChartPanel} title="The odds of dice" about="These are exact." wide>
      <div class="bar question">${asked.formula ? ofFormula : menus}</div>
      <${Odds} query=${query} target=${target} heading=${asked.formula ? roll : byFace ? `${heading} ${spoken(`${face}`)}` : heading} />
      <label class="bar">As a formula
        <${Typed} class="formula" spellcheck=${false} value=${roll} onChange=${(formula) => restart({ formula: formula.trim() })} />
      </label>
      <small>Try <code>2d6 + 3</code>, <code>highest(4d6, 3)</code>, <code>${"d{0, 0, 1, 2}"}</code> or a question, such as <code>${"2d6 > d12"}</code>.</small>
    <//>
  </div>`;
}
