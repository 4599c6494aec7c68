// The one box that takes all of the grid's keys. It lies unseen on the chosen cell until typed in,
// so that accents, input methods and the clipboard work as they do in any box.

import { say } from "../parts/messages.js";
import { stepHistory } from "../server.js";
import { html, useLayoutEffect, useRef, useState } from "../ui.js";
import { cellsOf, textOf } from "./clipboard.js";
import { between, cellAt, numberOf } from "./table.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const FAR = 1e6;
const COMPOSING = 229; // Safari marks only so the Enter that confirms an input method's word.

const rowText = (view, row) => JSON.stringify(view.headings.map((_, n) => cellAt(view, row, n)));

function offerBack(text, why) {
  const act = () => navigator.clipboard.writeText(text);
  say(`${why} “${text.slice(0, 60)}” was not saved.`, {
    error: true,
    action: { label: "Copy it", act },
  });
}

/** The cell that is being typed in. It follows its row when another program moves that. */
export function useCellEditor({ view, changes, selection, onLocked }) {
  const [box, open, [, render]] = [useRef(), useRef(null), useState()];
  const setOpen = (cell) => {
    open.current = cell;
    if (!cell) box.current.value = "";
    render({});
  };
  useLayoutEffect(() => {
    const cell = open.current;
    if (!cell) return;
    const column = view.headings.indexOf(cell.heading);
    const fits = (row) => rowText(view, row) === cell.was;
    const row = fits(cell.row) ? cell.row : between(0, view.rows.length).find(fits);
    if (row === undefined || column < 0) {
      offerBack(box.current.value, "That row was just changed in another program, so");
      setOpen(null);
    } else if (row !== cell.row || column !== cell.column) {
      setOpen({ ...cell, row, column });
      selection.choose(row, column);
    }
  }, [view]);
  return {
    box,
    get open() {
      return open.current;
    },
    focus() {
      // After a dialog, Chrome leaves the box focused but with no caret, and typing goes nowhere.
      if (!open.current) box.current.blur();
      box.current.focus({ preventScroll: true });
    },
    /** With `whole`, the cell's text is kept, and the arrow keys move within it. */
    begin(whole) {
      const { row, column } = selection.now();
      if (view.locked) {
        box.current.value = "";
        return onLocked();
      }
      if (whole) box.current.value = cellAt(changes.view, row, column);
      const heading = changes.view.headings[column];
      setOpen({ row, column, heading, whole, was: rowText(changes.view, row) });
    },
    cancel: () => setOpen(null),
    commit() {
      if (!open.current) return;
      const [{ row, column, heading }, text] = [open.current, box.current.value];
      setOpen(null);
      changes.write(`Change ${heading}`, row, column, [[text]]);
    },
  };
}

function typingKey(event, editor, selection) {
  const { key, shiftKey } = event;
  if (key === "Enter" && (shiftKey || event.altKey || event.ctrlKey || event.metaKey)) {
    const box = event.target;
    box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
    fitToText(box);
  } else if (key === "Escape") editor.cancel();
  else if (key === "Enter" || key === "Tab" || (STEPS[key] && !editor.open.whole)) {
    editor.commit();
    if (key === "Tab") selection.tab(shiftKey ? -1 : 1);
    else if (key === "Enter") selection.enter();
    else selection.step(...STEPS[key]);
  } else return false;
  return true;
}

function choosingKey(event, editor, selection, act, pageRows) {
  const [{ key, shiftKey }, command] = [event, event.ctrlKey || event.metaKey];
  const jumps = {
    Home: [command ? -FAR : 0, -FAR],
    End: [command ? FAR : 0, FAR],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
  };
  const commands = {
    a: selection.all,
    d: act.duplicate,
    f: act.find,
    i: act.icon,
    y: () => stepHistory("redo"),
    z: () => stepHistory(shiftKey ? "redo" : "undo"),
    enter: act.insert,
    delete: act.remove,
    backspace: act.remove,
  };
  const step = jumps[key] ?? STEPS[key]?.map((by) => by * (command ? FAR : 1));
  if (command && Object.hasOwn(commands, key.toLowerCase())) commands[key.toLowerCase()]();
  else if (key === "ContextMenu" || (key === "F10" && shiftKey)) act.menu(event.target);
  else if (key === "ArrowDown" && event.altKey) act.menu(event.target);
  else if (step) selection.step(...step, shiftKey);
  else if (key === "Tab") return selection.tab(shiftKey ? -1 : 1);
  else if (key === "Enter" || key === "F2") editor.begin(true);
  else if (key === " " && shiftKey) selection.wholeRows();
  else if (key === "Delete" || key === "Backspace") act.clear();
  else if (key === "Escape") act.leave();
  else return false;
  return true;
}

function fitToText(box) {
  box.style.height = "0";
  box.style.height = `${box.scrollHeight + 4}px`;
}

export function CellEditor({ view, editor, selection, act, frame, pageRows }) {
  const { row, column, top, bottom, left, right } = selection.now();
  useLayoutEffect(() => {
    fitToText(editor.box.current);
    if (editor.open) editor.box.current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [editor.open]);
  function onKeyDown(event) {
    if (event.isComposing || event.keyCode === COMPOSING) return;
    const used = editor.open
      ? typingKey(event, editor, selection)
      : choosingKey(event, editor, selection, act, pageRows);
    if (used) event.preventDefault();
  }
  function onInput({ target }) {
    if (!editor.open) editor.begin(false);
    fitToText(target);
  }
  function onCopy(event) {
    if (editor.open) return;
    event.preventDefault();
    const cells = between(top, bottom).map((y) =>
      between(left, right).map((x) => cellAt(view, y, x)),
    );
    event.clipboardData.setData("text/plain", textOf(cells));
    if (event.type === "cut") act.clear();
  }
  function onPaste(event) {
    if (editor.open) return;
    event.preventDefault();
    // Excel puts a picture of the cells beside their text.
    const [text, file] = [event.clipboardData.getData("text/plain"), event.clipboardData.files[0]];
    if (file && (!text || text === file.name)) act.picture(file, row, column);
    else if (text) act.paste(cellsOf(text));
  }
  const name = `${view.headings[column]}, row ${numberOf(view, row)}`;
  return html`<textarea ref=${editor.box} class="cell-editor ${editor.open ? "open" : ""}" rows="1"
    aria-label=${editor.open ? name : `${name}: ${cellAt(view, row, column) || "empty"}`}
    aria-describedby="grid-keys" style=${frame} spellcheck=${Boolean(editor.open)}
    onKeyDown=${onKeyDown} onInput=${onInput} onCopy=${onCopy} onCut=${onCopy} onPaste=${onPaste}
    onBlur=${() => document.hasFocus() && editor.commit()}></textarea>`;
}
