// The connection to the host: the latest state it sent, and the taps that it has not yet answered.

import { newId, pause, request } from "./dom.js";
import { recall, recallAll, remember } from "./storage.js";

const SILENCE = 10000; // The host writes at least every four seconds.
const RETRY = 1500;
const READING = 4000; // A refusal that came at once, and has shown this long, has been read.
const GRACE = 4000; // After an outage, other phones have this long to end their own turns.
const TRY_LATER = [429, 502, 503, 504];
const MOST_REMEMBERED = 40;
const NO_DICE = "The host throws the dice, and this phone is offline. Use real ones for now.";

/**
 * A tap is an `event` with the `words` that stand for it until the host's log does. It may be:
 * - `delayed`, if it has waited through an outage;
 * - `implied`, if it ends an earlier player's turn because a later player said that it was theirs;
 * - an undo, with the event that it `undoes`;
 * - refused, with an `error` and a `status`.
 */
export class Connection {
  online = true;
  gone = false;
  #sending = false;
  #stream = null;
  #backAt = 0;

  constructor(state, changed) {
    this.state = state;
    this.changed = changed;
    this.path = `/api/tables/${state.code}`;
    // Each tap has a key of its own, so that two tabs never write over each other's.
    this.taps = recallAll(`${state.code}:tap:`).sort((a, b) => a.order - b.order);
    for (const tap of this.taps) tap.delayed = true;
    /** This phone's latest entries, each with its `seq` and `undone` once the log has it. */
    this.own = recall(`${state.code}:own`) ?? [];
  }

  get waiting() {
    return this.taps.filter((tap) => !tap.error);
  }

  get refused() {
    return this.taps.filter((tap) => tap.error);
  }

  start() {
    // A browser gives one host six connections, so a hidden tab lets go of its own.
    document.addEventListener("visibilitychange", () => this.#listen());
    addEventListener("online", () => this.#listen());
    addEventListener("offline", () => this.#stream?.abort());
    this.#accept(this.state);
    this.#listen();
    this.#flush();
  }

  send(event, words, more = {}) {
    for (const tap of this.refused) if (Date.now() > tap.readBy) this.drop(tap);
    const order = Math.max(Date.now(), ...this.taps.map((tap) => tap.order + 1));
    const tap = { ...more, event: { ...event, id: newId() }, words, order, delayed: !this.online };
    this.taps.push(tap);
    if (!tap.implied) this.#keepOwn([...this.own, { event: tap.event, words }]);
    this.#save(tap, tap);
    if (!this.online) this.#giveUpRolls();
    this.changed();
    this.#flush();
  }

  drop(tap) {
    this.taps = this.taps.filter((other) => other !== tap);
    this.#save(tap, null);
    this.changed();
  }

  #save(tap, value) {
    remember(`${this.state.code}:tap:${tap.event.id}`, value);
  }

  #keepOwn(entries) {
    this.own = entries.slice(-MOST_REMEMBERED);
    remember(`${this.state.code}:own`, this.own);
  }

  #forget(tap) {
    this.#keepOwn(this.own.filter((entry) => entry.event.id !== tap.event.id));
  }

