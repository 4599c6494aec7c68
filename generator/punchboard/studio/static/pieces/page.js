// The Pieces page: every piece of the game by component, following each save.

import { Switches } from "../parts/choices.js";
import { Icon } from "../parts/icon.js";
import { say } from "../parts/messages.js";
import { address } from "../place.js";
import { ask } from "../server.js";
import { counted, html, spoken, useEffect, useMemo, useRef, useSize, useState } from "../ui.js";
import { AddComponent, ComponentHead } from "./components.js";
import { useEarlyPictures } from "./early.js";
import { PieceInspector } from "./inspector.js";
import { GameRemarks } from "./remarks.js";
import { matching } from "./search.js";
import { isRead, Tiles } from "./tiles.js";
import { piecesOf, useKept, useNotes, useTicks, useView } from "./view.js";

const MOST_REVEALED = 3; // More than this is a change of template, which shows where one is.
const FILTERS = {
  all: () => true,
  changed: (piece) => piece.mark,
  problems: (piece) => piece.problems.length,
  notes: (piece, notes) => notes.on(piece.id).length,
};
const GUIDES = {
  trim: ["Trim", "Show where each piece is cut"],
  safe: ["Safe zone", "Show the margin that a stray cut may take"],
  sources: ["File lines", "Point at a part of a piece to see the line of the file that drew it"],
};

const tell = (path) => ask(path, {}).catch(({ message }) => say(message, { error: true }));

/** The piece that a save has just changed, so that it can be brought into sight. */
function useRevealed(pieces) {
  const before = useRef(pieces);
  return useMemo(() => {
    const look = (piece) => piece.faces.map(({ picture }) => picture).join();
    const looks = new Map(before.current.map((piece) => [piece.key, look(piece)]));
    const changed = pieces.filter((piece) => looks.get(piece.key) !== look(piece));
    before.current = pieces;
    return changed.length && changed.length <= MOST_REVEALED ? { key: changed[0].key } : null;
  }, [pieces]);
}

/** Scrolls to the component that the address names, once it is there. */
function useComponentInSight(name, components, scroller) {
  const place = components.findIndex((one) => one.name === name);
  useEffect(() => {
    const all = [...scroller.current.querySelectorAll(".component")];
    if (place < 1 || !all[place]) return;
    // Rows are drawn as they come near and then grow, so it is followed until the user takes over.
    const observer = new ResizeObserver(() => all[place].scrollIntoView());
    for (const one of all) observer.observe(one);
    const stop = new AbortController();
    stop.signal.onabort = () => observer.disconnect();
    for (const kind of ["wheel", "pointerdown", "keydown", "blur"])
      addEventListener(kind, () => stop.abort(), { signal: stop.signal, passive: true });
    return () => stop.abort();
  }, [name, place >= 0]);
}

function Toolbar({ counts, choices, change, shown }) {
  const filters = Object.entries(counts).map(([name, count]) => [
    name,
    html`${spoken(name)} <b>${count.toLocaleString()}</b>`,
  ]);
  return html`<div class="toolbar bar">
    <input type="search" aria-label="Search" placeholder="Search any cell" value=${choices.sought}
      onInput=${({ target }) => change({ sought: target.value })} />
    <${Switches} label="Which pieces to show" options=${Object.fromEntries(filters)} value=${choices.filter}
      onChange=${(filter) => change({ filter })} />
    ${counts.changed > 0 && html`<button type="button" class="quiet" onClick=${() => tell("/api/clear-marks")}>Clear marks</button>`}
    <span class="spring"></span>
    <div class="bar">${Object.entries(GUIDES).map(
      ([
        name,
        [words, title],
      ]) => html`<label title=${title}><input type="checkbox" checked=${shown.value[name] ?? false}
        onChange=${({ target }) => shown.change({ [name]: target.checked })} />${words}</label>`,
    )}
    <label class="zoom">Zoom<input type="range" min="-1" max="2" step="0.25" value=${shown.value.zoom}
      onInput=${({ target }) => shown.change({ zoom: Number(target.value) })} /></label>
    <button type="button" class="quiet" title="For an edited Google Sheet or a newly installed font"
      onClick=${() => tell("/api/read-again")}>Read again</button></div>
  </div>`;
}

