// The whole game as it was last drawn, its playtest notes, and the designer's ticks.

import { ask, status } from "../server.js";
import { shared, useEffect, useMemo, useState } from "../ui.js";

const NOTES_EVERY = 3000; // milliseconds

const latest = shared({ game: "", view: null });
let fetching = false;

export const piecesOf = (view) => view?.game?.components.flatMap(({ pieces }) => pieces) ?? [];

/** The server sends a number for each piece that the page has already. */
async function fetchView() {
  if (fetching) return;
  fetching = true;
  for (let asked = ""; status.get().game?.drawn && status.get().game.drawn !== asked; ) {
    const { key, drawn } = status.get().game;
    const known = latest.get().game === key ? latest.get().view : null;
    asked = drawn;
    if (known?.revision === drawn) break;
    const view = await ask(`/api/view?known=${known?.revision ?? ""}`).catch(() => null);
    const olds = piecesOf(known);
    for (const component of view?.game?.components ?? []) {
      component.pieces = component.pieces.map((one) => (typeof one === "number" ? olds[one] : one));
    }
    if (view) latest.set({ game: key, view });
  }
  fetching = false;
}

/** What `/api/view` gives, or null until the game has been drawn. */
export function useView(game) {
  const { game: key, view } = latest.use();
  useEffect(() => void fetchView(), [game]);
  return key === game.key ? view : null;
}

/** Lists of notes by their piece's id. Those on no piece are under null. */
export function useNotes(view) {
  const [text, setText] = useState('{"notes": []}');
  useEffect(() => {
    let wanted = true;
    const take = (found) => wanted && setText(JSON.stringify(found));
    const read = () => ask("/api/notes").then(take, () => {});
    const timer = setInterval(() => document.hidden || read(), NOTES_EVERY);
    read();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [view.revision]);
  return useMemo(() => {
    const [{ notes, trouble }, byPiece] = [JSON.parse(text), new Map()];
    for (const one of notes) byPiece.set(one.piece, [...(byPiece.get(one.piece) ?? []), one]);
    return { on: (id) => byPiece.get(id) ?? [], trouble };
  }, [text]);
}

/** Like `useState`, but the browser keeps the value for this game. `lasting` outlives the tab. */
export function useKept(game, name, first, lasting = false) {
  const item = JSON.stringify([name, game.folder, game.name]);
  const storage = () => (lasting ? localStorage : sessionStorage);
  const [value, setValue] = useState(() => {
    try {
      return JSON.parse(storage().getItem(item)) ?? first;
    } catch {
      return first;
    }
  });
  const keep = (next) => {
    setValue(next);
    try {
      storage().setItem(item, JSON.stringify(next));
    } catch {
      // A browser may refuse to store anything. The value then lasts as long as the page.
    }
  };
  return [value, keep];
}

/** The key of a removed piece is kept, so that its tick comes back with it. */
export function useTicks(game, view) {
  const [kept, keep] = useKept(game, "ticks", []);
  return useMemo(() => {
    const keys = new Set(kept);
    const pieces = piecesOf(view).filter(({ key }) => keys.has(key));
    const set = (some, on) => {
      const next = new Set(keys);
      for (const { key, count } of some) next[on && count ? "add" : "delete"](key);
      keep([...next]);
    };
    const copies = pieces.reduce((sum, { count }) => sum + count, 0);
    return { pieces, copies, has: ({ key }) => keys.has(key), set, clear: () => keep([]) };
  }, [kept, view]);
}
