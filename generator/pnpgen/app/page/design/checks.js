// @ts-check
// The controls that make a check, update it, change it and delete it.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { labelled } from "../parts.js";
import { act } from "../saving.js";
import { connection } from "../server.js";
import { t } from "../words.js";

/** @typedef {{ target: HTMLInputElement }} Typed */

/** Without a `label`, it is small. @param {string} label @param {Api.Writes["add-check"]["query"]} check */
export function checkButton(label, check) {
  if (!canEdit()) return label && h("span.aside", {}, label);
  const onclick = async () => {
    const made = await act("add-check", check);
    if (made) notify(t("The game now checks this: $name", made));
  };
  const title = t("Make this a check: $name", check);
  return h("button.offer", { onclick, title, "aria-label": label ? null : title }, label && t("Check: $fact", { fact: label }));
}

/** @param {string} key */
export function updateButton(key) {
  return canEdit() && h("button.button.remedy", { onclick: () => act("update-check", { key }) }, t("Update the check to what is there now"));
}

/** @param {Api.Check} check */
export function editor({ key, name, figures }) {
  const range = (/** @type {Api.Check["figures"][0]} */ [rule, field, least, most]) => {
    const isExact = least === most;
    const save = (/** @type {number | null} */ from, /** @type {number | null} */ to) => (from ?? to) !== null && act("change-check", { key, figure: [rule, field, from, to] });
    const [low, high] = isExact ? [null, null] : [least, most];
    /** @param {string} label @param {number | null} value @param {(typed: number | null) => unknown} take */
    const number = (label, value, take) => input(label, value ?? "", (typed) => take(typed ? Number(typed) : null), { type: "number", step: "any" });
    // One end takes the other along, so that they never cross.
    return h(
      "div.ends",
      {},
      figures.length > 1 && h("p.aside", {}, field || rule),
      number(t("Exactly"), isExact ? least : null, (typed) => save(typed, typed)),
      number(t("At least"), low, (typed) => save(typed, high === null ? null : Math.max(high, typed ?? high))),
      number(t("At most"), high, (typed) => save(low === null ? null : Math.min(low, typed ?? low), typed)),
    );
  };
  return (
    canEdit() &&
    h(
      "details.check-editor",
      {},
      h("summary", {}, t("Change this check")),
      input(t("Name"), name, (typed) => act("change-check", { key, name: typed }), { dir: "auto" }),
      figures.map(range),
      h("button.button", { onclick: () => act("delete-check", { key }) }, t("Delete this check")),
    )
  );
}

/**
 * It is saved when it is left: half a number would fail the check, and move it in its list.
 * @param {string} label @param {string | number} value @param {(typed: string) => unknown} save @param {object} attributes
 */
function input(label, value, save, attributes) {
  const onchange = (/** @type {Typed} */ { target }) => target.validity.valid && save(target.value);
  const made = (/** @type {HTMLInputElement} */ node) => (node.value = String(value));
  return labelled(label, h("input", { ...attributes, key: value, onchange, made }));
}

function canEdit() {
  return Boolean(connection.answers.get("app")?.data?.canWrite && connection.answers.get("game")?.data?.isOwn);
}
