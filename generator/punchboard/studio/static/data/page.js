// The Data page: a table's cells, beside the pieces that they make.

import { Icon } from "../parts/icon.js";
import { IconPicker } from "../parts/icon-picker.js";
import { confirmWith, say } from "../parts/messages.js";
import { sheetOf } from "../parts/problems.js";
import { go } from "../place.js";
import { edit, useQuery } from "../server.js";
import { AddDeckDialog, addDeck } from "../start/add-deck.js";
import { droppedFiles, TABLE } from "../start/sources.js";
import {
  counted,
  html,
  nounFor,
  spoken,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "../ui.js";
import { tableActions } from "./actions.js";
import { ChosenCard, Strip, useFaces } from "./cards.js";
import { useCellEditor } from "./cell-editor.js";
import { Grid } from "./grid.js";
import { ColumnName, PopupMenu } from "./menus.js";
import { makeCopy, OwnerNote } from "./owner.js";
import { useSelection } from "./selection.js";
import { putPictures, useTable } from "./table.js";

const SETTLED = 250; // milliseconds on a row, after which the address names it

const isPicture = ({ type }) => type.startsWith("image/");
const titleOf = ({ title }) => spoken(title.replace(/^[^(]*/, (name) => name.replaceAll("-", " ")));

/** The menu is made anew with each table. `byKeys` says that it is to have the focus again. */
function TableMenu({ tables, table, byKeys }) {
  const ref = useRef();
  useLayoutEffect(() => {
    if (byKeys.current) ref.current?.focus();
  }, []);
  const keep = (on) => {
    byKeys.current = on;
  };
  if (tables.length < 2) return html`<h2>${titleOf(table)}</h2>`;
  const choose = ({ target }) => {
    const { id, component } = tables.find((one) => one.id === target.value);
    go({
      table: id === component ? undefined : id,
      component: component || undefined,
      row: undefined,
    });
  };
  return html`<select class="component-menu" aria-label="Which table" value=${table.id} onChange=${choose}
    ref=${ref} onKeyDown=${() => keep(true)} onPointerDown=${() => keep(false)}
    onBlur=${({ relatedTarget }) => relatedTarget && keep(false)}>
    ${tables.map((one) => html`<option value=${one.id}>${titleOf(one)}</option>`)}
  </select>`;
}

function Tool({ icon, words, onClick }) {
  return html`<button type="button" class="quiet tool" title=${words} onClick=${() => onClick()}>
    <${Icon} name=${icon} /><span>${words}</span>
  </button>`;
}

/** The problems of a table's rows, by their lines. Of two about one fault, the first is kept. */
function problemsByLine(problems, file) {
  const [found, fault] = [new Map(), ({ message }) => message.split(/\. (?=[A-Z])/)[0]];
  for (const problem of problems.filter((one) => one.file === file && one.line)) {
    const others = found.get(problem.line) ?? [];
    if (!others.some((one) => fault(one) === fault(problem)))
      found.set(problem.line, [...others, problem]);
  }
  return found;
}

function Editor({ game, at, table, view, changes, menu }) {
  const [[opened, open], [inView, setInView], findBox] = [useState({}), useState([0, 0]), useRef()];
  const component = game.components.find((one) => one.name === table.component);
  const size = () => [
    changes.view.rows.length - (changes.view.locked ? 1 : 0),
    changes.view.headings.length - 1,
  ];
  const asked = view.entries?.findLastIndex((entry) => entry >= 0 && entry <= Number(at.row ?? 0));
  const linked = view.lines.indexOf(Number(at.line));
  const selection = useSelection(size, linked >= 0 ? linked : Math.max(asked ?? 0, 0));
  const onLocked = () =>
    say(`${table.file} is ${view.locked}, so its cells are not changed here.`, {
      action: { label: "Make an editable copy", act: () => makeCopy(table) },
    });
  const editor = useCellEditor({ view, changes, selection, onLocked });
  const act = tableActions({ changes, selection, editor, open, onLocked, findBox });
  const { row } = selection.now();
  const entry = view.entries?.[row] ?? -1;
  const [faces, lastDrawn] = [useFaces(table.component, [entry]), useRef()];
  if (entry < 0 || faces.has(entry)) lastDrawn.current = faces.get(entry);
  const isCovered = Object.keys(opened).length > 0;
  useLayoutEffect(() => {
    // Keys that are meant for the menu of tables must not type over a cell.
    if (!isCovered && !document.activeElement?.matches(".component-menu")) editor.focus();
  }, [isCovered]);
  useEffect(() => {
    const timer =
      entry >= 0 && setTimeout(() => go({ component: table.component, row: entry }), SETTLED);
    return () => clearTimeout(timer);
  }, [entry]);
  useEffect(() => {
    if (linked < 0) return;
    act.goTo(linked);
    go({ line: undefined, component: table.component || undefined });
  }, [linked]);

  // A problem that names no sheet may be any one's, and is then shown only if it is an error.
  const isOfSheet = ({ message, level }) =>
    table.sheet && sheetOf(message)
      ? sheetOf(message) === table.sheet.toLowerCase()
      : level === "error";
  const own = game.problems.filter(
    (one) => one.file === table.file && (!table.shares_file || isOfSheet(one)),
  );
  const problems = problemsByLine([...(faces.get(entry)?.problems ?? []), ...own], table.file);
  const lines = new Set(view.lines);
  const ofTable = table.file === game.file ? [] : own.filter((one) => !lines.has(one.line));
  const troubled = view.lines.flatMap((line, place) => (problems.has(line) ? [place] : []));
  const [noun, close] = [nounFor(component?.kind ?? "piece"), () => open({})];
  async function name(typed) {
    const answer = await changes.changeColumn(
      opened.naming ? "rename" : "add",
      opened.naming,
      typed,
    );
    if (answer) selection.choose(row, changes.view.headings.indexOf(answer.result.name));
  }
  function findKey(event) {
    if (event.key === "Enter") act.findNext(event.target.value);
    if (event.key === "Escape") editor.focus();
  }
  return html`
    <div class="toolbar bar">
      ${menu}
      ${
        !view.locked &&
        html`<${Tool} icon="add" words="Add a row" onClick=${act.addRow} />
          <${Tool} icon="row" words="Add a column" onClick=${act.addColumn} />
          <${Tool} icon="copy" words="Duplicate" onClick=${act.duplicate} />
          <${Tool} icon="remove" words="Delete" onClick=${act.remove} />
          <${Tool} icon="icon" words="Icon…" onClick=${act.icon} />`
      }
      <span class="spring"></span>
      ${
        troubled.length > 0 &&
        html`<button type="button" class="troubled" title="Go to the next"
          onClick=${() => act.goTo(troubled.find((one) => one > row) ?? troubled[0])}>
          ${counted(troubled.length, "row")} to check
        </button>`
      }
      ${component && html`<span class="soft count">${counted(component.count, component.kind === "dice" ? "die" : noun, component.kind === "dice" ? "dice" : undefined)}</span>`}
      <input type="search" ref=${findBox} aria-label="Find in the table" placeholder="Find" onKeyDown=${findKey} />
    </div>
    ${view.locked && html`<${OwnerNote} table=${table} what=${view.locked} />`}
    <div class="data-body ${table.component ? "" : "no-cards"}">
      <${Grid} view=${view} table=${table} editor=${editor} selection=${selection} act=${act}
        problems=${problems} onView=${setInView} />
      ${
        table.component &&
        html`<${ChosenCard} view=${view} component=${table.component} row=${row} drawn=${lastDrawn.current} noun=${noun} act=${act}
            problems=${[...(problems.get(view.lines[row]) ?? []), ...ofTable]} />
          <${Strip} view=${view} component=${table.component} row=${row} inView=${inView} noun=${noun} act=${act}
            folder=${game.folder} showsThemes=${Boolean(view.roles) && at.show === "themes"} />`
      }
    </div>
    ${
      opened.menu &&
      html`<${PopupMenu} at=${opened.at} items=${opened.menu} onClose=${() => {
        close();
        editor.focus();
      }} />`
    }
    ${
      opened.naming !== undefined &&
      html`<${ColumnName} heading=${opened.naming} onName=${name} onClose=${close}
        others=${view.headings.filter((one) => one !== opened.naming)} />`
    }
    ${
      opened.icons &&
      html`<${IconPicker} onClose=${close} onPick=${(icon) => {
        close();
        act.putIcon(icon);
      }} />`
    }`;
}

function TablePage({ game, at, table, menu }) {
  const { view, error, fresh, changes } = useTable(table.id);
  const giveTable = () => edit("/api/table/first", { label: "Add a table", table: table.id });
  if (view?.headings.length && !(error && fresh))
    return html`<${Editor} game=${game} at=${at} table=${table} view=${view} changes=${changes} menu=${menu} />`;
  const addColumn = () => changes.changeColumn("add", "", "Name");
  return html`<div class="toolbar bar">${menu}</div>
    ${error && html`<p class="empty">${error.message}</p>`}
    ${
      view &&
      !error &&
      html`<div class="empty">
        <p>${titleOf(table)} has no table yet. With one, each row makes a piece, and says how many of it.</p>
        <button type="button" class="primary" onClick=${table.file ? addColumn : giveTable}>Give it a table</button>
      </div>`
    }`;
}

export function DataPage({ game, at }) {
  const [{ data: tables, error }, [adding, setAdding]] = [useQuery("/api/tables"), useState(false)];
  const byKeys = useRef(false);
  if (!tables) return error && html`<p class="empty">${error.message}</p>`;
  const table =
    tables.find((one) => one.id === at.table) ??
    tables.find((one) => one.component === at.component) ??
    tables.find((one) => one.file) ??
    tables[0];
  const show = (names) => names && go({ component: names[0], table: undefined, row: undefined });
  async function onDrop(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    const source = await droppedFiles(event.dataTransfer);
    const pictures = source.files.map(({ file }) => file).filter(isPicture);
    const isArt = pictures.length > 0 && !source.files.some(({ path }) => TABLE.test(path));
    if (isArt && table?.component && (await putPictures(table.id, pictures, true))) return;
    const words = `${source.name} would become another deck of this game. To put a picture on a card, drop it on that card.`;
    if (source.files.length && (await confirmWith("Add a deck?", words, "Add it")))
      show(await addDeck(source));
  }
  const add = html`<button type="button" class="quiet" onClick=${() => setAdding(true)}>New deck…</button>`;
  const menu =
    table &&
    html`<${TableMenu} tables=${tables} table=${table} byKeys=${byKeys} />${add}<span class="divider"></span>`;
  return html`<div class="data" onDrop=${onDrop}>
    ${
      table
        ? html`<${TablePage} key=${table.id} game=${game} at=${at} table=${table} menu=${menu} />`
        : html`<div class="empty"><p>This game has no pieces with a table yet.</p>${add}</div>`
    }
    ${adding && html`<${AddDeckDialog} onAdded=${show} onClose=${() => setAdding(false)} />`}
  </div>`;
}
