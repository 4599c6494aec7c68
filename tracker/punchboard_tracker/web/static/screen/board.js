// Any printed board with pieces on its spaces, and the places beside it.

import { tones } from "../appearance.js";
import { button, h } from "../dom.js";
import { areAlike, grouped } from "./moves.js";

const MARGIN = 0.012;
const PIXELS_FOR_A_THUMB = 40;
const NOTE_COLOURS = ["#5b3a8c", "#4a5560", "#7a4a00", "#1d6b3e", "#0b6a8a"];
// Where the pieces that lie under the top one peep out, in parts of the space.
const CORNERS = [
  [0.2, 0.79],
  [0.8, 0.79],
  [0.8, 0.21],
  [0.2, 0.21],
];

/** The part of the board that is shown: its spaces, since a phone has no room for the rest. */
function frameOf({ spaces, width, height }) {
  const boxes = Object.values(spaces);
  if (!boxes.length) return [0, 0, width, height];
  const margin = MARGIN * Math.max(width, height);
  const from = (axis) => Math.max(Math.min(...boxes.map((box) => box[axis])) - margin, 0);
  const to = (axis, whole) =>
    Math.min(Math.max(...boxes.map((box) => box[axis] + box[axis + 2])) + margin, whole);
  return [from(0), from(1), to(0, width) - from(0), to(1, height) - from(1)];
}

/** Whether a thumb could miss a space, so that a tap must be confirmed. */
export function isFine(board) {
  const shown = document.querySelector(".board")?.clientWidth ?? innerWidth;
  const least = Math.min(...Object.values(board.spaces).map((box) => Math.min(box[2], box[3])));
  return (least * shown) / frameOf(board)[2] < PIXELS_FOR_A_THUMB;
}

const isOnBoard = (board, piece) => Object.hasOwn(board.spaces, piece.space);
export const beside = (board) => (board?.pieces ?? []).filter((one) => !isOnBoard(board, one));
const described = (piece) => [piece.name, piece.note].filter(Boolean).join(", ");

/** A word keeps its colour, so that two kinds of note are told apart at a glance. */
function noteColour(note) {
  const sum = [...note].reduce((total, letter) => total + letter.codePointAt(0), 0);
  return NOTE_COLOURS[sum % NOTE_COLOURS.length];
}

function likeness(piece, { pictures }) {
  if (!piece.picture) return h("span.blank", null, piece.name);
  return h("img", { src: `${pictures}/${piece.picture}.svg`, alt: "", draggable: "false" });
}

/** `scene` has the sorted options, the space aimed at, the pieces that last moved, and `tap`. */
export function boardView(board, scene) {
  const frame = frameOf(board);
  const fine = isFine(board);
  const at = ([x, y, width, height]) => ({
    "--x": (x - frame[0]) / frame[2],
    "--y": (y - frame[1]) / frame[3],
    "--w": width / frame[2],
    "--h": height / frame[3],
  });

  function boxOf(piece, space, depth = 0) {
    const [x, y, width, height] = board.spaces[space];
    const fit = Math.min(width / piece.width, height / piece.height);
    const scale = depth ? fit * 0.38 : fine ? fit * 0.9 : Math.min(fit * 0.92, 1);
    const [across, down] = depth ? CORNERS[(depth - 1) % CORNERS.length] : [0.5, 0.5];
    const [wide, high] = [piece.width * scale, piece.height * scale];
    return [x + width * across - wide / 2, y + height * down - high / 2, wide, high];
  }

  const standing = grouped(board.pieces, (piece) => isOnBoard(board, piece) && piece.space);
  const pieces = [...standing].flatMap(([space, pile]) =>
    pile.map((piece, place) => {
      const depth = pile.length - 1 - place;
      const props = {
        key: piece.id,
        "data-piece": piece.id,
        role: "img",
        "aria-label": `${scene.owner(piece)}${described(piece)} on ${space}`,
        class: pieceClass(piece, scene),
        ...at(boxOf(piece, space, depth)),
      };
      const note =
        piece.note && !depth && h("span.note", { "--note": noteColour(piece.note) }, piece.note);
      return h("span.piece", props, likeness(piece, scene), note);
    }),
  );
  const trails = [...standing]
    .filter(([, pile]) => pile.some((piece) => scene.moved.has(piece.id)))
    .map(([space, pile]) => {
      const colour = tones(scene.colourOf(pile.at(-1).seat));
      return h("span.trail", { key: space, ...at(board.spaces[space]), ...colour });
    });

  function spot(space) {
    const arriving = scene.bySpace.get(space);
    const mover = standing.get(space)?.findLast((piece) => scene.byPiece.has(piece.id));
    const isPiece = mover && !(scene.twoTaps && arriving);
    if (!isPiece && !arriving) return null;
    const options = isPiece ? scene.byPiece.get(mover.id) : arriving;
    const label = isPiece && scene.twoTaps ? described(mover) : options[0].label;
    const props = {
      key: space,
      "aria-label": isPiece || areAlike(options) ? label : `To ${space}`,
      class: `${isPiece ? "from" : "to"} ${scene.aimed === space ? "aimed" : standing.has(space) ? "" : "empty"}`,
      onclick: () => (isPiece ? scene.tapPiece(mover) : scene.tapSpace(space)),
      ...at(board.spaces[space]),
    };
    return button(".spot", props);
  }

  // Where nearly every space will do, it is the others that are marked.
  const isRoomy = fine && scene.bySpace.size > Object.keys(board.spaces).length / 2;
  const barred = Object.keys(isRoomy ? board.spaces : {})
    .filter((space) => !scene.bySpace.has(space) && !standing.has(space))
    .map((space) => h("span.barred", { key: `no ${space}`, ...at(board.spaces[space]) }));
  const ghosts = [...scene.bySpace]
    .filter(([space, options]) => {
      const isPlain = !scene.twoTaps && !fine && !standing.has(space) && areAlike(options);
      return options[0].piece && (scene.aimed === space || isPlain);
    })
    .map(([space, [{ piece }]]) => {
      const props = { key: space, class: scene.aimed && "aimed", ...at(boxOf(piece, space)) };
      return h("span.ghost", props, likeness(piece, scene));
    });

  return h(
    "div.board",
    {
      key: "board",
      class: fine && (isRoomy ? "fine roomy" : "fine"),
      "--aspect": frame[2] / frame[3],
    },
    h("div.print", null, [
      h("img", {
        src: `${scene.pictures}/${board.picture}.svg`,
        alt: "The board",
        ...at([0, 0, board.width, board.height]),
      }),
    ]),
    h("div", null, barred, trails),
    h("div", null, Object.keys(board.spaces).map(spot)),
    h("div", null, pieces),
    h("div", null, ghosts),
  );
}

