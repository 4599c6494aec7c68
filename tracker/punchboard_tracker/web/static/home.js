// The host's lists of games and tables: each game's colour and emblem, and deleting a table.

import { applyTheme, picture, sign } from "./appearance.js";
import { boot, patch } from "./dom.js";
import { offerDeleting, showLocalTimes } from "./past_plays.js";

const covers = boot();

for (const card of document.querySelectorAll("[data-game]")) {
  const { accent, icon } = covers[card.dataset.game] ?? {};
  applyTheme(card, accent);
  patch(card.querySelector(".emblem"), [icon ? picture(icon) : sign("dice")]);
}
for (const bin of document.querySelectorAll("[data-delete]")) patch(bin, [sign("bin")]);
showLocalTimes();
offerDeleting(() => location.reload());

// Back would otherwise show the list as it was.
addEventListener("pageshow", (event) => event.persisted && location.reload());
