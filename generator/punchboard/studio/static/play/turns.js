// Who plays, on which side, in what order and for how long.

import { keyOf } from "../design/layers.js";
import { Menu } from "../parts/choices.js";
import { Typed } from "../parts/typed.js";
import { html } from "../ui.js";
import { fieldsOf, freeName, isOn, labelOf, numbersOf } from "./formulas.js";
import { Amount, Section, Tick } from "./rows.js";

const MOST_PLAYERS = 12;
const DIRECTIONS = {
  clockwise: "clockwise",
  counterclockwise: "counterclockwise",
  none: "nowhere: all play at once",
};
const NEW_MARKER = "starts:a new marker";
const TIMERS = { "": "No timer", turn: "A timer for each turn", bank: "A clock for each player" };

export function Players({ form: { tracker, players, change, setPlayers } }) {
  const [fewest, most] = players ?? [];
  const counts = Array.from({ length: MOST_PLAYERS }, (_, n) => [`${n + 1}`, `${n + 1}`]);
  const teams = Array.isArray(tracker.teams) ? tracker.teams.join(", ") : tracker.teams;
  const setTeams = (names) =>
    change("Change the teams", [[["teams"], names?.length ? names : null]]);
  return html`<${Section} title="Players">
    <div class="bar">
      ${
        players &&
        html`From <${Menu} label="Fewest players" value=${`${fewest}`} options=${counts}
          onChange=${(count) => setPlayers([Number(count), Math.max(count, most)])} />
        to <${Menu} label="Most players" value=${`${most}`} options=${counts}
          onChange=${(count) => setPlayers([Math.min(count, fewest), Number(count)])} />
        <span class="gap" />`
      }
      <${Tick} checked=${Boolean(teams)} onChange=${(on) => setTeams(on ? ["Red", "Blue"] : null)}>In teams<//>
      ${
        teams &&
        html`<${Typed} class="spring" aria-label="The teams, with commas between" value=${teams}
          onChange=${(text) =>
            setTeams(
              text
                .split(",")
                .map((one) => one.trim())
                .filter(Boolean),
            )} />`
      }
    </div>
  <//>`;
}

/** Each option is `order:FORMULA` or `starts:FORMULA`. */
function RoundOrder({ form: { tracker, change } }) {
  const markers = fieldsOf(tracker, "player").filter(
    ({ kind, field }) => kind === "flag" && isOn(field.unique),
  );
  const numbers = numbersOf(tracker, "player");
  const options = [
    ["", "begins with the same player"],
    ...markers.map(({ key, label }) => [`starts:${key}`, `begins with whoever holds ${label}`]),
    ...(markers.length ? [] : [[NEW_MARKER, "begins with whoever holds a start marker"]]),
    ["starts:passed == 1", "begins with the first to pass"],
    ...numbers.map(({ key, label }) => [
      `starts:leader(${key})`,
      `begins with the leader in ${label}`,
    ]),
    ["order:passed", "runs in the order of passing"],
    ...numbers.flatMap(({ key, label }) => [
      [`order:${key}`, `runs from the least ${label} to the most`],
      [`order:-${key}`, `runs from the most ${label} to the least`],
    ]),
  ];
  const rule = ["order", "starts"].find((key) => tracker[key]);
  const now = rule ? `${rule}:${tracker[rule]}` : "";
  if (!options.some(([value]) => value === now))
    options.unshift([
      now,
      `${rule === "order" ? "runs in the order of" : "begins where"} ${tracker[rule]}`,
    ]);
  const choose = (value) => {
    const marker = value === NEW_MARKER && freeName(tracker, "start marker");
    const [, key, formula] = /^(\w*):?(.*)$/s.exec(value);
    change("Change the turn order", [
      ...(marker ? [[["player", marker], { flag: "false", unique: "true", icon: "crown" }]] : []),
      ...(/^passed\b/.test(formula) ? [[["passing"], "true"]] : []),
      ...["order", "starts"].map((one) => [[one], one === key ? marker || formula : null]),
    ]);
  };
  return html`<${Menu} label="Each new round" value=${now} options=${options} onChange=${choose} />`;
}

function Timer({ form: { tracker, change } }) {
  const { timer } = tracker;
  const kind = ["turn", "bank"].find((key) => key in timer) ?? "";
  const usual = { turn: { turn: "60" }, bank: { bank: "600", add: "10" } };
  const seconds = (key, label, needed) =>
    html`<${Amount} label=${label} value=${timer[key]} step=${5} placeholder="0"
      onChange=${(value) => (value || !needed) && change("Change the timer", [[["timer", key], value]])} />`;
  return html`<div class="bar">
    <${Menu} label="Timer" value=${kind} options=${Object.entries(TIMERS)}
      onChange=${(next) => change("Change the timer", [[["timer"], usual[next] ?? null]])} />
    ${kind === "turn" && html`of ${seconds("turn", "Seconds for a turn", true)} seconds`}
    ${kind === "bank" && html`of ${seconds("bank", "Seconds for the whole game", true)} seconds, plus ${seconds("add", "Seconds added after a turn")} each turn`}
  </div>`;
}

export function Turns({ form }) {
  const { tracker, change } = form;
  const turns = keyOf(tracker.turns ?? "clockwise");
  const setting = Object.entries(tracker.settings || {}).find(([name]) => keyOf(name) === turns);
  const directions = [
    ...(setting ? [[turns, `as the setting ${labelOf(...setting)} says`]] : []),
    ...Object.entries(DIRECTIONS),
  ];
  const byPassing = ["order", "starts"].filter((key) => /^passed\b/.test(tracker[key] ?? ""));
  const setPassing = (on) =>
    change("Change passing", [
      [["passing"], on ? "true" : null],
      ...(on ? [] : byPassing.map((key) => [[key], null])),
    ]);
  return html`<${Section} title="Turns">
    <div class="bar">
      Turns go <${Menu} label="Turns go" value=${turns} options=${directions}
        onChange=${(next) => change("Change the turn order", [[["turns"], next === "clockwise" ? null : next]])} />
    </div>
    ${
      turns !== "none" &&
      html`<div class="bar">Each new round <${RoundOrder} form=${form} /></div>
      <${Tick} checked=${isOn(tracker.passing)} onChange=${setPassing}>A round goes on until everyone has passed<//>`
    }
    <${Timer} form=${form} />
  <//>`;
}
