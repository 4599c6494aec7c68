// How the table will stand once this phone's waiting taps have arrived.
//
// No rule runs here. The host has said what order is coming and what each button adds, and
// whatever does not follow from that is marked as not known.

/** `current` is a seat, null where nobody has a turn of their own, or undefined if not known. */
function position(state) {
  const each = (name) => state.players.map((player) => player[name]);
  return {
    turn: state.turn,
    round: state.round,
    current: state.current,
    order: state.order,
    nextOrder: state.next_order,
    byHand: state.by_hand,
    out: each("out"),
    passed: each("passed").map(Boolean),
    extra: each("extra_turns"),
    orderHolds: true,
  };
}

/** The position one turn later. */
export function advance(now, controls) {
  const later = { ...now, turn: now.turn + 1, extra: [...now.extra] };
  const unknown = { current: undefined, orderHolds: false };
  const waits = (seat) => !now.out[seat] && !now.passed[seat];
  const goesAround = controls.passing || now.passed.includes(true);
  const newRound = {
    ...later,
    round: now.round && now.round + 1,
    order: now.nextOrder ?? now.order,
    nextOrder: controls.reorders ? null : now.nextOrder,
    byHand: false,
    passed: now.passed.map(() => false),
  };
  if (now.current === null) return newRound;
  if (!now.orderHolds && now.order.some(waits)) return { ...later, ...unknown, round: undefined };
  if (waits(now.current) && later.extra[now.current] > 0) {
    later.extra[now.current] -= 1;
    return later;
  }
  const rest = now.order.slice(now.order.indexOf(now.current) + 1);
  const current = [...rest, ...(goesAround ? now.order : [])].find(waits);
  if (current !== undefined) return { ...later, current };
  if (!now.nextOrder || !now.orderHolds) return { ...newRound, ...unknown };
  return { ...newRound, current: now.nextOrder.find((seat) => !now.out[seat]) ?? now.current };
}

export class Forecast {
  /** Whether a waiting tap stops the play. */
  stops = false;
  #values = new Map();
  #changed = new Set();
  #doubted = new Set();

  /** `told` is the player's own answer to "Whose turn is it?", as a turn and a seat. */
  constructor(controls, state, taps, told) {
    Object.assign(this, { controls, state, now: position(state) });
    this.turnStarted = state.turn_started;
    this.roundStarted = state.round_started;
    this.gameStarted = state.started + state.paused_seconds;
    this.pausedAt = state.paused_at;
    this.times = state.players.map(({ seconds, turns }) => ({ seconds, turns }));
    for (const { event, undoes } of taps) {
      if (event.type === "undo") this.#undo(undoes ?? {});
      else if (event.type === "next" || event.type === "pass") this.#endTurn(event);
      else if (event.type === "pause") this.#pause(event);
      else if (event.type === "order") this.#reorder(event.seats);
      else if (event.type === "finish" || event.type === "abandon") this.stops = true;
      else this.#apply(event, 1);
    }
    if (this.now.current === undefined && told?.turn === this.now.turn) {
      this.now.current = told.seat;
    }
  }

  /** A seat of null is the table. */
  value(seat, cell) {
    const name = `${seat} ${cell}`;
    if (this.#values.has(name)) return this.#values.get(name);
    const holder = this.state.players[seat] ?? { ...this.state, counters: this.state.table };
    return { ...holder.counters, ...holder.choices, ...holder.values }[cell];
  }

  isKnown(seat, field) {
    const doubted = [seat, "all"].some((whose) => this.#doubted.has(`${whose} ${field.name}`));
    return !doubted && !field.reads.some((name) => this.#changed.has(name));
  }

  score(seat) {
    const { score_parts: parts, score_reads: reads, fields } = this.controls;
    const added = fields.filter((field) => parts.includes(field.name));
    if (!parts.length || added.length < parts.length) {
      const known = !reads.some((name) => this.#changed.has(name));
      return { value: this.state.players[seat].score, known };
    }
    return {
      value: tidy(parts.reduce((sum, name) => sum + this.value(seat, name), 0)),
      known: added.every((field) => this.isKnown(seat, field)),
    };
  }

  /** How long this turn has taken by the host's clock `now`, without its pauses. */
  turnSeconds(now) {
    return (this.pausedAt ?? now) - this.turnStarted;
  }

  get hasDoubts() {
    const seats = [...this.state.players.keys()];
    const isOpen = (field) => [null, ...seats].some((seat) => !this.isKnown(seat, field));
    return this.controls.fields.some(isOpen) || seats.some((seat) => !this.score(seat).known);
  }

  #field(name) {
    return this.controls.fields.find((one) => one.name === name || one.cells.includes(name));
  }

  /** `sign` is -1 to take the event back. */
  #apply(event, sign) {
    const seat = event.player ?? null;
    if (event.type === "adjust") this.#add(seat, event.counter, sign * event.by);
    if (event.type === "choose") this.#set(seat, event.name, sign > 0 ? event.value : event.was);
    if (event.type !== "action") return;
    const action = this.controls.actions.find((one) => one.name === event.name);
    if (action.again && sign > 0) this.now.extra[seat] += 1;
    if (action.again && sign < 0) this.now.orderHolds = false;
    for (const { field, amount, input } of action.effects) {
      const by = amount ?? event.inputs[input];
      const isPlain = typeof by === "number" && (sign > 0 || !action.clamp);
      if (isPlain) this.#add(seat, field, sign * by, action.clamp);
      else this.#doubt(seat, field);
    }
  }

  #add(player, cell, by, clamp = false) {
    const field = this.#field(cell);
    if (!field) return this.#doubt(player, cell);
    const seat = field.owner === "table" ? null : player;
    const before = this.value(seat, cell);
    const within = Math.min(Math.max(before + by, field.min ?? -Infinity), field.max ?? Infinity);
    // Past a bound, only the host knows whether the tap is refused or an overdraft pays.
    if (within !== before + by && !clamp) this.#doubt(seat, field.name);
    this.#set(seat, cell, tidy(within));
    if (field.source) this.#add(player, field.source, before - within);
  }

  #set(player, cell, value) {
    const field = this.#field(cell);
    if (value === undefined) return this.#doubt(player, field.name);
    if (field.unique && value === true) {
      for (const other of this.state.players.keys()) this.#values.set(`${other} ${cell}`, false);
    }
    this.#values.set(`${field.owner === "table" ? null : player} ${cell}`, value);
    this.#note(field.name);
  }

