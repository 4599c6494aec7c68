// Preact with htm, and a value that several components can follow.

import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";
import { useLayoutEffect, useState } from "./vendor/preact-hooks.js";

export { render } from "./vendor/preact.js";
export {
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "./vendor/preact-hooks.js";

export const html = htm.bind(h);

/** A value that lives outside any component. `use()` reads it, and renders again when it is set. */
export function shared(value) {
  const followers = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const follower of followers) follower(() => next);
    },
    use() {
      const [, follow] = useState(value);
      useLayoutEffect(() => {
        followers.add(follow);
        follow(() => value);
        return () => followers.delete(follow);
      }, []);
      return value;
    },
  };
}

/** The width and height of an element's content, kept up to date. */
export function useSize(ref) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

const plural = (noun) => `${noun}${noun.endsWith("x") ? "es" : "s"}`;

export const counted = (count, one, many = plural(one)) =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;

/** A name from the game file as a designer would write it: `event_cards` is "Event cards". */
export const spoken = (name) => name.replaceAll("_", " ").replace(/^./u, (c) => c.toUpperCase());

/** A component's name, which may have been made of a file's or a sheet's, as a heading. */
export const headed = (name) => spoken(name.replaceAll("-", " "));

const NOUNS = { dice: "sticker", rules: "rulebook" };

/** What one piece of a kind of component is called. */
export const nounFor = (kind) => NOUNS[kind] ?? kind;

export const isTyping = (target) =>
  Boolean(target.closest?.("textarea, input:not([type=checkbox], [type=radio], [type=range])"));
