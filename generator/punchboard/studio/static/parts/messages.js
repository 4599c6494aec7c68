// Short notices at the foot of the page, and questions that wait for an answer.

import { html, shared, useId, useLayoutEffect, useRef } from "../ui.js";
import { Icon } from "./icon.js";

const SHOWN_FOR = 5000; // milliseconds
const notice = shared(null);
const question = shared(null);

/** An error stays until it is closed or replaced. `action` is `{label, act}`, for a button. */
export function say(text, { error = false, action = null } = {}) {
  const own = { text, error, action };
  notice.set(own);
  if (!error)
    setTimeout(() => notice.get() === own && notice.set(null), SHOWN_FOR * (action ? 2 : 1));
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

/** A modal window. It takes the focus, closes on Escape, and gives the focus back. */
export function Dialog({ title, onClose, wide, children }) {
  const [ref, id] = [useRef(), useId()];
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog.showModal();
    dialog.querySelector("[data-first]")?.focus();
    return () => {
      dialog.close();
      opener?.focus();
    };
  }, []);
  const cancel = (event) => event.target === ref.current && onClose();
  return html`<dialog ref=${ref} class=${wide ? "wide" : ""} aria-labelledby=${id} onCancel=${cancel}
    onKeyDown=${(event) => event.stopPropagation()}>
    <div class="dialog-head">
      <h2 id=${id}>${title}</h2>
      <button type="button" class="quiet square" aria-label="Close" onClick=${onClose}><${Icon} name="close" /></button>
    </div>
    ${children}
  </dialog>`;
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
