// What is needed once a play: inviting phones, changing seat or order, and ending early.

import { sign } from "./appearance.js";
import { button, h } from "./dom.js";
import { abandon, correctResult, endByHand } from "./ending.js";
import { said } from "./fields.js";
import { openLog } from "./log.js";
import { loadPieces, printed } from "./pieces.js";
import { openScoreSheet } from "./score_sheet.js";
import { seatPicker } from "./seats.js";
import { openOrder, switchTimer } from "./turns.js";

export function invitation({ boot, state }) {
  return h(
    "div.invitation",
    null,
    h("img", { src: boot.qr, alt: "The QR code of this table" }),
    h("p.soft", null, "Scan this, or open ", h("b", null, new URL(boot.link).host), " and type"),
    h("p.code", null, `${state.code.slice(0, 5)}-${state.code.slice(5)}`),
  );
}

export const invite = (phone) => phone.open("Join this table", () => invitation(phone));

function facts({ state, settings, artists }) {
  const fact = ([label, value]) =>
    value !== "" && h("div", null, h("dt", null, label), h("dd", null, value));
  const set = settings.map((one) => [one.label, said(state.settings[one.name])]);
  const credit = `Icons by ${artists.join(", ")} of game-icons.net, CC BY 3.0.`;
  return [
    h(
      "dl.facts",
      null,
      [...set, ["Version", state.version], ["Build", printed.build ?? ""]].map(fact),
    ),
    artists.length > 0 && h("p.soft.credit", null, credit),
  ];
}

function openMenu(phone) {
  const item = (label, open, disabled) =>
    button("", { key: label, onclick: () => open(phone), disabled }, label);
  phone.open("This table", () => {
    const { status } = phone.state;
    const finished = status === "finished";
    return [
      h("p.caption", null, "This phone is for"),
      seatPicker(phone, () => phone.close()),
      h(
        "div.pair.apart",
        { key: "views" },
        phone.score_is !== "0" && item("Score sheet", openScoreSheet),
        finished
          ? item("Change the result", correctResult, !phone.mayAmend)
          : item("Turn order", openOrder, !phone.live || phone.names.length < 2),
        !finished && item(phone.forecast.pausedAt ? "Play on" : "Pause", switchTimer, !phone.live),
      ),
      h(
        "p.caption.apart",
        { key: "stopping" },
        phone.live ? "Stop early" : "Not a real play?",
        h("small", null, "An abandoned play keeps its notes, and stays out of the statistics."),
      ),
      h(
        "div.pair",
        { key: "ends" },
        // Neither ever leaves, or the other would slide under a finger.
        item("End the game", endByHand, !phone.live),
        item(
          "Abandon the play",
          abandon,
          status === "abandoned" || (finished && !phone.boot.hosting),
        ),
      ),
      phone.boot.hosting && h("a.button", { href: "/" }, "All games and tables"),
      facts(phone),
    ];
  });
  phone.claimSeat();
  loadPieces(phone);
}

export function tools(phone) {
  const tool = (name, label, open) =>
    button(".plain", { "aria-label": label, title: label, onclick: () => open(phone) }, sign(name));
  return [
    tool("qr", "Invite", invite),
    tool("log", "Log", openLog),
    tool("menu", "Menu", openMenu),
  ];
}
