// Where the user is, kept in the address so that a reload and the Back button both work.

import { shared } from "./ui.js";

function read() {
  const [page = "", query = ""] = location.hash.replace(/^#\/?/, "").split("?");
  return { ...Object.fromEntries(new URLSearchParams(query)), page };
}

/** `{page, component, row, …}`, all as text. */
export const place = shared(read());

export function address({ page, ...others }) {
  const given = Object.entries(others).filter(([, value]) => value !== undefined);
  return `#/${page}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Goes to another page, or with no `page` changes this one's place without a step for Back. */
export function go(changes) {
  // A link has been followed, and its event is still to come. The old page must not undo that.
  if (!changes.page && read().page !== place.get().page) return;
  const next = address(changes.page ? changes : { ...place.get(), ...changes });
  history[changes.page ? "pushState" : "replaceState"](null, "", next);
  place.set(read());
}

/** The component that the address names, or else the first that `fits`. */
export function componentAt(game, { component }, fits = () => true) {
  const fitting = game.components.filter(fits);
  return fitting.find((one) => one.name === component) ?? fitting[0];
}

addEventListener("hashchange", () => place.set(read()));
