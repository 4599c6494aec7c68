// The cells of a table. Only the rows in view are in the page, so its length does not matter.

import { Icon } from "../parts/icon.js";
import { html, useLayoutEffect, useMemo, useRef, useSize, useState } from "../ui.js";
import { CellEditor } from "./cell-editor.js";
import { RoleMenu } from "./roles.js";
import { between, cellAt, numberOf } from "./table.js";

const [ROW, NUMBERS, SPARE_ROWS] = [30, 52, 6]; // pixels, as in data.css, and rows

/** Each column is as wide as most of its cells. Long ones give way to fit the room. */
function widthsFor(view, room) {
  const sample = view.rows.slice(0, 200);
  const wanted = view.headings.map((heading, column) => {
    const lengths = sample.map((cells) => cells[column]?.length ?? 0).sort((a, b) => a - b);
    const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
    const least = Math.min(heading.length * 8.5 + 44, 200);
    return Math.max(Math.min(usual * 7.4 + 24, 460), least, view.roles ? 102 : 72);
  });
  const sum = (widths) => widths.reduce((total, width) => total + width, 0);
  const over = sum(wanted) + NUMBERS - room;
  const give = wanted.map((width) => (over > 0 ? Math.max(width - 170, 0) : width));
  const share = Math.max(Math.min(over / (sum(give) || 1), 1), -0.6);
  return wanted.map((width, column) => Math.floor(width - give[column] * share));
}

function Head({ view, table, widths, chosen, act }) {
  return html`<div role="row" class="row head" aria-rowindex="1">
    <div role="columnheader" class="number"><span class="unseen">Row</span></div>
    ${view.headings.map(
      (
        heading,
        column,
      ) => html`<div role="columnheader" key=${column} style=${{ width: `${widths[column]}px` }}
        class=${column >= chosen.left && column <= chosen.right ? "within" : ""}>
        ${
          view.locked
            ? html`<b>${heading}</b>`
            : html`<button type="button" class="quiet" aria-haspopup="menu" title=${heading}
                onClick=${({ currentTarget }) => act.columnMenu(column, currentTarget)}>
                <span>${heading}</span><${Icon} name="down" />
              </button>`
        }
        ${view.roles && html`<${RoleMenu} view=${view} component=${table.component} heading=${heading} />`}
      </div>`,
    )}
  </div>`;
}

function Row({ view, row, widths, chosen, problems, target }) {
  const inRows = row >= chosen.top && row <= chosen.bottom;
  const level = problems?.some((one) => one.level === "error") ? "error" : problems && "warning";
  const unprinted = !view.outdated && view.entries?.[row] === -1 && view.rows[row].some(Boolean);
  const note = problems?.map((one) => one.message).join("\n") ?? (unprinted ? "Not printed" : "");
  const isNew = row === view.rows.length;
  const marks = [level, unprinted && "unprinted", row === target && "target"].filter(Boolean);
  return html`<div role="row" class="row ${marks.join(" ")}" aria-rowindex=${row + 2} data-row=${row}
    style=${{ top: `${row * ROW}px` }}>
    <div role="rowheader" class="number ${inRows ? "within" : ""}" title=${note}>
      ${level && html`<b role="img" aria-label=${level}>!</b>`}${numberOf(view, row)}
    </div>
    ${widths.map((width, column) => {
      const [text, isChosen] = [
        cellAt(view, row, column),
        inRows && column >= chosen.left && column <= chosen.right,
      ];
      return html`<div role="gridcell" data-column=${column} aria-selected=${isChosen}
        class=${row === chosen.row && column === chosen.column ? "active" : ""}
        title=${text.length * 7 > width ? text : undefined} style=${{ width: `${width}px` }}>
        ${isNew && !column ? html`<i>New row</i>` : text.slice(0, 200).replaceAll("\n", " ↵ ")}
      </div>`;
    })}
  </div>`;
}

/** The row and the column under an event. A row's number has no column. */
function placeOf(target) {
  const [row, cell] = [target?.closest("[data-row]"), target?.closest("[data-column]")];
  return row && { row: Number(row.dataset.row), column: cell && Number(cell.dataset.column) };
}

