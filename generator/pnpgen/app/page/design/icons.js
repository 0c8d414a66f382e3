// Choosing a picture: a stock icon, or a file.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { choices, dialog, filePicker, searchBox } from "../parts.js";
import { edit, endGesture } from "../saving.js";
import { ask } from "../server.js";
import { draw, set } from "../state.js";
import { t } from "../words.js";
import { keyTarget } from "./keys.js";
import { design } from "./memory.js";
import { change, newPlace } from "./tree.js";

export function pictureButtons(view) {
  const { item, element } = view;
  const forAll = isForAll(view);
  const choose = (all) => ((design.forAll[element?.id ?? ""] = all), draw());
  const share = () => (edit(keyTarget(view, "image"), element.shows.replaceAll("$", "$$$$")), endGesture());
  return h(
    "div.pictures",
    {},
    canDiffer(view) && h("div.control", {}, h("span.label", {}, t("A new picture")), choices(t("A new picture"), [[false, t("For this item")], [true, t("For all")]], forAll, choose)),
    h(
      "div.actions",
      {},
      h("button.button", { onclick: () => set({ picking: true }) }, t("Pick an icon")),
      filePicker(t("Choose a picture"), { accept: "image/*" }, ([file]) => change(view, "picture", { name: file.name, ...pictureAt(view) }, file)),
    ),
    element?.shows && isFromField(element) && item.reach[element.layout].items > 1 && h("button.link", { onclick: share }, t("Show this picture on all of them")),
  );
}

/** On the picture that is there, or else in that box. A back that differed would give its card away. */
export async function dropPicture(view, file, box) {
  const forAll = !canDiffer(view) || (view.item.side === "back" && !isFromField(view.element));
  if (!(await change(view, "picture", { name: file.name, layout: view.item.layout, box, for_all: forAll }, file))) return;
  notify(forAll ? t("The picture is on all pieces with this layout.") : t("The picture is on this item only."));
}

function pictureAt(view) {
  return { ...newPlace(view), for_all: isForAll(view) };
}

/** Until the user says, it stays as it is. */
function isForAll(view) {
  return !canDiffer(view) || (design.forAll[view.element?.id ?? ""] ?? !isFromField(view.element));
}

function isFromField(element) {
  return /\$[\w{]/.test(element?.keys.image ?? "");
}

/** One in a workbook cannot be written, those of a product share their values, and a reading's pictures are for its fronts. */
function canDiffer({ item: { obstacle, fields, side }, hasSource }) {
  return !obstacle && !(hasSource && side === "back") && fields.every(({ reach }) => reach <= 1);
}

export function iconsDialog(view) {
  return dialog("icons", t("Pick an icon"), () => set({ picking: false }), iconGrid((icon) => change(view, "picture", { icon, ...pictureAt(view) })));
}

/** The stock icons, with their search. `choose` is given one's name. */
export function iconGrid(choose) {
  const { icons, total } = ask("icons", { search: design.iconSearch }).data ?? {};
  const button = ({ name, picture }) => h("button", { key: name, title: name, onclick: () => choose(name) }, h("img", { src: picture, alt: name }));
  const box = searchBox(t("Search in English"), design.iconSearch, (typed) => ((design.iconSearch = typed), draw()));
  box.attributes.autofocus = true;
  return [
    box,
    h("div.icon-grid", {}, icons?.map(button)),
    icons && h("p.aside", {}, !total ? t("No icon has a name like this.") : total > icons.length ? t("Search to find more.") : "\u00a0"),
  ];
}
