// An error or a warning, with the file and line to mend it at.

import { html } from "../ui.js";

export function ProblemLine({ problem: { level, file, line, message } }) {
  const where = file.startsWith("(") ? "" : line ? `${file}, line ${line}` : file;
  return html`<p class="problem ${level}">${where && html`<b>${where}: </b>`}${message}</p>`;
}
