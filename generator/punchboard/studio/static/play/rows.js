// The pieces that the form's sections are made of.

import { Menu } from "../parts/choices.js";
import { Icon } from "../parts/icon.js";
import { say } from "../parts/messages.js";
import { Typed } from "../parts/typed.js";
import { html, useId, useState } from "../ui.js";
import { readCondition, TESTS, writeCondition } from "./formulas.js";

const FORMULA = "a formula";

export function Section({ title, about, children }) {
  const id = useId();
  return html`<section class="play-panel" aria-labelledby=${id}>
    <div><h2 id=${id}>${title}</h2>${about && html`<p class="soft">${about}</p>`}</div>
    ${children}
  </section>`;
}

/** A box for a number, which also takes a formula. */
export function Amount({ label, value = "", onChange, placeholder, step = 1 }) {
  return html`<${Typed} class="amount" aria-label=${label} title=${value} value=${value} step=${step}
    placeholder=${placeholder} onChange=${(text) => onChange(text.trim() || null)} />`;
}

export function Formula({ label, value, onChange }) {
  return html`<${Typed} class="formula" spellcheck=${false} aria-label=${label} value=${value}
    onChange=${(text) => onChange(text.trim() || null)} />`;
}

export function Tick({ checked, onChange, children }) {
  return html`<label><input type="checkbox" checked=${checked}
    onChange=${({ target }) => onChange(target.checked)} />${children}</label>`;
}

export function RemoveButton({ label, onClick }) {
  return html`<button type="button" class="quiet square" aria-label=${label} title=${label} onClick=${onClick}>
    <${Icon} name="remove" />
  </button>`;
}

export function AddButton({ onClick, children }) {
  return html`<button type="button" onClick=${onClick}><${Icon} name="add" />${children}</button>`;
}

/**
 * A condition as menus, or as text if it is more than they can say. One that is refused stays in
 * the menus, since it may be half of a change: `onChange` gives whether it was saved.
 */
export function Condition({ label, formula, subjects, onChange }) {
  const [typing, setTyping] = useState(false);
  const [unsaved, setUnsaved] = useState(null);
  const tried = unsaved?.over === formula ? unsaved.text : null;
  const now = !typing && readCondition(tried ?? formula, subjects);
  const save = async (text) => {
    setTyping(false);
    setUnsaved(null);
    if (!text) return;
    if (!(await onChange(text))) setUnsaved({ text, over: formula });
    else if (tried) say("The condition is saved.");
  };
  const change = (changes) => save(writeCondition({ ...now, ...changes }));
  const options = [
    ...Object.entries(subjects).map(([one, { words }]) => [one, words]),
    [FORMULA, "A formula…"],
  ];
  return html`<span class="bar condition" role="group" aria-label=${now ? label : undefined}>
    ${
      now
        ? html`<${Menu} label="What" value=${now.subject} options=${options}
            onChange=${(subject) => (subject === FORMULA ? setTyping(true) : change({ subject, ...subjects[subject] }))} />
          <${Menu} label="Test" value=${now.test} options=${Object.entries(TESTS)} onChange=${(test) => change({ test })} />
          <${Amount} label="Number" value=${now.value} onChange=${(value) => change({ value: value ?? "0" })} />`
        : html`<${Formula} label=${label} value=${tried ?? formula} onChange=${save} />`
    }
    ${tried && html`<span class="problem warning">Not saved yet</span>`}
  </span>`;
}
