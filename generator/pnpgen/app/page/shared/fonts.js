// @ts-check
// The control for a font: it is picked by sight, or its file is dropped.

import { h } from "../dom.js";
import { dialog, dropZone, face, filePicker } from "../parts.js";
import { act } from "../saving.js";
import { ask } from "../server.js";
import { draw, remember } from "../state.js";
import { t } from "../words.js";

const PAUSE = 600; // ms; an edit seldom changes the fonts
const memory = remember(() => ({ open: "" }));

/** @param {import("../forms/controls.js").Control} control */
export function font({ key, label, value, usual, save, disabled, attributes }) {
  if (typeof value !== "string" || value.includes("$")) return null;
  const [name, { data }] = [`${key.of}.${key.name}`, ask("fonts", {}, PAUSE)];
  const fonts = data?.fonts ?? [];
  const standard = usual || (key.of !== "game" && data?.usual) || fonts[0]?.[0] || "";
  const show = (open = "") => ((memory.open = open), draw());
  const pick = (/** @type {string} */ family) => (save(family), show());
  const take = async (/** @type {File[]} */ files) => {
    const made = [];
    for (const file of files) made.push(await act("add-font", { name: file.name }, file));
    const first = made.find(Boolean);
    if (first) pick(first.name);
  };
  const sample = (/** @type {string} */ family) => {
    const picture = fonts.find(([one]) => one === family)?.[1];
    return picture && face(picture, "");
  };
  const option = (/** @type {string} */ family, /** @type {string} */ words) =>
    h("button.font", { key: family, "aria-pressed": family === value, onclick: () => pick(family) }, sample(family || standard), h("small", {}, words));
  const usually = t("As usual: $name", { name: standard });
  const onkeydown = (/** @type {Event} */ event) => memory.open && event.stopPropagation(); // the screen behind has keys of its own
  return h(
    "div",
    { onkeydown, ...(!disabled && dropZone(take)) },
    h("button.font", { ...attributes, onclick: () => show(name) }, sample(value || standard), h("small", {}, value || usually)),
    memory.open === name &&
      dialog(
        "fonts",
        label,
        () => show(),
        h("div.actions", {}, filePicker(t("Add a font"), { accept: ".ttf,.otf,.ttc,.woff,.woff2", multiple: true }, take), h("p.aside", {}, t("Or drop its files here: TTF, OTF or WOFF2."))),
        h("div.samples", {}, option("", usually), fonts.map(([family]) => option(family, family))),
      ),
  );
}
