// The score, and how the game ends.

import { keyOf } from "../design/layers.js";
import { Menu, Switches } from "../parts/choices.js";
import { Typed } from "../parts/typed.js";
import { html, useState } from "../ui.js";
import {
  fieldsOf,
  freeName,
  mentions,
  numbersOf,
  readScore,
  startsFull,
  subjectsOf,
  writeCondition,
  writeScore,
} from "./formulas.js";
import { AddButton, Amount, Condition, Formula, RemoveButton, Section, Tick } from "./rows.js";

const MOMENTS = {
  now: "at once",
  turn: "when that turn ends",
  round: "when that round ends",
  turn_start: "when that player’s next turn begins",
};
const RESULTS = { "": "the score decides", won: "everyone wins", lost: "everyone loses" };

/** A counter named `score` is the score. To add others to it, it must take another name. */
function setScore({ tracker, change }, formula) {
  const own = fieldsOf(tracker, "player").find(({ key }) => key === "score");
  if (!own || formula === "score" || !formula)
    return change("Change the score", [[["score"], own ? null : formula]]);
  const name = freeName(tracker, own.field.label || "points");
  const renamed = (word) => (word.toLowerCase() === "score" ? name : word);
  change("Change the score", [
    [["player", own.name], null, name],
    [["score"], formula.replace(/[\p{L}\p{N}_]+/gu, renamed)],
  ]);
}

function Terms({ form, fields, terms }) {
  const set = (key, factor) => {
    const all = fields.map((one) => terms.find((term) => term.key === one.key) ?? one);
    const next = all.map((term) => (term.key === key ? { key, factor } : term));
    setScore(form, writeScore(next.filter((term) => term.factor)));
  };
  return html`<div class="terms">
    ${fields.map(({ key, label, kind }, place) => {
      const factor = terms.find((term) => term.key === key)?.factor;
      const typed = (text) => Number.isFinite(Number(text)) && set(key, Number(text));
      return html`<div class="bar" key=${place}>
        <${Tick} checked=${Boolean(factor)} onChange=${(on) => set(key, Number(on))}>${label}<//>
        ${
          factor &&
          html`<${Amount} label=${`Points for ${label}`} value=${String(factor)} onChange=${typed} />
          <span class="soft">${Math.abs(factor) === 1 ? "point" : "points"}${kind === "flag" ? "" : " each"}</span>`
        }
      </div>`;
    })}
  </div>`;
}

function Ties({ form: { tracker, change }, fields }) {
  const lowest = /lowest/i.test(tracker.wins ?? "");
  const options = fields.flatMap(({ key, label }) => [
    [lowest ? `-${key}` : key, `the most ${label}`],
    [lowest ? key : `-${key}`, `the least ${label}`],
  ]);
  const places = [...tracker.ties, ""].slice(0, Math.max(tracker.ties.length, fields.length));
  return html`<div class="bar">
    ${places.map(
      (formula, place) =>
        html`<span>${place ? "then" : "A tie goes to"}</span>
        <${Menu} label=${`Tie-breaker ${place + 1}`} value=${formula}
          options=${[["", place ? "it is shared" : "nobody: it is shared"], ...options]}
          onChange=${(next) => change("Change the tie-breaker", [[["ties", place], next || null]])} />`,
    )}
  </div>`;
}

export function Score({ form }) {
  const { tracker, change } = form;
  const [typing, setTyping] = useState(false);
  const fields = fieldsOf(tracker, "player").filter(
    ({ kind, field }) => kind !== "choice" && !field.per,
  );
  const keys = fields.map(({ key }) => key);
  const formula = tracker.score ?? (keys.includes("score") ? "score" : "");
  const terms = !typing && readScore(formula, keys);
  const typed = (text) => {
    setTyping(false);
    setScore(form, text);
  };
  const breakers = numbersOf(tracker, "player").filter(({ key }) => key !== formula);
  const ticks = terms?.length ? "Tick what counts." : "Nothing counts yet, so everyone ties.";
  const about = terms ? ticks : "It is worked out for each player.";
  return html`<${Section} title="The score" about=${about}>
    ${terms ? html`<${Terms} form=${form} fields=${fields} terms=${terms} />` : html`<${Formula} label="The score’s formula" value=${formula} onChange=${typed} />`}
    <div class="bar">
      <${Switches} label="Who wins" options=${{ highest: "Highest wins", lowest: "Lowest wins" }}
        value=${keyOf(tracker.wins ?? "highest")}
        onChange=${(wins) => change("Change who wins", [[["wins"], wins === "lowest" ? wins : null]])} />
      <span class="spring" />
      ${terms && html`<button type="button" class="quiet soft" onClick=${() => setTyping(true)}>Write a formula…</button>`}
    </div>
    ${breakers.length + tracker.ties.length > 0 && html`<${Ties} form=${form} fields=${breakers} />`}
  <//>`;
}

function Ending({ form: { tracker, change }, end, place }) {
  const set = (key) => (value) =>
    change("Change how the game ends", [[["end", place, key], value || null]]);
  return html`<div class="ending" role="group" aria-label=${`Ending ${place + 1}`}>
    <b>${place ? "Or when" : "When"}</b>
    <${Condition} label="Condition" formula=${end.if ?? ""} subjects=${subjectsOf(tracker, "A player’s")} onChange=${set("if")} />
    <${RemoveButton} label=${`Remove ending ${place + 1}`} onClick=${() => change("Remove an ending", [[["end", place], null]])} />
    <span>it ends</span>
    <span class="bar">
      <${Menu} label="When it ends" value=${keyOf(end.at ?? "now")} options=${Object.entries(MOMENTS)}
        onChange=${(moment) => set("at")(moment !== "now" && moment)} />
      and
      <${Menu} label="Who wins" value=${keyOf(end.result ?? "")} options=${Object.entries(RESULTS)} onChange=${set("result")} />
    </span>
    <span>saying</span>
    <${Typed} aria-label="What the phones say" placeholder="Why it ended, if you like" value=${end.why ?? ""} onChange=${set("why")} />
  </div>`;
}

export function End({ form }) {
  const { tracker, change } = form;
  const subjects = subjectsOf(tracker, "Their");
  const usual = (subject) => writeCondition({ subject, ...subjects[subject] });
  const full = (owner) => numbersOf(tracker, owner).find(({ field }) => startsFull(field))?.key;
  const isNew = (subject) => subject && !tracker.end.some((end) => mentions(end.if, subject));
  const subject = [full("table"), "score"].find(isNew) ?? "round";
  const next = { if: usual(subject), at: subject === "round" ? "round" : undefined };
  const setOut = (formula) => change("Change who is out", [[["out"], formula]]);
  const firstOut = full("player") ? usual(full("player")) : "score < 0";
  return html`<${Section} title="The end" about=${!tracker.end.length && "With no ending, the players end the game from the phone’s menu."}>
    ${tracker.end.map((end, place) => html`<${Ending} key=${place} form=${form} end=${end} place=${place} />`)}
    <div><${AddButton} onClick=${() => change("Add an ending", [[["end", tracker.end.length], next]])}>Add an ending<//></div>
    <div class="bar">
      <${Tick} checked=${Boolean(tracker.out)} onChange=${(on) => setOut(on ? firstOut : null)}>
        A player can be knocked out${tracker.out && ", when"}
      <//>
      ${tracker.out && html`<${Condition} label="Who is out" formula=${tracker.out} subjects=${subjects} onChange=${setOut} />`}
    </div>
  <//>`;
}
