// The page during a play: whose turn it is, the scores, one player's controls and the supply.

import { capital, icon, shown, tones } from "./appearance.js";
import { actions } from "./buttons.js";
import { button, h } from "./dom.js";
import { fieldsOf, openChoice, rows, said } from "./fields.js";
import { chips } from "./questions.js";

export function clock(seconds) {
  const whole = Math.max(Math.floor(seconds), 0);
  const two = (part) => `${Math.floor(part)}`.padStart(2, "0");
  const minutes =
    whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${two((whole / 60) % 60)}`;
  return `${minutes}:${two(whole % 60)}`;
}

function headline(phone) {
  const { current, turn_name: turn } = phone;
  if (current === null) return `${capital(turn)} ${phone.turn}`;
  if (turn === "turn")
    return current === phone.own ? "Your turn" : `${phone.names[current]}’s turn`;
  return current === phone.own ? "You start" : `${phone.names[current]} starts`;
}

function clocks(phone) {
  const { state, turn_name: turn } = phone;
  const since = (label, start) =>
    h("span", null, h("b", null, label), " ", clock(Date.now() / 1000 + phone.skew - start));
  const laps = turn === "turn" && state.current !== null;
  return h(
    "p.clocks",
    null,
    since(`${capital(turn)} ${phone.turn}`, state.turn_started),
    laps && since(`Round ${state.round}`, state.round_started),
    since("Game", state.started),
  );
}

export function banner(phone) {
  const { state } = phone;
  if (state.status === "scoring") {
    const advice = `${state.why} Enter each player’s points, then show the results.`;
    return h(
      "section.banner",
      null,
      h("h2", { "aria-live": "polite" }, "Time to score"),
      h("p", null, advice),
    );
  }
  const follows = state.next !== null && state.ends_with !== "turn" && phone.names.length > 1;
  const next = follows && phone.turn === state.turn;
  const who =
    state.next === state.current ? `${phone.names[state.next]} again` : phone.names[state.next];
  const last = state.ends_with === "turn" ? phone.turn_name : "round";
  return h(
    "section.banner",
    { class: phone.own !== null && phone.current === phone.own && "yours" },
    h("h2", { "aria-live": "polite" }, headline(phone)),
    next && h("p.next", { key: "next" }, "Next: ", h("b", null, who)),
    // In place of the clocks, so that nothing below moves while someone is tapping it.
    state.status === "ending"
      ? h("p.ending", { key: "end", role: "alert" }, h("b", null, `Last ${last}.`), ` ${state.why}`)
      : clocks(phone),
  );
}

export function seatPicker(phone, picked = () => {}) {
  const seats = phone.names.map((label, value) => ({ label, value }));
  return chips(
    "Seat",
    [...seats, { label: "The whole table", value: "all" }],
    phone.seat,
    (seat) => {
      phone.sit(seat);
      picked();
    },
  );
}

export function welcome(phone, invite) {
  const { state } = phone;
  const drawn =
    phone.drawn && state.turn === 1 && `${phone.names[state.first]} was drawn to start.`;
  return h(
    "section.card.welcome",
    { key: "welcome" },
    h("h2", null, "Who is this phone for?"),
    drawn && h("p.soft", null, drawn),
    seatPicker(phone),
    phone.boot.hosting && button("", { onclick: invite }, "Invite other phones"),
  );
}

/** What a player has, as small as a phone's tab or as large as the scoreboard. */
export function holdings(phone, seat, leading = phone.score_is) {
  const fields = fieldsOf(phone, seat).filter((one) => !one.per.length && one.name !== leading);
  const held = (field) => {
    const value = phone.value(seat, field.name);
    if (value === false || (value === null && seat !== null)) return null;
    const look = field.options.find((option) => option.label === value && option.icon) ?? field;
    const drawn = icon(look, phone.icons);
    const figure = value !== true && h("b", null, said(value));
    // What the table picks anew each turn should not be a scroll away.
    if (seat === null && phone.live && field.kind === "choice" && field.lasts !== "game") {
      const props = {
        "aria-label": `${field.label}: ${value ?? "pick one"}`,
        class: value === null && "unpicked",
        onclick: () => openChoice(phone, field),
        ...tones(look.colour),
      };
      return button(".holding", props, drawn, h("b", null, value ?? `${field.label}?`));
    }
    return h(
      "span.holding",
      tones(look.colour),
      drawn,
      h("span", { class: drawn && "named" }, field.label),
      figure,
    );
  };
  return fields.length > 0 && h("span.holdings", null, fields.map(held));
}

/** The field that a seat shows large: the score, unless that is entered only at the end. */
function leadingField(phone) {
  const name = phone.live ? phone.score_so_far_is : phone.score_is;
  const scored = phone.fields.find(
    (field) => field.name === name && field.owner === "player" && !field.per.length,
  );
  if (scored?.step !== "scoring" || !phone.live) return scored;
  return fieldsOf(phone, 0).find((field) => field.kind === "counter" && !field.per.length);
}

export function scoreboard(phone) {
  const leading = leadingField(phone);
  const tab = (player, seat) => {
    const playing = phone.live && seat === phone.current;
    const props = {
      key: seat,
      class: [playing && "current", player.out && "out"].filter(Boolean).join(" "),
      "aria-pressed": seat === phone.focus,
      "aria-current": playing,
      onclick: () => phone.look(seat),
    };
    const mark = leading?.icon && h("span", tones(leading.colour), icon(leading, phone.icons));
    const figure = leading?.kind === "counter" ? phone.value(seat, leading.name) : player.score;
    return button(
      ".seat",
      props,
      h("span.name", null, player.name),
      h("span.score", null, player.out ? "Out" : [mark, shown(figure)]),
      holdings(phone, seat, leading?.name),
    );
  };
  const count = phone.names.length;
  const props = {
    key: "seats",
    "aria-label": "Players",
    "--across": count === 4 ? 2 : Math.min(count, 3),
    "--seats": count > 6 ? Math.ceil(count / 2) : count,
  };
  return h("section.seats", props, phone.state.players.map(tab));
}

export function panel(phone) {
  const seat = phone.focus;
  const fields = fieldsOf(phone, seat);
  const [scoring, playing] = ["scoring", "play"].map((step) =>
    fields.filter((one) => one.step === step),
  );
  // A long list would push the game's own buttons off the screen.
  const lead = phone.live
    ? playing.filter((one) => one.kind === "counter" && !one.per.length).slice(0, 2)
    : scoring;
  const rest = fields.filter((field) => !lead.includes(field));
  return h(
    "section.card.panel",
    { key: "panel" },
    h("h2", null, phone.names[seat], seat === phone.own && h("span.tag", null, "You")),
    rows(phone, seat, lead),
    actions(phone, seat),
    rows(phone, seat, rest),
  );
}

export function supply(phone) {
  const fields = fieldsOf(phone, null);
  return (
    fields.length > 0 &&
    h(
      "section.card.supply",
      { key: "supply" },
      h("h2", null, "On the table"),
      rows(phone, null, fields),
    )
  );
}

/** The table's fields in one line, so that nobody has to scroll to see the supply run down. */
export function glance(phone) {
  return (
    fieldsOf(phone, null).length > 0 && h("p.shared", { key: "glance" }, holdings(phone, null))
  );
}
