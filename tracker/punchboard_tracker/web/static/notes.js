// A note on this turn, and on a piece if the writer picks one by its name or picture.

import { sign } from "./appearance.js";
import { button, h } from "./dom.js";
import { likeness, loadPieces, printed } from "./pieces.js";
import { recall, remember } from "./storage.js";

const MOST_SHOWN = 60;

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function picker(phone, sought, seek, pick) {
  const words = plain(sought).split(/\s+/);
  const fits = (piece) =>
    words.every((word) => plain(`${piece.title} ${piece.component}`).includes(word));
  // A rules sheet or a box has no title of its own, and is seldom what a note is about.
  const untitled = (piece) => piece.title === piece.component;
  const found = printed.pieces.filter(fits).sort((a, b) => untitled(a) - untitled(b));
  const tile = (piece) =>
    button(
      ".piece",
      { key: piece.id, onclick: () => pick(piece) },
      likeness(phone, piece),
      piece.title,
      piece.component !== piece.title && h("small", null, piece.component),
    );
  const search = {
    type: "search",
    "aria-label": "Find a piece",
    placeholder: "About a piece? Find it by name",
  };
  const more = found.length - MOST_SHOWN;
  return [
    h("input", {
      ...search,
      key: "search",
      value: sought,
      oninput: (event) => seek(event.target.value),
    }),
    h("div.pieces", { key: "pieces" }, found.slice(0, MOST_SHOWN).map(tile)),
    more > 0 && h("p.soft", null, `And ${more} more. Type a name to find them.`),
    !found.length && h("p.soft", null, "No piece has that name."),
  ];
}

export function openNote(phone) {
  const name = `${phone.state.code}:note`;
  const turn = phone.turn;
  let [draft, sought] = [recall(name) ?? { text: "", piece: null }, ""];
  const edit = (change) => {
    draft = { ...draft, ...change };
    remember(name, draft);
    phone.draw();
  };
  const seek = (text) => {
    sought = text;
    phone.draw();
  };
  const save = () => {
    const { text, piece } = draft;
    const event = { type: "note", text, piece: piece?.id, turn, player: phone.own ?? undefined };
    phone.send(event, `Note: ${text}`);
    remember(name, null);
    phone.close();
  };
  const chosen = (piece) =>
    h(
      "div.chosen",
      { key: "chosen" },
      likeness(phone, piece),
      h("b", null, piece.title),
      button(
        ".plain",
        { "aria-label": "Choose no piece", onclick: () => edit({ piece: null }) },
        sign("close"),
      ),
    );
  // In the sheet's heading, where no keyboard covers it.
  const action = () =>
    button(".primary", { disabled: !draft.text.trim(), onclick: save }, "Save note");
  const view = () => [
    h("textarea", {
      "aria-label": "Note",
      placeholder: "What did you notice?",
      rows: 3,
      autofocus: true,
      maxlength: phone.boot.longest_note,
      value: draft.text,
      oninput: (event) => edit({ text: event.target.value }),
    }),
    draft.piece
      ? chosen(draft.piece)
      : printed.pieces.length > 0 && picker(phone, sought, seek, (piece) => edit({ piece })),
  ];
  phone.open(`A note on ${phone.turn_name} ${turn}`, view, { action });
  loadPieces(phone);
}
