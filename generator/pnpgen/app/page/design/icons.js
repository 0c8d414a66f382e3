// Choosing a picture: a stock icon, or a file.

import { h } from "../dom.js";
import { dialog, filePicker, searchBox } from "../parts.js";
import { ask } from "../server.js";
import { draw, set } from "../state.js";
import { t } from "../words.js";
import { design } from "./memory.js";
import { change, newPlace } from "./tree.js";

export function pictureButtons(view) {
  return h(
    "div.actions.wide",
    {},
    h("button.button", { onclick: () => set({ picking: true }) }, t("Pick an icon")),
    filePicker(t("Choose a picture"), { accept: "image/*" }, ([file]) => takePicture(view, file)),
  );
}

export function takePicture(view, file) {
  return change(view, "picture", { name: file.name, ...newPlace(view) }, file);
}

export function iconsDialog(view) {
  return dialog("icons", t("Pick an icon"), () => set({ picking: false }), iconGrid((icon) => change(view, "picture", { icon, ...newPlace(view) })));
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
