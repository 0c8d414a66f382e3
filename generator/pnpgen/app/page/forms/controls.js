// @ts-check
// The labelled control for any key of the format, saved as it is changed.

import { h } from "../dom.js";
import { edit, shown } from "../saving.js";
import { ask } from "../server.js";
import { draw, remember } from "../state.js";
import { savedField, unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { keyLabel } from "./labels.js";
import { SORTS } from "./sorts.js";
import { meant, spelled } from "./values.js";

/** @import { Target } from "../saving.js" */
/**
 * `usual` is what holds while it is blank. `options` are values with their words, and make it a menu.
 * `fields` are those that a colour may come from, each with its values, this item's first. `below` is shown under it.
 * @typedef {{ label?: string, disabled?: boolean, usual?: string, options?: [string, string][], fields?: Record<string, string[]>, below?: any }} Extras
 */
/**
 * What a sort of control is given. `value` is "" if there is none. To `save` "" takes the key away.
 * `typed` is what was given to `save` beside the value, for as long as that is being typed.
 * @typedef {Extras & { key: Api.Key, label: string, value: any, typed: any, save: (value: any, typed?: any) => void, attributes: object }} Control
 */

const memory = remember(() => ({
  /** @type {Set<string>} the forms whose rare keys are on show */
  unfolded: new Set(),
  /** @type {{ name?: string, sent?: any, typed?: any }} */
  last: {},
}));

/** Of a kind of element, or of "game", "component", "style", "variant", "rulebook" or "check". @param {string} form @param {string[]} [names] only these */
export function keysOf(form, names) {
  const keys = ask("schema").data?.forms[form] ?? [];
  return names?.flatMap((name) => keys.filter((key) => key.name === name)) ?? keys;
}

/** @param {Api.Key} key @param {Target} target @param {Extras} extras */
export function control(key, target, extras = {}) {
  const draft = shown(target);
  const isPlain = target.route === "setting"; // the other routes take and give text
  const value = (isPlain || key.sort === "text" ? draft.value : meant(draft.value)) ?? "";
  const save = (/** @type {any} */ value, /** @type {any} */ typed) => {
    const sent = !isPlain ? spelled(value) : value === "" ? null : value;
    edit(target, sent);
    memory.last = { name: target.name, sent, typed };
  };
  const typed = draft.name === memory.last.name && draft.value === memory.last.sent ? memory.last.typed : undefined;
  const label = extras.label ?? keyLabel(key);
  const attributes = { "aria-label": label, disabled: extras.disabled, ...savedField(draft) };
  const given = { ...extras, key, label, value, typed, save, attributes };
  const sort = extras.options ? "choice" : key.sort;
  const input = SORTS[sort](given) ?? SORTS[key.sort](given) ?? SORTS.other(given);
  const isWide = !(["number", "tick"].includes(sort) || key.name.endsWith("align")) || draft.errors.length > 0 || spelled(value).length > 16;
  return h(
    "div.control",
    { key: key.name, class: isWide && "wide", "data-key": key.name, title: key.about },
    input.tag !== "label" && h("span.label", {}, label, key.unit && ` (${key.unit})`),
    input,
    label === key.name && h("p.aside", {}, key.about),
    extras.below,
    unsaved(draft, target),
  );
}

/**
 * A whole form. Its rare keys are folded away, unless they have a value.
 * @param {Api.Key[]} keys @param {(name: string) => Target} targetOf @param {(key: Api.Key) => Extras} extrasOf @param {any} more after the usual keys
 */
export function controls(keys, targetOf, extrasOf = () => ({}), more = null) {
  const form = keys[0]?.of;
  const isUnfolded = memory.unfolded.has(form);
  const isInUse = (/** @type {Target} */ target) => shown(target).value || target.name === memory.last.name; // one that is emptied stays
  const usual = keys.filter(({ name, isRare }) => !isRare || isInUse(targetOf(name)));
  const some = (/** @type {boolean} */ rare) => (isUnfolded ? keys : usual).filter(({ isRare }) => isRare === rare).map((key) => control(key, targetOf(key.name), extrasOf(key)));
  const onclick = () => (memory.unfolded.delete(form) || memory.unfolded.add(form), draw());
  return h(
    "div.controls",
    {},
    some(false),
    more,
    some(true),
    usual.length < keys.length && h("button.link.wide", { onclick, "aria-expanded": isUnfolded }, isUnfolded ? t("Fewer settings") : t("More settings")),
  );
}
