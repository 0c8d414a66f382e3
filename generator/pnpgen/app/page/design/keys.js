// The chosen element's keys, in a panel that is made from the format's schema.

import { h } from "../dom.js";
import { choices, labelled } from "../parts.js";
import { edit, shown } from "../saving.js";
import { ask } from "../server.js";
import { draw, set, state } from "../state.js";
import { savedField, unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { pictureButtons } from "./icons.js";
import { design } from "./memory.js";

const USUAL = new Set("box size font bold color align valign fit fill stroke stroke_width radius arrange gap".split(" "));

export function keys(view) {
  const { item, element, canLayOut } = view;
  const known = ask("schema").data?.kinds[element.kind] ?? [];
  const isShown = ({ name }) => design.showsAllKeys || name === element.kind || USUAL.has(name) || name in element.keys || name === design.typedKey;
  const { items, copies } = item.reach[element.layout];
  const times = element.placements.length > 1 && t("It is drawn $count ${plural count: time; times} on this piece.", { count: element.placements.length });
  const reach = items > 1 && t("A change here reaches up to $count ${plural count: piece; pieces}.", { count: copies });
  return h(
    "div.fields.element-keys",
    { key: element.id },
    (reach || times) && h("p.reach", { role: "note" }, [reach, times].filter(Boolean).join(" ")),
    element.isFixed && h("p.aside", {}, element.keys.box ? t("Its box comes from a field, so it cannot be dragged.") : t("Its flow decides where it lies.")),
    element.kind === "image" && canLayOut && [pictureButtons(view), element.placements[0]?.picture && !item.obstacle && framing(view)],
    known.filter(isShown).map((key) => control(key, view)),
    h("button.link.wide", { onclick: () => ((design.showsAllKeys = !design.showsAllKeys), draw()) }, design.showsAllKeys ? t("Show fewer") : t("Show all $count", { count: known.length })),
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

function control({ name, about, options, isPaint }, view) {
  const { element, canLayOut } = view;
  const target = keyTarget(view, name);
  const draft = shown(target);
  const { value } = draft;
  const styled = name in element.keys ? "" : (element.styled[name] ?? "");
  const oninput = (event) => saveKey(view, name, event.target.value);
  const shared = { value, oninput, title: about, ...savedField(draft), onfocus: () => (design.typedKey = name) };
  const listed = [...new Set(["", ...options, value])].map((option) => h("option", { value: option }, option || (styled && `(${styled})`)));
  const input = options.length
    ? h("select", { ...shared, disabled: !canLayOut }, listed)
    : h("textarea", { ...shared, rows: 1, readonly: !canLayOut, placeholder: styled, spellcheck: String(name === "text") });
  const swatch = isPaint && h("input.swatch", { type: "color", value: hex(value || styled), oninput, disabled: !canLayOut, "aria-label": `${t("Colour")}: ${name}` });
  const field = labelled(name, input, swatch, unsaved(draft, target));
  const isWide = [element.kind, "box", "with", "when", "unless", "points", "d"].includes(name) || (element.keys[name] ?? "").length > 16;
  return h("div", { key: name, class: (isWide || draft.errors.length > 0) && "wide" }, field);
}

const pen = document.createElement("canvas").getContext("2d");

/** As a colour field wants it. What is no plain colour is white. */
function hex(color) {
  pen.fillStyle = "#ffffff";
  pen.fillStyle = color;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : "#ffffff";
}