function Footer({ game, ticks, tickShown, onAdd }) {
  const hint = game.bundled
    ? html`This is an example. <a href="#/start">Make your own copy</a> to change it.`
    : "Click a piece to change it. Tick some to print just those.";
  return html`<div class="pieces-foot bar">
    ${!game.bundled && html`<button type="button" onClick=${onAdd}><${Icon} name="add" />Add to the game</button>`}
    <p class="spring" role="status">
      ${ticks.copies ? html`<b>${counted(ticks.copies, "piece")} ticked</b>` : html`<span class="soft hint">${hint}</span>`}
    </p>
    ${ticks.copies > 0 && html`<button type="button" class="quiet" onClick=${ticks.clear}>Clear ticks</button>`}
    <button type="button" class="quiet" onClick=${tickShown}>Tick all shown</button>
    <a class="button primary" href=${address({ page: "print", what: ticks.copies ? "ticked" : undefined })}>
      ${ticks.copies ? "Print the ticked pieces" : "Next: print"}
    </a>
  </div>`;
}

function Pieces({ game, view, at }) {
  const [choices, setChoices] = useState({
    filter: "all",
    sought: "",
    chosen: null,
    adding: false,
  });
  const change = (some) => setChoices((now) => ({ ...now, ...some }));
  const [shown, keepShown] = useKept(game, "shown", { zoom: 0 });
  const [scroller, notes, ticks] = [useRef(), useNotes(view), useTicks(game, view)];
  const { filter, sought, chosen } = choices;
  const { shapes, removed } = view.game;
  // Pages are large, and would push the pieces off the first screen.
  const components = [...view.game.components].sort((a, b) => isRead(a) - isRead(b));
  const all = useMemo(() => piecesOf(view), [view]);
  const loose = useMemo(() => {
    const placed = new Set(
      all.flatMap(({ problems }) => problems.map((one) => JSON.stringify(one))),
    );
    return view.problems.filter((problem) => !placed.has(JSON.stringify(problem)));
  }, [view]);
  const left = useMemo(() => {
    const matches = matching(sought);
    const fits = (piece) => FILTERS[filter](piece, notes) && matches(piece);
    return components.map(({ pieces }) => pieces.filter(fits));
  }, [view, filter, sought, notes]);
  useComponentInSight(at.component, components, scroller);
  useEffect(() => {
    const close = ({ key }) => key === "Escape" && change({ chosen: null });
    addEventListener("keydown", close);
    return () => removeEventListener("keydown", close);
  }, []);

  const others = { changed: removed.length, problems: loose.length, notes: notes.on(null).length };
  const counts = Object.fromEntries(
    Object.entries(FILTERS).map(([name, fits]) => [
      name,
      all.filter((piece) => fits(piece, notes)).length + (others[name] ?? 0),
    ]),
  );
  const isFiltered = filter !== "all" || sought.trim() !== "";
  const table = {
    look: { ...shown, shapes, pictureOf: useEarlyPictures(game, view, scroller) },
    zoom: 2 ** shown.zoom,
    room: useSize(scroller).width,
    revealed: useRevealed(all),
    choose: (key) => change({ chosen: key === chosen ? null : key }),
    ...{ notes, ticks, chosen, scroller, isFiltered },
  };
  const piece = all.find(({ key }) => key === chosen);
  const isEmpty = isFiltered && !left.some(({ length }) => length) && (sought || !others[filter]);
  return html`<div class="pieces">
    <${Toolbar} ...${{ counts, choices, change }}
      shown=${{ value: shown, change: (some) => keepShown({ ...shown, ...some }) }} />
    <section class="pieces-table" ref=${scroller} aria-label="Pieces" tabindex="0">
      <${GameRemarks} ...${{ view, loose, notes, filter }} />
      ${components.map(
        (
          component,
          place,
        ) => html`<section class="component" key=${component.name} hidden=${isFiltered && !left[place].length}>
          <${ComponentHead} component=${component} isEditable=${!game.bundled} />
          ${left[place].length > 0 && html`<${Tiles} component=${component} pieces=${left[place]} table=${table} />`}
        </section>`,
      )}
      ${
        !components.length &&
        html`<div class="empty">This game has no pieces yet.
          <button type="button" class="primary" onClick=${() => change({ adding: true })}>Add the first</button></div>`
      }
      ${isEmpty && html`<p class="empty">No piece fits. Clear the search, or choose All.</p>`}
    </section>
    ${piece && html`<${PieceInspector} piece=${piece} component=${components.find(({ pieces }) => pieces.includes(piece))} table=${table} />`}
    <${Footer} game=${game} ticks=${ticks} tickShown=${() => ticks.set(left.flat(), true)} onAdd=${() => change({ adding: true })} />
    ${choices.adding && html`<${AddComponent} onClose=${() => change({ adding: false })} />`}
  </div>`;
}

export function PiecesPage({ game, at }) {
  const view = useView(game);
  if (!view) return html`<p class="empty">Drawing the pieces…</p>`;
  if (!view.game) {
    return html`<div class="empty">The pieces will show here once the error above is mended.
      <button type="button" onClick=${() => tell("/api/read-again")}>Read again</button></div>`;
  }
  return html`<${Pieces} ...${{ game, view, at }} />`;
}
