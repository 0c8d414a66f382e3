// @ts-check
// Shared tables, such as factions, and the fields that name their rows.

import { h } from "../dom.js";
import { control } from "../forms/controls.js";
import { isColour } from "../forms/sorts.js";
import { banner, menu } from "../parts.js";
import { t } from "../words.js";
import { adder, namedList, nameField, rename } from "./named.js";

/** @param {import("./sections.js").View} view */
export function tables({ canEdit, game, shared, values }) {
  const links = Object.entries(game.links || {});
  const free = Object.keys(values).filter((field) => field !== "id" && !links.some(([linked]) => linked.toLowerCase() === field.toLowerCase()));
  const fieldMenu = (/** @type {string} */ label, /** @type {(field: string) => void} */ choose) =>
    canEdit && free.length > 0 && menu(label, [["", label], ...free.map((field) => /** @type {[string, string]} */ ([field, field]))], "", choose);
  const details = (/** @type {string} */ table) => {
    const { columns, rows, workbook } = shared.tables[table];
    const list = (/** @type {"rows" | "columns" | "links"} */ kind) => ({ kind, table, canEdit: canEdit && !workbook });
    const sorts = columns.map((_, at) => (rows.some(([, cells]) => isColour(cells[at]) && cells[at].startsWith("#")) ? "colour" : "text"));
    const cell = (/** @type {string} */ row, /** @type {string} */ holds, /** @type {number} */ at) => {
      const [name, label] = [columns[at], `${row} · ${columns[at]}`];
      /** @type {Api.Key} */
      const key = { of: "table", name, about: "", sort: sorts[at], options: [], unit: "", isRare: false };
      return h("td", { key: name }, control(key, { route: "shared-cell", about: { table, id: row, name }, label, holds, revision: shared.revision ?? 0 }, { label, disabled: !list("rows").canEdit }));
    };
    const unlink = (/** @type {string} */ name) => h("button.chip", { disabled: !canEdit, title: t("Unlink $name", { name }), onclick: () => rename(list("links"), name, "") }, `${name} ×`);
    return [
      canEdit && workbook && banner(t("pnpgen never writes to a workbook. Change this table in $name, and the page follows.", { name: workbook })),
      h("div.actions", {}, h("span.aside", {}, t("Fields that name its rows:")), links.filter(([, to]) => to === table).map(([field]) => unlink(field)), fieldMenu(t("Link a field…"), (field) => rename(list("links"), "", field))),
      rows.length > 0 &&
        h(
          "div.shared-rows",
          {},
          h(
            "table",
            {},
            h("tr", {}, h("td"), columns.map((name) => h("th", { key: name }, nameField(list("columns"), name)))),
            rows.map(([row, cells]) => h("tr", { key: row }, h("th", {}, nameField(list("rows"), row)), cells.map((holds, at) => cell(row, holds, at)))),
          ),
        ),
      h("div.actions", {}, adder(list("rows"), t("New row")), rows.length > 0 && adder(list("columns"), t("New column"), h("button.button", { value: "colour" }, t("Add as colours")))),
    ];
  };
  const list = { kind: /** @type {const} */ ("tables"), canEdit };
  return namedList(list, Object.keys(shared.tables), {
    title: t("Shared tables"),
    about: t("What many items have in common, such as each faction’s colours."),
    add: t("New table"),
    more: fieldMenu(t("Make one from a field…"), (field) => rename(list, "", field, field)),
    details,
  });
}
