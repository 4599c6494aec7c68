// Joins the page's controls to the desk, and the desk to the server.

import { Desk, FILTERS } from "./desk.js";
import { byId, counted, el, refill } from "./elements.js";
import { drawInspector } from "./inspector.js";
import { drawAlarm, drawNotices } from "./notices.js";
import { drawPieces, reveal } from "./pieces.js";
import { followPointer, forgetSpots } from "./pointing.js";
import { ask, askJson, follow, STOPPED } from "./server.js";
import { download, drawSheets } from "./sheets.js";

const NOTES_EVERY = 3000; // milliseconds
const MOST_REVEALED = 3; // More than this is a change of template, which shows where one is.

const desk = new Desk(draw);
const scrolled = { pieces: 0, sheets: 0 };
let printOptions = "";

function draw() {
  document.body.dataset.tab = desk.tab;
  for (const part of [drawBars, drawAlarm, drawNotices, drawPieces, drawInspector, drawSheets]) {
    part(desk);
  }
}

function drawBars({ game, pieces, ticked }) {
  const all = [...pieces.values()];
  document.title = game ? `${game.name} · Punchboard` : "Punchboard";
  byId("name").textContent = game?.name ?? "Punchboard";
  const edition = game ? [game.version && `version ${game.version}`, `build ${game.build}`] : [];
  byId("edition").textContent = edition.filter(Boolean).join(" · ");
  for (const input of byId("filter").elements) {
    input.nextElementSibling.textContent = all.filter((p) => FILTERS[input.value](p, desk)).length;
  }
  byId("clear-marks").hidden = !all.some(FILTERS.changed) && !game?.removed.length;
  const copies = ticked.reduce((sum, piece) => sum + piece.count, 0);
  byId("ticked").textContent = copies ? `${counted(copies, "piece")} ticked` : "The whole game";
  byId("untick").hidden = !copies;
}

/** The designer's choice of paper stands, until the game file itself makes another. */
function offerPapers({ papers, paper, backs }) {
  const options = JSON.stringify([papers, paper, backs]);
  if (options === printOptions) return;
  printOptions = options;
  refill(byId("paper"), papers, () =>
    Object.entries(papers).map(([value, label]) => Object.assign(el("option", label), { value })),
  );
  [byId("paper").value, byId("backs").value] = [paper, backs];
}

function say(words, state) {
  Object.assign(byId("status"), { textContent: words, className: state });
}

function show(view) {
  const changed = desk.take(view);
  if (view.game) offerPapers(view.game);
  forgetSpots();
  byId("refusal").textContent = "";
  draw();
  if (changed.length && changed.length <= MOST_REVEALED) reveal(changed[0].id);
  const saved = view.saved.slice(0, 3).join(", ");
  say(
    saved ? `${saved} changed at ${new Date().toLocaleTimeString()}` : "Following each save",
    "on",
  );
  readNotes();
}

async function readNotes() {
  const notes = desk.view?.game && (await askJson("/api/notes").catch(() => null));
  if (!notes || JSON.stringify(notes) === readNotes.last) return;
  readNotes.last = JSON.stringify(notes);
  desk.takeNotes(notes);
  draw();
}

const tell = (path) => () => ask(path, {}).catch((refusal) => say(refusal.message, "off"));

const CONTROLS = {
  tab: ({ value }) => {
    const main = document.querySelector("main");
    scrolled[desk.tab] = main.scrollTop;
    desk.change({ tab: value });
    main.scrollTop = scrolled[value];
  },
  filter: ({ value }) => desk.change({ filter: value }),
  search: ({ value }) => desk.change({ sought: value.trim() }),
  zoom: ({ value }) => desk.change({ zoom: 2 ** value }),
  "show-trim": ({ checked }) => document.body.classList.toggle("with-trim", checked),
  "show-safe": ({ checked }) => document.body.classList.toggle("with-safe", checked),
  paper: () => desk.change({}),
  backs: () => desk.change({}),
};
const BUTTONS = {
  "read-again": tell("/api/read-again"),
  "clear-marks": tell("/api/clear-marks"),
  "tick-shown": () => {
    const shown = [...desk.pieces.values()].filter((piece) => piece.count && desk.shows(piece));
    const ids = shown.map((piece) => piece.id);
    desk.tick(ids, true);
  },
  untick: () => desk.change({ ticks: new Set() }),
  download: () => download(desk),
};

for (const [id, act] of Object.entries(CONTROLS)) byId(id).oninput = (event) => act(event.target);
for (const [id, act] of Object.entries(BUTTONS)) byId(id).onclick = act;
document.addEventListener("keydown", ({ key }) => key === "Escape" && desk.choose(null));
setInterval(() => document.hidden || readNotes(), NOTES_EVERY);
followPointer();
follow(show, () => say(STOPPED, "off"));
