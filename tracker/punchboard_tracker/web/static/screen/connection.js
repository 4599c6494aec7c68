// Keeps a phone in step with a play on screen, and sends its taps one at a time.

import { newId, pause, request } from "../dom.js";

export const UNREACHABLE = "The tracker cannot be reached. Is it still running?";
const RETRY = 1500;
// A stream can die without a word, as when a phone sleeps.
const CHECK = 10_000;
// Longer than the server waits for a play.py that is stuck.
const PATIENCE = 40_000;

/** A request that may have to wait for play.py. */
export const call = (path, method, body) => request(path, method, body, PATIENCE);

export class Connection {
  constructor(state, changed) {
    Object.assign(this, { state, changed, path: `/api/screens/${state.code}` });
    Object.assign(this, { sending: null, offline: false, gone: false, refusal: "" });
  }

  open() {
    this.#listen();
    setInterval(() => this.#check(), CHECK);
    document.addEventListener("visibilitychange", () => this.#check());
  }

  /** An event names its step, so sending it again and again can answer only that one. */
  async send(event) {
    // A person's tap, such as Undo, waits for the computer's move in hand. A second tap does not.
    if (this.sending && (this.sending.type !== "continue" || event.type === "continue")) return;
    if (this.sending) {
      if (this.queued) return;
      this.queued = event;
      return;
    }
    this.sending = { id: newId(), step: this.state.step, ...event };
    if (event.type !== "continue") this.refusal = "";
    this.changed();
    const answer = await this.#deliver(this.sending);
    const sent = this.sending;
    if (!answer.ok) await this.#check();
    const isLate = this.state.step !== sent.step;
    if (!answer.ok && !isLate && (sent.type !== "continue" || answer.status !== 409))
      this.refusal = answer.json.error;
    this.sending = null;
    if (answer.ok) this.#take(answer.json);
    else this.changed();
    const queued = this.queued;
    this.queued = null;
    if (queued) this.send(queued);
  }

  async #deliver(event) {
    for (;;) {
      const answer = await call(`${this.path}/events`, "POST", event).catch(() => null);
      if (answer && answer.status !== 503) return answer;
      this.#lost();
      await pause(RETRY);
    }
  }

  #listen() {
    const stream = new EventSource(`${this.path}/stream`);
    stream.onmessage = (message) => this.#take(JSON.parse(message.data));
    stream.onerror = async () => {
      stream.close();
      await pause(RETRY);
      await this.#check();
      if (!this.gone) this.#listen();
    };
  }

  async #check() {
    if (this.gone || document.hidden) return;
    const answer = await call(this.path).catch(() => null);
    if (!answer) return this.#lost();
    if (answer.ok) return this.#take(answer.json);
    this.gone = answer.status === 404;
    this.changed();
  }

  #lost() {
    this.offline = true;
    this.changed();
  }

  #take(state) {
    if (state.step > this.state.step) this.refusal = "";
    if (state.seq >= this.state.seq) this.state = state;
    this.offline = false;
    this.changed();
  }
}
