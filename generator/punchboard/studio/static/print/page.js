// The Print page: what to print and how, beside the sheets that this makes.

import { say } from "../parts/messages.js";
import { some } from "../pieces/remarks.js";
import { useKept, useTicks, useView } from "../pieces/view.js";
import { address, go } from "../place.js";
import { ask, edit, useQuery, whenSaved } from "../server.js";
import { counted, headed, html, useState } from "../ui.js";
import { download, useTask } from "./download.js";
import { Exports } from "./exports.js";
import { OptionBox, OptionMenu, PrintOptions } from "./options.js";
import { Sheets } from "./sheets.js";

const WHEN = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});
const MOST_SENTENCES = 1000;
const BUTTONS = {
  all: "Print the whole game",
  changed: "Print what changed",
  some: "Print these parts",
  ticked: "Print the ticked pieces",
};

/**
 * The print options, and a way to set one. They are saved in the game file. The browser keeps
 * those of an example or a bare spreadsheet, and "backs only", which is for one print.
 */
function useOptions(game, edition) {
  const [kept, keep] = useKept(game, "print", {}, true);
  const [[backsOnly, setBacksOnly], [pending, setPending]] = [useState(""), useState({})];
  const isSaved = Boolean(game.file) && !game.bundled;
  const { data, error, fresh } = useQuery("/api/print", { edition });
  const own = { ...(!isSaved && kept), ...(backsOnly && { backs: backsOnly }) };
  async function set(name, text) {
    const isOnce = name === "backs" && text.startsWith("only");
    if (name === "backs") setBacksOnly(isOnce ? text : "");
    if (isOnce) return true;
    const options = { [name]: text };
    if (isSaved) {
      setPending((now) => ({ ...(!fresh && now), ...options }));
      const label = "Change a print option";
      const answer = await edit("/api/print/options", { label, options, edition });
      if (!answer) setPending({});
      return Boolean(answer);
    }
    return ask("/api/print", { options }).then(
      () => keep({ ...kept, ...options }) ?? true,
      ({ message }) => say(message, { error: true }),
    );
  }
  if (fresh && Object.keys(pending).length) setPending({});
  return { settings: data, error, own, options: { ...data?.options, ...pending, ...own }, set };
}

function Choice({ name, what, disabled, children }) {
  return html`<label class="print-choice"><input type="radio" name="what" checked=${name === what}
    disabled=${disabled} onChange=${() => go({ what: name })} /><span>${children}</span></label>`;
}

function changesInBrief(changes) {
  if (!changes) return "Once you have printed, this prints only what is new or different.";
  const since = changes.at
    ? `you printed on ${WHEN.format(changes.at * 1000)}`
    : `build ${changes.build}`;
  const amount = changes.sentences.length ? "Nothing to print" : "Nothing has changed";
  return `${changes.pieces ? counted(changes.pieces, "piece") : amount} since ${since}.`;
}

/** The list stays after its print, since it is needed once the new pieces are cut out. */
function Changes({ changes: { pieces, sentences, last_sentences: last }, order }) {
  const [busy, run] = useTask();
  const listed = sentences.length || pieces ? sentences : last;
  if (!listed.length) return null;
  const settle = () => run(() => ask("/api/print/settle", order));
  return html`<div class="box-changes">
    <h2>${listed === last ? "To finish your last print" : "What to do with your box"}</h2>
    <ul tabindex="0">${some(listed, (sentence) => html`<li>${sentence}</li>`, MOST_SENTENCES)}</ul>
    ${!pieces && listed !== last && html`<button type="button" disabled=${busy} onClick=${settle}>I have done this</button>`}
  </div>`;
}

function LastPrint({ changes, error, since, setSince, edition }) {
  const forget = () =>
    ask("/api/print/forget", { edition }).then(
      () => say("That print is forgotten."),
      ({ message }) => say(message, { error: true }),
    );
  return html`<details class="print-more">
    <summary>Is your box from another print?</summary>
    ${changes?.at && html`<button type="button" onClick=${forget}>I never printed the last PDF</button>`}
    <${OptionBox} label="Build code" value=${since} placeholder="From a sheet's margin" onChange=${(code) => setSince(code) ?? true} />
    ${since && error && html`<p class="problem error">${error.message}</p>`}
  </details>`;
}

function ComponentTicks({ names, only, setOnly }) {
  const tick = (name, on) =>
    setOnly(names.filter((one) => (one === name ? on : only.includes(one))));
  return html`<div class="print-components">
    ${names.map(
      (name) => html`<label><input type="checkbox" checked=${only.includes(name)}
        onChange=${({ target }) => tick(name, target.checked)} />${headed(name)}</label>`,
    )}
  </div>`;
}

