// Asks bots to play the game's play.py, and follows them while they do.

import { Menu } from "../parts/choices.js";
import { confirmWith } from "../parts/messages.js";
import { Typed } from "../parts/typed.js";
import { ask, useQuery } from "../server.js";
import { html, shared, useEffect, useState } from "../ui.js";
import { ChartPanel } from "./charts.js";
import { Whole } from "./odds.js";
import { BOTS, Fault, Results } from "./results.js";

const LOOK_AGAIN = { running: 300, other: 4000 }; // milliseconds
const USUAL = { plays: 1000, players: 2, bots: "random", settings: {}, vary: "", values: "" };
const EXAMPLE = `def play(game):
    while True:
        for seat in game.seats:
            game.begin_turn(seat)
            sides = game.choose(seat, [4, 6, 12])
            game.scores[seat] += game.roll(sides)
            if game.scores[seat] >= 30:
                return`;

/** The form as it was last filled in, so that a visit to another page does not clear it. */
const lastAsked = shared({});

function NoScript({ game }) {
  return html`<${ChartPanel} title="A thousand plays in a few seconds" wide>
    <div class="explained">
      <p>Bots can play a game whose rules are written as one short Python function, in a file named <b>play.py</b>${" "}
        in the game’s folder, ${game.folder}. You then see how long it lasts, whether a seat has an edge and which choices win.</p>
      <p>This game has none. A play.py says what happens, in order. Where a player decides it calls <code>game.choose</code>, and where luck does, <code>game.roll</code> or <code>game.draw</code>:</p>
      <pre tabindex="0"><code>${EXAMPLE}</code></pre>
      <p>The manual’s page on simulation (docs/simulation.md) takes you to a first answer in ten minutes. To see one at work, <a href="#/start">open Dice Chains</a>.</p>
    </div>
  <//>`;
}

const optionsOf = ({ kind, options }) => (kind === "flag" ? ["yes", "no"] : options);
const usualOf = ({ kind, usual }) => (kind === "flag" ? (usual ? "yes" : "no") : `${usual}`);

function botLineups(players) {
  const same = Object.keys(BOTS).map((bot) => [bot, `All ${bot}`]);
  const others = players > 2 ? "the rest" : "one";
  const pairs = [
    ["greedy", "random"],
    ["search", "random"],
    ["search", "greedy"],
  ];
  const mixed = pairs.map(([one, rest]) => [`${one},${rest}`, `One ${one}, ${others} ${rest}`]);
  return players > 1 ? [...same, ...mixed] : same;
}

function requestFor(asked, script) {
  const [first, rest] = asked.bots.split(",");
  const known = (name) => script.settings.some((one) => one.name === name);
  const varied = script.settings.find(({ name }) => name === asked.vary);
  const typed = asked.values.split(/[,;\s]+/).filter(Boolean);
  return {
    plays: asked.plays,
    players: script.players,
    bots: rest && script.players > 1 ? [first, ...Array(script.players - 1).fill(rest)] : [first],
    settings: Object.fromEntries(
      Object.entries(asked.settings).filter(([name]) => known(name) && name !== asked.vary),
    ),
    vary: varied ? { [varied.name]: optionsOf(varied).length ? optionsOf(varied) : typed } : {},
  };
}

function Field({ label, about, children }) {
  return html`<div class="asked" title=${about}><small aria-hidden="true">${label}</small>${children}</div>`;
}

function Setting({ setting, asked, change }) {
  const { name, label, about } = setting;
  const options = optionsOf(setting);
  const value = asked.settings[name] ?? usualOf(setting);
  const set = (next) => {
    const { [name]: _, ...others } = asked.settings;
    change({ settings: next && next !== usualOf(setting) ? { ...others, [name]: next } : others });
  };
  const varied = options.length
    ? html`<span class="each">${options.join(", ")}</span>`
    : html`<${Typed} aria-label=${`Values of ${label}`} value=${asked.values} onChange=${(values) => change({ values })} />`;
  const single = options.length
    ? html`<${Menu} label=${label} value=${value} options=${options.map((one) => [one, one])} onChange=${set} />`
    : html`<${Typed} class="amount" aria-label=${label} value=${value} step=${1} onChange=${(text) => set(text.trim())} />`;
  return html`<${Field} label=${label} about=${about}>${asked.vary === name ? varied : single}<//>`;
}

