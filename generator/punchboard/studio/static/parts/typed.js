// A box for text or a number, which saves what is typed in it.

import { stepped } from "../design/geometry.js";
import { html, useEffect, useRef, useState } from "../ui.js";

const TYPING_PAUSE = 450; // milliseconds, after which a text that is being typed is saved

/** A box that saves on Enter and on leaving it. With `live`, also after a pause in the typing. */
export function Typed({ value, onChange, live, step, tag = "input", ...others }) {
  const [typed, setTyped] = useState(null);
  const latest = useRef({}).current;
  Object.assign(latest, { value, onChange });
  const save = (text) => {
    clearTimeout(latest.timer);
    latest.unsaved = undefined;
    if (text === undefined || text === (latest.sent ?? latest.value)) return;
    latest.sent = text;
    latest.onChange(text);
  };
  useEffect(() => {
    latest.sent = undefined;
    if (latest.unsaved === undefined && !latest.focused) setTyped(null);
  }, [value]);
  useEffect(() => () => save(latest.unsaved), []);
  const type = (text, pause) => {
    clearTimeout(latest.timer);
    latest.unsaved = text;
    setTyped(text);
    if (pause) latest.timer = setTimeout(() => save(text), pause);
  };
  const keys = (event) => {
    const by = step && { ArrowUp: step, ArrowDown: -step }[event.key];
    const next =
      by &&
      stepped(event.target.value || others.placeholder || "0", by * (event.shiftKey ? 10 : 1));
    if (next) type(next, 1);
    else if (event.key === "Enter" && tag === "input") save(latest.unsaved);
    else if (event.key === "Escape") {
      type(undefined);
      setTyped(null);
    } else return;
    event.preventDefault();
  };
  const leave = () => {
    latest.focused = false;
    if (latest.unsaved === undefined) setTyped(null);
    save(latest.unsaved);
  };
  // Half of a formula is an error, so one is saved only when it is finished.
  const onInput = ({ target }) =>
    type(target.value, live && !/\$(\w*$|\{[^}]*$)/u.test(target.value) && TYPING_PAUSE);
  return html`<${tag} ...${others} autocomplete="off" value=${typed ?? value} onInput=${onInput}
    onKeyDown=${keys} onBlur=${leave} onFocus=${() => Object.assign(latest, { focused: true })} />`;
}
