// Finds one of the bundled icons by a word.

import { useQuery } from "../server.js";
import { html, useState } from "../ui.js";
import { Dialog } from "./messages.js";

/** `onPick` is given the icon's name. */
export function IconPicker({ onPick, onClose }) {
  const [word, setWord] = useState("");
  const { data, fresh } = useQuery(`/api/icons?word=${encodeURIComponent(word.trim())}`);
  const takeFirst = (event) => {
    event.preventDefault();
    if (fresh && data?.length) onPick(data[0].name);
  };
  return html`<${Dialog} title="Choose an icon" wide onClose=${onClose}>
    <input type="search" data-first aria-label="Search the icons" placeholder="Search: sword, coin, wheat…"
      value=${word} onInput=${({ target }) => setWord(target.value)}
      onKeyDown=${(event) => event.key === "Enter" && takeFirst(event)} />
    <div class="icon-choices">
      ${data?.map(
        ({ name, path }) =>
          html`<button type="button" key=${name} class="quiet" onClick=${() => onPick(name)}>
            <svg viewBox="0 0 512 512" aria-hidden="true"><path d=${path} /></svg>${name}
          </button>`,
      )}
      ${data?.length === 0 && html`<p class="soft">No icon has that word in its name. Try another.</p>`}
    </div>
  <//>`;
}
