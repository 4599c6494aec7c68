// What is shown while nothing is chosen: the piece's size, and the game's colours, fonts and icons.

import { Icon } from "../parts/icon.js";
import { Typed } from "../parts/typed.js";
import { editYaml, useQuery } from "../server.js";
import { html, nounFor, spoken, useId } from "../ui.js";
import { Choice, Colour, FileButton, IconName, Plain } from "./controls.js";
import { keyOf } from "./layers.js";

const ALWAYS = { colours: ["accent", "ink", "paper"], fonts: ["body", "display"], icons: [] };
const LABELS = { body: "Text", display: "Headings" };
const FIRST_VALUE = { colours: "#c0392b", icons: "round-star" };
const MAIN_KEY = { fonts: "regular", icons: "icon" };

const save = (label, path, value) =>
  editYaml(label, [{ op: "set", path, value: value === "" ? null : value }], path.join());

function Setting({ label, control, onRemove, children, ...properties }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${children ? html`<div class="joined"><${control} id=${id} ...${properties} />${children}</div>` : html`<${control} id=${id} ...${properties} />`}
    ${onRemove && html`<button type="button" class="quiet square" aria-label="Remove ${label}" onClick=${onRemove}><${Icon} name="close" /></button>`}
  </div>`;
}

/** The game's own names under one of its top-level keys. */
function Names({ section, title, written, view }) {
  const own = Object.keys(written);
  const names = [...ALWAYS[section].filter((name) => !own.map(keyOf).includes(name)), ...own];
  const control = { colours: Colour, fonts: Choice, icons: IconName }[section];
  const add = (name) =>
    name.trim() &&
    !(name in written) &&
    save(`Add ${name}`, [section, name.trim()], FIRST_VALUE[section]);
  return html`<section>
    <h3>${title}</h3>
    ${names.map((name) => {
      const isPlain = typeof (written[name] ?? "") === "string";
      const path = isPlain ? [section, name] : [section, name, MAIN_KEY[section]];
      const change = (value) => save(`Change ${name}`, path, value);
      const label = LABELS[name] ?? spoken(name);
      const field = {
        label,
        choices: view.font_files,
        usual: section === "colours" ? view.colours[name] : "",
      };
      const value = isPlain
        ? (written[name] ?? (section === "colours" ? field.usual : ""))
        : written[name][MAIN_KEY[section]];
      const removable = !ALWAYS[section].includes(keyOf(name));
      return html`<${Setting} key=${name} ...${{ label, control, field, view, value }} onChange=${change}
        onRemove=${removable && (() => save(`Remove ${name}`, [section, name], ""))}>
        ${section === "fonts" ? html`<${FileButton} accept=".ttf,.otf" onAdded=${change}>File…<//>` : undefined}
      <//>`;
    })}
    ${
      section in FIRST_VALUE &&
      html`<${Typed} key=${own.length} value="" onChange=${add} aria-label="Name a new ${section.slice(0, -1)}"
        placeholder=${section === "icons" ? "Name a new icon, to type as :name:" : "Name a new colour…"} />`
    }
  </section>`;
}

export function GameStyle({ view, component, changes, children }) {
  const { data } = useQuery(
    "/api/yaml?key=colours&key=fonts&key=icons&key=name&key=version&key=players&key=designer",
  );
  const about = { name: "Name", version: "Version", players: "Players", designer: "Designer" };
  const own = (field) => {
    const onChange = (value) =>
      save(
        `Change the ${field.label.toLowerCase()}`,
        ["components", component.name, field.key],
        value,
      );
    const control =
      field.choices.length && field.key !== "size" ? Choice : field.key === "size" ? Size : Plain;
    return html`<${Setting} key=${component.name + field.key} label=${field.label} ...${{ control, field, view, onChange }} value=${view.settings[field.key]} />`;
  };
  return html`
    <h2>${component.rows > 1 ? "Every" : "The"} ${nounFor(component.kind)}</h2>
    <p class="soft">Click anything on the ${nounFor(component.kind)} to move it or change it.</p>
    <section>${view.component_keys.map(own)}</section>
    ${children}
    ${Object.entries(view.colour_lookups).map(
      ([name, entries]) => html`<section key=${name}>
        <h3>A colour for each sort of ${nounFor(component.kind)}</h3>
        ${Object.entries(entries).map(
          ([
            entry,
            value,
          ]) => html`<${Setting} key=${entry} label=${entry === "default" ? "Others" : entry} control=${Colour}
            field=${{ label: `Colour of ${entry}` }} ...${{ view, value }} onChange=${(next) => next && changes.setLookup(name, entry, next)} />`,
        )}
      </section>`,
    )}
    ${
      data &&
      html`<${Names} section="colours" title="The game's colours" written=${data.colours || {}} view=${view} />
        <${Names} section="fonts" title="Fonts" written=${data.fonts || {}} view=${view} />
        <${Names} section="icons" title="Icons" written=${data.icons || {}} view=${view} />
        <section>
          <h3>The game</h3>
          ${Object.entries(about).map(
            ([key, label]) =>
              html`<${Setting} key=${key} label=${label} control=${Plain} value=${data[key] ?? ""} field=${{ usual: key === "players" ? "2-4" : "" }}
                onChange=${(value) => save(`Change the ${key}`, [key], value)} />`,
          )}
        </section>`
    }`;
}

/** A named size from the menu, or millimetres typed beside it. */
function Size(properties) {
  const { id, value = "", field, view, onChange } = properties;
  const named = field.choices.includes(value) ? value : "";
  const measured = `${view.size.width}x${view.size.height}`;
  return html`<div class="joined">
    <select id=${id} value=${named} onChange=${({ target }) => onChange(target.value || measured)}>
      <option value="">In mm</option>
      ${field.choices.map((name) => html`<option value=${name}>${spoken(name)}</option>`)}
    </select>
    <${Typed} aria-label="Width x height in millimetres" value=${named || !value ? measured : value} onChange=${onChange} />
  </div>`;
}
