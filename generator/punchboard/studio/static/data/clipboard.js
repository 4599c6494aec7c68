// Cells as spreadsheets put them on the clipboard: tabs between, and quotes round several lines.

const QUOTED = /"((?:[^"]|"")*)"(?=\t|\n|$)/y;
const PLAIN = /[^\t\n]*/y;

export function cellsOf(copied) {
  const text = copied.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const rows = [[]];
  for (let at = 0; at <= text.length; at += 1) {
    [QUOTED.lastIndex, PLAIN.lastIndex] = [at, at];
    const quoted = QUOTED.exec(text);
    // Speech keeps its quotes. A spreadsheet adds its own only where the cell needs them.
    const found = quoted && /[\t\n"]/.test(quoted[1]) ? quoted : PLAIN.exec(text);
    rows.at(-1).push(found === quoted ? quoted[1].replaceAll('""', '"') : found[0]);
    at += found[0].length;
    if (text[at] === "\n") rows.push([]);
  }
  return rows;
}

export function textOf(rows) {
  const written = (cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(written).join("\t")).join("\n");
}
