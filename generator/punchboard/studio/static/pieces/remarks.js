// What is said of a piece, and of the whole game: marks, edits, notes and warnings.

import { assumed } from "../parts/advice.js";
import { Face } from "../parts/face.js";
import { ProblemLine, ProblemLines } from "../parts/problems.js";
import { counted, html } from "../ui.js";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const MARKS = { new: "New", changed: "Changed", copies: "Copies changed" };
const MOST_LINES = 50;
const MOST_REMOVED = 24;
const REMOVED_LENGTH = 110; // screen pixels

function NoteLine({ placed: { note, piece, changed_since: changed } }) {
  const facts = [
    !piece && note.piece && `on ${note.title || note.piece}, which is gone`,
    note.player,
    note.turn && `turn ${note.turn}`,
    note.version && `version ${note.version}`,
    DAY.format(note.at * 1000),
    changed && "piece changed since",
  ];
  return html`<blockquote class="play-note">
    <p dir="auto">${note.text}</p><small>${facts.filter(Boolean).join(" · ")}</small>
  </blockquote>`;
}

const editLine = ({ column, was, now }) =>
  html`<p class="cell-edit">${column}: <del>${was || "empty"}</del> → <ins>${now || "empty"}</ins></p>`;
const problemLine = (problem) => html`<${ProblemLine} problem=${problem} />`;
const noteLine = (placed) => html`<${NoteLine} placed=${placed} />`;

export function MarkLabel({ mark }) {
  const words = mark.sides?.join() === "back" ? "Back changed" : MARKS[mark.kind];
  return html`<span class="change-mark">${words}</span>`;
}

/** With `most`, only so many of each kind are shown. */
export function Remarks({ piece, notes, most = Infinity }) {
  const lists = [
    (piece.mark?.edits ?? []).map(editLine),
    piece.problems.map(problemLine),
    notes.map(noteLine),
  ];
  const more = lists.reduce((sum, list) => sum + list.slice(most).length, 0);
  return html`${piece.mark && html`<${MarkLabel} mark=${piece.mark} />`}
    ${lists.map((list) => list.slice(0, most))}
    ${more > 0 && html`<small>And ${more} more: click the piece.</small>`}`;
}

export function some(items, line, most = MOST_LINES) {
  const more = items.length - most;
  return [
    items.slice(0, most).map(line),
    more > 0 && html`<p class="soft">And ${more.toLocaleString()} more.</p>`,
  ];
}

function Fold({ title, items, line }) {
  return (
    items.length > 0 && html`<details><summary>${title}</summary>${some(items, line)}</details>`
  );
}

function removedPiece(piece) {
  const scale = REMOVED_LENGTH / Math.max(piece.width, piece.height);
  return html`<figure>
    <${Face} face=${piece} scale=${scale} description="" />
    <figcaption>${piece.title}</figcaption>
  </figure>`;
}

/** `loose` holds the problems that stand under no piece. Errors are in the frame already. */
export function GameRemarks({ view, loose, notes, filter }) {
  const { removed, remarks } = view.game;
  const warnings = loose.filter(({ level }) => level === "warning");
  const general = notes.on(null);
  return html`<div class="game-remarks">
    ${view.outdated && html`<p class="problem warning">These are the pieces as they were before the error.</p>`}
    <${ProblemLines} problems=${warnings} />
    ${notes.trouble && html`<p class="problem warning">Notes cannot be shown. ${notes.trouble}</p>`}
    ${
      removed.length > 0 &&
      ["all", "changed"].includes(filter) &&
      html`<section class="removed-pieces" aria-label="Removed">
        <h2>${counted(removed.length, "piece")} removed</h2>
        <div>${some(removed, removedPiece, MOST_REMOVED)}</div>
      </section>`
    }
    ${
      filter === "notes"
        ? some(general, noteLine)
        : html`<${Fold} title="${counted(general.length, "note")} on the whole game" items=${general} line=${noteLine} />`
    }
    <${Fold} title="What was assumed" items=${remarks} line=${(text) => html`<p>${assumed(text)}</p>`} />
  </div>`;
}
