// @ts-check
// A component's items as a grid, beside the piece of the current row and the checks.

import { locked } from "../design/fields.js";
import { h, steady } from "../dom.js";
import { verdict } from "../overview/checks.js";
import { diagnostics, face, iconButton, menu, readOnly, searchBox, waiting } from "../parts.js";
import { act, shown } from "../saving.js";
import { ask } from "../server.js";
import { draw, go, set, state } from "../state.js";
import { N_, t } from "../words.js";
import { arranged, fillDown, selection, targetOf } from "./cells.js";
import { columnDialog } from "./column.js";
import { reveal, table } from "./grid.js";
import { fresh, grid } from "./memory.js";

/** @import { Row, Sheet } from "./memory.js" */

export const TABLE = { title: N_("Table"), group: N_("Design"), edits: true, show };
const PAUSE = 60; // ms; the piece comes first

/** @param {Api.AboutGame} game @param {Api.AboutApp} app */
function show(game, app) {
  const { data, errors, isFresh } = ask("table", { component: state.component }, PAUSE);
  if (!data || (!isFresh && state.component && data.id !== state.component)) return errors.length ? h("div.narrow.faults", {}, diagnostics(errors)) : waiting();
  if (grid.component !== data.id) Object.assign(grid, fresh(), { component: data.id });
  if (grid.added.some((row) => (row.savedIn ?? 0) <= data.revision)) grid.added = grid.added.filter((row) => (row.savedIn ?? 0) > data.revision);
  const canEdit = app.canWrite && game.isOwn;
  const rows = joined(arranged(data, grid.sort, grid.search), grid.added);
  /** @type {Sheet} */
  const sheet = { data, rows, columns: data.columns, canEdit, canAdd: canEdit && !data.rows.at(-1)?.isLocked };
  follow(sheet, isFresh);
  return h(
    "div.design",
    {},
    readOnly(game, app),
    canEdit && data.locked.map(([file, why]) => locked(why, file, { component: data.id, item: data.rows.find(({ isLocked }) => isLocked)?.key })),
    h("div.tabling", {}, h("section", {}, tools(sheet), table(sheet)), h("aside", {}, piece(sheet), h("ul.verdicts", {}, data.checks.toSorted((a, b) => Number(a.ok) - Number(b.ok)).map(verdict)))),
    grid.column && columnDialog(sheet, grid.column),
  );
}

const joined = steady((/** @type {Row[]} */ rows, /** @type {Row[]} */ added) => [...rows, ...added]);

/** The cursor stays with its item while rows move, and else where it is. @param {Sheet} sheet @param {boolean} isFresh */
function follow({ data, rows, columns, canAdd }, isFresh) {
  const found = state.item ? rows.findIndex(({ key }) => key === state.item) : -1;
  if (found >= 0 && found !== grid.at.row) (grid.corner = null), reveal();
  grid.at = { row: found >= 0 ? found : Math.max(Math.min(grid.at.row, rows.length - Number(!canAdd)), 0), column: Math.min(grid.at.column, columns.length - 1) };
  const item = rows[grid.at.row]?.key ?? "";
  if (isFresh && (item !== state.item || data.id !== state.component)) set({ item, component: data.id });
}

/** @param {Sheet} sheet */
function tools(sheet) {
  const { data, rows, columns, canEdit } = sheet;
  const { top, bottom } = selection();
  const chosen = rows.slice(top, bottom).filter(({ key }) => key);
  const isShut = !canEdit || !chosen.length || chosen.some(({ isLocked }) => isLocked);
  const add = (/** @type {"add-item" | "copy-item"} */ route) => async () => {
    const answer = await act(route, { component: data.id, item: (chosen[0] ?? data.rows.at(-1))?.key ?? "" });
    if (answer) set({ item: answer.item });
    reveal(true);
  };
  const remove = async () => {
    const was = () => Object.fromEntries(chosen.map((row) => [row.key, Object.fromEntries(columns.filter(({ name }) => name !== "id").map(({ name }) => [name, shown(targetOf(sheet, row, name)).was]))]));
    if (await act("delete-rows", () => ({ component: data.id, was: was() }))) Object.assign(grid, { corner: null, at: { ...grid.at, row: top } });
    set({ item: "" });
    reveal(true);
  };
  return h(
    "div.actions",
    {},
    menu(t("Set"), data.components.map(([id, title, total]) => [id, `${title} (${total})`]), data.id, (component) => go({ component, item: "", row: 0, side: "", element: "" })),
    searchBox(t("Search"), grid.search, (/** @type {string} */ search) => (Object.assign(grid, { search, corner: null, at: { ...grid.at, row: 0 } }), draw(), reveal())),
    iconButton("add", t("Add an item"), add("add-item"), !sheet.canAdd),
    iconButton("copy", t("Copy this item"), add("copy-item"), isShut),
    iconButton("down", t("Fill down (Ctrl+D)"), () => (fillDown(sheet), reveal(true)), isShut),
    iconButton("delete", t("Delete the selected rows"), remove, isShut),
  );
}

/** @param {Sheet} sheet */
function piece({ data, rows }) {
  const key = rows[Math.min(grid.at.row, rows.length - 1)]?.key;
  const { data: item, errors } = ask("item", { component: data.id, item: key ?? "" });
  const shownFace = item?.component === data.id && item.faces[0];
  return h("div.findings", {}, shownFace && face(shownFace, item.name), diagnostics([...errors, ...(item?.diagnostics ?? [])], { name: "item", most: 2, brief: true }));
}
