// The game's name at the top of every page, which a click changes.

import { editYaml } from "../server.js";
import { html, useState } from "../ui.js";
import { NameDialog } from "./messages.js";

export function GameName({ game }) {
  const [renaming, setRenaming] = useState(false);
  if (!game || game.bundled) return html`<h1>${game?.name ?? "Punchboard"}</h1>`;
  const rename = (value) => editYaml("Rename the game", [{ op: "set", path: ["name"], value }]);
  return html`<h1><button type="button" class="quiet" title="Rename the game"
      onClick=${() => setRenaming(true)}>${game.name}</button></h1>
    ${
      renaming &&
      html`<${NameDialog} title="Rename the game" name=${game.name} onName=${rename} onClose=${() => setRenaming(false)} />`
    }`;
}
