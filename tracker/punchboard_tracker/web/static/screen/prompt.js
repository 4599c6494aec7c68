// The foot of a play on screen: what this phone is to do now, or whom it is waiting for.

import { capital, listed, sign } from "../appearance.js";
import { button, h } from "../dom.js";
import { named } from "./story.js";

const said = (words, hint) => h("p.said", null, words, hint && h("small", null, hint));
const primary = (label, onclick) => button(".primary.once", { key: label, onclick }, label);

/** `act` has what a tap can do. `scene` is the board's, and has the question's options. */
export function promptView(state, question, scene, act) {
  const mine = state.players.filter((one) => one.mine);
  const free = state.players.filter((one) => !one.computer && !one.taken);
  if (state.waiting === "nothing") return ending(state, mine, act);
  if (!mine.length && free.length) {
    const chip = (one) =>
      button(".option.once", { onclick: () => act.sit(state.players.indexOf(one)) }, one.name);
    return [said("Who are you?"), h("div.options", null, free.map(chip))];
  }
  const who = (seat) => mine.length > 1 && [named(state, seat), ": "];
  if (question && scene.isCovered) {
    const { name } = state.players[question.seat];
    const words = ["Pass the phone to ", named(state, question.seat), "."];
    return [said(words, "The choice is secret."), primary(`I am ${name}`, act.uncover)];
  }
  if (question && scene.aimed) {
    const [option] = scene.bySpace.get(scene.aimed);
    return [primary(`Place on ${scene.aimed}`, () => act.answer(option.index))];
  }
  if (question) return asking(question, who(question.seat), scene, act);
  if (state.waiting === "roll" && state.players[state.current].mine) {
    const whose =
      mine.length > 1 && h("small", null, `${state.players[state.current].name}’s turn`);
    const props = { key: "roll", onclick: act.roll };
    return [button(".primary.once", props, sign("dice"), h("span", null, state.roll_label, whose))];
  }
  return [waiting(state)];
}

function asking(question, who, scene, act) {
  const hints = [question.secret && "Nobody sees this until all have chosen."];
  if (scene.twoTaps)
    hints.push(scene.byPiece.size > 1 ? "Pick one, then tap a space." : "Tap a space.");
  else if (scene.byPiece.size) hints.push("Tap a piece that glows.");
  else if (scene.bySpace.size) hints.push("Tap a marked space.");
  const option = ({ label, index }) =>
    button(".option.once", { onclick: () => act.answer(index) }, capital(label) || "—");
  const longest = Math.max(...scene.buttons.map(({ label }) => label.length));
  const size = longest > 16 ? "long" : longest < 5 ? "short" : "";
  return [
    said([who, question.question || "Choose one."], scene.hint || hints.filter(Boolean).join(" ")),
    scene.buttons.length > 0 &&
      h("div.options", { key: scene.question, class: size }, scene.buttons.map(option)),
  ];
}

function waiting(state) {
  const choosing = state.players.filter((one) => one.choosing);
  const awaited = choosing.length ? choosing : [state.players[state.current]].filter(Boolean);
  const names = listed(awaited.map((one) => one.name));
  const isComputer = awaited.every((one) => one.computer);
  const doing = `${names} ${awaited.length > 1 ? "are" : "is"} playing…`;
  const words = !awaited.length ? "Setting up…" : isComputer ? doing : `Waiting for ${names}…`;
  const chosen = state.chosen !== null && `You chose ${state.chosen}.`;
  return h("p.said.patient", null, words, chosen && h("small", null, chosen));
}

function ending(state, mine, act) {
  const winners = state.winners.map((seat) => state.players[seat]);
  const names = listed(winners.map((one) => one.name));
  let words = winners.length > 1 ? `${names} share the win.` : `${names} wins!`;
  if (winners.length === 1 && mine.length === 1 && winners[0].mine) words = "You win!";
  if (state.players.length === 1) words = `You scored ${state.players[0].score}.`;
  if (state.status === "abandoned") words = "This play was abandoned.";
  const history = `/history/${state.code}`;
  const next =
    state.rematch && h("a.button.primary", { href: `/screen/${state.rematch}` }, "Next play");
  return [
    h("h2.result", { role: "status" }, winners.length > 0 && sign("crown"), words),
    h(
      "div.onward",
      null,
      act.again && h("a.button", { href: history }, "History"),
      next || (act.again && primary("Play again", act.again)),
    ),
  ];
}