/** `problems` maps a row to its problems, and `onView` is told the first and last row in view. */
export function Grid({ view, table, editor, selection, act, problems, onView }) {
  const [scroller, dragging] = [useRef(), useRef(null)];
  const [[scrolled, setScrolled], [target, setTarget]] = [useState(0), useState(null)];
  const size = useSize(scroller);
  const head = view.roles ? 68 : 36;
  const count = view.rows.length + (view.locked ? 0 : 1);
  const widths = useMemo(
    () => widthsFor(view, size.width),
    [view.headings.join("\n"), Boolean(view.roles), size.width, Math.round(Math.log2(count))],
  );
  const lefts = [NUMBERS];
  for (const width of widths) lefts.push(lefts.at(-1) + width);
  const [chosen, lastColumn] = [selection.now(), widths.length - 1];
  const pageRows = Math.max(Math.floor((size.height - head) / ROW), 1);
  const first = Math.min(Math.floor(scrolled / ROW), Math.max(count - 1, 0));
  useLayoutEffect(() => onView([first, first + pageRows]), [first, pageRows]);
  useLayoutEffect(() => {
    const [box, [row, column]] = [scroller.current, chosen.shown];
    const lowest = (row + 1) * ROW + head - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row * ROW);
    const rightmost = lefts[column + 1] - box.clientWidth;
    box.scrollLeft = Math.min(Math.max(box.scrollLeft, rightmost), lefts[column] - NUMBERS);
    setScrolled(box.scrollTop);
  }, [selection.moved]);

  function onMouseDown(event) {
    const at = placeOf(event.target);
    if (!at) return;
    event.preventDefault();
    editor.commit();
    editor.focus();
    const column = at.column ?? chosen.left;
    const inside =
      at.row >= chosen.top &&
      at.row <= chosen.bottom &&
      column >= chosen.left &&
      column <= chosen.right;
    if (event.button === 2 && inside) return;
    dragging.current = at;
    if (at.column === null)
      selection.block([event.shiftKey ? chosen.row : at.row, 0], [at.row, lastColumn]);
    else selection[event.shiftKey ? "extend" : "choose"](at.row, at.column);
  }
  function onMouseOver(event) {
    if (event.buttons !== 1) dragging.current = null;
    const at = dragging.current && placeOf(event.target);
    if (at)
      selection.extend(at.row, dragging.current.column === null ? lastColumn : (at.column ?? 0));
  }
  function onContextMenu(event) {
    if (editor.open || !(placeOf(event.target) || event.target === editor.box.current)) return;
    event.preventDefault();
    if (placeOf(event.target)) act.menu({ x: event.clientX, y: event.clientY });
  }
  function onDrop(event) {
    const [at, file] = [placeOf(event.target), event.dataTransfer.files[0]];
    setTarget(null);
    if (!at || !file?.type.startsWith("image/") || event.dataTransfer.files.length > 1) return;
    event.preventDefault();
    event.stopPropagation();
    act.picture(file, at.row, at.column);
  }
  const frame = {
    top: `${head + chosen.row * ROW}px`,
    left: `${lefts[chosen.column]}px`,
    width: `${editor.open?.whole ? Math.max(widths[chosen.column], 240) : widths[chosen.column]}px`,
  };
  const shown = between(
    Math.max(first - SPARE_ROWS, 0),
    Math.min(first + pageRows + SPARE_ROWS, count - 1),
  );
  return html`<div class="cells ${view.roles ? "with-roles" : ""}" ref=${scroller}
    onScroll=${() => setScrolled(scroller.current.scrollTop)}
    onMouseDown=${onMouseDown} onMouseOver=${onMouseOver} onContextMenu=${onContextMenu}
    onDblClick=${(event) => placeOf(event.target) && editor.begin(true)} onDrop=${onDrop}
    onDragOver=${(event) => setTarget(placeOf(event.target)?.row)} onDragLeave=${() => setTarget(null)}>
    <div role="grid" aria-label="The table" aria-rowcount=${count + 1} aria-multiselectable="true"
      aria-readonly=${Boolean(view.locked)}>
      <${Head} view=${view} table=${table} widths=${widths} chosen=${chosen} act=${act} />
      <div role="rowgroup" style=${{ height: `${count * ROW}px` }}>
        ${shown.map(
          (row) => html`<${Row} key=${row} view=${view} row=${row} widths=${widths} chosen=${chosen}
            problems=${problems.get(view.lines[row])} target=${target} />`,
        )}
      </div>
    </div>
    <${CellEditor} view=${view} editor=${editor} selection=${selection} act=${act} frame=${frame} pageRows=${pageRows} />
    <p id="grid-keys" hidden>Type to change the cell. Alt and Down opens its menu. Escape leaves the table.</p>
  </div>`;
}
