// The players' colours, and the lines of a play's log.

import { tones } from "../appearance.js";
import { h } from "../dom.js";

const COLOURS = ["#c62838", "#1f5fbf", "#1d7a3e", "#c95f00", "#7238a8", "#0f6a80", "#a3367f"];
const known = new Map();

/** A seat has the colour of its pieces, and keeps it while none of them is in sight. */
export function colourOf(state, seat) {
  if (seat === null) return null;
  if (state.players[seat].colour) known.set(seat, state.players[seat].colour);
  return known.get(seat) ?? COLOURS[seat % COLOURS.length];
}

export const named = (state, seat) =>
  h("bdi.name", tones(colourOf(state, seat)), state.players[seat].name);

/** Lines from `fresh` on are the news. */
export function storyLines(state, lines, fresh = 0) {
  return lines.map(({ place, kind, seat, text }) => {
    const props = { key: place, class: `is-${kind} ${place < fresh ? "old" : ""}` };
    if (kind === "turn")
      return h("li", props, `Turn ${text}`, seat !== null && [" · ", named(state, seat)]);
    return h("li", props, seat !== null && [named(state, seat), " "], text);
  });
}
