// @ts-check
// The chosen element's keys, in a panel that is made from the format's schema.

import { h } from "../dom.js";
import { control, controls, keysOf } from "../forms/controls.js";
import { keyLabel } from "../forms/labels.js";
import { taking } from "../forms/sorts.js";
import { placeholder } from "../forms/values.js";
import { inserting } from "../inserting.js";
import { choices, labelled } from "../parts.js";
import { edit, shown } from "../saving.js";
import { set, state } from "../state.js";
import { unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { alignment } from "./arranging.js";
import { condition, CONDITIONS } from "./conditions.js";
import { fieldTarget } from "./fields.js";
import { pictureButtons } from "./icons.js";
import { layerName } from "./tree.js";

/** @import { TargetOf } from "../saving.js" */
/** @import { Layer, View } from "./memory.js" */
/** @typedef {View & { element: Layer }} Panel */

const OF_FLOWS = ["width", "height", "min_height", "grow", "optional"];
/** @type {Record<string, string>} what holds if neither the element nor a style says */
const USUAL = { size: "10", arrange: "column", align: "start", valign: "top", translate: "true", keywords: "true", opacity: "1", rotate: "0", zoom: "1" };
/** @type {Record<string, string>} */
const OF_REPEATS = { ...USUAL, arrange: "row", align: "center", valign: "middle" };

/** @param {View} view */
export function keys(view) {
  const { item, element, selection, canLayOut } = view;
  if (!element) return null;
  const { items, copies } = selection.map(({ layout }) => item.reach[layout]).reduce((most, one) => (one.items > most.items ? one : most));
  const isOwn = items <= 1;
  const reach = isOwn ? t("A change here is for this item only.") : t("A change here is for all $count ${plural count: piece; pieces} with this layout.", { count: copies });
  const times = element.placements.length > 1 && t("It is drawn $count ${plural count: time; times} on this piece.", { count: element.placements.length });
  const note = h("p.reach", { role: "note", class: isOwn && "own" }, [reach, selection.length === 1 && times].filter(Boolean).join(" "));
  if (selection.length > 1) return h("div.fields", {}, note, h("p", {}, t("Elements chosen: $count", { count: selection.length })), alignment(view));
  const [panel, fields] = [{ ...view, element }, fieldsOf(view)];
  const shownWhen = condition(view, element, fields);
  const hidden = [...(shownWhen ? CONDITIONS : []), ...(element.inFlow ? ["box"] : OF_FLOWS).filter((name) => !(name in element.keys))];
  const known = keysOf(element.kind).filter(({ name }) => !hidden.includes(name) && (name !== "style" || item.names.style.length));
  return h(
    "div.fields.element-keys",
    { key: element.id },
    note,
    element.isFixed && h("p.aside", {}, element.keys.box ? t("Its box comes from a field, so it cannot be dragged.") : t("It shares a row or a column with others. The handles move and resize them all.")),
    element.kind === "image" && canLayOut && [pictureButtons(view), element.placements[0]?.picture && !item.obstacle && framing(panel)],
    controls(known, (name) => keyTarget(panel, name), (key) => ({
      disabled: !canLayOut,
      usual: element.styled[key.name] ?? (element.kind === "repeat" ? OF_REPEATS : USUAL)[key.name] ?? (key.name === "fit" && element.keys.box ? "contain" : undefined),
      fields,
      options: item.names[key.name]?.map((name) => [name, name]),
      below: key.name === "box" ? alignment(view) : [key.name === "text" && inserting(samplesOf(view)), ownValue(view, key, element.keys[key.name])],
    }), shownWhen),
  );
}

/** Where a key is just one of the item's fields, that can be changed here too. @param {View} view @param {Api.Key} key @param {string} typed */
function ownValue({ chosen, canEdit }, key, typed) {
  const field = chosen.fields.find(({ name, computed }) => !computed && (typed === placeholder(name) || typed === `\${${name}}`));
  if (!field || field.reach > 1 || !["text", "paint"].includes(key.sort)) return null;
  return control({ ...key, name: "field", sort: key.sort === "paint" ? "colour" : "text" }, fieldTarget(chosen, field), {
    label: t("$name, for this item only", field),
    disabled: !canEdit || Boolean(chosen.obstacle),
    below: key.name === "text" && inserting(),
  });
}

/** What a text can show, as it is on this item. @param {View} view */
export function samplesOf(view) {
  const own = Object.entries(fieldsOf(view)).map(([name, [value]]) => ({ name, value }));
  return [...own, ...["game.title", "component.title", "item.number"].map((name) => ({ name, value: "" }))];
}

/** Each with the values that it has, and this item's first. @param {View} view */
function fieldsOf({ item, component }) {
  const own = [...item.fields.filter(({ name }) => name !== "count").map(({ name, value, computed }) => [name, value || computed?.[1] || ""]), ...Object.entries(item.parts)];
  const others = new Map(Object.entries(component?.choices ?? {}));
  return Object.fromEntries(own.map(([name, value]) => [name, [...new Set([value, ...(others.get(name) ?? [])])]]));
}

/** @param {Panel} view @param {string} key @returns {TargetOf<"key">} */
export function keyTarget({ item, element }, key) {
  const label = `${layerName(element).join(" ")} · ${keyLabel({ name: key })}`;
  return { route: "key", about: { element: element.id, name: key }, label, holds: element.keys[key] ?? "", revision: item.revision };
}

/** Those keys of each of them. @param {View} view @param {Layer[]} layers @param {string[]} names @returns {TargetOf<"keys">} */
export function keysTarget({ item }, layers, names) {
  const holds = Object.fromEntries(layers.map(({ id, keys }) => [id, Object.fromEntries(names.map((name) => [name, keys[name] ?? ""]))]));
  return { route: "keys", about: {}, name: JSON.stringify([Object.keys(holds), names]), label: keyLabel({ name: names[0] }), holds, revision: item.revision };
}

/** @param {Panel} view @param {string} key @param {string} value */
export function saveFrame(view, key, value) {
  edit(frameTarget(view, key), value);
}

/** @param {Panel} view @param {string} key @returns {TargetOf<"frame">} */
function frameTarget({ item: { component, item, id, revision }, element }, key) {
  const about = { component, item, element: element.id, name: key };
  return { route: "frame", about, label: `${id} · ${keyLabel({ name: key })}`, holds: element.framing[key], revision };
}

/** @param {Panel} view */
function framing(view) {
  const [zoom, focus] = [frameTarget(view, "zoom"), frameTarget(view, "focus")];
  const oninput = taking((value) => edit(zoom, value));
  return h(
    "div.framing.wide",
    {},
    choices(t("Dragging moves"), [[false, t("Drag the window")], [true, t("Drag the picture")]], state.framing, (/** @type {boolean} */ framing) => set({ framing })),
    state.framing && labelled(t("Zoom, for this item only"), h("input", { type: "range", min: 0.5, max: 4, step: 0.05, value: shown(zoom).value || 1, oninput })),
    [zoom, focus].map((target) => unsaved(shown(target), target)),
  );
}
