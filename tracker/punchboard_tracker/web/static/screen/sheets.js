// The sheets over a play on screen: its whole log, its menu, the invitation, the rules and the board.

import { sign } from "../appearance.js";
import { button, h, patch } from "../dom.js";
import { toggle } from "../questions.js";
import { recall, remember } from "../storage.js";
import { call } from "./connection.js";
import { named, storyLines } from "./story.js";

export const isQuick = () => recall("quick computer") === true;

export class Sheets {
  constructor(page, connection, draw) {
    Object.assign(this, { page, connection, draw, shown: null, log: null });
    this.dialog = document.getElementById("sheet");
    this.dialog.onclose = () => !this.dialog.open && this.show(null);
    this.dialog.onclick = (event) => event.target === this.dialog && this.show(null);
  }

  async show(name) {
    Object.assign(this, { shown: name, log: null });
    this.draw();
    if (name !== "log") return;
    const answer = await call(`${this.connection.path}/log`).catch(() => null);
    this.log = answer?.ok ? answer.json.log : null;
    this.draw();
  }

  redraw() {
    const views = {
      log: this.#log,
      menu: this.#menu,
      phones: this.#phones,
      board: this.#board,
      rules: this.#rules,
    };
    if (!this.shown) return this.dialog.open && this.dialog.close();
    const [title, ...content] = views[this.shown].call(this, this.connection.state);
    const close = { "aria-label": "Close", onclick: () => this.show(null) };
    const head = [h("h2", { id: "sheet-title" }, title), button(".plain", close, sign("close"))];
    patch(this.dialog, [h("div.sheet", { key: this.shown }, h("header", null, head), content)]);
    if (!this.dialog.open) this.dialog.showModal();
  }

  #send(event) {
    this.show(null);
    this.connection.send(event);
  }

  #log(state) {
    const earlier = (this.log ?? []).filter(({ place }) => place < state.log[0]?.place);
    const lines = storyLines(state, [...earlier, ...state.log]);
    const log = lines.length
      ? h("ol", null, lines)
      : h("p.soft", null, "Nothing has happened yet.");
    return ["The log", h("div.story.whole", { tabindex: 0 }, log)];
  }

  #menu(state) {
    const item = (icon, label, onclick) => button(".item", { onclick }, sign(icon), label);
    const { hosting } = this.page;
    const goesOn = state.waiting !== "nothing";
    const hurry = (on) => {
      remember("quick computer", on);
      this.draw();
    };
    return [
      "This play",
      state.players.some((one) => one.computer) &&
        h(
          "div.row",
          null,
          h(
            "span.caption",
            null,
            "Quick computer",
            h("small", null, "No pause to watch its moves."),
          ),
          toggle("Quick computer", isQuick(), hurry),
        ),
      state.rules.length > 0 && item("note", "Read the rules", () => this.show("rules")),
      item("qr", "Play on more phones", () => this.show("phones")),
      state.board?.picture && item("star", "See the whole board", () => this.show("board")),
      goesOn &&
        (hosting || state.players.some((one) => one.mine)) &&
        item("flag", "Abandon this play", () => this.#send({ type: "abandon" })),
      hosting && h("a.button.item", { href: "/" }, sign("dice"), "All games"),
    ];
  }

  #phones(state) {
    const seatRow = (player, seat) => {
      const act = (type, label) =>
        button(
          ".once",
          {
            "aria-label": `${label}: ${player.name}`,
            onclick: () => this.connection.send({ type, seat }),
          },
          label,
        );
      const where = player.mine
        ? "On this phone"
        : player.taken
          ? "On their phone"
          : "On the host’s";
      const canFree = player.mine || this.page.hosting;
      return h(
        "li.row",
        null,
        h("span.caption", null, named(state, seat), h("small", null, where)),
        player.taken ? canFree && act("leave", "Free the seat") : act("sit", "This is me"),
      );
    };
    const { link, qr } = this.page;
    return [
      "Play on more phones",
      h(
        "div.invitation",
        null,
        h("img", { src: qr, alt: `A QR code for ${link}` }),
        h("p.soft", null, `Scan this, or open ${new URL(link).host} and type`),
        h("p.code", null, `${state.code.slice(0, 5)}-${state.code.slice(5)}`),
      ),
      h(
        "ul",
        null,
        state.players.map((one, seat) => !one.computer && seatRow(one, seat)),
      ),
    ];
  }

  #rules({ rules }) {
    const page = (picture, place) =>
      h("img", {
        src: `${this.connection.path}/pictures/${picture}.svg`,
        alt: `Page ${place + 1}`,
      });
    return [
      "The rules",
      h("small", null, "As printed. Slide sideways for the rest of a page."),
      h("div.pages", { tabindex: 0 }, rules.map(page)),
    ];
  }

  #board({ board }) {
    const src = `${this.connection.path}/pictures/${board?.picture}.svg`;
    return ["The whole board", h("div.unfolded", null, h("img", { src, alt: "The board" }))];
  }
}
