// Browses this computer's folders for a game, a spreadsheet or pictures, to use where they are.

import { Icon } from "../parts/icon.js";
import { Dialog } from "../parts/messages.js";
import { useQuery } from "../server.js";
import { counted, html, useLayoutEffect, useRef, useState } from "../ui.js";

const KINDS = { folder: ["next", ""], game: ["stack", "Game"], table: ["grid", "Spreadsheet"] };

/** `onOpen` is given a path and its kind. */
export function FolderDialog({ onOpen, onClose }) {
  const [[path, setPath], list] = [useState(""), useRef()];
  const { data, error } = useQuery(`/api/folder?${new URLSearchParams({ path })}`);
  useLayoutEffect(() => list.current.querySelector("button")?.focus(), [data?.path]);
  const item = ({ name, path, kind }) => html`<li key=${path}>
    <button type="button" class="quiet" onClick=${() => (kind === "folder" ? setPath(path) : onOpen(path, kind))}>
      <${Icon} name=${KINDS[kind][0]} /><span class="spring">${name}</span><small>${KINDS[kind][1]}</small>
    </button>
  </li>`;
  return html`<${Dialog} title="Open from this computer" wide onClose=${onClose}>
    <div class="bar">
      ${Object.entries(data?.places ?? {}).map(
        ([name, its]) =>
          html`<button type="button" aria-pressed=${its === data.path} onClick=${() => setPath(its)}>${name}</button>`,
      )}
    </div>
    <div class="bar">
      <button type="button" class="square" aria-label="Up one folder" disabled=${!data?.parent}
        onClick=${() => setPath(data.parent)}><${Icon} name="up" /></button>
      <input class="spring" aria-label="Folder" key=${data?.path} defaultValue=${data?.path}
        onKeyDown=${({ key, target }) => key === "Enter" && setPath(target.value)} />
    </div>
    ${error && html`<p class="problem error" role="alert">${error.message}</p>`}
    <ul class="disk-items" ref=${list}>
      ${data?.items.map(item)}
      ${data?.items.length === 0 && html`<li class="soft">No games, spreadsheets or folders here.</li>`}
      ${data?.more > 0 && html`<li class="soft">And ${data.more} more. Type the path to reach them.</li>`}
    </ul>
    <div class="bar">
      <small class="spring">It is used where it is. Your changes to its design are saved beside it.</small>
      ${data?.is_game && html`<button type="button" class="primary" onClick=${() => onOpen(data.path, "game")}>Open this game</button>`}
      ${
        data?.pictures > 0 &&
        !data.is_game &&
        html`<button type="button" onClick=${() => onOpen(data.path, "game")}>Use ${counted(data.pictures, "picture")} as cards</button>`
      }
    </div>
  <//>`;
}
