// Adds a deck to the game that is open. Any page can use these.

import { Dialog, say } from "../parts/messages.js";
import { edit } from "../server.js";
import { html, useState } from "../ui.js";
import { forServer, SourceChoices } from "./sources.js";

/** Takes a source, as sources.js gives it. Gives the new components' names, or null if refused. */
export async function addDeck(given) {
  const source = await forServer(given).catch(({ message }) => say(message, { error: true }));
  const answer =
    source && (await edit("/api/decks", { label: "Add a deck", name: given.name ?? "", source }));
  return answer?.result ?? null;
}

/** `onAdded` is given the new components' names. Any children are buttons for other ways. */
export function AddDeckDialog({ onAdded, onClose, children }) {
  const [name, setName] = useState("");
  async function add(source) {
    const names = await addDeck({ ...source, name: name.trim() || source.name });
    onClose();
    if (names) onAdded(names);
  }
  return html`<${Dialog} title="Add a deck" wide onClose=${onClose}>
    <div class="asking">
      <label>Name<input data-first placeholder="Events, Treasures…" maxlength="60" value=${name}
        onInput=${({ target }) => setName(target.value)} /></label>
    </div>
    <${SourceChoices} onSource=${add} emptyWords="Begin empty" />
    ${children && html`<div class="buttons">${children}</div>`}
  <//>`;
}
