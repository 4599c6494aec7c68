// The charts of simulated plays, and the story of one.

import { Dialog } from "../parts/messages.js";
import { ask } from "../server.js";
import { counted, html, spoken, useEffect, useState } from "../ui.js";
import { ChartPanel, Curve, Intervals } from "./charts.js";
import { figure, percent, spans } from "./figures.js";

const VERDICTS = {
  "too few": "too few plays",
  chance: "could be chance",
  hint: "a hint",
  clear: "clear",
};
export const BOTS = { random: "Random", greedy: "Greedy", search: "Search" };

const seatName = (seat) => ["Start player", "2nd", "3rd"][seat] ?? `${seat + 1}th`;
const meanRow = (label, { mean, low, high }) => ({ label, value: mean, low, high });
const shareRow = (label, { share, low, high, fair, evidence }) => ({
  label,
  value: share,
  low,
  high,
  fair,
  verdict: VERDICTS[evidence],
});

function Simulated(properties) {
  return html`<${ChartPanel} mark="Simulated" ...${properties} />`;
}

/** One chart for all variants. `named` gives a variant's `[label, share]` pairs. */
function Wins({ variants, title, about, named }) {
  const found = variants.map((variant) => new Map(named(variant)));
  const labels = [...new Set(found.flatMap((shares) => [...shares.keys()]))];
  if (!labels.length) return null;
  const ofVariants = (label) => [
    { label },
    ...variants.flatMap((variant, place) =>
      found[place].has(label) ? [shareRow(variant.label, found[place].get(label))] : [],
    ),
  ];
  const rows = labels.flatMap((label) =>
    variants.length > 1 ? ofVariants(label) : [shareRow(label, found[0].get(label))],
  );
  return html`<${Simulated} title=${title} about=${about}><${Intervals} rows=${rows} heading="Wins" written=${percent} /><//>`;
}

/** How a figure is spread over the plays, on one scale for all variants. */
function Distribution({ variants, title, about, heading, pairsOf, meanOf }) {
  const shown = variants.filter(meanOf);
  if (!shown.length) return null;
  const all = shown.flatMap(pairsOf);
  const curves = shown.map((variant) =>
    spans(pairsOf(variant), { all, most: 20 }).map((bar) => ({
      ...bar,
      value: bar.value / variant.statistics.plays,
    })),
  );
  const tallest = Math.max(...curves.flat().map(({ value }) => value));
  const { mean, low, high, least, most } = meanOf(shown[0]);
  const interval = low === null ? "" : ` (${figure(low)} to ${figure(high)})`;
  const alone = `${figure(mean)} on average${interval}. The least was ${figure(least)}, and the most ${figure(most)}.`;
  return html`<${Simulated} title=${title} about=${shown.length > 1 ? `${about} The dots are the averages.` : `${about} ${alone}`}>
    ${shown.length > 1 && html`<${Intervals} rows=${shown.map((one) => meanRow(one.label, meanOf(one)))} heading="Average" />`}
    ${shown.slice(0, 4).map(
      (variant, place) =>
        html`${shown.length > 1 && html`<h3>${variant.label}</h3>`}
        <${Curve} bars=${curves[place]} tallest=${tallest} height=${shown.length > 1 ? 115 : 170} written=${percent} headings=${[heading, "Plays"]} />`,
    )}
  <//>`;
}

function Story({ request, turnName, onClose }) {
  const [{ told, error }, setAnswer] = useState({});
  useEffect(() => {
    ask("/api/balance/story", request).then(
      (told) => setAnswer({ told }),
      (error) => setAnswer({ error }),
    );
  }, []);
  const line = ({ kind, seat, text }) => {
    const name = seat === null ? "The game" : `Player ${seat + 1}`;
    if (kind === "turn")
      return html`<h3>${spoken(turnName)} ${text}${seat !== null && `: ${name}`}</h3>`;
    const isWhole = kind === "printed" || (kind === "said" && seat === null);
    return html`<p>${isWhole ? text : `${name} ${text}`}</p>`;
  };
  return html`<${Dialog} title=${`The simulated play with seed ${request.seed}`} wide onClose=${onClose}>
    <div class="story" tabindex="0">
      ${error ? html`<p class="problem error">${error.message}</p>` : !told && "Playing…"}
      ${
        told &&
        html`<p class="soft">${told.bots.map((bot, seat) => `Player ${seat + 1}: ${bot} bot`).join(" · ")}</p>
        ${told.left_out > 0 && html`<p class="soft">After ${counted(told.left_out, "earlier line")}:</p>`}
        ${told.lines.map(line)}
        ${told.fault ? html`<p class="problem error">${told.fault.message}</p>` : html`<h3>The end. The scores are ${told.scores.map(figure).join(", ")}.</h3>`}`
      }
    </div>
  <//>`;
}

