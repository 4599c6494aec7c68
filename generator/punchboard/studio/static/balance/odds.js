// The answer to a question of odds: its chance, and the chart of every outcome.

import { Menu } from "../parts/choices.js";
import { Typed } from "../parts/typed.js";
import { html, useState } from "../ui.js";
import { Counts, Curve } from "./charts.js";
import { figure, percent, spans } from "./figures.js";

const BOUNDS = {
  "at least": (outcome, wanted) => outcome >= wanted,
  exactly: (outcome, wanted) => outcome === wanted,
  "at most": (outcome, wanted) => outcome <= wanted,
};
const exact = (chance) => percent(chance, 1);

/** A whole number, which the arrow keys change. Anything else that is typed is ignored. */
export function Whole({ label, value, least = 0, most = 1e9, step = 1, onChange }) {
  const typed = (text) => {
    const number = Number(text.replace(/[,\s]/g, ""));
    if (text.trim() && Number.isInteger(number)) onChange(Math.min(Math.max(number, least), most));
  };
  return html`<${Typed} class="amount" inputmode="numeric" live aria-label=${label} value=${`${value}`} step=${step} onChange=${typed} />`;
}

/** A target that begins near the average of the query's answer, and again once it is set to null. */
export function useTarget({ data, error, fresh }) {
  const [target, setTarget] = useState(null);
  const usual = { bound: "at least", wanted: Math.max(Math.floor((data?.mean ?? 0) + 1e-9), 1) };
  if (!target && fresh && !error) setTarget(usual);
  return [target ?? usual, setTarget];
}

/** "At least 2", as a menu and a box. `target` is `{bound, wanted}`. */
export function Target({ target: { bound, wanted }, onChange }) {
  return html`<${Menu} label="Bound" value=${bound} options=${Object.keys(BOUNDS).map((one) => [one, one])}
      onChange=${(next) => onChange({ bound: next, wanted })} />
    <${Whole} label="How many" value=${wanted} least=${-1e9} onChange=${(next) => onChange({ bound, wanted: next })} />`;
}

function inWords(chance) {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "It never happens." : "It always happens.";
  if (chance > 0.9) return `It fails about 1 time in ${figure(Math.round(1 / (1 - chance)))}.`;
  if (chance < 0.27) return `About 1 time in ${figure(Math.round(1 / chance))}.`;
  return `About ${Math.round(chance * 10)} times in 10.`;
}

function Chance({ chance, mean }) {
  return html`<p class="chance" aria-live="polite">
    <b>${exact(chance)}</b>
    <span class="soft">${inWords(chance)}${mean !== undefined && html`<br />The average is ${figure(mean)}.`}</span>
  </p>`;
}

/** `query` is that of `useQuery`, and `heading` says what the outcomes are. */
export function Odds({ query: { data, error, fresh }, target: { bound, wanted }, heading }) {
  if (error) return html`<p class="problem error" role="alert">${error.message}</p>`;
  if (!data) return null;
  const { outcomes, mean, answer } = data;
  if (answer !== null) return html`<${Chance} chance=${answer} />`;
  if (mean === null) {
    const bars = outcomes.map(([label, value]) => ({ label, value }));
    return html`<${Counts} bars=${bars} headings=${[heading, "Chance"]} written=${exact} />`;
  }
  const meets = (outcome) => BOUNDS[bound](outcome, wanted);
  const met = outcomes.filter(([outcome]) => meets(outcome));
  // A sum of fractions can fall short of 1, or reach it too soon.
  const chance =
    met.length === outcomes.length
      ? 1
      : Math.min(
          met.reduce((sum, [, one]) => sum + one, 0),
          1 - 1e-12,
        );
  const bars = spans(outcomes, { most: 40, edge: bound === "at most" ? wanted + 1 : wanted }).map(
    (bar) => ({
      ...bar,
      hollow: !meets(bar.low),
    }),
  );
  return html`<div class="odds" aria-busy=${!fresh}>
    <${Chance} chance=${chance} mean=${mean} />
    <${Curve} bars=${bars} height=${200} written=${exact} headings=${[`${heading} (the solid bars count)`, "Chance"]} />
  </div>`;
}
