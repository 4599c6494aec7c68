// Opens another game, and the offer to copy one that came with Punchboard.

import { say } from "../parts/messages.js";
import { go, place } from "../place.js";
import { ask, status } from "../server.js";
import { html, useState } from "../ui.js";

const PATIENCE = 200; // looks at the status, 25 milliseconds apart

/** Asks `/api/start/WHAT` and goes to the game that it opened. Gives its folder, or null. */
export async function openGame(what, body, to) {
  try {
    const { folder, key } = await ask(`/api/start/${what}`, await body);
    // Until the status names it, a page would ask its questions of the last game.
    for (let look = 0; look < PATIENCE && status.get()?.game?.key !== key; look += 1)
      await new Promise((resolve) => setTimeout(resolve, 25));
    go(to);
    return folder;
  } catch ({ message }) {
    say(message, { error: true });
    return null;
  }
}

export async function copyExample(source, to) {
  const folder = await openGame("copy", { source }, to);
  if (folder) say(`Your own copy is in ${folder}`);
}

export function OwnCopyOffer() {
  const [busy, setBusy] = useState(false);
  async function copy() {
    setBusy(true);
    await copyExample("", place.get());
    setBusy(false);
  }
  return html`<div class="own-copy bar">
    <p>This game came with Punchboard. Look around and print it, or change a copy of your own.</p>
    <button type="button" class="primary" disabled=${busy} onClick=${copy}>Make my own copy</button>
  </div>`;
}
