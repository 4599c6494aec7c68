// The page after a play: the ranks, and the way to a rematch.

import { shown, sign } from "./appearance.js";
import { button, h } from "./dom.js";
import { openNote } from "./notes.js";
import { clock, holdings } from "./overview.js";

export function verdict(phone) {
  const { state } = phone;
  const winners = new Intl.ListFormat("en-GB").format(
    state.winners.map((seat) => phone.names[seat]),
  );
  const won = `${winners} ${state.winners.length > 1 ? "share the win" : "wins"}`;
  const abandoned = state.status === "abandoned";
  const turns = `${state.turn} ${phone.turn_name}${state.turn > 1 ? "s" : ""}`;
  return h(
    "section.banner.verdict",
    null,
    !abandoned && sign("star"),
    h("h2", { "aria-live": "polite" }, abandoned ? "Play abandoned" : won),
    h("p", null, abandoned ? "Its notes are kept. It is left out of the statistics." : state.why),
    h("p", null, `${turns} in ${clock(state.ended - state.started)}`),
  );
}

export function ranks(phone) {
  const players = phone.state.players.map((player, seat) => ({ ...player, seat }));
  const place = ({ rank, name, seat, score, out }) => {
    const tied = players.filter((other) => other.rank === rank).length > 1;
    return h(
      "li",
      { key: seat, class: rank === 1 && "winner" },
      rank && h("span.rank", null, `${tied ? "=" : ""}${rank}`),
      h("span.who", null, h("span.name", null, name), holdings(phone, seat)),
      h("span.score", null, out ? "Out" : shown(score)),
    );
  };
  players.sort((a, b) => a.rank - b.rank);
  return h("ol.card.ranks", { key: "ranks", "aria-label": "Results" }, players.map(place));
}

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