function pieceClass(piece, scene) {
  const isLit = scene.twoTaps ? scene.inHand === piece.id : scene.byPiece.has(piece.id);
  return isLit ? "lit" : "";
}

/** Pieces beside the board, under the names of their places. A player's like pieces are fanned. */
export function placesView(pieces, scene, fanned) {
  function pile(alike) {
    const mover = alike.findLast((piece) => scene.byPiece.has(piece.id));
    const shown = alike.map((piece) =>
      h(
        "span.piece",
        {
          key: piece.id,
          "data-piece": piece.id,
          class: pieceClass(piece, scene),
          "--aspect": piece.width / piece.height,
        },
        likeness(piece, scene),
      ),
    );
    const key = alike[0].id;
    if (!mover) {
      const label = `${alike.length > 1 ? `${alike.length} × ` : ""}${described(alike[0])}`;
      return h("span.pile", { key, role: "img", "aria-label": label }, shown);
    }
    const props = {
      key,
      "aria-label": scene.twoTaps ? described(mover) : scene.byPiece.get(mover.id)[0].label,
      "aria-pressed": scene.twoTaps ? alike.some(({ id }) => id === scene.inHand) : null,
      onclick: () => scene.tapPiece(mover),
    };
    return button(".pile", props, shown);
  }

  // In the order of their names, so that they do not swap about as pieces come and go.
  const places = [...grouped(pieces, (piece) => piece.space || " ")];
  places.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
  return places.map(([place, own]) => {
    const canMove = own.some((piece) => scene.byPiece.has(piece.id));
    const likeOf = (piece) =>
      fanned && !(canMove && scene.twoTaps) ? `${piece.picture} ${described(piece)}` : piece.id;
    const notes = new Set(own.map((piece) => piece.note));
    const caption = [place, notes.size === 1 && own[0].note].filter(Boolean).join(" ");
    return h(
      "div.place",
      { key: place, role: "group", "aria-label": place },
      h("div.piles", null, [...grouped(own, likeOf).values()].map(pile)),
      h("small", null, caption),
    );
  });
}

/** Redraws, and slides each piece from where it was to where it is. */
export function withSliding(redraw, hasMoved) {
  if (!hasMoved || matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const pieces = () => [...document.querySelectorAll("[data-piece]")];
  const before = new Map(pieces().map((one) => [one.dataset.piece, one.getBoundingClientRect()]));
  redraw();
  for (const piece of pieces()) {
    const [was, now] = [before.get(piece.dataset.piece), piece.getBoundingClientRect()];
    const [x, y] = was ? [was.x - now.x, was.y - now.y] : [0, 0];
    const start = was
      ? `translate(${x}px, ${y}px) scale(${was.width / now.width})`
      : "translate(25%, 25%) scale(0.5)";
    if (was && Math.hypot(x, y) < 2) continue;
    const frames = { transform: [start, "none"], zIndex: [3, 3] };
    piece.animate(frames, { duration: was ? 420 : 200, easing: "ease-in-out" });
  }
}