function Request({ script, asked, change }) {
  const counts = Array.from(
    { length: script.most - script.fewest + 1 },
    (_, n) => `${script.fewest + n}`,
  );
  const vary = (name) => {
    const usual = script.settings.find((one) => one.name === name)?.usual;
    change({
      vary: name,
      values:
        typeof usual === "number" ? `${usual}, ${usual + Math.max(1, Math.round(usual / 2))}` : "",
    });
  };
  return html`<div class="bar request">
    <${Field} label="Plays"><${Whole} label="Plays" value=${asked.plays} least=${1} most=${1e6} step=${100} onChange=${(plays) => change({ plays })} /><//>
    <${Field} label="Players"><${Menu} label="Players" value=${`${script.players}`} options=${counts.map((one) => [one, one])}
      onChange=${(players) => change({ players: Number(players) })} /><//>
    <${Field} label="Bots"><${Menu} label="Bots" value=${asked.bots} options=${botLineups(script.players)} onChange=${(bots) => change({ bots })} /><//>
    ${
      script.settings.length > 0 &&
      html`<${Field} label="Compare"><${Menu} label="Compare" value=${asked.vary} onChange=${vary}
        options=${[["", "Nothing"], ...script.settings.map(({ name, label }) => [name, label])]} /><//>`
    }
    ${script.settings.map((setting) => html`<${Setting} key=${setting.name} setting=${setting} asked=${asked} change=${change} />`)}
  </div>`;
}

/** The latest run, asked for again and again. The function asks at once. */
function useRun() {
  const [looks, setLooks] = useState(0);
  const { data: run } = useQuery(`/api/balance/run?look=${looks}`);
  const look = () => setLooks((count) => count + 1);
  const running = run?.state === "running";
  useEffect(() => {
    const timer = setInterval(
      () => document.hidden || look(),
      LOOK_AGAIN[running ? "running" : "other"],
    );
    return () => clearInterval(timer);
  }, [running]);
  return [run, look, looks];
}

export function Simulation({ game }) {
  lastAsked.use();
  const now = () => (lastAsked.get().key === game.key ? lastAsked.get() : USUAL);
  const asked = now();
  const change = (changes) => lastAsked.set({ ...now(), ...changes, key: game.key });
  const [run, look, looks] = useRun();
  const running = run?.state === "running";
  // A play.py can be written at any time, and nothing announces it.
  const { data: script, error } = useQuery(
    `/api/balance/script?players=${asked.players}&look=${running ? 0 : looks}`,
  );
  const [refusal, setRefusal] = useState("");
  const start = async (trust = false) => {
    setRefusal("");
    const players = Math.min(Math.max(now().players, script.fewest), script.most);
    try {
      await ask("/api/balance/simulate", {
        simulation: requestFor(now(), { ...script, players }),
        trust,
      });
    } catch ({ code, message }) {
      if (code !== "untrusted" || trust) return setRefusal(message);
      const text = `play.py is a program, and can do anything that you can on this computer. Say yes only if you wrote it, or trust whoever did. Your answer is kept for the folder ${game.folder}.`;
      if (await confirmWith("Run this game’s play.py?", text, "Yes, run it")) start(true);
    }
    look();
  };
  const stop = () => ask("/api/balance/stop", {}).then(look, ({ message }) => setRefusal(message));
  if (script === false) return html`<div class="chart-grid"><${NoScript} game=${game} /></div>`;
  if (!script) return error && html`<p class="problem error">${error.message}</p>`;
  const failed = run?.state === "failed";
  return html`<div class="chart-grid">
    <${ChartPanel} title="Let bots play it" wide
      about="A random bot is quick. A greedy one looks one move ahead, and a search bot further, which takes far longer: begin with 100 plays.">
      <${Request} script=${script} asked=${asked} change=${change} />
      <div class="bar">
        <button type="button" class=${running ? "" : "primary"} onClick=${() => (running ? stop() : start())}>${running ? "Stop" : "Simulate"}</button>
        ${running && html`<progress class="spring" aria-label="Plays done" max=${run.total} value=${run.done} /><span>${run.done.toLocaleString()} of ${run.total.toLocaleString()}</span>`}
        <span class="soft" role="status">${{ stopped: "Stopped.", done: "Done." }[run?.state]}</span>
      </div>
      ${refusal && html`<p class="problem error" role="alert">${refusal}</p>`}
      ${failed && (run.fault ? html`<${Fault} run=${run} fault=${run.fault} level="error" />` : html`<p class="problem error" role="alert">That did not work. The studio’s window has the details.</p>`)}
    <//>
    ${run?.state === "done" && html`<${Results} run=${run} />`}
  </div>`;
}
