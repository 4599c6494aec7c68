// The cards of the page during a play: the welcome, one player's controls and the table's.

import { actions } from "./buttons.js";
import { button, h } from "./dom.js";
import { fieldsOf, rows } from "./fields.js";
import { holdings, seatPicker } from "./seats.js";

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
  const isOthers = phone.own !== null && seat !== phone.own;
  // The whole table's phone stays with whoever was tapped, so it says when the turn is not theirs.
  const takesTurns = phone.live && phone.turn_name === "turn" && Number.isInteger(phone.current);
  const isOffTurn = phone.own === null && takesTurns && seat !== phone.current;
  const back = { onclick: () => phone.look(phone.own) };
  // Until the host says whose turn it is, these may be about to become someone else's.
  const unsettled = phone.isHeld("panel") || (phone.own === null && phone.current === undefined);
  return h(
    "fieldset.card.panel",
    { key: "panel", class: (isOthers || isOffTurn) && "others", disabled: unsettled },
    h(
      "h2",
      null,
      phone.names[seat],
      seat === phone.own && h("span.tag", null, "You"),
      seat === phone.own && phone.taken.includes(seat) && h("small", null, "and on another phone"),
    ),
    isOthers && button(".plain.back", back, "Back to mine"),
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
