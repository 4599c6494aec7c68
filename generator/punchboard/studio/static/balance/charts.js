// Charts as SVG, drawn to the width that they are given. Each has its figures as a table too.

import { html, useId, useRef, useSize } from "../ui.js";
import { axisFor, figure } from "./figures.js";

const LETTER = 6.6; // pixels, the usual width of one
const ROW = 26;

const widthOf = (texts) => Math.max(0, ...texts.map((text) => text.length)) * LETTER;
const cut = (text, pixels) => {
  const [letters, most] = [[...text], Math.max(Math.floor(pixels / LETTER + 0.01), 2)];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
};

/** A titled panel for one chart or a few. */
export function ChartPanel({ title, about, mark, wide, children }) {
  const id = useId();
  return html`<section class="play-panel chart-panel ${wide ? "wide" : ""}" aria-labelledby=${id}>
    <div>
      <div class="bar"><h2 id=${id} class="spring">${title}</h2>${mark && html`<span class="mark">${mark}</span>`}</div>
      ${about && html`<p class="soft">${about}</p>`}
    </div>
    ${children}
  </section>`;
}

/** `table` is rows of text, the first of them headings. `draw` is given the width. */
function Chart({ height, table: [headings, ...rows], draw }) {
  const ref = useRef();
  const { width } = useSize(ref);
  return html`<div class="chart" ref=${ref}>
    <svg width=${width} height=${height} aria-hidden="true">${width > 0 && draw(width)}</svg>
    <div class="unseen"><table>
      <thead><tr>${headings.map((one) => html`<th scope="col">${one}</th>`)}</tr></thead>
      <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((one) => html`<td>${one}</td>`)}</tr>`)}</tbody>
    </table></div>
  </div>`;
}

/**
 * Upright bars, each `{label, value}`, and perhaps with a shorter `tick`. One that is `hollow` is
 * only outlined. `tallest` lets several charts share a scale.
 */
export function Curve({ bars, headings, written = figure, height = 170, tallest }) {
  const [top, base] = [18, height - 38];
  const most = tallest ?? (Math.max(...bars.map(({ value }) => value)) || 1);
  const draw = (width) => {
    const pitch = Math.min((width - 12) / bars.length, 72);
    const [left, gap] = [(width - pitch * bars.length) / 2, Math.min(pitch * 0.2, 10)];
    const every = Math.ceil((widthOf(bars.map((bar) => bar.tick ?? bar.label)) + 6) / pitch);
    const room = widthOf(bars.map((bar) => written(bar.value))) <= pitch - 3;
    const peak = bars.reduce((best, bar) => (bar.value > best.value ? bar : best));
    return html`${bars.map((bar, place) => {
      const [middle, tall] = [
        left + (place + 0.5) * pitch,
        bar.value && Math.max((bar.value / most) * (base - top), 1),
      ];
      return html`<g>
        <title>${bar.label}: ${written(bar.value)}</title>
        <rect class=${bar.hollow ? "hollow" : "solid"} x=${middle - (pitch - gap) / 2} y=${base - tall} width=${pitch - gap} height=${tall} rx="2" />
        ${bar.value > 0 && (room || bar === peak) && html`<text class="middle" x=${middle} y=${base - tall - 5}>${written(bar.value)}</text>`}
        ${place % every === 0 && html`<text class="middle faint" x=${middle} y=${base + 16}>${bar.tick ?? bar.label}</text>`}
      </g>`;
    })}
    <path class="axis" d="M0 ${base + 0.5}H${width}" />
    <text class="middle faint" x=${width / 2} y=${height - 4}>${cut(headings[0], width)}</text>`;
  };
  const table = [headings, ...bars.map(({ label, value }) => [label, written(value)])];
  return html`<${Chart} height=${height} table=${table} draw=${draw} />`;
}

/** Lying bars, for words. Each is `{label, value}`. */
export function Counts({ bars, headings, written = figure }) {
  const most = Math.max(...bars.map(({ value }) => value)) || 1;
  const draw = (width) => {
    const left = Math.min(widthOf(bars.map(({ label }) => label)), width * 0.4) + 12;
    const room = width - left - widthOf(bars.map(({ value }) => written(value))) - 10;
    return bars.map(({ label, value, hollow }, place) => {
      const [y, long] = [place * ROW, Math.max((value / most) * room, 1)];
      return html`<g>
        <title>${label}</title>
        <text class="end" x=${left - 8} y=${y + 17}>${cut(label, left - 12)}</text>
        <rect class=${hollow ? "hollow" : "solid"} x=${left} y=${y + 4} width=${long} height="18" rx="2" />
        <text x=${left + long + 6} y=${y + 17}>${written(value)}</text>
      </g>`;
    });
  };
  const table = [headings, ...bars.map(({ label, value }) => [label, written(value)])];
  return html`<${Chart} height=${bars.length * ROW} table=${table} draw=${draw} />`;
}

const diamond = (x, y, size) =>
  `M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;

