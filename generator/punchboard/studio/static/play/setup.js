// The form for the game's `tracker:` section. Each control changes its own key and no other.

import { ProblemLine } from "../parts/problems.js";
import { edit, useQuery } from "../server.js";
import { html, useState } from "../ui.js";
import { Counters } from "./counters.js";
import { labelOf } from "./formulas.js";
import { Section } from "./rows.js";
import { Players, Turns } from "./turns.js";
import { End, Score } from "./winning.js";

const WITHOUT_CONTROLS = {
  settings: "Settings",
  actions: "Buttons",
  rolls: "Rolls",
  survey: "Questions after the game",
};

/** The section as it will be once these steps are saved. */
function withSteps(tracker, steps) {
  const next = structuredClone(tracker);
  for (const [path, value, rename] of steps) {
    const [parent, last] = [path.slice(0, -1).reduce((one, key) => one[key], next), path.at(-1)];
    if (rename) {
      const renamed = Object.entries(parent).map(([name, one]) => [
        name === last ? rename : name,
        one,
      ]);
      next[path[0]] = Object.fromEntries(renamed);
    } else if (value !== null) parent[last] = value;
    else if (Array.isArray(parent)) parent.splice(last, 1);
    else delete parent[last];
  }
  return { timer: {}, ...next };
}

function Others({ tracker, file }) {
  const groups = Object.entries(WITHOUT_CONTROLS).filter(
    ([key]) => Object.keys(tracker[key] || {}).length,
  );
  if (!groups.length) return null;
  return html`<${Section} title="Also on the phones" about=${`The form leaves these as they are${file ? ` in ${file}` : ""}.`}>
    <dl class="others">
      ${groups.map(
        ([key, title]) =>
          html`<dt>${title}</dt><dd>${Object.entries(tracker[key])
            .map((one) => labelOf(...one))
            .join(" · ")}</dd>`,
      )}
    </dl>
  <//>`;
}

export function Setup({ game }) {
  const { data, error, fresh } = useQuery("/api/play/setup");
  // Until the server has answered, the next change must build on the last.
  const [ahead, setAhead] = useState(null);
  if (fresh && ahead) setAhead(null);
  if (!data) return error && html`<p class="problem error">${error.message}</p>`;
  const view = fresh ? data : (ahead ?? data);
  const form = {
    ...view,
    /** A step is `[path, value]`, where null removes, or `[path, null, newName]`. */
    change(label, steps) {
      const sent = steps.map(([path, value, rename]) => ({ path, value, rename }));
      const saved = edit("/api/play/setup", { label, steps: sent });
      setAhead({ ...view, tracker: withSteps(view.tracker, steps) });
      return saved;
    },
    setPlayers(players) {
      edit("/api/play/setup", { label: "Change the number of players", players });
      setAhead({ ...view, players });
    },
  };
  return html`<fieldset class="play-panels setup" aria-label="What the phones keep track of" aria-busy=${!fresh} disabled=${game.bundled}>
    ${view.problems.map((problem) => html`<${ProblemLine} problem=${problem} />`)}
    <${Players} form=${form} />
    <${Counters} form=${form} owner="player" title="Each player has" example="Coins" />
    <${Counters} form=${form} owner="table" title="The table has" example="Floods"
      about="Counters that everyone shares. A supply goes down by what the players gain from it." />
    <${Score} form=${form} />
    <${Turns} form=${form} />
    <${End} form=${form} />
    <${Others} tracker=${view.tracker} file=${game.file} />
  </fieldset>`;
}
