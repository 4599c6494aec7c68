// The menu of a cell or a column, and the question for a column's name.

import { Dialog } from "../parts/messages.js";
import { html, useLayoutEffect, useRef, useState } from "../ui.js";

/** `at` is an element or a point. An item is `[words, act, keys]`, and null draws a line. */
export function PopupMenu({ at, items, onClose }) {
  const ref = useRef();
  useLayoutEffect(() => {
    const [menu, anchor] = [ref.current, at.getBoundingClientRect?.()];
    const [x, y] = anchor ? [anchor.left, anchor.bottom] : [at.x, at.y];
    menu.style.left = `${Math.max(Math.min(x, innerWidth - menu.offsetWidth - 8), 0)}px`;
    menu.style.top = `${Math.max(Math.min(y, innerHeight - menu.offsetHeight - 8), 0)}px`;
    menu.querySelector("button").focus();
    const away = ({ target }) => menu.contains(target) || onClose();
    addEventListener("pointerdown", away);
    return () => removeEventListener("pointerdown", away);
  }, [at]);
  function onKeyDown(event) {
    const [buttons, by] = [
      [...ref.current.querySelectorAll("button")],
      { ArrowDown: 1, ArrowUp: -1 }[event.key],
    ];
    if (by) buttons.at((buttons.indexOf(event.target) + by) % buttons.length).focus();
    else if (event.key === "Escape" || event.key === "Tab") onClose();
    else return;
    event.preventDefault();
  }
  const choose = (act) => () => {
    onClose();
    act();
  };
  return html`<div class="table-menu" role="menu" aria-label="Actions" ref=${ref} onKeyDown=${onKeyDown}
    onContextMenu=${(event) => event.preventDefault()}>
    ${items.map((item) =>
      item
        ? html`<button type="button" role="menuitem" class="quiet" onClick=${choose(item[1])}>
            ${item[0]}${item[2] && html`<small aria-hidden="true">${item[2]}</small>`}
          </button>`
        : html`<hr />`,
    )}
  </div>`;
}

/** `onName` gives a promise of whether the name was taken. */
export function ColumnName({ heading, others, onName, onClose }) {
  const [[name, setName], [busy, setBusy], box] = [useState(heading), useState(false), useRef()];
  useLayoutEffect(() => box.current.select(), []);
  const taken = others.some((one) => one.toLowerCase() === name.trim().toLowerCase());
  async function onSubmit(event) {
    event.preventDefault();
    if (taken || busy) return;
    setBusy(true);
    await onName(name);
    onClose();
  }
  const about = heading ? "The design is changed to match, so the pieces stay as they are." : "";
  return html`<${Dialog} title=${heading ? `Rename ${heading}` : "Add a column"} onClose=${onClose}>
    <form class="asking" onSubmit=${onSubmit}>
      <label>Name<input data-first ref=${box} required maxlength="100" value=${name}
        placeholder="Cost, Text, Art, Qty…" onInput=${({ target }) => setName(target.value)} /></label>
      <p class=${taken && !busy ? "problem error" : "soft"} role="status">
        ${taken && !busy ? "There is already a column of that name." : about}
      </p>
      <div class="buttons"><button class="primary">${heading ? "Rename" : "Add"}</button></div>
    </form>
  <//>`;
}