  #accept(state) {
    if (state.seq >= this.state.seq) {
      this.state = state;
      this.#markOwn(state.log);
    }
    const logged = new Set(state.log.map((line) => line.id));
    for (const tap of this.taps) if (logged.has(tap.event.id)) this.drop(tap);
    this.changed();
  }

  #markOwn(log) {
    const entry = (id) => this.own.find((one) => one.event.id === id) ?? {};
    for (const line of log) {
      Object.assign(entry(line.id), { seq: line.seq, undone: line.undone });
      if (line.undoes) entry(line.undoes).undone = !line.undone;
    }
    this.#keepOwn(this.own);
  }

  #setOnline(online) {
    if (online && !this.online) this.#backAt = Date.now();
    this.online = online;
    for (const tap of online ? [] : this.waiting) tap.delayed = true;
    this.changed();
  }

  /** Dice that fell minutes after the tap would be of no use to anyone. */
  #giveUpRolls() {
    for (const tap of this.waiting.filter((one) => one.event.type === "roll")) {
      this.#refuse(Object.assign(tap, { delayed: false }), NO_DICE, 409);
    }
  }

  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length && !this.gone) {
      try {
        await this.#deliver(this.waiting[0]);
        this.#setOnline(true);
      } catch {
        this.#giveUpRolls();
        this.#setOnline(false);
        await pause(RETRY);
      }
    }
    this.#sending = false;
  }

  async #deliver(tap) {
    if (tap.implied) await this.#waitForItsPlayer(tap.event);
    const answer = await request(`${this.path}/events`, "POST", tap.event);
    if (TRY_LATER.includes(answer.status)) throw new Error("The host is busy.");
    if (answer.status === 404) {
      this.gone = true;
    } else if (answer.ok) {
      this.taps = this.taps.filter((other) => other !== tap);
      // A rematch is no event, so only the stream's order says which word on it is the latest.
      this.#accept({ ...answer.json, rematch: this.state.rematch });
      this.drop(tap);
    } else {
      const done = answer.status === 409 && (await this.#doneAlready(tap.event));
      // Two phones that end one turn at once agree. After an outage, they may not have meant to.
      if (done && (tap.implied || !tap.delayed)) {
        this.#forget(tap);
        this.drop(tap);
      } else {
        this.#refuse(tap, done || answer.json.error, answer.status);
      }
    }
  }

  async #waitForItsPlayer({ turn }) {
    await this.#poll();
    this.#setOnline(true);
    while (this.state.turn <= turn && Date.now() < this.#backAt + GRACE) await pause(100);
  }

  #refuse(tap, error, status) {
    this.#forget(tap);
    this.#unchoose(tap.event);
    const takingBack = this.waiting.find((other) => other.event.event === tap.event.id);
    if (takingBack) return [tap, takingBack].forEach(this.drop, this);
    const repeats = (other) => other.words === tap.words && other.error === error;
    for (const other of this.refused) if (other.readBy && repeats(other)) this.drop(other);
    // One that waited in the outbox, or is worth another try, stays until it is dismissed.
    const readBy = tap.delayed || status >= 500 ? undefined : Date.now() + READING;
    this.#save(tap, Object.assign(tap, { error, status, readBy }));
  }

  /** A later choice must not blame another phone for the absence of one that was refused. */
  #unchoose({ type, name, player, value, was }) {
    const follows = ({ event }) =>
      event.type === type && event.name === name && event.player === player && event.was === value;
    const later = type === "choose" && this.waiting.slice(1).find(follows);
    if (later) this.#save(later, Object.assign(later, { event: { ...later.event, was } }));
  }

  /** The reason, if this event ends a turn or a step that has been ended already. */
  async #doneAlready({ type, turn, step, result }) {
    const endsStep = type === "ready" || (type === "finish" && step && !result);
    if (type !== "next" && !endsStep) return "";
    await this.#poll();
    const { status } = this.state;
    const live = ["playing", "ending"].includes(status);
    if (type === "next" && turn < this.state.turn) return "It had been ended already.";
    if (step === "scoring" || type === "ready") {
      return status === "finished" ? "The results had been shown already." : "";
    }
    return live ? "" : "Play had ended already.";
  }

  async #poll() {
    const answer = await request(this.path);
    this.gone ||= answer.status === 404;
    if (!answer.ok) throw new Error(answer.json.error);
    this.#accept(answer.json);
  }

  async #listen() {
    this.#stream?.abort();
    this.#stream = null;
    if (document.hidden || this.gone) return;
    const stream = new AbortController();
    this.#stream = stream;
    const polled = await this.#follow(stream).catch(() => false);
    if (this.#stream !== stream) return;
    this.#setOnline(polled);
    await pause(RETRY);
    if (this.#stream === stream) this.#listen();
  }

  /** Read by hand, as an EventSource hides the beats that show a dead line. True if it polled. */
  async #follow(stream) {
    let watch = setTimeout(() => stream.abort(), SILENCE);
    try {
      const response = await fetch(`${this.path}/stream`, { signal: stream.signal });
      this.gone ||= response.status === 404;
      if (response.status === 503) return await this.#poll().then(() => true);
      if (!response.ok) return false;
      const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
      let rest = "";
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        clearTimeout(watch);
        watch = setTimeout(() => stream.abort(), SILENCE);
        const messages = (rest + decoder.decode(read.value, { stream: true })).split("\n\n");
        rest = messages.pop();
        const latest = messages.filter((message) => message.startsWith("data:")).pop();
        if (latest) this.#accept(JSON.parse(latest.slice(5)));
        if (!this.online) this.#setOnline(true);
      }
      return false;
    } finally {
      clearTimeout(watch);
    }
  }
}
