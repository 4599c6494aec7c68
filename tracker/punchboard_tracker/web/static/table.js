// The table's page: puts the parts together, and draws them again on every change.

import { applyTheme, sign } from "./appearance.js";
import { banner } from "./banner.js";
import { bgStats } from "./bg_stats.js";
import { bottomBar, refusals } from "./bottom_bar.js";
import { boot, button, h, ignoreBounces, patch } from "./dom.js";
import { feedback } from "./feedback.js";
import { entries } from "./log.js";
import { invitation, invite, tools } from "./menu.js";
import { glance, panel, supply, welcome } from "./overview.js";
import { Phone } from "./phone.js";
import { afterwards, ranks, tieBreak, verdict } from "./results.js";
import { scoreSheetCard } from "./score_sheet.js";
import { scoreboard, teamScores } from "./seats.js";
import { turnQuestion } from "./turns.js";

const part = (id) => document.getElementById(id);
const wide = matchMedia("(min-width: 900px) and (min-height: 500px)");
const dialog = part("sheet");
const phone = new Phone(boot(), draw);

const isSeatless = () => phone.seat === null && !wide.matches && !phone.over;

function duringPlay() {
  const asksTurn = phone.live && phone.cutOff && phone.current === undefined;
  const isAllOnTheSheet = phone.score_sheet && phone.fields.length === 1;
  const controls = [
    // With no seat and no known turn, these would be nobody's in particular.
    !(asksTurn && phone.own === null) && !isAllOnTheSheet && panel(phone),
    supply(phone),
  ];
  return [
    isSeatless() && welcome(phone, () => invite(phone)),
    asksTurn && !phone.forecast.stops && turnQuestion(phone),
    glance(phone),
    teamScores(phone),
    scoreboard(phone),
    phone.score_sheet && scoreSheetCard(phone),
    // A table that plays together mostly changes what it shares.
    phone.cooperative ? controls.reverse() : controls,
  ];
}

const afterPlay = () => [
  phone.state.result && glance(phone),
  ranks(phone),
  tieBreak(phone),
  afterwards(phone),
  phone.score_sheet && scoreSheetCard(phone),
  feedback(phone),
  bgStats(phone),
];

const deleted = () => [
  h(
    "section.card.stack.deleted",
    { role: "alert" },
    h("h2", null, "The host has deleted this table."),
    h("p.soft", null, "Nothing more can be entered here."),
    h(
      "a.button",
      { href: "/" },
      phone.boot.hosting ? "All games and tables" : "Join another table",
    ),
  ),
];

function main() {
  const content = phone.over ? afterPlay() : duringPlay();
  const side = () => [
    h("div.card", null, invitation(phone)),
    h("div.card", null, h("h2", null, "Log"), entries(phone, phone.state.log)),
  ];
  return [
    phone.over ? verdict(phone) : banner(phone),
    h("div.content", null, content),
    wide.matches && h("div.side", { key: "side" }, side()),
  ];
}

function drawSheet() {
  const { sheet } = phone;
  const close = button(
    ".plain",
    { "aria-label": "Close", onclick: () => phone.close() },
    sign("close"),
  );
  const title = sheet && h("h2", { id: "sheet-title" }, sheet.title);
  const head = sheet && h("header", null, title, sheet.action?.(), close);
  dialog.classList.toggle("typing", Boolean(sheet?.action));
  patch(
    dialog,
    sheet ? [h("div.sheet", { key: sheet.title }, head, refusals(phone), sheet.view())] : [],
  );
  if (sheet && !dialog.open) dialog.showModal();
  if (!sheet && dialog.open) dialog.close();
}

function draw() {
  const { gone } = phone.connection;
  if (gone) phone.sheet = null;
  patch(part("tools"), gone ? [] : tools(phone));
  patch(part("table"), gone ? deleted() : main());
  patch(part("bottom"), gone ? [] : bottomBar(phone));
  drawSheet();
}

/** An iPhone's keyboard covers the page without resizing it. Only the visual viewport tells. */
function fitSheet() {
  dialog.style.setProperty("--visible", `${visualViewport.height}px`);
  dialog.style.setProperty("--scrolled", `${visualViewport.offsetTop}px`);
}

dialog.addEventListener("close", () => dialog.open || phone.close());
dialog.addEventListener("mousedown", (event) => event.target === dialog && phone.close());
ignoreBounces();
wide.onchange = draw;
applyTheme(document.documentElement, phone.accent, phone.font);
for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fitSheet);
phone.start();
setInterval(
  () => isSeatless() && !document.hidden && !phone.connection.gone && phone.claimSeat(),
  3000,
);
setInterval(() => !phone.over && !document.hidden && draw(), 1000);
