// A game that was played as Any game before comes back with the settings that it had then.

import { h } from "./dom.js";

const plain = (title) => `${title ?? ""}`.trim().replace(/\s+/g, " ").toLowerCase();

/** `named` holds the latest settings of each such game. */
export const settingsOf = (named, title) =>
  named.find((settings) => plain(settings.title) === plain(title)) ?? {};

export const withUsual = (form, settings) =>
  form.map((question) => ({ ...question, usual: settings[question.name] ?? question.usual }));

export const titleList = (named) =>
  h(
    "datalist",
    { id: "earlier" },
    named.map(({ title }) => h("option", null, title)),
  );
