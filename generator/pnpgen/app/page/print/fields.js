// @ts-check
// The controls that Print's questions are made of. Each carries the name of the option that it sets.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { labelled } from "../parts.js";
import { state } from "../state.js";
import { language, t } from "../words.js";
import { apply } from "./memory.js";

/** @param {string} label @param {string} option @param {...any} answers */
export function question(label, option, ...answers) {
  return h("fieldset", { key: label, "data-option": option || null }, h("legend", {}, label), answers);
}

/** @param {any} label @param {boolean} checked @param {(isOn: boolean) => void} change @param {object} more attributes */
export function box(label, checked, change, more = {}) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
  return h("label.tick", {}, h("input", { type: "checkbox", checked, onchange, ...more }), h("span", { dir: "auto" }, label));
}

/** @param {string} label @param {string} option @param {string | number | boolean} value that it has when it is ticked */
export function tick(label, option, value = true) {
  return box(label, Boolean(state[option]), (isOn) => apply({ [option]: isOn ? value : null }), { "data-option": option });
}

/**
 * It takes a decimal comma too, and counts once it is left. A blank gives the `usual` value.
 * @param {string} label @param {string} option @param {[number, number]} range
 * @param {{ usual?: number, value?: string, isWhole?: boolean, change?: (typed: string) => void }} more
 */
export function numberField(label, option, [least, most], more = {}) {
  const { usual, value = state[option], isWhole, change = (typed) => apply({ [option]: typed }) } = more;
  const shown = value.includes(",") || !value ? value : Number(value).toLocaleString(language(), { useGrouping: false });
  const onchange = (/** @type {any} */ { target }) => {
    const typed = target.value.trim().replace(",", ".").replace("−", "-");
    const number = isWhole ? Math.round(Number(typed)) : Number(typed);
    if (!typed || (least <= number && number <= most)) return change(typed && String(number));
    notify(t("Type a number from $least to $most.", { least, most }));
    target.value = shown;
  };
  const made = (/** @type {HTMLInputElement} */ input) => (input.value = shown);
  const placeholder = usual?.toLocaleString(language());
  return labelled(label, h("input", { key: shown, inputmode: least < 0 ? null : "decimal", "data-option": option, placeholder, made, onchange }));
}