/** A number against cost. A larger dot is more copies, and an outlier is a diamond with its name. */
export function Scatter({ against: { name, base, slope, points, outliers }, cost }) {
  const [height, top, foot] = [250, 26, 42];
  const axisOf = (values) => axisFor(values, { most: 6, whole: values.every(Number.isInteger) });
  const [across, up] = [
    axisOf(points.map((one) => one.cost)),
    axisOf(points.map((one) => one.value)),
  ];
  const most = Math.max(...points.map(({ count }) => count));
  const clip = useId();
  const draw = (width) => {
    const left = widthOf(up.ticks.map(figure)) + 8;
    const x = (value) => left + 16 + across.at(value) * (width - left - 32);
    const y = (value) => top + 6 + (1 - up.at(value)) * (height - top - foot - 16);
    const [from, to] = [across.ticks[0], across.ticks.at(-1)];
    const named = [];
    for (const one of outliers) {
      const [text, at] = [cut(one.name, 130), [x(one.cost), y(one.value)]];
      const flipped = at[0] + 14 + widthOf([text]) > width;
      const start = flipped ? at[0] - 11 - widthOf([text]) : at[0] + 11;
      const end = start + widthOf([text]);
      const clashes = named.some(
        (other) => Math.abs(other.at[1] - at[1]) < 14 && other.start < end && start < other.end,
      );
      if (!clashes && named.length < 6) named.push({ text, at, flipped, start, end });
    }
    return html`<clipPath id=${clip}><rect y=${top - 4} width=${width} height=${height - top - foot + 4} /></clipPath>
      <text class="faint" y="12">${cut(name, width)}</text>
      ${up.ticks.map((tick) => html`<path class="rule" d="M${left} ${y(tick)}H${width}" /><text class="end faint" x=${left - 6} y=${y(tick) + 4}>${figure(tick)}</text>`)}
      ${across.ticks.map((tick) => html`<text class="middle faint" x=${x(tick)} y=${height - 24}>${figure(tick)}</text>`)}
      <text class="middle faint" x=${(left + width) / 2} y=${height - 4}>${cut(cost, width)}</text>
      <path class="dashed" clip-path="url(#${clip})" d="M${x(from)} ${y(base + slope * from)}L${x(to)} ${y(base + slope * to)}" />
      ${points.map(
        (one) =>
          html`<circle class="solid dot" cx=${x(one.cost)} cy=${y(one.value)} r=${most > 1 ? Math.max(3, 9 * Math.sqrt(one.count / Math.max(most, 4))) : 4.5}>
            <title>${one.count} × ${name} ${figure(one.value)} for ${figure(one.cost)}</title>
          </circle>`,
      )}
      ${outliers.map((one) => html`<path class="odd" d=${diamond(x(one.cost), y(one.value), 8)}><title>${one.name}</title></path>`)}
      ${named.map(({ text, at, flipped }) => html`<text class="name ${flipped ? "end" : ""}" x=${at[0] + (flipped ? -11 : 11)} y=${at[1] + 4}>${text}</text>`)}`;
  };
  const rows = points.slice(0, 200).map((one) => [figure(one.cost), figure(one.value), one.count]);
  return html`<${Chart} height=${height} table=${[[cost, name, "Copies"], ...rows]} draw=${draw} />`;
}

/**
 * Figures with their 95% intervals. A row is `{label, value, low, high}`, and may have the `fair`
 * value that luck would give and a `verdict`. A row with only a label is a heading.
 */
export function Intervals({ rows, heading, written = figure, from = 0 }) {
  const figures = rows.filter((row) => row.value !== undefined);
  const values = figures.flatMap(({ value, low, high, fair }) => [
    value,
    low ?? value,
    high ?? value,
    fair ?? value,
  ]);
  const range = ({ low, high }) => (low === null ? "" : `${written(low)} to ${written(high)}`);
  const verdicts = figures.map(({ verdict }) => verdict ?? "");
  const height = rows.length * ROW + 22;
  const draw = (width) => {
    const left = Math.min(widthOf(figures.map(({ label }) => label)), width * 0.3) + 20;
    const [valueWidth, rangeWidth] = [
      widthOf(figures.map(({ value }) => written(value))) + 4,
      widthOf(figures.map(range)),
    ];
    const right = width - valueWidth - rangeWidth - widthOf(verdicts) - 32;
    const axis = axisFor([...values, from], {
      most: Math.max(2, Math.min(5, (right - left) / 60)),
    });
    const x = (value) => left + axis.at(value) * (right - left);
    return html`${axis.ticks.map((tick) => html`<path class="rule" d="M${x(tick)} ${rows[0].value === undefined ? ROW : 0}V${height - 20}" /><text class="middle faint" x=${x(tick)} y=${height - 5}>${written(tick)}</text>`)}
      ${rows.map((row, place) => {
        const y = place * ROW + ROW / 2;
        if (row.value === undefined)
          return html`<text class="name" y=${y + 6}>${cut(row.label, width * 0.92)}</text>`;
        return html`<g>
          <title>${row.label}</title>
          <text y=${y + 4}>${cut(row.label, left - 20)}</text>
          ${row.fair !== undefined && html`<path class="dashed" d="M${x(row.fair)} ${y - ROW / 2}v${ROW}" />`}
          ${row.low !== null && html`<path class="whisker" d="M${x(row.low)} ${y - 5}v10m0 -5H${x(row.high)}m0 -5v10" />`}
          <circle class="solid" cx=${x(row.value)} cy=${y} r="4.5" />
          <text class="end name" x=${right + 14 + valueWidth} y=${y + 4}>${written(row.value)}</text>
          <text class="faint" x=${right + 22 + valueWidth} y=${y + 4}>${range(row)}</text>
          <text class="end ${row.verdict === "clear" ? "name" : "faint"}" x=${width} y=${y + 4}>${row.verdict}</text>
        </g>`;
      })}`;
  };
  let group = "";
  const cells = rows.flatMap((row) => {
    if (row.value === undefined) group = `${row.label}: `;
    const judged = row.verdict ? `${row.verdict}, against ${written(row.fair)}` : "";
    return row.value === undefined
      ? []
      : [[group + row.label, written(row.value), range(row), judged]];
  });
  return html`<${Chart} height=${height} table=${[["Of", heading, "95% interval", "Verdict"], ...cells]} draw=${draw} />`;
}
