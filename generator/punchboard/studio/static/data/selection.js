// The chosen cell, and the block that reaches from it.

import { useRef, useState } from "../ui.js";

const within = (value, most) => Math.max(0, Math.min(value, most));

/** `size()` gives the last row and the last column that can be chosen. */
export function useSelection(size, firstRow) {
  const [held, [, render]] = [useRef({ cell: [firstRow, 0], end: [firstRow, 0] }), useState()];
  const kept = ([row, column]) => [within(row, size()[0]), within(column, size()[1])];
  const set = (cell, end = cell, more = {}) => {
    held.current = { cell: kept(cell), end: kept(end), ...more };
    render({});
  };
  const selection = {
    /** It is a new value after each move, and `shown` is the cell to scroll to. */
    get moved() {
      return held.current;
    },
    now() {
      const [[row, column], [endRow, endColumn]] = [
        kept(held.current.cell),
        kept(held.current.end),
      ];
      const [top, bottom] = [Math.min(row, endRow), Math.max(row, endRow)];
      const [left, right] = [Math.min(column, endColumn), Math.max(column, endColumn)];
      const shown = held.current.stays ? [row, column] : [endRow, endColumn];
      return { row, column, top, bottom, left, right, shown };
    },
    choose: (row, column) => set([row, column]),
    block: (cell, end) => set(cell, end, { stays: true }),
    extend: (row, column) => set(held.current.cell, [row, column]),
    step(down, across, extending) {
      const [row, column] = kept(extending ? held.current.end : held.current.cell);
      selection[extending ? "extend" : "choose"](row + down, column + across);
    },
    /** Says whether there was a cell to go to. If not, Tab leaves the grid. */
    tab(by) {
      const [[row, column], [rows, columns]] = [kept(held.current.cell), size()];
      const next = row * (columns + 1) + column + by;
      const cell = [Math.floor(next / (columns + 1)), next % (columns + 1)];
      if (next < 0 || cell[0] > rows) return false;
      set(cell, cell, { typedFrom: held.current.typedFrom ?? column });
      return true;
    },
    /** After a run of tabs, Enter goes back to the column where they began. */
    enter() {
      const [row, column] = kept(held.current.cell);
      set([row + 1, held.current.typedFrom ?? column]);
    },
    all: () => selection.block([0, 0], size()),
    wholeRows: () => selection.block([held.current.cell[0], 0], [held.current.end[0], size()[1]]),
  };
  return selection;
}
