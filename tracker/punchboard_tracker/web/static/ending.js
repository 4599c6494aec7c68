// Ending a play by hand, closing its scoring step, and saying who won.

import { listed, sign } from "./appearance.js";
import { button, h } from "./dom.js";
import { missingPoints } from "./score_sheet.js";

function sending(phone, event, label, name = "") {
  const onclick = () => {
    phone.close();
    phone.send(event, label);
  };
  return button(name, { key: label, onclick }, label);
}

function resultButtons(phone, step) {
  const who = phone.names.length > 1 ? "We" : "I";
  return h(
    "div.pair",
    null,
    sending(phone, { type: "finish", step, result: "lost" }, `${who} lost`),
    sending(phone, { type: "finish", step, result: "won" }, `${who} won`, ".primary"),
  );
}

const canWinAsOne = (phone) => phone.has_results || phone.names.length === 1;

/** An empty box counts as nothing, which would name the wrong winner. */
export function endByHand(phone) {
  const { line, names } = missingPoints(phone);
  if (!names.length) return endNow(phone);
  phone.open("Are all the points in?", () => [
    h("p", null, `Nothing is entered for ${listed(names)} in ${line}.`),
    h(
      "div.pair",
      null,
      button(".primary", { onclick: () => phone.close() }, "Go back"),
      button("", { onclick: () => endNow(phone) }, "End it anyway"),
    ),
  ]);
}

function endNow(phone) {
  const event = { type: "finish", step: "play" };
  if (!canWinAsOne(phone)) {
    phone.close();
    return phone.send(event, "End the game");
  }
  phone.open("How did it end?", () => [
    resultButtons(phone, "play"),
    !phone.cooperative && sending(phone, event, "Go by the score"),
  ]);
}

export function abandon(phone) {
  if (phone.state.status !== "finished") {
    phone.close();
    return phone.send({ type: "abandon", careful: true }, "Abandon the play");
  }
  phone.open("Abandon a finished play?", () => [
    h("p", null, "Its result leaves the history and the statistics. Its notes are kept."),
    h(
      "div.pair",
      null,
      button(".primary", { onclick: () => phone.close() }, "Keep it"),
      sending(phone, { type: "abandon" }, "Abandon it"),
    ),
  ]);
}

/** Each team, or each player alone. */
export const sidesOf = ({ state }) =>
  state.teams.length
    ? state.teams
    : state.players.map(({ name, score }, seat) => ({ name, score, seats: [seat] }));

export const tiedSides = (phone) =>
  phone.state.result
    ? []
    : sidesOf(phone).filter((side) => phone.state.winners.includes(side.seats[0]));

const winnerButton = (phone, { name, seats }) =>
  sending(phone, { type: "finish", winners: seats }, `${name} wins`);

export function breakTie(phone) {
  const tied = tiedSides(phone);
  phone.open("Who wins the tie?", () => tied.map((side) => winnerButton(phone, side)));
}

export function correctResult(phone) {
  const ranked = !phone.cooperative && phone.names.length > 1;
  phone.open("Who won?", () => [
    ranked && sidesOf(phone).map((side) => winnerButton(phone, side)),
    (canWinAsOne(phone) || phone.state.game === "any") && resultButtons(phone),
  ]);
}

function showResults(phone) {
  const event = { type: "finish", step: "scoring" };
  const due = () =>
    phone.names.filter((_, seat) => seat !== phone.own && !phone.state.players[seat].ready);
  if (!due().length) return phone.send(event, "Show the results");
  phone.open("Are all the points in?", () => [
    due().length > 0 && h("p", null, `No word yet from ${listed(due())}.`),
    h("p.soft", null, "This ends the scoring on every phone."),
    h(
      "div.pair",
      null,
      button("", { onclick: () => phone.close() }, "Wait"),
      sending(phone, event, "Show results now", ".primary"),
    ),
  ]);
}

/** A seated player says that their points are in. The results come when the last one does. */
export function scoringButtons(phone) {
  const { own } = phone;
  const disabled = phone.isHeld("onward");
  const show = { key: "show", disabled, onclick: () => showResults(phone) };
  if (own === null || phone.names.length === 1) return button(".primary", show, "Show results");
  const isReady = (event) => event.type === "ready" && event.player === own;
  const done = phone.state.players[own].ready || phone.waiting.some(isReady);
  const onclick = () => phone.send({ type: "ready", player: own }, "My points are in");
  return [
    button(".second", show, "Show results"),
    button(
      ".primary",
      { key: "done", disabled: disabled || done, onclick },
      sign("tick"),
      "I’m done",
    ),
  ];
}
