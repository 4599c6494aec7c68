// Saves the rules as they are typed, and keeps the typing if the file has changed meanwhile.

import { edit, useQuery } from "../server.js";
import { useState } from "../ui.js";

const PAUSE = 1500; // milliseconds without a key, after which typing is a new step to undo

/** Typing that could not be saved outlives a visit to another page. */
const typings = new Map();

function typingIn(game, name) {
  const key = `${game.key} ${name}`;
  if (!typings.has(key)) typings.set(key, { text: null, busy: false, refused: false, typedAt: 0 });
  return typings.get(key);
}

addEventListener("beforeunload", (event) => {
  if ([...typings.values()].some(({ refused }) => refused)) event.preventDefault();
});

/**
 * Gives `{text, file, type, refused, keepMine, takeTheirs}`. `text` is null until it has been read.
 * `type(text, label)` saves a new text, as a step of its own if it has a label.
 */
export function useRules(game, name) {
  const { data, error, fresh } = useQuery(`/api/rulebook?component=${encodeURIComponent(name)}`);
  const own = typingIn(game, name);
  const [, draw] = useState();
  const change = (facts) => draw({ ...Object.assign(own, facts) });
  if (fresh && !error && !own.busy && !own.refused) own.text = own.saved = data.text;

  // One save at a time, each of all that has been typed so far.
  async function save() {
    if (own.busy) return;
    own.busy = true;
    for (let sent = null; own.text !== sent && !own.refused; ) {
      const { text, saved: was, label, series } = own;
      const answer = await edit("/api/rulebook", { label, series, component: name, was, text });
      sent = text;
      Object.assign(own, answer ? { saved: answer.result } : { refused: true });
    }
    change({ busy: false });
  }

  function type(text, label) {
    const now = Date.now();
    if (label || now - own.typedAt > PAUSE) own.series = `rules ${now}`;
    change({ text, label: label ?? "Type in the rules", typedAt: label ? 0 : now });
    save();
  }

  return {
    text: data ? own.text : null,
    file: data?.file,
    error,
    type,
    refused: own.refused,
    keepMine() {
      Object.assign(own, { saved: data.text, refused: false });
      type(own.text, "Type in the rules");
    },
    takeTheirs: () => change({ text: data.text, saved: data.text, refused: false }),
  };
}
