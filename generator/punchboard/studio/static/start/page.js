// The start page: make a game from what you have, go back to one, or copy an example.

import { Icon } from "../parts/icon.js";
import { useQuery } from "../server.js";
import { html, spoken, useState } from "../ui.js";
import { FolderDialog } from "./folders.js";
import { copyExample, openGame } from "./opening.js";
import { forServer, SourceChoices } from "./sources.js";

const [PIECES, NEW_DECK] = [{ page: "pieces" }, { page: "data", show: "themes" }];

const FILE_WORDS = /(\s+(cards|deck|sheet ?\d+|final|v\d+(\.\d+)*|\(\d+\)))+$/i;

/** The game's name in a file's: "Last Boat - cards v3" is of the game Last Boat. */
const nameFrom = (file) => spoken(file.replaceAll("-", " ")).replace(FILE_WORDS, "");

function Example({ source, name, about }) {
  return html`<li>
    <div class="example-pieces">
      ${[0, 1].map((place) => html`<img src="/examples/${source}/${place}.png" alt="" loading="lazy" />`)}
    </div>
    <h3>${name}</h3>
    <p class="soft">${about}</p>
    <div class="bar">
      <button type="button" aria-label="Look at ${name}" onClick=${() => openGame("open", { source }, PIECES)}>Look</button>
      <button type="button" aria-label="Make a copy of ${name}" onClick=${() => copyExample(source, PIECES)}>Make a copy</button>
    </div>
  </li>`;
}

export function StartPage() {
  const { data } = useQuery("/api/start");
  const [[name, setName], [browsing, setBrowsing]] = [useState(""), useState(false)];
  async function make(given) {
    const title = name.trim() || nameFrom(given.name);
    const body = forServer(given).then((source) => ({ name: title, source }));
    await openGame("new", body, NEW_DECK);
  }
  function open(source, kind) {
    setBrowsing(false);
    openGame("open", { source }, kind === "table" ? NEW_DECK : PIECES);
  }
  return html`<div class="start">
    <section class="new-game">
      <div class="bar">
        <h2 class="spring">Make a game</h2>
        <input aria-label="The new game's name" placeholder="Its name, if it has one" maxlength="80" value=${name}
          onInput=${({ target }) => setName(target.value)} />
      </div>
      <${SourceChoices} onSource=${make} emptyWords="Begin empty" />
      <small>
        A new game gets its own folder in <b>${data?.folder}</b>, with a copy of your file.
        To keep working in the file where it is, open it from this computer.
      </small>
    </section>
    <section class="recent">
      <div class="bar"><h2>Your games</h2></div>
      <ul>
        ${data?.recent.map(
          ({ source, name, place }) => html`<li key=${source}>
            <button type="button" class="quiet" title=${place} onClick=${() => open(source)}>
              <b>${name}</b><small><bdi>${place}</bdi></small>
            </button>
          </li>`,
        )}
        ${data?.recent.length === 0 && html`<li class="soft">The games that you open will be listed here.</li>`}
      </ul>
      <button type="button" onClick=${() => setBrowsing(true)}><${Icon} name="search" />Open from this computer…</button>
    </section>
    <section class="examples">
      <h2>Or start from a finished game</h2>
      <ul>${data?.examples.map((example) => html`<${Example} key=${example.source} ...${example} />`)}</ul>
    </section>
    ${browsing && html`<${FolderDialog} onOpen=${open} onClose=${() => setBrowsing(false)} />`}
  </div>`;
}
