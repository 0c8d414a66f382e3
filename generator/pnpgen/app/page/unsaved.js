// @ts-check
// What was typed and is not in the files: under its field, or in a tray while that is not on show.

import { details, sentence } from "./diagnostics.js";
import { h } from "./dom.js";
import { spelled } from "./forms/values.js";
import { handOver } from "./restarts.js";
import { discard, insist, isPassing, saving } from "./saving.js";
import { go, state } from "./state.js";
import { t } from "./words.js";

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
    isConflict && h("p.hint", {}, wording(target.holds) ? [t("The file now has:"), " ", h("q", { dir: "auto" }, wording(target.holds))] : t("The file now has nothing here.")),
    isConflict && h("button.link", { onclick: () => insist(draft, target) }, t("Save mine")),
    h("button.link", { onclick: () => discard(draft) }, ["gone", "stopped"].includes(draft.errors[0].code) ? t("Discard") : t("Use the file’s")),
  );
}

/** For after the screen has been described. */
export function tray() {
  const elsewhere = saving().unsaved.filter((draft) => !inPlace.has(draft));
  inPlace.clear();
  return elsewhere.length > 0 && h("aside.tray", { "aria-label": t("Not saved") }, elsewhere.map(kept));
}

/** For while the server is down. The page of one that starts at the same port needs no help. */
export function rescue() {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => handOver(target.value) && (target.value = "");
  const label = t("If what you have typed is not in the new page, paste that page’s address here:");
  return saving().unsaved.length > 0 && h("label.rescue", {}, label, h("input", { oninput, autocomplete: "off" }));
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
    errors[0].code !== "gone" && h("button.link", { onclick: show }, t("Go to it")),
    h("button.link", { onclick: () => discard(draft) }, t("Discard")),
  );
}

/** @param {Shown} draft */
function reason(draft) {
  const [found] = draft.errors;
  if (found.code === "stopped") return h("p", {}, h("b", {}, t("Not saved yet."), " "), t("It is kept until pnpgen runs again."));
  // Items and elements have new keys after a restart.
  if (found.code === "gone" && draft.isResumed) return h("p", {}, h("b", {}, t("Not saved:"), " "), t("This is from before pnpgen was restarted. Copy it into its field."));
  return [
    h("p", {}, h("b", {}, t("Not saved:"), " "), found.sentence && sentence(found)),
    isPassing(draft) && h("p.hint", {}, t("It is saved as soon as it can be.")),
    details([found], !found.sentence),
  ];
}

/** @param {Target["holds"]} value */
function wording(value) {
  return value?.texts?.join(" / ") ?? spelled(value);
}
