// What the page knows: the latest view, the notes, and what the designer has chosen.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const FILTERS = {
  all: () => true,
  changed: (piece) => Boolean(piece.mark),
  problems: (piece) => piece.problems.length > 0,
  notes: (piece, desk) => desk.notesOn(piece.id).length > 0,
};

export class Desk {
  view = null;
  pieces = new Map();
  /** By a piece's id. Those on no piece are under null. */
  notes = new Map();
  notesTrouble = "";
  /** The keys that the server gave the ticked pieces. A removed piece's key waits for an undo. */
  ticks = new Set();
  chosen = null;
  tab = "pieces";
  filter = "all";
  sought = "";
  zoom = 1;

  constructor(draw) {
    this.draw = draw;
  }

  get game() {
    return this.view.game;
  }

  get ticked() {
    return [...this.pieces.values()].filter((piece) => this.ticks.has(piece.key));
  }

  /** Gives the pieces that look different now. The choice follows its piece to a new id. */
  take(view) {
    const before = this.pieces;
    const all = view.game?.components.flatMap((component) => component.pieces) ?? [];
    this.view = view;
    this.pieces = new Map(all.map((piece) => [piece.id, piece]));
    const chosen = before.get(this.chosen)?.key;
    this.chosen = all.find((piece) => piece.key === chosen)?.id ?? null;
    const look = (piece) => piece?.faces.map((face) => face.picture).join();
    return before.size ? all.filter((piece) => look(piece) !== look(before.get(piece.id))) : [];
  }

  takeNotes({ notes, trouble }) {
    this.notes = new Map();
    for (const one of notes) this.notes.set(one.piece, [...this.notesOn(one.piece), one]);
    this.notesTrouble = trouble;
  }

  notesOn(id) {
    return this.notes.get(id) ?? [];
  }

  shows(piece) {
    if (!FILTERS[this.filter](piece, this)) return false;
    if (!this.sought) return true;
    piece.words ??= plain([piece.id, piece.title, ...piece.data.map(([, cell]) => cell)].join(" "));
    const words = plain(this.sought).split(/\s+/);
    return words.every((word) => piece.words.includes(word));
  }

  change(choices) {
    Object.assign(this, choices);
    if (this.view) this.draw();
  }

  choose(id) {
    this.change({ chosen: id === this.chosen ? null : id });
  }

  tick(ids, on) {
    for (const id of ids) this.ticks[on ? "add" : "delete"](this.pieces.get(id).key);
    this.draw();
  }
}
