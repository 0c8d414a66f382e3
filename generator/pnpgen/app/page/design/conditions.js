// @ts-check
// "Show only when [field] [is] [value]", which is an element's `when` or its `unless`.

import { h } from "../dom.js";
import { fieldLabel, keyLabel } from "../forms/labels.js";
import { taking } from "../forms/sorts.js";
import { meant, spelled } from "../forms/values.js";
import { menu } from "../parts.js";
import { edit, shown } from "../saving.js";
import { savedField, unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { keysTarget } from "./keys.js";

/** @import { Layer, View } from "./memory.js" */

export const CONDITIONS = ["when", "unless"];

/** It is null for one that tests more than that. @param {View} view @param {Layer} element @param {Record<string, string[]>} fields */
export function condition(view, element, fields) {
  const target = keysTarget(view, [element], CONDITIONS);
  const draft = shown(target);
  const { when, unless } = draft.value[element.id];
  const given = meant(when || unless);
  /** @type {[string, any][]} */
  const tests = typeof given === "string" ? [[given.replace(/^\$\{?|\}$/g, ""), null]] : Object.entries(given);
  const [field, wanted] = tests[0] ?? [];
  if (!view.canLayOut || (when && unless) || tests.length !== 1 || (wanted !== null && typeof wanted !== "string")) return null;
  const test = `${unless ? "unless" : "when"} ${wanted === null ? "set" : "is"}`;
  const put = (/** @type {string} */ field, /** @type {string} */ test, value = wanted ?? fields[field]?.[0] ?? "") => {
    const [key, how] = test.split(" ");
    edit(target, { [element.id]: { when: "", unless: "", [key]: field && how === "is" ? spelled({ [field]: value }) : field } });
  };
  const label = keyLabel({ name: "when" });
  const names = [...new Set(["", ...Object.keys(fields), field])];
  return h(
    "div.control.condition.wide",
    {},
    h("span.label", {}, label),
    h(
      "div.inputs",
      {},
      menu(label, names.map((name) => [name, fieldLabel(name) || t("Always shown")]), field, (name) => put(name, "when set")),
      field && menu(t("Condition"), [["when set", t("is filled in")], ["unless set", t("is empty")], ["when is", t("is")], ["unless is", t("is not")]], test, (test) => put(field, test)),
      wanted !== null && h("input", { ...savedField(draft), "aria-label": t("Value"), list: "wanted", value: wanted, oninput: taking((value) => put(field, test, value)) }),
      h("datalist", { id: "wanted" }, fields[field]?.map((value) => h("option", { value }))),
    ),
    unsaved(draft, target),
  );
}
