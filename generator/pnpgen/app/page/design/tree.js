// The elements of a face, as its layouts list them. A later one lies on top.

import { h } from "../dom.js";
import { fieldLabel, keyLabel, optionLabel } from "../forms/labels.js";
import { placeholder } from "../forms/values.js";
import { iconButton } from "../parts.js";
import { act } from "../saving.js";
import { set } from "../state.js";
import { N_, t } from "../words.js";
import { chooseToo } from "./arranging.js";
import { pictureButtons } from "./icons.js";
import { samplesOf } from "./keys.js";
import { design } from "./memory.js";

const NEW = { text: N_("Text"), image: N_("Picture"), rect: N_("Rectangle"), ellipse: N_("Ellipse"), line: N_("Line"), group: N_("Group"), flow: N_("Row or column") };

/** @returns {import("./memory.js").Layer[]} */
export function flattened(elements, within = []) {
  return elements.flatMap((one) => [{ ...one, within }, ...flattened(one.children, [...within, one.id])]);
}

export function tree(view) {
  const { elements, element, selection, canLayOut } = view;
  const unfolded = selection.flatMap(({ within, id }) => [...within, id]);
  const isAlone = (one) => elements.filter(({ within }) => within.length === one.within.length).length === 1;
  unfolded.push(...elements.filter(isAlone).map(({ id }) => id));
  const add = ({ target }) => (change(view, "add-element", { ...(target.value in NEW ? { kind: target.value } : { kind: "text", text: target.value }), ...newPlace(view) }), (target.value = ""));
  const kinds = Object.entries(NEW).map(([value, name]) => h("option", { value }, t(name)));
  const fields = samplesOf(view).map(({ name }) => h("option", { value: placeholder(name) }, fieldLabel(name)));
  const isStuck = !canLayOut || selection.length !== 1;
  return h(
    "div.tree",
    {},
    h(
      "div.buttons",
      {},
      h("select", { disabled: !canLayOut, onchange: add, "aria-label": t("Add an element") }, h("option", { value: "" }, t("Add…")), kinds, fields.length > 0 && h("optgroup", { label: t("Field") }, fields)),
      iconButton("up", t("Draw it earlier, further back"), () => change(view, "move-element", { by: -1 }), isStuck || element.isFirst),
      iconButton("down", t("Draw it later, further forward"), () => change(view, "move-element", { by: 1 }), isStuck || element.isLast),
      iconButton("copy", t("Copy this element"), () => change(view, "copy-element"), isStuck),
      iconButton("delete", t("Delete this element"), () => deleteChosen(view), !canLayOut || !element),
    ),
    h("div.rows", {}, elements.filter(({ within }) => within.every((id) => unfolded.includes(id))).map((one) => entry(one, view))),
    !element && h("p.aside", {}, t("Click an element on the piece or in this list, to move it and change it."), " ", t("Shift+click chooses several.")),
    !element && canLayOut && pictureButtons(view),
  );
}

/** A whole step on the chosen element, after which the answer's element is the chosen one. */
export async function change({ item, element }, route, values = {}, file = null) {
  const about = { component: item.component, item: item.item, element: element?.id ?? "" };
  const answer = await act(route, { ...about, ...values }, file);
  if (answer) set({ element: answer.element, panel: "layout", framing: false, picking: false });
  return answer;
}

export function deleteChosen(view) {
  change(view, "delete-element", { others: view.selection.map(({ id }) => id) });
}

/** What sort of thing it is, and what it shows. */
export function layerName({ kind, keys, styled, shows, children, inFlow }) {
  const own = keys[kind] ?? "";
  const field = /\$(\w+)|\$\{([^=}]+)\}/.exec(own)?.slice(1).join("");
  const named = (name) => name.replace(/[-_.]/g, " ").replace(/^./, (first) => first.toUpperCase());
  const inside = () => [...new Set(children.filter(isDrawn).flatMap((child) => layerName(child)[1].split(", ")))].filter(Boolean).join(", ");
  if (kind === "text") return [field ? named(fieldLabel(field)) : t("Text"), (shows || (field ? "" : own)).replace(/<(\/\w+|[biu])>|<(\w+)>(?=.*<\/\2>)|[*]/g, "").replace(/<(?:br|li|hr|(?:icon:)?([^<>]*))>/g, " $1 ")];
  if (kind === "image") return [t("Picture"), (shows || field || own).replace(/^icon:|.*\/|\.\w+(?=#|$)/g, "").replace("#", " ")];
  if (kind === "shape") return [own === "rect" && !keys.box && !styled.box && !inFlow && keys.fill ? t("Background") : optionLabel(kind, own), ""];
  if (kind === "use") return [named(field ?? own), inside()];
  if (kind === "flow") return [optionLabel("arrange", keys.arrange ?? styled.arrange ?? "column"), inside()];
  if (kind === "group") return [t("Group"), inside()];
  return kind === "repeat" && field ? [named(field), inside()] : [keyLabel({ name: kind }), own];
}

/** Where a new element goes: beside the chosen one, or in the middle of the face. */
export function newPlace({ item, element }) {
  const { layout } = item;
  if (element?.isFixed && !element.keys.box) return { layout };
  const shown = item.faces.find(({ side }) => side === item.side);
  if (!shown) return { layout };
  const [width, height] = shown.size;
  const side = Math.min(width, height) / 2;
  const box = element?.within.length ? element.placements[0]?.box : [(width - side) / 2, (height - side / 2) / 2, side, side / 2];
  return { layout, box: box?.map((length) => Math.round(length * 2) / 2) };
}

function isDrawn({ placements, children }) {
  return placements.length > 0 || children.some(isDrawn);
}

function entry(layer, view) {
  const { id, within, children, colours } = layer;
  const [sort, shows] = layerName(layer);
  const isCurrent = view.selection.includes(layer);
  return h(
    "button.row",
    {
      key: `${within} ${id}`,
      "aria-current": isCurrent,
      class: !isDrawn(layer) && "spare",
      title: isDrawn(layer) ? null : t("It is not drawn on this item"),
      "--depth": within.length,
      onclick: (event) => (event.shiftKey ? chooseToo(view, layer) : ((design.several = []), set({ element: id, framing: false }))),
    },
    h("span.kind", {}, sort),
    colours.length > 0 && h("span.paint-chip", { "--paint": `linear-gradient(${[colours[0], ...colours]})` }),
    h("span.name", { dir: "auto" }, shows),
    children.length > 0 && h("span.count", {}, children.length),
  );
}

export function showChosen() {
  document.querySelector(".tree [aria-current=true]")?.scrollIntoView({ block: "nearest" });
}
