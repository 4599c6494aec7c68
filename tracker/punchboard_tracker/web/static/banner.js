// The top of the page during a play: whose turn it is, who follows, and the clocks.

import { capital, clock, listed } from "./appearance.js";
import { h } from "./dom.js";
import { advance } from "./forecast.js";
import { bankLeft, nameTag } from "./seats.js";

const WARNING = 10; // seconds
let ranOutIn = null;

function headline(phone) {
  const { turn_name: turn } = phone;
  if (phone.cutOff && phone.forecast.stops) return "Play has ended";
  if (phone.cutOff && phone.current === undefined) return "Whose turn is it?";
  const { current } = phone.seen;
  if (current === null) return `${capital(turn)} ${phone.turn}`;
  if (current === phone.own) return turn === "turn" ? "Your turn" : "You start";
  return [nameTag(phone, current), h("span", null, turn === "turn" ? "’s turn" : " starts")];
}

function countdown(phone) {
  const { timer, current, turn } = phone;
  const left = timer.turn
    ? timer.turn - phone.forecast.turnSeconds(phone.now)
    : bankLeft(phone, current);
  if (left <= 0 && ranOutIn !== turn) {
    ranOutIn = turn;
    if ([null, current].includes(phone.own) || current === null)
      navigator.vibrate?.([200, 99, 200]);
  }
  const words = left > 0 ? `${clock(Math.ceil(left))} left` : `Time’s up +${clock(-left)}`;
  return h("b.countdown", { role: "timer", class: left <= WARNING && "low" }, words);
}

function clocks(phone) {
  const { state, forecast, turn_name: turn } = phone;
  const now = forecast.pausedAt ?? phone.now;
  const since = (label, start) =>
    h("span", null, h("b", null, label), start && ` ${clock(now - start)}`);
  const timed = phone.timer && (phone.timer.turn || Number.isInteger(phone.current));
  const laps = turn === "turn" && state.current !== null && forecast.now.round;
  return h(
    "p.clocks",
    null,
    timed && countdown(phone),
    since(`${capital(turn)} ${phone.turn}`, !timed && forecast.turnStarted),
    laps && since(`Round ${forecast.now.round}`, !timed && forecast.roundStarted),
    !timed && since("Game", forecast.gameStarted),
  );
}

/** Whether the order can be any other than around the table from the start player. */
function hasOwnOrder({ state, reorders, passing, forecast }) {
  const { order, byHand, passed } = forecast.now;
  const isRearranged = state.rearranged || byHand || order !== state.order;
  return reorders || passing || passed.includes(true) || isRearranged;
}

function roundOrder(phone) {
  const { order, passed, out, orderHolds } = phone.forecast.now;
  const item = (seat) => {
    const note = (out[seat] && "out") || (passed[seat] && "passed");
    return h(
      "li",
      { key: seat, class: note && "skipped", "aria-current": seat === phone.current },
      nameTag(phone, seat),
      note && h("span.named", null, `, ${note}`),
    );
  };
  const isStale = phone.cutOff && !orderHolds && phone.turn !== phone.state.turn;
  const props = { key: "order", "aria-label": "Turn order", class: isStale && "stale" };
  return h("ol.order", props, order.map(item));
}

function follower(phone) {
  const { now } = phone.forecast;
  const isSettled = !phone.connection.waiting.length || (!phone.cutOff && !now.orderHolds);
  const next = isSettled ? phone.state.next : advance(now, phone).current;
  if (!Number.isInteger(next) || phone.state.ends_with === "turn" || !phone.names[1]) return null;
  const again = next === phone.current && h("span", null, " again");
  return h("p.next", { key: "next" }, "Next: ", h("b", null, nameTag(phone, next), again));
}

function scoringBanner(phone) {
  const { why, players } = phone.state;
  const due = players.filter((player) => !player.ready).map((player) => player.name);
  const advice =
    due.length < players.length
      ? `Still entering points: ${listed(due)}.`
      : "Enter each player’s points.";
  return h(
    "section.banner",
    null,
    h("h2", { "aria-live": "polite" }, "Time to score"),
    h("p.advice", null, why && h("span", null, `${why} `), h("b", null, advice)),
  );
}

export function banner(phone) {
  const { state } = phone;
  if (state.status === "scoring") return scoringBanner(phone);
  const last = state.ends_with === "turn" ? phone.turn_name : "round";
  const ending = state.status === "ending";
  return h(
    "section.banner",
    { class: phone.own !== null && phone.current === phone.own && "yours" },
    h("h2", { "aria-live": "polite" }, headline(phone)),
    phone.names[1] && hasOwnOrder(phone) ? roundOrder(phone) : follower(phone),
    // In place of the clocks, so that nothing below moves while someone is tapping it.
    ending
      ? h("p.ending", { key: "end", role: "alert" }, h("b", null, `Last ${last}.`), ` ${state.why}`)
      : clocks(phone),
    ending &&
      phone.timer &&
      h("p.clocks", { key: "timer" }, phone.current !== undefined && countdown(phone)),
  );
}
