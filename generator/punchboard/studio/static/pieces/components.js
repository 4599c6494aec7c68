// The whole box: adding a component from its picture, and a component's own heading and tools.

import { Face } from "../parts/face.js";
import { Icon } from "../parts/icon.js";
import { Dialog, NameDialog, say } from "../parts/messages.js";
import { address, go } from "../place.js";
import { edit, stepHistory, useQuery } from "../server.js";
import { AddDeckDialog } from "../start/add-deck.js";
import { counted, headed, html, nounFor, useState } from "../ui.js";

const [PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_GAP] = [134, 104, 4]; // screen pixels

function StarterPicture({ faces }) {
  const room = (PICTURE_WIDTH - PICTURE_GAP * (faces.length - 1)) / faces.length;
  return html`<span class="starter-picture">
    ${faces.map((face) => {
      const scale = Math.min(room / face.width, PICTURE_HEIGHT / face.height);
      return html`<${Face} face=${face} scale=${scale} description="" />`;
    })}
  </span>`;
}

export function AddComponent({ onClose }) {
  const { data, error } = useQuery("/api/starters");
  const [deck, setDeck] = useState(null);
  async function add({ name, title }) {
    onClose();
    const label = `Add ${title.toLowerCase()}`;
    const component = (await edit("/api/components/add", { label, name }))?.result;
    if (!component) return;
    go({ component, row: undefined });
    const [page, words] = name === "rules" ? ["design", "Write them"] : ["data", "Edit the table"];
    say(`Added ${title.toLowerCase()}, with examples to replace.`, {
      action: { label: words, act: () => go({ page, component }) },
    });
  }
  if (deck) {
    return html`<${AddDeckDialog} onClose=${onClose} onAdded=${([component]) => go({ component, row: undefined })}>
      <button type="button" onClick=${() => add(deck)}>Begin with example cards</button>
    <//>`;
  }
  return html`<${Dialog} title="Add to the game" wide onClose=${onClose}>
    <div class="starters">
      ${data?.map(
        (
          starter,
        ) => html`<button type="button" key=${starter.name} class="quiet" onClick=${() => (starter.name === "cards" ? setDeck : add)(starter)}>
          <${StarterPicture} faces=${starter.faces} /><b>${starter.title}</b> <small>${starter.about}</small>
        </button>`,
      )}
      ${!data && html`<p class="soft">${error?.message ?? "Drawing…"}</p>`}
    </div>
  <//>`;
}

async function rename(name, to) {
  const label = `Rename ${headed(name)}`;
  if ((await edit("/api/components/rename", { label, name, to }))?.result)
    say(`Renamed, but play.py still asks for "${name}". Change it there too.`, { error: true });
}

async function remove(name) {
  if (!(await edit("/api/components/delete", { label: `Delete ${headed(name)}`, name }))) return;
  say(`Deleted ${headed(name)}. No file was removed from the game's folder.`, {
    action: { label: "Undo", act: () => stepHistory("undo") },
  });
}

export function ComponentHead({ component: { name, kind, size, pieces }, isEditable }) {
  const [renaming, setRenaming] = useState(false);
  const count = pieces.reduce((sum, piece) => sum + piece.count, 0);
  const about = `${counted(count, nounFor(kind))} · ${size}`;
  const link = (page, words) =>
    html`<a href=${address({ page, component: name })} aria-label="${words}: ${headed(name)}">${words}</a>`;
  return html`<div class="component-head">
    <h2>${headed(name)}</h2>
    <small>${about}</small>
    <span class="component-tools">
      ${kind === "rules" ? link("design", "Write") : [link("data", "Edit table"), link("design", "Change look")]}
      ${
        isEditable &&
        html`<button type="button" class="quiet" aria-label="Rename ${headed(name)}" onClick=${() => setRenaming(true)}>Rename</button>
          <button type="button" class="quiet square" aria-label="Delete ${headed(name)}" title="Delete" onClick=${() => remove(name)}><${Icon} name="remove" /></button>`
      }
    </span>
    ${renaming && html`<${NameDialog} title="Rename ${headed(name)}" name=${headed(name)} onName=${(to) => rename(name, to)} onClose=${() => setRenaming(false)} />`}
  </div>`;
}
