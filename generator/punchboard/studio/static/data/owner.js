// What is offered for a table that belongs to another program.

import { say } from "../parts/messages.js";
import { go } from "../place.js";
import { edit, send, useQuery } from "../server.js";
import { html, useEffect } from "../ui.js";

const BETWEEN_READINGS = 3000; // milliseconds
const MOST_OFFERED = 3;

const tell = (what, table) =>
  send(`/api/table/${what}`, { table }).catch(({ message }) => say(message, { error: true }));

export async function makeCopy(table) {
  const answer = await edit("/api/table/copy", { label: "Make an editable copy", table: table.id });
  if (answer)
    say(`The game now reads ${answer.result}. Changes to ${table.file} no longer reach it.`);
}

/** Offers each sheet of the table's workbook that could be a deck, and is not one yet. */
function OtherSheets({ table }) {
  const { data: sheets } = useQuery(`/api/table/sheets?${new URLSearchParams({ id: table.id })}`);
  async function add(sheet) {
    const label = `Add the sheet ${sheet}`;
    const answer = await edit("/api/table/sheet", { label, table: table.id, sheet });
    if (answer) go({ component: answer.result[0], table: undefined, row: undefined });
  }
  return sheets
    ?.slice(0, MOST_OFFERED)
    .map(
      (one) => html`<button type="button" onClick=${() => add(one)}>Add the sheet ${one}</button>`,
    );
}

export function OwnerNote({ table, what }) {
  useEffect(() => {
    if (!table.link) return;
    let last = Date.now();
    const read = () => {
      if (Date.now() - last > BETWEEN_READINGS) tell("again", table.id);
      last = Date.now();
    };
    addEventListener("focus", read);
    return () => removeEventListener("focus", read);
  }, [table.link]);
  const words = table.link
    ? html`Edit this in <b>Google Sheets</b>. It is read again whenever you come back here.`
    : html`<b>${table.file}</b> is ${what}. Change it where it is, and each save shows here.`;
  return html`<div class="owner bar">
    <p class="spring">${words}</p>
    ${
      table.link &&
      html`<a class="button" href=${table.link} target="_blank" rel="noreferrer">Open the sheet</a>
        <button type="button" onClick=${() => tell("again", table.id)}>Read again</button>`
    }
    ${
      what === "a workbook" &&
      html`<${OtherSheets} table=${table} />
        <button type="button" onClick=${() => tell("open", table.id)}>Open in its program</button>`
    }
    <button type="button" onClick=${() => makeCopy(table)}>Make an editable copy</button>
  </div>`;
}
