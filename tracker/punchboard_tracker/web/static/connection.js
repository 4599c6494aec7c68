// The line to the host: the latest state it sent, and the taps that it has not yet answered.

import { request } from "./dom.js";
import { recallAll, remember } from "./storage.js";

const SILENCE = 10000; // The host writes at least every four seconds.
const RETRY = 1500;
const READING = 4000; // A refusal that came at once, and has shown this long, has been read.
const TRY_LATER = [429, 502, 503, 504];

const pause = (time) => new Promise((wake) => setTimeout(wake, time));

// A page on plain HTTP has no crypto.randomUUID.
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

export class Connection {
  online = true;
  gone = false;
  /** The ids of the events that this page has sent. */
  own = new Set();
  #sending = false;
  #stream = null;

  constructor(state, changed) {
    this.state = state;
    this.changed = changed;
    this.path = `/api/tables/${state.code}`;
    // Each tap has a key of its own, so that two tabs never write over each other's.
    this.taps = recallAll(`${state.code}:tap:`).sort((a, b) => a.order - b.order);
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

  /** `words` say what the tap is until the host's log does. */
  send(event, words) {
    for (const tap of this.refused) if (Date.now() > tap.readBy) this.drop(tap);
    const order = Math.max(Date.now(), ...this.taps.map((tap) => tap.order + 1));
    const tap = { event: { ...event, id: newId() }, words, order };
    this.taps.push(tap);
    this.own.add(tap.event.id);
    this.#save(tap, tap);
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

  #accept(state) {
    if (state.seq >= this.state.seq) {
      this.state = { ...state, rematch: state.rematch ?? this.state.rematch };
    }
    const logged = new Set(state.log.map((line) => line.id));
    for (const tap of this.taps) if (logged.has(tap.event.id)) this.drop(tap);
    this.changed();
  }

  #setOnline(online) {
    this.online = online;
    this.changed();
  }

  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length) {
      try {
        await this.#deliver(this.waiting[0]);
        this.#setOnline(true);
      } catch {
        this.#setOnline(false);
        await pause(RETRY);
      }
    }
    this.#sending = false;
  }

  async #deliver(tap) {
    const answer = await request(`${this.path}/events`, "POST", tap.event);
    if (TRY_LATER.includes(answer.status)) throw new Error("The host is busy.");
    if (answer.ok) {
      this.taps = this.taps.filter((other) => other !== tap);
      this.#accept(answer.json);
      this.drop(tap);
    } else if (answer.status === 409 && (await this.#isDoneAlready(tap.event))) {
      this.drop(tap);
    } else {
      const repeats = (other) => other.words === tap.words && other.error === answer.json.error;
      for (const other of this.refused) if (other.readBy && repeats(other)) this.drop(other);
      // One that waited in the outbox, or is worth another try, stays until it is dismissed.
      const atOnce = Date.now() - tap.order < READING && answer.status < 500;
      Object.assign(tap, { error: answer.json.error, status: answer.status });
      this.#save(tap, Object.assign(tap, atOnce && { readBy: Date.now() + READING }));
    }
  }

  /** Another phone ended the same turn or step first, which is no news to anyone. */
  async #isDoneAlready({ type, turn, step }) {
    if (type !== "next" && type !== "finish") return false;
    await this.#poll();
    const live = ["playing", "ending"].includes(this.state.status);
    if (type === "next") return !live || turn !== this.state.turn;
    return step === "play" ? !live : this.state.status === "finished";
  }

  async #poll() {
    const answer = await request(this.path);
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
      this.gone = response.status === 404;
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
        this.online = true;
        if (latest) this.#accept(JSON.parse(latest.slice(5)));
      }
      return false;
    } finally {
      clearTimeout(watch);
    }
  }
}
