// @ts-check
// What was typed and is not in the files: under its field, or in a tray while that is not on show.

import { h } from "./dom.js";
import { withCode } from "./parts.js";
import { discard, insist, isPassing, saving } from "./saving.js";
import { go, state } from "./state.js";

/** @import { Draft, Shown, Target } from "./saving.js" */

/** @type {Set<Shown>} */
const inPlace = new Set(); // those that this drawing of the page has shown under their fields

/** `draft` is what `shown` gave for the target. @param {Shown} draft @param {Target} target */
export function unsaved(draft, target) {
  if (!draft.errors.length) return null;
  inPlace.add(draft);
  const isConflict = draft.errors[0].code === "changed";
  return h(
    "div.unsaved",
    { role: "alert" },
    reason(draft),
    isConflict && h("p.hint", {}, "The file now has: ", wording(target.holds) ? h("q", { dir: "auto" }, wording(target.holds)) : "nothing"),
    isConflict && h("button.link", { onclick: () => insist(draft, target) }, "Save mine"),
    h("button.link", { onclick: () => discard(draft) }, draft.errors[0].code === "gone" ? "Discard" : "Use the file’s"),
  );
}

/** For after the screen has been described. */
export function tray() {
  const elsewhere = saving().unsaved.filter((draft) => !inPlace.has(draft));
  inPlace.clear();
  return elsewhere.length > 0 && h("aside.tray", { "aria-label": "Not saved" }, elsewhere.map(kept));
}

/** The attributes of a field that is saved as it is typed in. Until it is, Ctrl+Z is the browser's own. @param {Shown} draft */
export function savedField({ errors }) {
  return { "data-saved": errors.length ? null : "", "aria-invalid": errors.length > 0 };
}

/** @param {Draft} draft */
function kept(draft) {
  const { target, value, game, view, errors } = draft;
  const show = () => go({ ...view, ...(game !== state.game && { game }) });
  return h(
    "div.unsaved",
    {},
    h("p.aside", { dir: "auto" }, target.label),
    h("p.typed", { dir: "auto" }, wording(value)),
    reason(draft),
    errors[0].code !== "gone" && h("button.link", { onclick: show }, "Show"),
    h("button.link", { onclick: () => discard(draft) }, "Discard"),
  );
}

/** @param {Shown} draft */
function reason(draft) {
  const [{ message, hint }] = draft.errors;
  return [
    h("p", {}, h("b", {}, "Not saved: "), message),
    h("p.hint", {}, withCode([hint, isPassing(draft) && "it is saved as soon as it can be"].filter(Boolean).join("; "))),
  ];
}

/** @param {Target["holds"]} value */
function wording(value) {
  return typeof value === "string" ? value : value.texts.join(" / ");
}
