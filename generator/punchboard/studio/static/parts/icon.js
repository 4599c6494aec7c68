// The small line drawings on buttons, on a grid of 20.

import { html } from "../ui.js";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h4",
  close: "m5 5 10 10M15 5 5 15",
  add: "M10 4v12M4 10h12",
  less: "M4 10h12",
  previous: "m12 4-6 6 6 6",
  next: "m8 4 6 6-6 6",
  up: "m4 12 6-6 6 6",
  down: "m4 8 6 6 6-6",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
  remove: "M3 6h14M8 6V3h4v3M5 6l1 11h8l1-11",
  search: "M14 9A5 5 0 1 1 4 9a5 5 0 0 1 10 0Zm-1.5 3.5L17 17",
  text: "M4 6V4h12v2M10 4v12M7 16h6",
  image: "M3 4h14v12H3zM3 13l4-4 4 4 2-2 4 4M13 7.5h.01",
  icon: "m10 3 2.1 4.6 5 .6-3.7 3.4 1 4.9L10 14l-4.4 2.5 1-4.9L2.9 8.2l5-.6z",
  shape: "M3 3h9v9H3zM12 8.1A4.5 4.5 0 1 1 8.1 12",
  pips: "M3 3h14v14H3zM7 7h.01M10 10h.01M13 13h.01",
  row: "M3 5h5.5v10H3zM11.5 5H17v10h-5.5z",
  column: "M5 3h10v5.5H5zM5 11.5h10V17H5z",
  grid: "M3 3h14v14H3zM10 3v14M3 10h14",
  stack: "m10 3 7 4-7 4-7-4zM3 12l7 4 7-4",
  qr: "M3 3h5v5H3zM12 3h5v5h-5zM3 12h5v5H3zM12 12h2v2h3v3h-3",
  spaces: "m10 2 7 4v8l-7 4-7-4V6zM3 6l7 4 7-4M10 10v8",
  track: "M3 4h11a3 3 0 0 1 0 6H6a3 3 0 0 0 0 6h11M15 14l2 2-2 2",
  terrain: "m2 16 5-10 4 7 3-4 4 7z",
  map: "M3 3h4v4H3zM13 6h4v4h-4zM6 13h4v4H6zM7 5l6 3M13.5 10l-4 3",
  piece: "M8 3h9v13H8zM8 5 3 6.5l3 11 5-1.5",
  use: "M3 3h14v14H3zM3 8h14M8 8v9",
  other: "M3 3h14v14H3zM3 13l10-10M7 17 17 7",
  left: "M3 3v14M6 6h11v3H6zM6 12h7v3H6z",
  center: "M10 2v16M4 5h12v3H4zM6.5 12h7v3h-7z",
  right: "M17 3v14M3 6h11v3H3zM7 12h7v3H7z",
  top: "M3 3h14M6 6h3v11H6zM12 6h3v7h-3z",
  middle: "M2 10h16M5 4h3v12H5zM12 6.5h3v7h-3z",
  bottom: "M3 17h14M6 3h3v11H6zM12 7h3v7h-3z",
};

export function Icon({ name }) {
  return html`<svg class="line-icon" viewBox="0 0 20 20" aria-hidden="true">
    <path d=${PATHS[name] ?? PATHS.other} />
  </svg>`;
}
