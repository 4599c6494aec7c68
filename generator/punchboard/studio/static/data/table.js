// One table as the page holds it. An edit shows at once, and the saved file then takes its place.

import { say } from "../parts/messages.js";
import { asUpload, edit, useQuery } from "../server.js";
import { counted, useRef, useState } from "../ui.js";

const MOST_NAMED = 5;

export const cellAt = (view, row, column) => view.rows[row]?.[column] ?? "";
/** The number that the table's own program gives a row. */
export const numberOf = (view, row) =>
  view.locked && view.locked !== "JSON" && view.lines[row] ? view.lines[row] : view.first + row + 1;
export const between = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, n) => first + n);

class TableChanges {
  constructor(held, render) {
    Object.assign(this, { held, render });
  }

  get view() {
    return this.held.view;
  }

  show(changes) {
    this.held.view = { ...this.view, ...changes };
    this.render({});
  }

  /** A row as it is shown, by which the server knows that it is still the one that was meant. */
  seen(row) {
    const cells = this.view.headings.map((name, column) => [name, cellAt(this.view, row, column)]);
    return { row: this.view.first + row, was: Object.fromEntries(cells) };
  }

  send(what, label, body) {
    return edit(`/api/table/${what}`, { label, table: this.view.id, ...body });
  }

  /** Writes a block of cells from this corner on. Rows and columns are added as it needs them. */
  write(label, top, left, block) {
    const headings = [...this.view.headings];
    const width = block.reduce(
      (most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1),
      0,
    );
    for (let number = headings.length + 1; headings.length < left + width; number += 1)
      if (!headings.includes(`Column ${number}`)) headings.push(`Column ${number}`);
    const [rows, sent] = [[...this.view.rows], []];
    block.forEach((typed, down) => {
      const row = top + down;
      const now = headings.map((_, n) => typed[n - left]?.trim() ?? cellAt(this.view, row, n));
      const changed = headings
        .map((name, column) => [name, now[column]])
        .filter(([, text], column) => text !== cellAt(this.view, row, column));
      if (!changed.length) return;
      sent.push({ ...this.seen(row), cells: Object.fromEntries(changed) });
      while (rows.length < row) rows.push([]);
      rows[row] = now;
    });
    if (!sent.length) return Promise.resolve(true);
    const columns = headings.slice(this.view.headings.length);
    this.show({ rows, headings });
    return this.send("rows", label, { op: "set", rows: sent, columns });
  }

  /** `op` is insert, copy or delete. */
  changeRows(op, top, bottom) {
    const last = Math.min(op === "insert" ? top : bottom, this.view.rows.length - 1);
    if (last < top) return;
    const rows = between(top, last).map((row) => this.seen(row));
    const changed = (list, blank) => {
      const own = list.slice(top, last + 1);
      const put = { insert: [blank, ...own], copy: [...own, ...own], delete: [] }[op];
      return [...list.slice(0, top), ...put, ...list.slice(last + 1)];
    };
    const { view } = this;
    this.show({
      rows: changed(view.rows, []),
      lines: changed(view.lines, -1),
      entries: view.entries && changed(view.entries, -1),
    });
    const verb = { insert: "Insert", copy: "Duplicate", delete: "Delete" }[op];
    this.send("rows", `${verb} ${counted(rows.length, "row")}`, { op, rows });
  }

  async changeColumn(op, heading, name) {
    const verb = { add: "Add", rename: "Rename", delete: "Delete" }[op];
    const label = verb ? `${verb} the column ${heading || name}` : `Sort by ${heading}`;
    const answer = await this.send("columns", label, { op, heading, name });
    const { headings } = this.view;
    if (answer && op === "add" && !headings.includes(answer.result.name))
      this.show({ headings: [...headings, answer.result.name] });
    if (answer && op === "rename")
      this.show({ headings: headings.map((one) => (one === heading ? answer.result.name : one)) });
    if (answer?.result.script)
      say(`${answer.result.script} may still read “${heading}”. Rename it there too.`, {
        error: true,
      });
    return answer;
  }

  async putPicture(row, heading, picture) {
    const seen = this.seen(row);
    const file = await asUpload(picture).catch(({ message }) => say(message, { error: true }));
    const body = { row: seen, heading, file };
    const answer = file && (await this.send("picture", `Add the picture ${picture.name}`, body));
    const [column, isShown] = answer?.result ?? [];
    if (column && !isShown)
      say(`It is in the column ${column}. To show that, add a picture on the Design page.`);
  }
}

/**
 * Adds each picture to the rows that name its file, or that are called as it is. Gives false if no
 * row took any, which is not said if `mayBeDeck`.
 */
export async function putPictures(table, pictures, mayBeDeck = false) {
  const label = "Add pictures";
  const files = await Promise.all(pictures.map(asUpload)).catch(({ message }) =>
    say(message, { error: true }),
  );
  const answer = files && (await edit("/api/table/pictures", { label, table, files }));
  if (!answer) return true;
  const { rows, left } = answer.result;
  if (!rows && mayBeDeck) return false;
  const added = `Added ${counted(pictures.length - left.length, "picture")} to ${counted(rows, "row")}.`;
  const more = left.length > MOST_NAMED ? ` and ${left.length - MOST_NAMED} more` : "";
  const missed = `No row is waiting for ${left.slice(0, MOST_NAMED).join(", ")}${more}. To choose a picture's row, drop it there by itself.`;
  if (left.length) say(rows ? `${added} ${missed}` : missed, { error: true, about: label });
  else say(added);
  return rows > 0;
}

export function useTable(id) {
  const { data, error, fresh } = useQuery(`/api/table?${new URLSearchParams({ id })}`);
  const [held, [, render]] = [useRef({ view: null, data: null }).current, useState()];
  if (fresh && data !== held.data) {
    // While the game has errors, the columns keep the roles that they last had.
    const roles = data.roles && data.outdated ? (held.view?.roles ?? data.roles) : data.roles;
    Object.assign(held, { view: { ...data, roles }, data });
  }
  return { view: held.view, error, fresh, changes: new TableChanges(held, render) };
}
