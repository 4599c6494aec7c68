// The page after a play: the ranks, and the way to a rematch.

import { clock, shown, sign, teamLook, tones } from "./appearance.js";
import { button, h } from "./dom.js";
import { breakTie, sidesOf, tiedSides } from "./ending.js";
import { openNote } from "./notes.js";
import { holdings, timeSpent } from "./seats.js";

export function verdict(phone) {
  const { state } = phone;
  const abandoned = state.status === "abandoned";
  const turns = `${state.turn} ${phone.turn_name}${state.turn > 1 ? "s" : ""}`;
  return h(
    "section.banner.verdict",
    { class: state.result === "lost" && "lost" },
    !abandoned && sign(state.result === "lost" ? "flag" : "star"),
    h("h2", { "aria-live": "polite" }, abandoned ? "Play abandoned" : state.verdict),
    h("p", null, abandoned ? "Its notes are kept. It is left out of the statistics." : state.why),
    h("p", null, `${turns} in ${clock(state.seconds_played)}`),
  );
}

function details(phone, seat) {
  const { players } = phone.state;
  // A turn that is called a round is everyone's, so its time says nothing of who started it.
  const takesTurns = players.length > 1 && phone.turn_name !== "round";
  const isTimed = takesTurns && players.some((player) => player.seconds > 0);
  const time = isTimed && timeSpent("Time", clock(players[seat].seconds));
  return h("span.details", null, holdings(phone, seat), time);
}

export function ranks(phone) {
  const { players, teams, result } = phone.state;
  const sides = sidesOf(phone).map((side) => ({ ...side, rank: players[side.seats[0]].rank }));
  const isRanked = !result && players.length > 1;
  const hasScores = isRanked || sides.some((side) => side.score);
  const member = (seat) =>
    h(
      "span.member",
      null,
      h("span", null, `${players[seat].name} `, h("b", null, shown(players[seat].score))),
      details(phone, seat),
    );
  const place = ({ rank, name, seats, score }) => {
    const tied = sides.filter((other) => other.rank === rank).length > 1;
    const out = seats.every((seat) => players[seat].out);
    const colour = teams.length > 0 && teamLook(phone, name).colour;
    return h(
      "li",
      { key: name, class: isRanked && rank === 1 && "winner", ...tones(colour) },
      isRanked && rank && h("span.rank", null, `${tied ? "=" : ""}${rank}`),
      h(
        "span.who",
        null,
        h("span.name", { class: colour && "side-name" }, name),
        teams.length ? seats.map(member) : details(phone, seats[0]),
      ),
      (out || hasScores) && h("span.score", null, out ? "Out" : shown(score)),
    );
  };
  sides.sort((a, b) => a.rank - b.rank);
  return h("ol.card.ranks", { key: "ranks", "aria-label": "Results" }, sides.map(place));
}

export const tieBreak = (phone) =>
  tiedSides(phone).length > 1 &&
  phone.mayAmend &&
  button(".raised", { key: "tie", onclick: () => breakTie(phone) }, "Break the tie");

export function afterwards(phone) {
  const { code, game, rematch } = phone.state;
  const go = (href, label) =>
    h("a.button.primary", { href, onclick: () => phone.carrySeat() }, label);
  const hosted =
    phone.boot.hosting && go(`/new/${encodeURIComponent(game)}?after=${code}`, "Rematch");
  const onward = rematch ? go(`/t/${rematch}`, "Join the rematch") : hosted;
  const note = button("", { onclick: () => openNote(phone) }, sign("note"), "Note");
  return h(
    "section.afterwards",
    { key: "afterwards" },
    note,
    onward || h("p.soft", null, "If the host starts a rematch, it shows here."),
  );
}
