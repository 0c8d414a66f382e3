// The chosen element's keys, in a panel that is made from the format's schema.

import { h } from "../dom.js";
import { controls, keysOf } from "../forms/controls.js";
import { choices, labelled } from "../parts.js";
import { edit, shown } from "../saving.js";
import { set, state } from "../state.js";
import { unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { pictureButtons } from "./icons.js";

export function keys(view) {
  const { item, element, canLayOut } = view;
  const { items, copies } = item.reach[element.layout];
  const times = element.placements.length > 1 && t("It is drawn $count ${plural count: time; times} on this piece.", { count: element.placements.length });
  const reach = items > 1 && t("A change here reaches up to $count ${plural count: piece; pieces}.", { count: copies });
  return h(
    "div.fields.element-keys",
    { key: element.id },
    (reach || times) && h("p.reach", { role: "note" }, [reach, times].filter(Boolean).join(" ")),
    element.isFixed && h("p.aside", {}, element.keys.box ? t("Its box comes from a field, so it cannot be dragged.") : t("Its flow decides where it lies.")),
    element.kind === "image" && canLayOut && [pictureButtons(view), element.placements[0]?.picture && !item.obstacle && framing(view)],
    controls(keysOf(element.kind), (name) => keyTarget(view, name), ({ name }) => ({ disabled: !canLayOut, usual: element.styled[name] })),
  );
}

export function saveKey(view, key, value) {
  edit(keyTarget(view, key), value);
}

export function saveFrame(view, key, value) {
  edit(frameTarget(view, key), value);
}

function keyTarget({ item, element }, key) {
  const label = `${element.layout} · ${element.kind} · ${key}`;
  return { route: "key", about: { element: element.id, name: key }, label, holds: element.keys[key] ?? "", revision: item.revision };
}

function frameTarget({ item: { component, item, id, revision }, element }, key) {
  const about = { component, item, element: element.id, name: key };
  return { route: "frame", about, label: `${id} · ${key}`, holds: element.framing[key], revision };
}

function framing(view) {
  const [zoom, focus] = [frameTarget(view, "zoom"), frameTarget(view, "focus")];
  const oninput = (event) => saveFrame(view, "zoom", event.target.value);
  return h(
    "div.framing.wide",
    {},
    choices(t("Dragging moves"), [[false, t("Drag the window")], [true, t("Drag the picture")]], state.framing, (framing) => set({ framing })),
    state.framing && labelled(t("Zoom, for this item only"), h("input", { type: "range", min: 0.5, max: 4, step: 0.05, value: shown(zoom).value || 1, oninput })),
    [zoom, focus].map((target) => unsaved(shown(target), target)),
  );
}
