// Short notices at the foot of the page, and questions that wait for an answer.

import { html, shared, useId, useLayoutEffect, useRef, useState } from "../ui.js";
import { Icon } from "./icon.js";

const SHOWN_FOR = 5000; // milliseconds
const notice = shared(null);
const question = shared(null);

/**
 * An error stays until it is closed or replaced. `action` is `{label, act}`, for a button, and
 * `about` is the label of an edit that was refused.
 */
export function say(text, { error = false, action = null, about } = {}) {
  const own = { text, error, action, about, since: Date.now() };
  notice.set(own);
  if (!error)
    setTimeout(() => notice.get() === own && notice.set(null), SHOWN_FOR * (action ? 2 : 1));
}

/**
 * Takes away the word of a refused edit: of any, or once the edit with this label has been made,
 * of that very one or of one that there has been time to read.
 */
export function dropError(label) {
  const { about, since } = notice.get() ?? {};
  if (about && (about === (label ?? about) || Date.now() - since > SHOWN_FOR)) notice.set(null);
}

/** Gives true if the user presses the button that says `yes`. */
export function confirmWith(title, text, yes) {
  return new Promise((resolve) => {
    const answer = (agreed) => {
      question.set(null);
      resolve(agreed);
    };
    question.set({ title, text, yes, answer });
  });
}

/** A modal window. It takes the focus, closes on Escape or a click outside, and gives the focus back. */
export function Dialog({ title, onClose, wide, children }) {
  const [ref, id] = [useRef(), useId()];
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog.showModal();
    dialog.querySelector("[data-first]")?.focus();
    return () => {
      dialog.close();
      // Closing has already focused it, but Chrome then leaves a text box without its caret.
      opener?.blur();
      opener?.focus();
    };
  }, []);
  const cancel = (event) => event.target === ref.current && onClose();
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = ref.current.getBoundingClientRect();
    return target === ref.current && (x < left || x > right || y < top || y > bottom);
  };
  // The second click of a double click on its opener must not close it again.
  const press = (event) => {
    if (event.detail > 1 || !isOutside(event)) return;
    event.preventDefault();
    onClose();
  };
  return html`<dialog ref=${ref} class=${wide ? "wide" : ""} aria-labelledby=${id} onCancel=${cancel}
    onMouseDown=${press} onKeyDown=${(event) => event.stopPropagation()}>
    <div class="dialog-head">
      <h2 id=${id}>${title}</h2>
      <button type="button" class="quiet square" aria-label="Close" onClick=${onClose}><${Icon} name="close" /></button>
    </div>
    ${children}
  </dialog>`;
}

/** Asks for a new name. `onName` is called only if it differs. */
export function NameDialog({ title, name, onName, onClose }) {
  const [typed, setTyped] = useState(name);
  function save(event) {
    event.preventDefault();
    onClose();
    if (typed.trim() && typed.trim() !== name) onName(typed.trim());
  }
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <form class="bar" onSubmit=${save}>
      <input class="spring" data-first aria-label="Name" required maxlength="80" value=${typed}
        onFocus=${({ target }) => target.select()} onInput=${({ target }) => setTyped(target.value)} />
      <button type="submit" class="primary">Rename</button>
    </form>
  <//>`;
}

function Question({ title, text, yes, answer }) {
  return html`<${Dialog} title=${title} onClose=${() => answer(false)}>
    <p>${text}</p>
    <div class="buttons">
      <button type="button" data-first onClick=${() => answer(false)}>Cancel</button>
      <button type="button" class="primary" onClick=${() => answer(true)}>${yes}</button>
    </div>
  <//>`;
}

function Notice({ text, error, action }) {
  const act = () => {
    notice.set(null);
    action.act();
  };
  return html`<div class="notice ${error ? "error" : ""}">
    <p>${text}</p>
    ${action && html`<button type="button" onClick=${act}>${action.label}</button>`}
    <button type="button" class="quiet square" aria-label="Close this message" onClick=${() => notice.set(null)}>
      <${Icon} name="close" />
    </button>
  </div>`;
}

export function Messages() {
  const [shown, asked] = [notice.use(), question.use()];
  return html`<div class="notices" role="status">${shown && html`<${Notice} ...${shown} />`}</div>
    ${asked && html`<${Question} ...${asked} />`}`;
}