  #doubt(seat, name) {
    const field = this.#field(name);
    this.#doubted.add(`${field?.owner === "player" ? seat : "all"} ${name}`);
    this.#note(name);
    if (field?.source) this.#doubt(seat, field.source);
  }

  #note(name) {
    this.#changed.add(name);
    if (this.#field(name)?.skips ?? true) this.now.orderHolds = false;
    this.#doubtNextOrder();
  }

  #doubtNextOrder() {
    if (this.controls.reorders && !this.now.byHand) this.now.nextOrder = null;
  }

  #reorder(seats) {
    Object.assign(this.now, { nextOrder: seats, byHand: true });
  }

  #pause({ turn, paused, at }) {
    if (turn !== this.now.turn) return;
    if (paused) this.pausedAt ??= at;
    else this.#runOn(at);
  }

  /** Each clock's start moves on by the pause, so that the time since is without it. */
  #runOn(at) {
    const pause = at - (this.pausedAt ?? at);
    this.turnStarted += pause;
    this.roundStarted += pause;
    this.gameStarted += pause;
    this.pausedAt = null;
  }

  #endTurn(event) {
    const { now } = this;
    if (event.turn !== now.turn) return;
    if (now.current === undefined) now.current = event.current;
    if (event.type === "pass") {
      now.passed[now.current ?? event.player] = true;
      now.extra[now.current ?? event.player] = 0;
      this.#doubtNextOrder();
      const somePlayOn = now.passed.some((passed, seat) => !passed && !now.out[seat]);
      if (now.current === null && somePlayOn) return;
    }
    const later = advance(now, this.controls);
    const lapped = later.round > now.round;
    const last = this.state.ends_with;
    if (last === "turn" || (last === "round" && lapped)) {
      this.stops = true;
      return;
    }
    this.now = later;
    this.#doubtNextOrder();
    this.#time(now.current, event.at, lapped);
    for (const field of this.controls.fields) {
      if (field.lasts === "turn" || (field.lasts === "round" && lapped)) this.#reset(field);
      else if (field.lasts === "round" && !later.round) this.#doubt("all", field.name);
    }
  }

  #time(seat, at, lapped) {
    if (this.times[seat]) {
      this.times[seat].seconds += Math.max((this.pausedAt ?? at) - this.turnStarted, 0);
      this.times[seat].turns += 1;
    }
    this.#runOn(at);
    this.turnStarted = at;
    if (lapped) this.roundStarted = this.turnStarted;
  }

  #reset(field) {
    const seats = field.owner === "table" ? [null] : [...this.state.players.keys()];
    for (const seat of [...seats, "all"]) this.#doubted.delete(`${seat} ${field.name}`);
    for (const seat of seats) {
      for (const cell of field.cells) {
        const before = this.value(seat, cell);
        if (before === field.start) continue;
        if (field.kind === "counter") this.#add(seat, cell, field.start - before);
        else this.#set(seat, cell, field.start);
      }
    }
  }

  /** Whether this is a change that no turn's or round's end can have wiped out since. */
  #stillShows({ type, name, counter, turn }) {
    if (!["adjust", "choose", "action"].includes(type)) return false;
    const action = type === "action" && this.controls.actions.find((one) => one.name === name);
    return turn === this.now.turn || (action || this.#field(counter ?? name)).lasts === "game";
  }

  /** `event` is whole if this phone sent it. Of another phone's, only its type is known. */
  #undo(event) {
    if (["note", "roll", "feedback", "ready", "pause"].includes(event.type)) return;
    if (event.id && this.#stillShows(event)) return this.#apply(event, -1);
    const isTurn = event.type === "next" || event.type === "pass";
    for (const field of this.controls.fields) {
      if (!isTurn || field.lasts !== "game") this.#doubt("all", field.name);
    }
    if (event.type === "adjust" || event.type === "choose") return;
    this.now.orderHolds = false;
    if (event.type === "pass") this.now.passed[event.current ?? event.player] = false;
    if (isTurn && event.turn === this.now.turn - 1) {
      const current = this.now.current === null ? null : event.current;
      const round = current === null ? event.turn : undefined;
      Object.assign(this.now, { turn: event.turn, current, round });
    }
  }
}

const tidy = (number) => Number(number.toFixed(6));
