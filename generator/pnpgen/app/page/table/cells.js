// @ts-check
// What is in the cells, which rows are on show, and the edits of them.

import { steady } from "../dom.js";
import { matches } from "../parts.js";
import { act, edit, endGesture, shown } from "../saving.js";
import { draw } from "../state.js";
import { language } from "../words.js";
import { grid } from "./memory.js";

/** @import { TargetOf } from "../saving.js" */
/** @import { Row, Sheet } from "./memory.js" */

/** @param {Sheet} sheet @param {Row} row @param {string} name @returns {TargetOf<"field">} */
export function targetOf({ data }, row, name) {
  return { route: "field", about: { component: data.id, item: row.key, name }, label: `${row.id} · ${name}`, holds: row.values[name] ?? "", revision: data.revision };
}

/** Its own value, or else its formula's. @param {Row} row @param {string} name */
export function valueOf(row, name) {
  return row.values[name] || row.results[name] || "";
}

/** As in a spreadsheet, a row stays where it is while it is edited. So these are the keys as they were when last sorted or searched. */
const arrangement = steady((/** @type {string} */ _component, /** @type {typeof grid.sort} */ sort, /** @type {string} */ search) => ({ sort, search, /** @type {Map<string, number>} */ ranks: new Map() }));

export const arranged = steady((/** @type {Api.Table} */ { id, rows }, /** @type {typeof grid.sort} */ sort, /** @type {string} */ search) => {
  if (!sort && !search) return rows;
  const { ranks } = arrangement(id, sort, search);
  const [isFirst, unseen] = [!ranks.size, rows.filter(({ key }) => !ranks.has(key))];
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const order = (/** @type {string} */ a, /** @type {string} */ b) => (a && b ? (Number(a) - Number(b) || compare(a, b)) * (sort?.sign ?? 1) : Number(!a) - Number(!b));
  if (sort) unseen.sort((a, b) => order(valueOf(a, sort.name), valueOf(b, sort.name)));
  for (const row of unseen) ranks.set(row.key, !isFirst || matches(search, Object.values({ ...row.values, ...row.results }).join(" ")) ? ranks.size : -1);
  return rows.filter(({ key }) => ranks.get(key) >= 0).sort((a, b) => ranks.get(a.key) - ranks.get(b.key));
});

/** The selection's rows and columns, each from its first to just past its last. */
export function selection() {
  const [one, other] = [grid.at, grid.corner ?? grid.at];
  return { top: Math.min(one.row, other.row), bottom: Math.max(one.row, other.row) + 1, left: Math.min(one.column, other.column), right: Math.max(one.column, other.column) + 1 };
}

/** @param {Sheet} sheet */
export function selected(sheet) {
  const { top, bottom, left, right } = selection();
  return sheet.rows.slice(top, bottom).map((row) => sheet.columns.slice(left, right).map(({ name }) => shown(targetOf(sheet, row, name)).value || valueOf(row, name)));
}

/** Puts a block at the selection's first cell, as one step. What runs past the last row makes new ones. @param {Sheet} sheet @param {string[][]} block */
export function put(sheet, block) {
  const { top, left } = selection();
  const named = block.map((texts) => sheet.columns.slice(left, left + texts.length).map(({ name }, index) => /** @type {[string, string]} */ ([name, texts[index]])));
  const rows = sheet.rows.slice(top, top + block.length);
  const cells = rows.flatMap((row, index) => named[index].map(([name, text]) => ({ row, name, text })));
  // A result that comes back as it was copied stays computed.
  return save(sheet, cells.filter(({ row, name, text }) => !text || text !== row.results[name]), named.slice(rows.length).map((pairs) => Object.fromEntries(pairs)));
}

/** @param {Sheet} sheet @param {{ row: Row, name: string, text: string }[]} cells @param {Record<string, string>[]} values of new rows */
export async function save(sheet, cells, values) {
  const rows = values.filter((row) => Object.values(row).some((text) => text.trim()));
  if (!sheet.canEdit || !(cells.length || rows.length)) return;
  /** @type {Row[]} */
  const added = rows.map((values) => ({ key: "", id: "", copies: 1, values: { ...values }, results: {}, isLocked: false, savedIn: Infinity }));
  grid.added = [...grid.added, ...added];
  for (const { row, name, text } of cells) if (row.savedIn) row.values[name] = text;
  const drafts = cells.map(({ row, name }) => (row.savedIn ? null : shown(targetOf(sheet, row, name))));
  const answer = await act("cells", () => ({ component: sheet.data.id, rows, cells: cells.map(({ row, name, text }, index) => [row.key, name, text, drafts[index]?.was ?? null]) }));
  added.forEach((row, index) => Object.assign(row, { key: answer?.items[index] ?? "", savedIn: answer?.revision ?? -1 }));
  draw();
}

/** Ends the typing in a cell, and keeps it. @param {Sheet} sheet */
export function commit(sheet) {
  if (!grid.typing) return;
  const { row, name, text, was } = grid.typing;
  grid.typing = null;
  if (!row) save(sheet, [], [{ [name]: text }]);
  else if (row.savedIn) save(sheet, [{ row, name, text }], []);
  else if (text !== was) edit(targetOf(sheet, row, name), text);
  endGesture();
  draw();
}

/** The selection's first row goes into the others. A single row takes the one above it. @param {Sheet} sheet */
export function fillDown(sheet) {
  const { top, bottom, left, right } = selection();
  const [first, ...rest] = sheet.rows.slice(bottom - top > 1 ? top : Math.max(top - 1, 0), bottom);
  const names = sheet.columns.slice(left, right).map(({ name }) => name);
  save(sheet, rest.flatMap((row) => names.map((name) => ({ row, name, text: shown(targetOf(sheet, first, name)).value }))), []);
}

/** As spreadsheets put cells on the clipboard: a quoted one may hold tabs, line breaks and doubled quotes. @param {string} text */
export function blockOf(text) {
  /** @type {string[][]} */
  const block = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g)) {
    // Quotes that nothing calls for are the text's own, as around a line of speech.
    block[block.length - 1].push(bare ?? (/["\t\n]/.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`));
    if (!end) break;
    if (end === "\n") block.push([]);
  }
  return block;
}

/** @param {string[][]} block */
export function textOf(block) {
  return block.map((row) => row.map((text) => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)).join("\t")).join("\n");
}
