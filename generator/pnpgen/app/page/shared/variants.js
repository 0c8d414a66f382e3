// @ts-check
// Variants: which items of each component they have, and how many.

import { h } from "../dom.js";
import { control, keysOf } from "../forms/controls.js";
import { spelled } from "../forms/values.js";
import { counted, labelled, menu } from "../parts.js";
import { edit, shown } from "../saving.js";
import { setting } from "../settings.js";
import { draw, remember } from "../state.js";
import { savedField, unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { namedList } from "./named.js";

const memory = remember(() => ({
  /** @type {Record<string, string>} of each component, the one that items are being picked by */
  fields: {},
}));

/** @param {import("./sections.js").View} view */
export function variants({ canEdit, game, shared }) {
  const details = (/** @type {string} */ name) => [
    keysOf("game", ["title"]).map((key) => control(key, setting("variants", name, "title"), { disabled: !canEdit })),
    shared.components.map((component) => share(name, component, canEdit)),
  ];
  const about = t("Other sets of the same pieces, such as one for two players.");
  return namedList({ kind: "variants", canEdit }, Object.keys(game.variants || {}), { title: t("Variants"), about, add: t("New variant"), details });
}

/** @param {string} variant @param {Api.SharedComponent} component @param {boolean} canEdit */
function share(variant, { id, title, kind, total, totals, values }, canEdit) {
  const target = setting("variants", variant, id);
  const draft = shown(target);
  const { where = {}, count = "" } = draft.value || {};
  const save = (/** @type {object} */ changes) => edit(target, filled({ where, count, ...changes }));
  const pick = (/** @type {string} */ label, /** @type {string[]} */ fields, /** @type {string} */ chosen, /** @type {(field: string) => void} */ choose) =>
    menu(label, [["", label], ...fields.map((field) => /** @type {[string, string]} */ ([field, field]))], fields.includes(chosen) ? chosen : "", choose);
  const test = (/** @type {string} */ field) => {
    const wanted = [where[field] ?? []].flat();
    const toggle = (/** @type {any} */ value) => save({ where: filled({ ...where, [field]: wanted.includes(value) ? wanted.filter((one) => one !== value) : [...wanted, value] }) });
    const chip = (/** @type {any} */ value) => h("button.chip", { "aria-pressed": wanted.includes(value), onclick: () => toggle(value) }, spelled(value));
    return h("div.actions", { key: field }, h("span.aside", {}, `${field}:`), [...new Set([...(values[field] ?? []), ...wanted])].map(chip));
  };
  const numeric = Object.keys(values).filter((field) => field !== "id" && values[field].length && values[field].every((value) => /^\d+$/.test(value)));
  const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => save({ count: event.target.value });
  return h(
    "fieldset.variant",
    { key: id, disabled: !canEdit, "aria-label": title },
    h("p", {}, h("b", {}, title), " ", h("span.aside", { role: "status" }, t("$pieces, against $total in the whole game", { pieces: counted(totals[variant] ?? total, kind), total }))),
    h(
      "div.controls",
      {},
      labelled(t("Which items"), pick(t("Pick by a field…"), Object.keys(values), "", (field) => ((memory.fields[id] = field), draw()))),
      labelled(
        t("Copies of each"),
        h("div.copies", {}, h("input", { type: "number", min: 0, value: /^\d+$/.test(count) ? count : "", oninput, ...savedField(draft) }), numeric.length > 0 && pick(t("From a field…"), numeric, count, (field) => save({ count: field }))),
      ),
    ),
    [...new Set([...Object.keys(where), memory.fields[id]])].filter(Boolean).map(test),
    unsaved(draft, target),
  );
}

/** Without its empty values, so that the file keeps no trace of them. @param {Record<string, any>} all */
function filled(all) {
  const kept = Object.entries(all).filter(([, value]) => Object.keys(value ?? "").length);
  return kept.length ? Object.fromEntries(kept) : null;
}
