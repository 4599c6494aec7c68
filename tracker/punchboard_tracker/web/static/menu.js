// What is needed once a play: inviting phones, changing seat, and ending early.

import { sign } from "./appearance.js";
import { button, h } from "./dom.js";
import { said } from "./fields.js";
import { openLog } from "./log.js";
import { seatPicker } from "./overview.js";
import { loadPieces, printed } from "./pieces.js";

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
  const end = (event, label, disabled) => {
    const onclick = () => {
      phone.close();
      phone.send(event, label);
    };
    return button("", { key: label, onclick, disabled }, label);
  };
  phone.open("This table", () => [
    h("p.caption", null, "This phone is for"),
    seatPicker(phone, () => phone.close()),
    h(
      "p.caption.stopping",
      { key: "stopping" },
      phone.live ? "Stop early" : "Not a real play?",
      h("small", null, "An abandoned play keeps its notes, and stays out of the statistics."),
    ),
    h(
      "div.pair",
      { key: "ends" },
      // Neither ever leaves, or the other would slide under a finger.
      end({ type: "finish", step: "play" }, "End the game", !phone.live),
      end({ type: "abandon" }, "Abandon the play", phone.state.status === "abandoned"),
    ),
    phone.boot.hosting && h("a.button", { href: "/" }, "All games and tables"),
    facts(phone),
  ]);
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
