// The host's page: each game's colour and emblem, local times, and deleting a table.

import { applyTheme, picture, sign } from "./appearance.js";
import { boot, patch, request } from "./dom.js";

const covers = boot();

for (const card of document.querySelectorAll("[data-game]")) {
  const { accent, icon } = covers[card.dataset.game] ?? {};
  applyTheme(card, accent);
  patch(card.querySelector(".emblem"), [icon ? picture(icon) : sign("dice")]);
}

for (const time of document.querySelectorAll("[data-at]")) {
  const format = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  time.textContent = new Date(time.dataset.at * 1000).toLocaleString([], format);
}

for (const bin of document.querySelectorAll("[data-delete]")) {
  patch(bin, [sign("bin")]);
  // The one step that has no undo, and so the one that asks.
  bin.onclick = async () => {
    if (!confirm("Delete this play, with its notes? This cannot be undone.")) return;
    const answer = await request(`/api/tables/${bin.dataset.delete}`, "DELETE").catch(() => null);
    if (answer?.ok) location.reload();
    else alert(answer?.json.error ?? "The tracker cannot be reached. Is it still running?");
  };
}

// Back would otherwise show the list as it was.
addEventListener("pageshow", (event) => event.persisted && location.reload());
