// The history's pages: the game's colour, and times as the reader's clock shows them.

import { applyTheme } from "./appearance.js";
import { boot } from "./dom.js";

const { accent, font } = boot();
applyTheme(document.body, accent, font);

const day = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
const thisYear = new Intl.DateTimeFormat([], day);
const otherYears = new Intl.DateTimeFormat([], { ...day, year: "numeric" });
for (const time of document.querySelectorAll("time")) {
  const at = new Date(time.dateTime);
  const format = at.getFullYear() === new Date().getFullYear() ? thisYear : otherYears;
  time.textContent = format.format(at);
}

for (const tab of document.querySelectorAll("nav [aria-current]")) {
  const row = tab.parentElement;
  row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}
