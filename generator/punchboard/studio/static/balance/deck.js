// What a deck holds: a curve for each number, a count for each word, and each number against cost.

import { html, spoken } from "../ui.js";
import { ChartPanel, Counts, Curve, Scatter } from "./charts.js";
import { figure } from "./figures.js";

const OUTLIERS_LISTED = 6;

function Column({ column: { name, mean, bars, empty }, title = spoken(name), noun }) {
  const all = [
    ...bars.map(([label, value]) => ({
      label: mean === null ? label : label.replace("..", "–"),
      value,
    })),
    ...(empty ? [{ label: "(empty)", tick: "none", value: empty, hollow: true }] : []),
  ];
  const isCurve =
    mean !== null && all.length * Math.max(...bars.map(([label]) => label.length)) < 90;
  return html`<${ChartPanel} title=${title} about=${mean !== null && `${figure(mean)} on average`}>
    <${isCurve ? Curve : Counts} bars=${all} headings=${[title, noun]} />
  <//>`;
}

function AgainstCost({ against, cost }) {
  const { name, slope, outliers } = against;
  const trend = slope
    ? `The dashed line is what is usual: each 1 ${cost} buys about ${figure(Math.abs(slope))} ${slope > 0 ? "more" : "less"} ${name}.`
    : `${name} does not rise with ${cost}.`;
  const more = outliers.length - OUTLIERS_LISTED;
  return html`<${ChartPanel} title=${`${spoken(name)} against ${cost}`} about=${`${trend} A larger dot is more copies.`}>
    <${Scatter} against=${against} cost=${cost} />
    ${
      outliers.length > 0 &&
      html`<ul class="outliers">
        ${outliers
          .slice(0, OUTLIERS_LISTED)
          .map(
            (one) =>
              html`<li><b>${one.name}</b> is ${one.value > one.expected ? "high" : "low"}: ${figure(one.value)} for ${figure(one.cost)}, where about ${figure(one.expected)} is usual.</li>`,
          )}
        ${more > 0 && html`<li>And ${more} more.</li>`}
      </ul>`
    }
  <//>`;
}

export function DeckCharts({ deck, noun }) {
  const { cost, cost_in_symbols: symbols } = deck;
  const charted = deck.columns.filter(
    ({ name, bars }) => bars.length && !(symbols && name === cost),
  );
  if (!charted.length && !symbols)
    return html`<p class="empty">There is nothing to chart here. A column of numbers, such as Cost, or of words that repeat, such as Type, gets a chart.</p>`;
  const rank = ({ name, mean }) => (name === cost ? 0 : mean === null ? 2 : 1);
  return html`<div class="chart-grid">
    ${symbols && html`<${Column} column=${symbols} title=${`${cost}, in symbols`} noun=${noun} />`}
    ${charted.sort((a, b) => rank(a) - rank(b)).map((column) => html`<${Column} key=${column.name} column=${column} noun=${noun} />`)}
    ${deck.against_cost.map((against) => html`<${AgainstCost} key=${`against ${against.name}`} against=${against} cost=${cost} />`)}
  </div>`;
}
