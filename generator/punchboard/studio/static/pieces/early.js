// After a save, the pieces on screen are drawn at once, ahead of the rest of the game.

import { ask } from "../server.js";
import { useLayoutEffect, useState } from "../ui.js";

const NONE = new Map();

function keysOnScreen(scroller) {
  const { top, bottom } = scroller.getBoundingClientRect();
  const tiles = [...scroller.querySelectorAll("[data-key]")].filter((tile) => {
    const box = tile.getBoundingClientRect();
    return box.bottom > top && box.top < bottom;
  });
  return new Set(tiles.map((tile) => tile.dataset.key));
}

/** Rows are known by their place, so they are no use once rows were added, removed or sorted. */
async function redrawn(component, game, keys) {
  const pieces = component.pieces.filter((piece) => piece.count && keys.has(piece.key));
  const now = game.components.find(({ name }) => name === component.name);
  if (!pieces.length || now?.rows !== component.rows) return [];
  const wanted = { component: component.name, rows: pieces.map(({ row }) => row), if_behind: true };
  const rows = await ask("/api/faces", wanted).catch(() => []);
  const renamed = rows.filter(({ title }, place) => title && title !== pieces[place].title);
  return renamed.length > 1 ? [] : rows.map(({ faces }, place) => [pieces[place].key, faces]);
}

/** Gives the picture that a piece's face has by the files as they are now, as far as is known. */
export function useEarlyPictures(game, view, scroller) {
  const [early, setEarly] = useState({ revision: "", faces: NONE });
  useLayoutEffect(() => {
    if (game.drawn !== view.revision) return;
    let wanted = true;
    const keys = keysOnScreen(scroller.current);
    Promise.all(view.game.components.map((one) => redrawn(one, game, keys))).then((found) => {
      const faces = new Map(found.flat());
      if (wanted && faces.size) setEarly({ revision: view.revision, faces });
    });
    return () => {
      wanted = false;
    };
  }, [game, view]);
  const faces = early.revision === view.revision ? early.faces : NONE;
  return (piece, { name, picture }) =>
    faces.get(piece.key)?.find(({ side }) => side === name)?.picture ?? picture;
}
