// The controls for the print options, whose values are all text, as they would be typed.

import { html, spoken, useEffect, useState } from "../ui.js";
import { download, useTask } from "./download.js";

const BACKS = {
  duplex: "Two-sided, long edge",
  "duplex-short": "Two-sided, short edge",
  fold: "One-sided: fold and glue",
  none: "Fronts only",
  only: "Backs only, long edge",
  "only-short": "Backs only, short edge",
};
const BLEEDS = { 0: "None", 1: "1 mm", 2: "2 mm", 3: "3 mm" };
const OTHER_PAPER = "320x450";

export function OptionMenu({ label, options, value, onChange, otherwise = value }) {
  const all = value in options ? options : { ...options, [value]: otherwise };
  return html`<label class="print-field"><span>${label}</span>
    <select value=${value} onChange=${({ target }) => onChange(target.value)}>
      ${Object.entries(all).map(([one, words]) => html`<option value=${one}>${words}</option>`)}
    </select>
  </label>`;
}

/** A box whose text counts once it is left, or on Enter. `onChange` gives whether it was taken. */
export function OptionBox({ label, value, onChange, placeholder }) {
  const [typed, setTyped] = useState(null);
  useEffect(() => setTyped(null), [value]);
  return html`<label class="print-field"><span>${label}</span>
    <input value=${typed ?? value} placeholder=${placeholder} onInput=${({ target }) => setTyped(target.value)}
      onChange=${async ({ target }) => (await onChange(target.value.trim())) || setTyped(null)} />
  </label>`;
}

function Flag({ name, options, set, children }) {
  return html`<label><input type="checkbox" checked=${options[name] === "true"}
    onChange=${({ target }) => set(name, String(target.checked))} />${children}</label>`;
}

function Calibration({ order, options, set }) {
  const [busy, run] = useTask();
  const [right, down] = options.back_offset.split(/[,;]/).map((length) => length.trim());
  const shift = (x, y) => set("back_offset", `${x || 0}, ${y || 0}`.replace(/(\d),(\d)/g, "$1.$2"));
  return html`<details class="print-more">
    <summary>Backs miss their fronts?</summary>
    <p>Print the test sheet on both sides, hold it to a light, and type the two numbers that it shows.</p>
    <button type="button" disabled=${busy} onClick=${() => run(() => download("/api/calibration", order))}>Download the test sheet</button>
    <${OptionBox} label="X, in mm" value=${right} onChange=${(x) => shift(x, down)} />
    <${OptionBox} label="Y, in mm" value=${down} onChange=${(y) => shift(right, y)} />
  </details>`;
}

export function PrintOptions({ papers, order, options, set }) {
  const named = Object.fromEntries(papers.map((name) => [name, spoken(name)]));
  const isOther = !papers.includes(options.paper);
  const shared = { options, set };
  return html`
    <${OptionMenu} label="Paper" options=${{ ...named, [isOther ? options.paper : OTHER_PAPER]: "Another size" }}
      value=${options.paper} onChange=${(one) => set("paper", one)} />
    ${isOther && html`<${OptionBox} label="Size, in mm" value=${options.paper} onChange=${(one) => set("paper", one)} />`}
    <${OptionMenu} label="Backs" options=${BACKS} value=${options.backs} onChange=${(one) => set("backs", one)} />
    <${Flag} name="low_ink" ...${shared}>Save ink, for a quick test<//>
    <details class="print-more">
      <summary>More options</summary>
      <${OptionMenu} label="Bleed" options=${BLEEDS} value=${options.bleed} otherwise="${options.bleed} mm" onChange=${(one) => set("bleed", one)} />
      <small>Bleed prints past each cut, so that a cut that strays shows no white.</small>
      <${OptionBox} label="Art, in dpi" value=${options.dpi} onChange=${(one) => set("dpi", one)} />
      <${Flag} name="stamp" ...${shared}>Put a tiny version mark on each piece<//>
      <${Flag} name="strict" ...${shared}>Never print while there is a warning<//>
    </details>
    <${Calibration} order=${order} ...${shared} />`;
}
