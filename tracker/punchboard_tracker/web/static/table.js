// The table's page: puts the parts together, and draws them again on every change.

import { applyTheme, sign } from "./appearance.js";
import { bottomBar, refusals } from "./bottom_bar.js";
import { boot, button, h, ignoreBounces, patch } from "./dom.js";
import { feedback } from "./feedback.js";
import { entries } from "./log.js";
import { invitation, invite, tools } from "./menu.js";
import { banner, glance, panel, scoreboard, supply, welcome } from "./overview.js";
import { Phone } from "./phone.js";
import { afterwards, ranks, verdict } from "./results.js";

const part = (id) => document.getElementById(id);
const wide = matchMedia("(min-width: 900px) and (min-height: 500px)");
const dialog = part("sheet");
const phone = new Phone(boot(), draw);

function main() {
  const asking = phone.seat === null && !wide.matches;
  const content = phone.over
    ? [ranks(phone), afterwards(phone), feedback(phone)]
    : [
        asking && welcome(phone, () => invite(phone)),
        glance(phone),
        scoreboard(phone),
        panel(phone),
        supply(phone),
      ];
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
  const head = sheet && h("header", null, h("h2", { id: "sheet-title" }, sheet.title), close);
  patch(
    dialog,
    sheet ? [h("div.sheet", { key: sheet.title }, head, refusals(phone), sheet.view())] : [],
  );
  if (sheet && !dialog.open) dialog.showModal();
  if (!sheet && dialog.open) dialog.close();
}

function draw() {
  patch(part("tools"), tools(phone));
  patch(part("table"), main());
  patch(part("dock"), bottomBar(phone));
  drawSheet();
}

dialog.addEventListener("close", () => dialog.open || phone.close());
dialog.addEventListener("mousedown", (event) => event.target === dialog && phone.close());
ignoreBounces();
wide.onchange = draw;
applyTheme(document.documentElement, phone.accent, phone.font);
phone.connection.start();
setInterval(() => phone.live && !document.hidden && draw(), 1000);
