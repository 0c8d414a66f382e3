// @ts-check
// The dialog that adds, renames or deletes a column, and gives it a formula.

import { h } from "../dom.js";
import { dialog, labelled } from "../parts.js";
import { act } from "../saving.js";
import { ask } from "../server.js";
import { draw } from "../state.js";
import { N_, t } from "../words.js";
import { reveal } from "./grid.js";
import { grid } from "./memory.js";

/** @import { Sheet } from "./memory.js" */

/** @type {Record<string, string>} */
const USES = {
  layouts: N_("Layout: $name"),
  styles: N_("Style: $name"),
  keywords: N_("Keyword: $name"),
  languages: N_("Language: $name"),
  checks: N_("Check: $name"),
  variants: N_("Variant: $name"),
  formula: N_("Formula: $name"),
  product: N_("The combinations that make the items"),
  rules: N_("Rulebook"),
};

/** @param {Sheet} sheet @param {NonNullable<typeof grid.column>} column */
export function columnDialog({ data, columns }, column) {
  const { name } = column;
  const about = { component: data.id, name };
  const found = name && name !== "count" ? ask("uses", about) : null;
  const { uses, alike } = (found?.isFresh && found.data) || { uses: [], alike: [] };
  const close = () => ((grid.column = null), draw(), reveal(true));
  const field = (/** @type {"to" | "formula"} */ key, more = {}) =>
    h("input", { name: key, value: column[key], autocomplete: "off", oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => (column[key] = target.value), ...more });
  const insert = (/** @type {string} */ word) => () => {
    const input = /** @type {HTMLInputElement} */ (document.querySelector("dialog [name=formula]"));
    input.focus();
    document.execCommand("insertText", false, /^[\p{L}_][\p{L}\d_]*$/u.test(word) ? word : `field("${word}")`);
  };
  const onsubmit = async (/** @type {Event} */ event) => (event.preventDefault(), (await act("column", { ...about, ...column })) && close());
  const remove = async () => (await act("delete-column", about)) && close();
  return dialog(
    "column",
    name ? t("Change the column: $name", { name: name === "count" ? t("Copies") : name }) : t("Add a column"),
    close,
    h(
      "form.fields",
      { onsubmit },
      name !== "count" && labelled(t("Name"), field("to", { required: true, autofocus: true }), alike.length > 0 && h("p.aside", {}, t("These share it, and get the new name too: $names", { names: alike.join(", ") }))),
      data.canCompute &&
        labelled(
          t("Formula, if it is computed"),
          field("formula", { placeholder: "round((a + b) / 2)", spellcheck: "false" }),
          h("div.actions", {}, columns.filter((one) => one.name !== name).map((one) => h("button.token", { type: "button", onclick: insert(one.name) }, one.name))),
          h("p.aside", {}, t("Results are grey. A value that you type in a cell wins.")),
        ),
      uses.length > 0 && h("div.reach", { role: "note" }, t("It cannot be deleted while these use it. A new name follows it there."), h("ul", {}, uses.map(([kind, name]) => h("li", {}, t(USES[kind], { name }))))),
      h("div.actions", {}, h("button.button.primary", {}, name ? t("Save") : t("Add")), found && h("button.button", { type: "button", onclick: remove, disabled: !found.isFresh || uses.length > 0 }, t("Delete this column"))),
    ),
  );
}
