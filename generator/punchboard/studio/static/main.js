// The frame round every page: the tabs, undo and redo, and the errors of the last save.

import { PAGES, StartPage } from "./pages.js";
import { GameName } from "./parts/game-name.js";
import { Icon } from "./parts/icon.js";
import { dropError, Messages } from "./parts/messages.js";
import { merged, ProblemLines, useProblemRows } from "./parts/problems.js";
import { address, place } from "./place.js";
import { connected, followStatus, STOPPED, saving, status, stepHistory } from "./server.js";
import { OwnCopyOffer } from "./start/opening.js";
import { counted, html, isTyping, render, useEffect } from "./ui.js";

function Tabs({ page, at }) {
  return html`<nav aria-label="Steps">
    ${Object.entries(PAGES).map(
      ([name, { title }]) =>
        html`<a href=${address({ page: name, component: at.component, row: at.row })}
          aria-current=${name === page ? "page" : undefined}>${title}</a>`,
    )}
  </nav>`;
}

function HistoryButton({ direction, label, name }) {
  return html`<button type="button" class="quiet square" disabled=${!label} aria-label=${name}
    title=${label ? `${name}: ${label}` : name} onClick=${() => stepHistory(direction)}>
    <${Icon} name=${direction} />
  </button>`;
}

function Saved({ game }) {
  const busy = saving.use() > 0;
  const words = game.bundled ? "An example" : busy ? "Saving…" : "Saved";
  return html`<span class="saved soft" title=${`In ${game.folder}`}>${words}</span>`;
}

function Alarm({ game }) {
  if (!connected.use()) return html`<div class="alarm" role="alert"><b>${STOPPED}</b></div>`;
  const errors = game?.problems.filter((problem) => problem.level === "error") ?? [];
  const count = merged(errors).length;
  if (!count) return null;
  return html`<div class="alarm" role="alert">
    <div tabindex="0">
      <b>${counted(count, "error")} ${count > 1 ? "stop" : "stops"} this game from printing</b>
      <${ProblemLines} problems=${errors} />
    </div>
    ${game.undo && !game.saved_elsewhere && html`<button type="button" onClick=${() => stepHistory("undo")}>Undo: ${game.undo}</button>`}
  </div>`;
}

function Studio() {
  const [now, at] = [status.use(), place.use()];
  const game = now?.game;
  const starting = !game || at.page === "start";
  const page = at.page in PAGES ? at.page : Object.keys(PAGES)[0];
  useEffect(() => {
    document.title = starting ? "Punchboard" : `${game.name} · Punchboard`;
  }, [starting, game?.name]);
  useEffect(() => () => dropError(), [at.page]);
  useProblemRows(game);
  const view = starting ? StartPage : PAGES[page].view;
  return html`
    <header class="top">
      <a class="home" href="#/start" title="Start or open another game">
        <img src="/static/mark.svg" alt="Start" width="28" height="28" />
      </a>
      <${GameName} game=${game} />
      ${
        game &&
        html`<${Tabs} page=${starting ? "" : page} at=${at} />
          <div class="history">
            <${Saved} game=${game} />
            <${HistoryButton} direction="undo" name="Undo" label=${game.undo} />
            <${HistoryButton} direction="redo" name="Redo" label=${game.redo} />
          </div>`
      }
    </header>
    ${game?.bundled && !starting && html`<${OwnCopyOffer} />`}
    <${Alarm} game=${game} />
    <main>${now && view && html`<${view} key=${game?.key} game=${game} at=${at} />`}</main>
    <${Messages} />
  `;
}

// While a box is being typed in, these keys undo the typing.
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event.target) || !status.get()?.game) return;
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  stepHistory(key === "y" || event.shiftKey ? "redo" : "undo");
});
// A file that is dropped beside its target would take the page's place.
for (const kind of ["dragover", "drop"]) {
  addEventListener(
    kind,
    (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
}
addEventListener("beforeunload", (event) => saving.get() && event.preventDefault());

render(html`<${Studio} />`, document.getElementById("studio"));
followStatus();
