// The history's pages: the game's colour, local times, and importing, joining and deleting.

import { applyTheme } from "./appearance.js";
import { boot } from "./dom.js";
import { change, offerDeleting, showLocalTimes, UNREACHABLE } from "./past_plays.js";
import { recall, remember } from "./storage.js";

const { accent, font, game } = boot();
const find = (selector) => document.querySelector(selector);

/** Opens a game's history at its top, where `news` is shown once. */
function show(next, news) {
  remember("news", news);
  history.scrollRestoration = "manual";
  location.assign(next ? `/history?game=${encodeURIComponent(next)}` : "/history");
}

function complain(card, error) {
  card.querySelector(".trouble")?.remove();
  const said = Object.assign(document.createElement("p"), { className: "trouble" });
  said.setAttribute("role", "alert");
  said.textContent = error.message;
  card.append(said);
  said.scrollIntoView({ block: "nearest" });
}

async function upload(file, most) {
  if (file.size > most) {
    throw new Error(`${file.name} is too large for this page. Use punchboard plays --import.`);
  }
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: file };
  const path = `/api/plays/import?name=${encodeURIComponent(file.name)}`;
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!(response?.ok && answer)) throw new Error(answer?.error ?? UNREACHABLE);
  show(answer.games.includes(game) ? game : (answer.games[0] ?? game), answer.said);
}

function offerImporting(button, picker) {
  button.onclick = () => picker.click();
  picker.onchange = async () => {
    button.disabled = true;
    await upload(picker.files[0], picker.dataset.most).catch((e) => complain(find("#add"), e));
    // Or the same file, once mended, could not be chosen again.
    picker.value = "";
    button.disabled = false;
  };
}

function offerJoining(card) {
  const failed = (error) => complain(card, error);
  card.onsubmit = (event) => {
    event.preventDefault();
    const joined = (answer) => show(answer.game, "The two histories are one now.");
    const wanted = { game: card.querySelector("select").value, history: game };
    change("/api/joined", "POST", wanted).then(joined, failed);
  };
  for (const button of card.querySelectorAll("[data-separate]")) {
    const path = `/api/joined/${encodeURIComponent(button.dataset.separate)}`;
    const separated = () => show(game, "The two histories are apart again.");
    button.onclick = () => change(path, "DELETE").then(separated, failed);
  }
}

applyTheme(document.body, accent, font);
showLocalTimes();
offerDeleting(() => show(game, "The play is deleted."));
if (find("#import")) offerImporting(find("#import"), find("#file"));
if (find("#join")) offerJoining(find("#join"));
if (recall("news")) Object.assign(find(".news"), { textContent: recall("news"), hidden: false });
remember("news", null);

for (const tab of document.querySelectorAll("nav [aria-current]")) {
  const row = tab.parentElement;
  row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}
