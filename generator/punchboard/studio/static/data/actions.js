// What the toolbar, the menus and the keys can do to the chosen cells.

import { say } from "../parts/messages.js";
import { counted } from "../ui.js";
import { between, cellAt, putPictures } from "./table.js";

const COMMAND = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";
const same = (one, other) => one?.trim().toLowerCase() === other.toLowerCase();

/** `open` shows a menu or a dialog: `{menu, at}`, `{naming}` or `{icons}`. */
export function tableActions({ changes, selection, editor, open, onLocked, findBox }) {
  const editing =
    (act) =>
    (...given) => {
      if (changes.view.locked) return onLocked();
      editor.commit();
      editor.focus();
      return act(selection.now(), ...given);
    };
  const fill = ({ top, bottom, left, right }, label, text) =>
    changes.write(
      label,
      top,
      left,
      between(top, bottom).map(() => between(left, right).map(() => text)),
    );
  const columnItems = (column) => {
    const heading = changes.view.headings[column];
    return [
      [`Sort by ${heading}, A to Z`, () => changes.changeColumn("ascending", heading)],
      [`Sort by ${heading}, Z to A`, () => changes.changeColumn("descending", heading)],
      null,
      ["Rename the column…", () => open({ naming: heading })],
      ["Add a column…", act.addColumn],
      ["Delete the column", () => changes.changeColumn("delete", heading)],
    ];
  };
  const act = {
    goTo(row, column = selection.now().column) {
      selection.choose(row, column);
      editor.focus();
    },
    find: () => findBox.current.select(),
    leave: () => findBox.current.focus(),
    addRow: editing(() => selection.choose(changes.view.rows.length, 0)),
    addColumn: editing(() => open({ naming: "" })),
    insert: editing(({ top }) => {
      changes.changeRows("insert", top);
      selection.choose(top, 0);
    }),
    duplicate: editing(({ top, bottom, left, right }) => {
      const count = Math.min(bottom + 1, changes.view.rows.length) - top;
      changes.changeRows("copy", top, bottom);
      if (count > 0) selection.block([top + count, left], [top + 2 * count - 1, right]);
    }),
    remove: editing(({ top, bottom, column }) => {
      changes.changeRows("delete", top, bottom);
      selection.choose(top, column);
    }),
    clear: editing((chosen) => fill(chosen, "Clear cells", "")),
    paste: editing((chosen, copied) => {
      const { top, left } = chosen;
      if (copied.length === 1 && copied[0].length === 1) return fill(chosen, "Paste", copied[0][0]);
      const headed =
        copied.length > 1 &&
        copied[0].every((cell, n) => same(changes.view.headings[left + n], cell));
      const block = headed ? copied.slice(1) : copied;
      changes.write(`Paste ${counted(block.length, "row")}`, top, left, block);
      selection.block([top, left], [top + block.length - 1, left + block[0].length - 1]);
    }),
    picture(file, row, column) {
      editor.commit();
      editor.focus();
      selection.choose(row, column ?? selection.now().column);
      changes.putPicture(row, changes.view.headings[column] ?? "", file);
    },
    pictures(files) {
      editor.commit();
      editor.focus();
      putPictures(changes.view.id, files);
    },
    icon: editing(() => open({ icons: true })),
    /** An icon fills an icon's column or an empty cell of one, and is added to a die's faces or any other words. */
    putIcon: editing(({ row, column }, name) => {
      const [{ view }, label] = [changes, `Add the icon ${name}`];
      const alone = view.icons.includes(view.headings[column]);
      const [words, isFaces] = [cellAt(view, row, column), same(view.headings[column], "faces")];
      const added = isFaces ? [words, name].filter(Boolean).join(", ") : `${words} :${name}:`;
      const text = alone ? name : added;
      changes.write(label, row, column, [[text]]);
    }),
    columnMenu: (column, at) => open({ at, menu: columnItems(column) }),
    menu: editing(({ top, bottom, column }, at) => {
      const rows = bottom > top ? `${bottom - top + 1} rows` : "the row";
      const menu = [
        ["Insert a row above", act.insert, `${COMMAND}Enter`],
        [`Duplicate ${rows}`, act.duplicate, `${COMMAND}D`],
        [`Delete ${rows}`, act.remove, `${COMMAND}Delete`],
        ["Choose an icon…", act.icon, `${COMMAND}I`],
        null,
        ...columnItems(column),
      ];
      open({ at, menu });
    }),
    /** Goes to the next cell that holds these words, after the chosen one. */
    findNext(words) {
      const plain = (text) =>
        text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
      const [{ view }, { row, column }, sought] = [changes, selection.now(), plain(words.trim())];
      const width = view.headings.length;
      const total = view.rows.length * width;
      for (let step = 1; sought && step <= total; step += 1) {
        const at = (row * width + column + step) % total;
        const cell = [Math.floor(at / width), at % width];
        if (plain(cellAt(view, ...cell)).includes(sought)) return selection.choose(...cell);
      }
      if (sought) say(`No cell has “${words.trim()}”.`);
    },
  };
  return act;
}
