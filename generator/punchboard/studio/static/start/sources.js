// The ways to hand over a deck: dropped or chosen files, pasted cells, a link, or nothing.
// Each gives a source, `{name, files, text}`.

import { say } from "../parts/messages.js";
import { asUpload } from "../server.js";
import { html, useEffect, useRef, useState } from "../ui.js";

const USABLE = /\.(csv|tsv|txt|json|xlsx|xlsm|xls|ods|png|jpe?g|webp|svg|gif|bmp|tiff?|ya?ml)$/i;
export const TABLE = /\.(csv|tsv|xlsx|xlsm|xls|ods|txt|json)$/i;
const [MOST_BYTES, MOST_FILES] = [100_000_000, 2000];

const entriesIn = (reader) =>
  new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));

async function gather(entry, path, found) {
  if (entry.name.startsWith(".") || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise((resolve) => entry.file(resolve, () => resolve(null)));
    if (file) found.push({ path: path + entry.name, file });
    return;
  }
  const reader = entry.createReader();
  for (let some = await entriesIn(reader); some.length; some = await entriesIn(reader))
    for (const inner of some) await gather(inner, `${path}${entry.name}/`, found);
}

/** The source of some files. One folder that holds them all gives its name, and is then left out. */
function sourceOf(found) {
  const folder = found[0]?.path.match(/^([^/]+)\//)?.[1];
  const inOne = folder && found.every(({ path }) => path.startsWith(`${folder}/`));
  const files = found.map(({ path, file }) => ({
    path: inOne ? path.slice(folder.length + 1) : path,
    file,
  }));
  const table = files.find(({ path }) => TABLE.test(path))?.file.name.replace(TABLE, "");
  return { name: inOne ? folder : (table ?? "Pictures"), files };
}

/** Call this during the drop, after which a browser no longer hands the files over. */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const given = items.map((item) => [item.webkitGetAsEntry?.(), item.getAsFile()]);
  const found = [];
  for (const [entry, file] of given) {
    if (entry?.isDirectory) await gather(entry, "", found);
    else if (file) found.push({ path: file.name, file });
  }
  return sourceOf(found);
}

/** A source as the server takes it. It throws if there is too much. */
export async function forServer({ files = [], text = "" }) {
  const usable = files.length > 1 ? files.filter(({ path }) => USABLE.test(path)) : files;
  if (files.length && !usable.length)
    throw new Error("There is no spreadsheet or picture in this.");
  if (
    usable.length > MOST_FILES ||
    usable.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES
  )
    throw new Error(
      "This is too much to copy. On the start page, choose Open from this computer to use it where it is.",
    );
  const read = async ({ path, file }) => ({ ...(await asUpload(file)), name: path });
  return { text, files: await Promise.all(usable.map(read)) };
}

/** `onSource` gives a promise, and until that is kept nothing else is taken. */
export function SourceChoices({ onSource, emptyWords }) {
  const [files, folder, zone, take] = [useRef(), useRef(), useRef(), useRef()];
  const [[busy, setBusy], [over, setOver]] = [useState(false), useState(false)];
  take.current = async (coming) => {
    if (busy) return;
    setBusy(true);
    const source = await coming;
    if (source.files?.length === 0) say("That folder is empty.", { error: true });
    else await onSource(source);
    setBusy(false);
  };
  // Anywhere on the page will do, for a drop and for a paste.
  useEffect(() => {
    const hasFiles = (event) => event.dataTransfer.types.includes("Files");
    const listeners = {
      dragover: (event) => setOver(hasFiles(event)),
      dragleave: () => setOver(false),
      drop(event) {
        setOver(false);
        if (!hasFiles(event)) return;
        event.preventDefault();
        event.stopPropagation();
        take.current(droppedFiles(event.dataTransfer));
      },
      paste(event) {
        const text = event.clipboardData.getData("text/plain");
        const isName = event.target.closest?.("input") && !zone.current.contains(event.target);
        if (!text.trim() || (isName && !/\n.|^https?:\/\//.test(text))) return;
        event.preventDefault();
        take.current({ name: "", text });
      },
    };
    const each = (act) => {
      for (const [kind, listener] of Object.entries(listeners)) act(kind, listener, true);
    };
    each(addEventListener);
    return () => each(removeEventListener);
  }, []);
  const chosen = ({ target }) => {
    const found = [...target.files].map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    target.value = "";
    if (found.length) take.current(sourceOf(found));
  };
  const typed = ({ key, target }) =>
    key === "Enter" && target.value.trim() && take.current({ name: "", text: target.value });
  return html`<div class="sources ${over ? "over" : ""}" ref=${zone} aria-busy=${busy}>
    <svg viewBox="0 0 132 56" aria-hidden="true">
      <path d="M2 8h48v40H2zM2 18h48M2 28h48M2 38h48M20 8v40M60 28h16m-6-6 6 6-6 6" />
      <rect x="88" y="10" width="27" height="38" rx="3" transform="rotate(-10 101 48)" />
      <rect x="99" y="9" width="27" height="38" rx="3" transform="rotate(8 112 47)" />
    </svg>
    <h3 role="status">${busy ? "Making your cards…" : "Drop a spreadsheet or a folder of pictures here"}</h3>
    <p class="soft">Each row becomes a card. Excel, CSV and OpenDocument files all work.</p>
    <div class="bar">
      <button type="button" class="primary" disabled=${busy} onClick=${() => files.current.click()}>Choose a spreadsheet…</button>
      <button type="button" disabled=${busy} onClick=${() => folder.current.click()}>Choose a folder…</button>
      <button type="button" disabled=${busy} onClick=${() => take.current({ name: "" })}>${emptyWords}</button>
    </div>
    <input aria-label="Paste cells or a Google Sheets link" onKeyDown=${typed}
      placeholder="Or paste cells, or a Google Sheets link" />
    <input type="file" ref=${files} hidden multiple onChange=${chosen} />
    <input type="file" ref=${folder} hidden webkitdirectory onChange=${chosen} />
  </div>`;
}
