// A game's colours and icons, and the page's own signs.

import { h } from "./dom.js";

const SIGNS = {
  back: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "M6 6l12 12M18 6L6 18",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  dice: "M7 3h10a4 4 0 014 4v10a4 4 0 01-4 4H7a4 4 0 01-4-4V7a4 4 0 014-4zM8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
  down: "M12 4v16M6 14l6 6 6-6",
  flag: "M5 21V4M5 4h13l-3 4 3 4H5",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M12 4.5v1M12 11.5v1M12 18.5v1",
  minus: "M5 12h14",
  next: "M4 12h16M14 6l6 6-6 6",
  note: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  plus: "M5 12h14M12 5v14",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M20 18v2h-2",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  tick: "M5 13l5 5L19 7",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
  up: "M12 20V4M6 10l6-6 6 6",
};
export const TEAM_COLOURS = {
  Red: "#c0392b",
  Blue: "#2563b0",
  Green: "#2e7d4f",
  Yellow: "#b8860b",
  Purple: "#7d3c98",
  Orange: "#d35400",
};
const urls = new Map();

function asUrl(svg) {
  if (!urls.has(svg)) urls.set(svg, `url("data:image/svg+xml,${encodeURIComponent(svg)}")`);
  return urls.get(svg);
}

/** Drawn as an image and never put into the page, so a game's own SVG can run nothing. */
export const picture = (svg, name = "") => h(`span.icon${name}`, { "--icon": asUrl(svg) });

export const sign = (name) =>
  picture(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="#000" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"><path d="${SIGNS[name]}"/></svg>`,
    ".sign",
  );

export function icon(look, icons) {
  if (!icons[look.icon]) return null;
  const inItsOwnColours = /\.svg$/i.test(look.icon) && !look.colour;
  return picture(icons[look.icon], inItsOwnColours ? ".painted" : "");
}

function luminance(rgb) {
  const [r, g, b] = rgb.map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** Any colour, darkened until it reads on white and lightened until it reads on the dark page. */
export function tones(hex) {
  if (!hex) return {};
  let deep = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  let bright = deep;
  while (luminance(deep) > 0.11) deep = deep.map((part) => part * 0.96);
  while (luminance(bright) < 0.42) bright = bright.map((part) => Math.min(part * 1.04 + 3, 255));
  const written = (rgb) => rgb.map(Math.round).join(" ");
  return { "--deep": written(deep), "--bright": written(bright) };
}

export function applyTheme(element, hex, font) {
  for (const [name, value] of Object.entries(tones(hex))) element.style.setProperty(name, value);
  if (font) {
    const source = `url("/fonts/${encodeURIComponent(font)}/bold.ttf")`;
    document.fonts.add(new FontFace("Display", source, { weight: "700", display: "swap" }));
  }
}

export const shown = (value) => `${value}`.replace(/^-/, "−");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** A team's colour is the game's, or else the one that it is named after. */
export function teamLook({ team_looks: looks }, name) {
  const look = looks.find((one) => one.label === name);
  const named = Object.entries(TEAM_COLOURS).find(([label]) => label === capital(name));
  return { ...look, label: name, colour: look?.colour || named?.[1] };
}

export function clock(seconds) {
  const whole = Math.max(Math.floor(seconds), 0);
  const two = (part) => `${Math.floor(part)}`.padStart(2, "0");
  const minutes =
    whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${two((whole / 60) % 60)}`;
  return `${minutes}:${two(whole % 60)}`;
}
