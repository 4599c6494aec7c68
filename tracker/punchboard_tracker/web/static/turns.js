// Ending a turn, passing, setting the order by hand, and asking whose turn it is.

import { capital, sign } from "./appearance.js";
import { button, h } from "./dom.js";
import { advance } from "./forecast.js";
import { chips } from "./questions.js";

function sendEnd(phone, type, more = {}) {
  const { turn, current, turn_name: name } = phone;
  const player = type === "pass" && current === null ? phone.focus : undefined;
  const whose = phone.names[current] ? ` (${phone.names[current]})` : "";
  const words = type === "pass" ? `Pass${whose}` : `End of ${name} ${turn}${whose}`;
  const at = Number(phone.now.toFixed(3));
  phone.send({ type, turn, player, current: current ?? undefined, at }, words, more);
}

/** `type` is "next" or "pass". */
export function endTurn(phone, type) {
  const end = () => {
    phone.hold("onward");
    sendEnd(phone, type);
    // If the next player is not known yet, the phone follows the turn as soon as it is.
    phone.look(phone.own ?? phone.current ?? phone.seen.current ?? phone.focus);
  };
  onceTurnIsKnown(phone, () =>
    type === "pass" && isAnothers(phone) ? askPass(phone, end) : end(),
  );
}

const isAnothers = ({ own, current }) =>
  own !== null && Number.isInteger(current) && current !== own;

/** Whoever taps Pass out of turn may mean their own, and it would cost another their round. */
function askPass(phone, pass) {
  const { turn, current } = phone;
  const name = phone.names[current];
  const onclick = () => {
    phone.close();
    pass();
  };
  phone.open(`Pass for ${name}?`, () => {
    const disabled = !phone.live || phone.turn !== turn || phone.current !== current;
    const why = disabled ? "That turn is over." : `It is ${name}’s turn, not yours.`;
    return [
      h("p", null, why),
      h(
        "div.pair",
        null,
        button("", { onclick: () => phone.close() }, "Cancel"),
        button(".primary", { onclick, disabled }, `${name} passes`),
      ),
    ];
  });
}

export function switchTimer(phone) {
  const event = { type: "pause", turn: phone.turn, paused: !phone.forecast.pausedAt };
  phone.close();
  phone.send({ ...event, at: phone.now }, `${event.paused ? "Pause" : "Start"} the clocks`);
}

/**
 * Runs `then`, but first asks which turn it is if other phones may have moved on unseen. That is
 * so offline in another player's turn, or if the caller has `doubts` of its own.
 */
export function onceTurnIsKnown(phone, then, doubts = false) {
  const { own, turn_name: name } = phone;
  if (!phone.cutOff || !phone.live || !(isAnothers(phone) || doubts)) return then();
  const turns = [phone.forecast.now];
  while (turns.length < Math.max(phone.names.length, 2)) {
    const last = turns.at(-1);
    const likely = { ...last, orderHolds: true, nextOrder: last.nextOrder ?? last.order };
    turns.push(advance(likely, phone));
  }
  const pick = (picked) => {
    phone.close();
    for (const { turn, current: seat } of turns.filter((one) => one.turn <= picked.turn)) {
      if (phone.turn !== turn) continue;
      if (phone.current === undefined) phone.tell(seat);
      if (turn < picked.turn) sendEnd(phone, "next", { implied: true });
    }
    if (phone.turn === picked.turn) then();
    else if (!phone.forecast.stops) onceTurnIsKnown(phone, then, doubts);
  };
  const option = (one) =>
    button(
      one.current === own && own !== null ? ".primary" : "",
      { onclick: () => pick(one) },
      [phone.names[one.current], `${capital(name)} ${one.turn}`].filter(Boolean).join(" · "),
    );
  phone.open(name === "turn" ? "Whose turn is it?" : `Which ${name} is it?`, () => [
    h("p.soft", null, "This phone is offline, so it cannot see whether the others have moved on."),
    turns.map(option),
  ]);
}

/** Asked when a waiting tap may have changed the order, and the host cannot say how. */
export function turnQuestion(phone) {
  const options = phone.names.map((label, value) => ({ label, value }));
  return h(
    "section.card.stack.asking",
    { key: "asking" },
    h("p", null, "Only the host can work that out, and it cannot be reached. Pick the player."),
    chips("Whose turn is it?", options, null, (seat) => phone.tell(seat)),
  );
}

export function openOrder(phone) {
  const { order, nextOrder } = phone.forecast.now;
  const seats = [...(nextOrder ?? order)];
  const move = (place, by) => {
    seats.splice(place + by, 0, ...seats.splice(place, 1));
    phone.draw();
  };
  const mover = (place, by, word) =>
    button(
      ".step",
      {
        "aria-label": `${phone.names[seats[place]]} ${word}`,
        disabled: seats[place + by] === undefined,
        onclick: () => move(place, by),
      },
      sign(by < 0 ? "up" : "down"),
    );
  const row = (seat, place) =>
    h(
      "li.row",
      { key: seat },
      h("span.rank", null, place + 1),
      h("span.caption", null, phone.names[seat]),
      mover(place, -1, "earlier"),
      mover(place, 1, "later"),
    );
  const save = () => {
    phone.close();
    const names = seats.map((seat) => phone.names[seat]).join(", ");
    phone.send({ type: "order", seats }, `From the next round: ${names}`);
  };
  phone.open("Turn order", () => [
    h("p.soft", null, `This round: ${order.map((seat) => phone.names[seat]).join(", ")}.`),
    h("ol", null, seats.map(row)),
    button(".primary", { onclick: save }, "Use from the next round"),
  ]);
}
