// What one phone knows: the game's controls, the host's state, and its own seat and taps.

import { Connection } from "./connection.js";
import { newId, request } from "./dom.js";
import { Forecast } from "./forecast.js";
import { recall, remember } from "./storage.js";

// So long after the game moves on, a tap was meant for what was there before.
const BLINK = 700;
// An answer that takes longer than this is not about to come.
const PATIENCE = 1500;
// So many seconds after a play is over, only the host can still change it.
const AFTERMATH = 15 * 60;

export class Phone {
  sheet = null;
  /** The seats that other phones have taken. */
  taken = [];
  #held = {};

  constructor(boot, draw) {
    Object.assign(this, boot.controls, { boot, draw });
    this.skew = boot.now - Date.now() / 1000;
    this.connection = new Connection(boot.state, () => this.#changed());
    this.id = recall("phone") ?? newId();
    remember("phone", this.id);
    const name = recall("carried");
    const carried = name === true ? "all" : this.names.indexOf(name);
    remember("carried", null);
    /** A seat, "all" for the whole table, or null until the player has said. */
    this.seat = recall(`${this.state.code}:seat`);
    if (this.seat === null && carried !== -1) this.#keepSeat(carried);
    this.#predict();
    this.focus = this.own ?? this.current ?? 0;
    this.#see();
  }

  start() {
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.own !== null) this.look(this.own);
    });
    this.connection.start();
    this.claimSeat();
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

  /** The host's clock, in seconds. */
  get now() {
    return Date.now() / 1000 + this.skew;
  }

  /** Whether this phone may undo entries or correct the result. */
  get mayAmend() {
    const { log, ended, rematch } = this.state;
    const closing = log.findLast((line) => ["finish", "ready"].includes(line.type));
    const isFresh = !rematch && this.now - Math.max(ended, closing?.at ?? 0) < AFTERMATH;
    return !this.over || isFresh || this.boot.hosting;
  }

  /** The events that are neither answered nor taken back. */
  get waiting() {
    return this.#standing().map((tap) => tap.event);
  }

  /** Whether the host's answer is not about to come, so that what is unknown has to be shown. */
  get cutOff() {
    const { online, waiting } = this.connection;
    return !online || Date.now() - waiting[0]?.order > PATIENCE;
  }

  /** The turn, once this phone's own taps have arrived. */
  get turn() {
    return this.forecast.now.turn;
  }

  /** A seat, null where nobody has a turn of their own, or undefined if it is not known. */
  get current() {
    return this.forecast.now.current;
  }

  /** What a tap carries, so that the host can tell whether it still means the same. */
  get moment() {
    return this.live ? { turn: this.turn, round: this.forecast.now.round } : {};
  }

  /** A cell as the host has it, plus what this phone has still to send. Null is the table. */
  value(seat, cell) {
    return this.forecast.value(seat, cell);
  }

  send(event, words, more) {
    const name = this.names[event.player];
    this.connection.send(event, name ? `${name}: ${words}` : words, more);
  }

  /** Takes the player's word for whose turn it is. */
  tell(seat) {
    this.told = { turn: this.turn, seat };
    remember(`${this.state.code}:told`, this.told);
    this.focus = this.own ?? seat;
    this.#changed();
  }

  /** Carries the seat's name over to a rematch, where it may sit elsewhere. */
  carrySeat() {
    remember("carried", this.seat === "all" || (this.names[this.own] ?? null));
  }

  sit(seat) {
    this.#keepSeat(seat);
    this.look(this.own ?? this.current ?? 0);
    this.claimSeat();
  }

  /** Tells the host which seat this phone has, and learns which the others have. */
  async claimSeat() {
    const claim = { phone: this.id, seat: this.own };
    const answer = await request(`${this.connection.path}/seat`, "POST", claim).catch(() => null);
    if (!answer?.ok) return;
    this.taken = answer.json.taken;
    this.draw();
  }

  look(seat) {
    this.focus = seat;
    this.draw();
  }

  /** `view` gives the sheet's content, and is called again on every change. */
  open(title, view, options = {}) {
    this.sheet = { title, view, ...options };
    this.draw();
  }

  close() {
    this.sheet = null;
    this.draw();
  }

  /** A button is held for a moment after its own tap, or after it has changed its meaning. */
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

  #standing() {
    const taps = this.connection.waiting;
    const ids = new Set(taps.map((tap) => tap.event.id));
    const undone = new Set(taps.map((tap) => tap.event.event));
    return taps.filter(({ event }) => !undone.has(event.id) && !ids.has(event.event));
  }

  #predict() {
    const name = `${this.state.code}:told`;
    this.told ??= recall(name);
    if (this.told && !this.connection.waiting.length) {
      this.told = null;
      remember(name, null);
    }
    this.forecast = new Forecast(this.boot.controls, this.state, this.#standing(), this.told);
  }

  #see() {
    const { state, turn, connection, seen } = this;
    const current = this.current === undefined ? seen?.current : this.current;
    this.seen = { seq: state.seq, status: state.status, turn, current, online: connection.online };
  }

  #changed() {
    this.#predict();
    const { seen, state, connection } = this;
    const moved = state.status !== seen.status;
    if (moved || (this.turn > seen.turn && this.live)) this.hold("onward");
    const isOwn = (line) => connection.own.some((entry) => entry.event.id === line.id);
    const hasNews = state.log.some((line) => line.seq > seen.seq && !isOwn(line));
    if (hasNews) this.hold("latest");
    const { focus } = this;
    this.#followTurn(moved);
    if (hasNews && this.focus !== focus) this.hold("panel");
    if (moved && state.status !== "playing") {
      navigator.vibrate?.(200);
      scrollTo(0, 0);
    }
    // The host keeps the seats in memory, so it may have forgotten them.
    if (connection.online && !seen.online) this.claimSeat();
    this.#see();
    this.draw();
  }

  #followTurn(moved) {
    const { seen, current, own } = this;
    // A phone with no seat goes with the turn, unless it was sent to look at someone else.
    if (own === null && this.focus === seen.current) this.focus = current ?? this.focus;
    const isNewTurn = this.turn !== seen.turn || current !== seen.current;
    const isForMe = (isNewTurn && current === own) || (moved && !this.live);
    if (own !== null && isForMe) this.focus = own;
  }
}