function StoryButton({ run, seed, variant, children }) {
  const [open, setOpen] = useState(false);
  return html`<button type="button" onClick=${() => setOpen(true)}>${children}</button>
    ${open && html`<${Story} request=${{ seed, variant }} turnName=${run.turn_name} onClose=${() => setOpen(false)} />`}`;
}

export function Fault({ run, fault: { file, line, message, source, seed }, level, lead, variant }) {
  return html`<div class="problem fault ${level}" role="alert">
    <p>${lead && `${lead} `}<b>${file}${line && `, line ${line}`}: </b>${message}</p>
    ${source && html`<code>${source}</code>`}
    ${
      seed !== null &&
      html`<div class="bar">This was in the play with seed ${seed}.
        <${StoryButton} run=${run} seed=${seed} variant=${variant}>Read that play<//></div>`
    }
  </div>`;
}

function Summary({ run }) {
  const { request, variants } = run;
  const plays = variants.reduce((sum, one) => sum + one.statistics.plays, 0);
  const bots =
    request.bots.length > 1
      ? `${request.bots.join(", ")} bots, which take the seats in turn`
      : counted(request.players, `${request.bots[0]} bot`);
  const set = Object.entries(request.settings).map(
    ([name, value]) => ` ${spoken(name)}: ${value}.`,
  );
  return html`<div class="bar">
    <p class="spring"><b>${counted(plays, "simulated play")}</b> by ${bots}.${set} Bots are not people: check what you find at a real table.</p>
    <${StoryButton} run=${run} seed=${`${request.seed}`} variant=${0}>Read one play<//>
  </div>
  <small>A dot is what happened, and its bar the 95% interval: where the figure may lie after many more plays. A dashed line is the fair share.</small>
  ${variants.map(
    (one, place) =>
      one.first_unfinished &&
      html`<${Fault} run=${run} fault=${one.first_unfinished} level="warning" variant=${place}
        lead=${`${one.label && `${one.label}. `}${counted(one.unfinished, "play")} never ended.`} />`,
  )}`;
}

export function Results({ run }) {
  const variants = run.variants.filter((one) => one.statistics.plays);
  const choices = new Map(
    variants.flatMap((one) => one.statistics.choices.map(({ name, label }) => [name, label])),
  );
  const oversights = new Set(variants.flatMap((one) => one.oversights));
  const tied = variants.filter(({ ties }) => ties);
  const turns = `${spoken(run.turn_name)}s`;
  return html`<div class="play-panel wide">
      ${run.outdated && html`<p class="problem warning">The game has changed since these plays. Simulate again to see what that did.</p>`}
      <${Summary} run=${run} />
      ${[...oversights].map((words) => html`<p class="problem warning"><b>play.py: </b>${words}</p>`)}
    </div>
    <div class="chart-columns wide">
      <${Wins} variants=${variants} title="Wins by seat" about="A tie splits the win."
        named=${({ statistics }) => (statistics.seats[0]?.wins ?? []).map((share, seat) => [seatName(seat), share])} />
      <${Wins} variants=${variants} title="Wins by bot" about="If thinking does not help, luck decides the game."
        named=${({ wins_by_bot: bots }) => (Object.keys(bots).length > 1 ? Object.entries(bots).map(([bot, share]) => [BOTS[bot], share]) : [])} />
      ${[...choices].map(
        ([name, label]) =>
          html`<${Wins} variants=${variants} title=${`Wins by choice: ${label}`}
            named=${({ statistics }) => Object.entries(statistics.choices.find((one) => one.name === name)?.options ?? {})} />`,
      )}
      <${Wins} variants=${variants} title="What goes with winning" about="How often the player with the most of it won."
        named=${({ statistics }) => statistics.counters.filter((one) => one.most_wins && !one.in_score).map((one) => [one.label, one.most_wins])} />
      <${Distribution} variants=${variants} title="Length" about=${`The ${turns.toLowerCase()} in a play.`} heading=${turns}
        pairsOf=${(one) => one.turns} meanOf=${(one) => one.statistics.turns} />
      <${Distribution} variants=${variants} title="Score spread" about="The highest score less the lowest." heading="Points"
        pairsOf=${(one) => one.spreads} meanOf=${(one) => one.statistics.spread} />
      ${
        tied.some(({ ties }) => ties.wins) &&
        run.request.players > 1 &&
        html`<${Simulated} title="Ties" about="The plays whose win was shared.">
          <${Intervals} heading="Ties" written=${percent} rows=${tied.map(({ label, ties }) => meanRow(label || "Ties", { ...ties, mean: ties.share }))} />
        <//>`
      }
    </div>`;
}
