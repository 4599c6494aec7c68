// What each column is for on a card whose design is inferred, and the themes that it can take.

import { Face } from "../parts/face.js";
import { editYaml, useQuery } from "../server.js";
import { html, spoken, useId } from "../ui.js";

const ROLES = {
  title: "Title",
  type: "Type line",
  cost: "Cost",
  text: "Rules text",
  answer: "Answer",
  flavour: "Flavour",
  number: "Number",
  art: "Picture",
  icon: "Icon",
  colour: "Colour",
  back: "Back",
  small: "Small print",
  line: "Labelled line",
  tag: "Tag",
  hide: "Not shown",
};
const [COPIES, GUESS] = ["copies", "guess"];

export function RoleMenu({ view, component, heading }) {
  const set = (keys, value) => ({ op: "set", path: ["components", component, ...keys], value });
  const typed = (name) => view.chosen.find((one) => one.toLowerCase() === name.toLowerCase());
  const now = heading === view.quantity ? COPIES : (view.roles[heading] ?? GUESS);
  function choose({ target: { value } }) {
    const role = value in ROLES ? value : null;
    const steps = [set(["columns", typed(heading) ?? heading], role)];
    if (value === COPIES) steps.push(set(["quantity"], heading));
    else if (now === COPIES) steps.push(set(["quantity"], "none"));
    // A card has one title, so the column that had been chosen for it is guessed again.
    const title = view.headings.find((one) => one !== heading && view.roles[one] === "title");
    if (role === "title" && title && typed(title)) steps.push(set(["columns", typed(title)], null));
    editYaml(`Use ${heading} as ${ROLES[value] ?? "something else"}`, steps);
  }
  return html`<select class="role ${now}" aria-label="What ${heading} is for" value=${now} onChange=${choose}>
    ${(now === GUESS || typed(heading)) && html`<option value=${GUESS}>${now === GUESS && !view.outdated ? "Empty so far" : "Best guess"}</option>`}
    ${Object.entries(ROLES).map(([role, words]) => html`<option value=${role}>${words}</option>`)}
    <option value=${COPIES}>Copies</option>
  </select>`;
}

export function useThemes(component, entry, wanted) {
  const query = new URLSearchParams({ component, row: entry });
  const { data } = useQuery(wanted ? `/api/themes?${query}` : null);
  const set = (label, name, value) =>
    editYaml(label, [{ op: "set", path: ["components", component, name], value }]);
  return {
    data,
    choose: (name) => set(`Use the ${name} theme`, "theme", name),
    setBack: (on) =>
      set(on ? "Add the matching back" : "Remove the back", "theme_back", on || null),
  };
}

export function ThemeChoices({ themes: { data, choose }, height }) {
  const group = useId();
  if (!data) return html`<p class="soft">Drawing your card in each theme…</p>`;
  return html`<div class="strip-cards" role="radiogroup" aria-label="Themes">
    ${data.themes.map(
      ({ name, about, faces: [face] }) => html`<label key=${name} title=${about}>
        <input type="radio" name=${group} checked=${name === data.chosen} onChange=${() => choose(name)} />
        ${face && html`<${Face} face=${face} scale=${height / Math.max(face.height, face.width)} description="" />`}
        <span>${spoken(name).replace("Full-", "Full ")}</span>
      </label>`,
    )}
  </div>`;
}
