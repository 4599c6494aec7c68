// What one phone knows: the game's controls, the host's state, and its own seat and taps.

import { Connection } from "./connection.js";
import { recall, remember } from "./storage.js";

// So long after the game moves on, a tap was meant for what was there before.
const BLINK = 700;

export class Phone {
  sheet = null;
  #held = { onward: 0, latest: 0 };

  constructor(boot, draw) {
    Object.assign(this, boot.controls, { boot, draw });
    this.skew = boot.now - Date.now() / 1000;
    this.connection = new Connection(boot.state, () => this.#changed());
    const name = recall("carried");
    const carried = name === true ? "all" : this.names.indexOf(name);
    remember("carried", null);
    /** A seat, "all" for the whole table, or null until the player has said. */
    this.seat = recall(`${this.state.code}:seat`);
    if (this.seat === null && carried !== -1) this.#keepSeat(carried);
    this.focus = this.own ?? this.state.current ?? 0;
    this.seen = { ...this.state, turn: this.turn, current: this.current };
  }

  get state() {
    return this.connection.state;
  }

  get names() {
    return this.state.players.map((player) => player.name);
  }

  get own() {
    return Number.isInteger(this.seat) ? this.seat : null;
  }

  get live() {
    return ["playing", "ending"].includes(this.state.status);
  }

  get over() {
    return ["finished", "abandoned"].includes(this.state.status);
  }

  /** The taps that are neither answered nor taken back. */
  get waiting() {
    const events = this.connection.waiting.map((tap) => tap.event);
    return events.filter((one) => !events.some((other) => other.event === one.id));
  }

  /** The turn, once this phone's own taps have arrived. */
  get turn() {
    const ended = this.waiting.filter((event) => event.type === "next");
    return Math.max(this.state.turn, ...ended.map((event) => event.turn + 1));
  }

  get current() {
    return this.turn > this.state.turn ? this.state.next : this.state.current;
  }

  /** A cell as the host has it, plus what this phone has still to send. Null is the table. */
  value(seat, cell) {
    const holder = this.state.players[seat] ?? { ...this.state, counters: this.state.table };
    let value = { ...holder.counters, ...holder.choices, ...holder.values }[cell];
    for (const event of this.waiting.filter((one) => (one.player ?? null) === seat)) {
      if (event.type === "adjust" && event.counter === cell) value += event.by;
      if (event.type === "choose" && event.name === cell) value = event.value;
    }
    return typeof value === "number" ? Number(value.toFixed(6)) : value;
  }

  send(event, words) {
    const name = this.names[event.player];
    this.connection.send(event, name ? `${name}: ${words}` : words);
  }

  /** Carries the seat's name over to a rematch, where it may sit elsewhere. */
  carrySeat() {
    remember("carried", this.seat === "all" || (this.names[this.own] ?? null));
  }

  sit(seat) {
    this.#keepSeat(seat);
    this.look(this.own ?? this.current ?? 0);
  }

  look(seat) {
    this.focus = seat;
    this.draw();
  }

  /** `view` gives the sheet's content, and is called again on every change. */
  open(title, view) {
    this.sheet = { title, view };
    this.draw();
  }

  close() {
    this.sheet = null;
    this.draw();
  }

  /** "onward" is the way on, and "latest" whatever acts on the last entry, such as Undo. */
  isHeld(what) {
    return Date.now() < this.#held[what];
  }

  hold(what) {
    this.#held[what] = Date.now() + BLINK;
    setTimeout(this.draw, BLINK + 20);
  }

  #keepSeat(seat) {
    this.seat = seat;
    remember(`${this.state.code}:seat`, seat);
  }

  #changed() {
    const { seen, state } = this;
    const moved = state.status !== seen.status;
    if (moved || (this.turn > seen.turn && this.live)) this.hold("onward");
    const isNews = (line) => line.seq > seen.seq && !this.connection.own.has(line.id);
    if (state.log.some(isNews)) this.hold("latest");
    // A phone with no seat goes with the turn, unless it was sent to look at someone else.
    if (this.own === null && this.focus === seen.current) this.focus = this.current ?? this.focus;
    if (moved && state.status !== "playing") {
      navigator.vibrate?.(200);
      scrollTo(0, 0);
    }
    this.seen = { ...state, turn: this.turn, current: this.current };
    this.draw();
  }
}
