// @ts-check
// An item's count and fields.

import { h } from "../dom.js";
import { inserting } from "../inserting.js";
import { notify } from "../notices.js";
import { banner, labelled } from "../parts.js";
import { act, edit, shown } from "../saving.js";
import { draw, go } from "../state.js";
import { savedField, unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { design } from "./memory.js";

/** @import { TargetOf } from "../saving.js" */
/** @import { Chosen, View } from "./memory.js" */

/** @param {View} view */
export function fields({ chosen, component, canEdit }) {
  const isOpen = canEdit && !chosen.obstacle && chosen.item !== "";
  const added = (design.newFields[chosen.component] ??= []);
  const isSame = (/** @type {string} */ name) => (/** @type {Api.Field} */ other) => other.name.toLowerCase() === name.toLowerCase();
  const fresh = added.filter((name) => !chosen.fields.some(isSame(name))).map((name) => ({ name, value: Object.hasOwn(chosen.reserved, name) ? chosen.reserved[name] : "", reach: 1 }));
  const all = [...chosen.fields, ...fresh];
  const onsubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    const name = event.target.querySelector("input")?.value.trim().replace(/^(id|front|back)$/i, (word) => word.toLowerCase()) ?? "";
    const there = all.find(isSame(name));
    if (!there) added.push(name);
    event.target.reset();
    draw();
    queueMicrotask(() => document.getElementsByName(there?.name ?? name).forEach((input) => input.focus()));
  };
  return h(
    "div.fields",
    { key: chosen.component, onfocusout: () => setTimeout(draw) }, // one for all items, so that the cursor stays in its field
    canEdit && chosen.obstacle && locked(chosen.obstacle, chosen.place.split(":")[0], { component: chosen.component, item: chosen.item }),
    chosen.isGone && banner(t("This item has been deleted or renamed by another program or tab.")),
    all.map((one) => field(one, chosen, component?.choices[one.name], isOpen)),
    isOpen &&
      h("form.actions", { onsubmit }, h("input", { placeholder: t("Another field"), "aria-label": t("Name of a new field"), required: true, pattern: ".*\\S.*" }), h("button.button", {}, t("Add"))),
    h("p.aside", {}, h("code", {}, chosen.place)),
  );
}

/** Of an item in a workbook or in the user's own source. @param {string} why @param {string} file @param {Api.Writes["make-csv"]["query"]} item */
export function locked(why, file, item) {
  const text = t("pnpgen does not write to this file. Edit it in its own program and save it, and the page follows: $file", { file });
  if (why === "source") return banner(text, t("Change how it is read"), () => go({ screen: "reading" }));
  return banner(text, t("Make a CSV of it"), async () => {
    const made = await act("make-csv", item);
    if (made) notify(t("The game now reads $name. The workbook is as it was.", made));
  });
}

/** @param {Chosen} chosen @param {Api.Field} field @returns {TargetOf<"field">} */
export function fieldTarget({ component, item, id, revision }, { name, value }) {
  return { route: "field", about: { component, item, name }, label: `${id} · ${name}`, holds: value, revision };
}

/** @param {Api.Field} one @param {Chosen} chosen @param {string[] | undefined} options @param {boolean} isOpen */
function field(one, chosen, options, isOpen) {
  const { name, reach, computed } = one;
  const target = fieldTarget(chosen, one);
  const draft = shown(target);
  const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => edit(target, event.target.value);
  const attributes = { name, value: draft.value, oninput, readonly: !isOpen, placeholder: computed?.[1], dir: "auto", ...savedField(draft) };
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // the field keeps its cursor
  const pick = (/** @type {string} */ option) => h("button.token", { tabindex: -1, onmousedown, onclick: () => edit(target, option) }, option);
  return labelled(
    name === "count" ? t("Number of copies") : name,
    name === "count" ? h("input", { ...attributes, type: "number", min: 0 }) : h("textarea", { ...attributes, rows: 1 }),
    isOpen && name !== "count" && !Object.hasOwn(chosen.reserved, name) && inserting(),
    computed && h("p.aside", {}, t("Computed, unless you type a value:"), " ", h("code", {}, computed[0])),
    isOpen && !computed && options && h("div.options", {}, options.filter((option) => option !== draft.value).map(pick)),
    reach > 1 && h("p.aside", {}, t("Items that share this value: $count", { count: reach })),
    unsaved(draft, target),
  );
}
