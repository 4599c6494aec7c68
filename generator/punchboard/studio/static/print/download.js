// Hands a file from the server to the browser's downloads.

import { say } from "../parts/messages.js";
import { send } from "../server.js";
import { useState } from "../ui.js";

const KEPT_FOR = 60_000; // milliseconds

function fileName(response) {
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^";]+)/)[1];
}

/** Gives the file's name. */
export async function download(path, body) {
  const response = await send(path, body);
  const [href, name] = [URL.createObjectURL(await response.blob()), fileName(response)];
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
  return name;
}

/** Gives whether a task is running, and a way to run one. A refusal is shown to the user. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  async function run(task) {
    if (busy) return;
    setBusy(true);
    await task().catch(({ message }) => say(message, { error: true }));
    setBusy(false);
  }
  return [busy, run];
}
