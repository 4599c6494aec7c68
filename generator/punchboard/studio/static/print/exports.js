// Files for elsewhere than the home printer: other players, a virtual table, a shop or a cutter.

import { inStudioWords } from "../parts/advice.js";
import { Dialog } from "../parts/messages.js";
import { ProblemLines } from "../parts/problems.js";
import { ask } from "../server.js";
import { counted, html, useState } from "../ui.js";

const EXPORTS = {
  kit: ["A kit to publish", "One ZIP: A4 and Letter, colour and low ink."],
  tts: ["Tabletop Simulator", "A saved game with every piece, to play online."],
  gamecrafter: ["The Game Crafter", "Pictures at this print shop's sizes, with bleed."],
  mpc: ["MakePlayingCards", "Pictures at this print shop's sizes, with bleed."],
  pictures: ["Pictures", "A PNG of every front and back."],
  drawings: ["Drawings", "An SVG of every front and back."],
  overview: ["One picture of it all", "The whole game laid out, to show to others."],
  cutting: ["Cutting machine", "The PDF, and each sheet's cut lines as SVG."],
};

function Made({ made: { folder, files, remarks, problems } }) {
  return html`<p>${counted(files, "file")} ${files === 1 ? "is" : "are"} in this folder:</p>
    <p class="export-folder">${folder}</p>
    ${
      remarks.length + problems.length > 0 &&
      html`<div class="export-remarks" tabindex="0">
        ${remarks.map((remark) => html`<p>${inStudioWords(remark)}</p>`)}
        <${ProblemLines} problems=${problems} />
      </div>`
    }`;
}

/** `what` says in words which components the order takes. */
export function Exports({ order, what, onClose }) {
  const [[task, setTask], [address, setAddress]] = [useState(null), useState("")];
  async function make(to) {
    const own = { to };
    setTask(own);
    const wanted = { to, order, base_url: to === "tts" ? address : "" };
    const result = await ask("/api/export", wanted).then(
      (made) => ({ made }),
      (error) => ({ error }),
    );
    setTask((now) => (now === own ? { to, ...result } : now));
  }
  if (!task) {
    return html`<${Dialog} key="menu" title="Export ${what}" wide onClose=${onClose}>
      <div class="export-choices">
        ${Object.entries(EXPORTS).map(
          ([to, [title, about]]) =>
            html`<button type="button" onClick=${() => make(to)}><b>${title}</b> <small>${about}</small></button>`,
        )}
      </div>
    <//>`;
  }
  const again = (event) => {
    event.preventDefault();
    make("tts");
  };
  return html`<${Dialog} key="task" title=${EXPORTS[task.to][0]} wide onClose=${onClose}>
    <div class="export-result" role="status">
      ${task.made && html`<${Made} made=${task.made} />`}
      ${task.error && html`<p class="problem error">${task.error.message}</p>`}
      ${!task.made && !task.error && html`<p class="soft">Making the files. A large game takes a minute or so.</p>`}
    </div>
    ${
      task.to === "tts" &&
      html`<form class="bar" onSubmit=${again}>
        <label class="print-field spring"><span>Where you will upload this folder</span>
          <input value=${address} placeholder="https://example.com/mygame" onInput=${({ target }) => setAddress(target.value)} /></label>
        <button type="submit">Make again</button>
      </form>`
    }
    <div class="buttons">
      <button type="button" data-first onClick=${() => setTask(null)}>Back</button>
      ${task.made && html`<a class="button primary" href="/api/export/download" download>Download${task.made.files > 1 && " as a ZIP"}</a>`}
    </div>
  <//>`;
}
