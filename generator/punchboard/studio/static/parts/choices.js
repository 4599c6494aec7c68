// Ways to choose one of a few: joined buttons, a menu, and the menu of a game's components.

import { go } from "../place.js";
import { headed, html, useId } from "../ui.js";

/** `options` maps each value to its label. */
export function Switches({ label, options, value, onChange }) {
  const name = useId();
  return html`<div class="switches" role="radiogroup" aria-label=${label}>
    ${Object.entries(options).map(
      ([one, words]) =>
        html`<label><input type="radio" name=${name} checked=${one === value}
          onChange=${() => onChange(one)} />${words}</label>`,
    )}
  </div>`;
}

/** `options` is a list of `[value, words]`. A value that is not among them is shown as it is. */
export function Menu({ label, value, options, onChange }) {
  const all = options.some(([one]) => one === value) ? options : [[value, value], ...options];
  return html`<select aria-label=${label} value=${value} onChange=${({ target }) => onChange(target.value)}>
    ${all.map(([one, words]) => html`<option key=${one} value=${one}>${words}</option>`)}
  </select>`;
}

export function ComponentMenu({ components, component }) {
  if (components.length < 2) return html`<h2>${headed(component.name)}</h2>`;
  const choose = ({ target }) => go({ component: target.value, row: undefined, side: undefined });
  return html`<select class="component-menu" aria-label="Which pieces" value=${component.name} onChange=${choose}>
    ${components.map(({ name }) => html`<option value=${name}>${headed(name)}</option>`)}
  </select>`;
}