/** The components that the game file's `only` names, as the game spells them. */
function namedIn(only, names) {
  const plain = (name) => name.toLowerCase().replace(/[\s_-]+/g, "");
  return names.filter((name) => only.some((one) => plain(one) === plain(name)));
}

export function PrintPage({ game, at }) {
  const ticks = useTicks(game, useView(game));
  const [[edition, setEdition], [since, setSince]] = [useKept(game, "edition", ""), useState("")];
  const [[chosen, setOnly], [exporting, setExporting]] = [
    useKept(game, "only", null),
    useState(false),
  ];
  const { settings, error, own, options, set } = useOptions(game, edition);
  const [busy, run] = useTask();
  const names = game.components.map(({ name }) => name);
  const only = namedIn(chosen ?? settings?.only ?? [], names);
  const base = { edition: settings?.editions.includes(edition) ? edition : "", options: own };
  const compared = useQuery(settings && "/api/print/changes", { ...base, since, only: [] });
  const changes = compared.error ? null : compared.data;
  const possible = { all: true, changed: changes, some: names.length > 1, ticked: ticks.copies };
  const usual = changes?.sentences.length ? "changed" : "all";
  const what = possible[at.what]
    ? at.what
    : settings?.only.length && possible.some
      ? "some"
      : usual;
  const order = {
    ...base,
    only: what === "some" ? only : [],
    changed: what === "changed",
    since: changes ? since : "",
    pieces: what === "ticked" ? ticks.pieces.map(({ key }) => key) : [],
  };
  const hasNone = what === "some" && !only.length;
  const sheets = useQuery(settings && !hasNone && "/api/sheets", order);
  if (!settings) return error && html`<p class="empty">${error.message}</p>`;

  const print = async () => {
    go({ what });
    await whenSaved();
    const name = await download("/api/pdf", order);
    say(`${name} is in your downloads. Open it, and print it at Actual size.`);
  };
  const isEmpty = hasNone || (what === "changed" && !changes.pieces && !sheets.data?.pages.length);
  const editions = Object.fromEntries(settings.editions.map((name) => [name, name]));
  return html`<div class="print">
    <section class="print-panel" aria-label="Print options">
      <div class="print-controls">
        <fieldset>
          <legend><h2>What to print</h2></legend>
          <${Choice} name="all" what=${what}>The whole game<//>
          <${Choice} name="changed" what=${what} disabled=${!changes}>What changed <small>${changesInBrief(changes)}</small><//>
          ${possible.some && html`<${Choice} name="some" what=${what}>Some parts<//>`}
          ${what === "some" && html`<${ComponentTicks} ...${{ names, only, setOnly }} />`}
          <${Choice} name="ticked" what=${what} disabled=${!ticks.copies}>The ticked pieces <small>
            ${ticks.copies ? counted(ticks.copies, "piece") : html`Tick some under <a href=${address({ page: "pieces" })}>Pieces</a>.`}</small><//>
        </fieldset>
        <${LastPrint} error=${compared.error} edition=${base.edition} ...${{ changes, since, setSince }} />
        <h2>How</h2>
        ${settings.editions.length > 0 && html`<${OptionMenu} label="Edition" options=${{ "": "The game itself", ...editions }} value=${base.edition} onChange=${setEdition} />`}
        <${PrintOptions} papers=${settings.papers} order=${base} ...${{ options, set }} />
      </div>
      <div class="print-buttons">
        <button type="button" class="primary" disabled=${isEmpty} onClick=${() => run(print)}>${busy ? "Making the PDF…" : BUTTONS[what]}</button>
        <button type="button" onClick=${() => setExporting(true)}>Export…</button>
      </div>
    </section>
    <section class="print-sheets" aria-label="Sheets" tabindex="0">
      ${what === "changed" && html`<${Changes} changes=${changes} order=${order} />`}
      ${
        hasNone
          ? html`<p class="empty">Tick the parts to print.</p>`
          : html`<${Sheets} sheets=${sheets} backs=${options.backs}
              emptiness=${what === "changed" ? "Your box needs no new pieces." : "There is nothing to print."} />`
      }
    </section>
    ${exporting && html`<${Exports} order=${{ ...base, only: order.only }} what=${order.only.map(headed).join(", ") || "the whole game"} onClose=${() => setExporting(false)} />`}
  </div>`;
}
