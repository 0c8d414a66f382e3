// @ts-check
// Keywords. One that is a marked word with a reminder in brackets needs no markup typed.

import { h } from "../dom.js";
import { labelled, menu } from "../parts.js";
import { edit, shown } from "../saving.js";
import { setting } from "../settings.js";
import { savedField, unsaved } from "../unsaved.js";
import { t } from "../words.js";
import { namedList, rename } from "./named.js";

const NUMBER = / \$n$/;
const USUAL = /^<([\w-]+)>([^<]*)<\/\1>(?: <i>\((.*)\)<\/i>)?$/s;

/** @param {import("./sections.js").View} view */
export function keywords({ canEdit, game }) {
  const list = { kind: /** @type {const} */ ("keywords"), canEdit };
  const details = (/** @type {string} */ word) => {
    const target = setting("keywords", word);
    const [draft, hasNumber] = [shown(target), NUMBER.test(word)];
    const field = (/** @type {string} */ value, /** @type {(text: string) => void} */ save) =>
      h("textarea", { value, rows: 1, dir: "auto", readonly: !canEdit, ...savedField(draft), oninput: (/** @type {any} */ event) => save(event.target.value) });
    const [, tag, marked, reminder = ""] = USUAL.exec(draft.value ?? "") ?? [];
    if (marked !== word) return [labelled(t("Prints as"), field(draft.value ?? "", (text) => edit(target, text))), unsaved(draft, target)];
    const save = (/** @type {string} */ look, /** @type {string} */ text) => edit(target, `<${look}>${word}</${look}>${text && ` <i>(${text})</i>`}`);
    const looks = new Map([[tag, tag], ["b", t("Bold")], ["i", t("Italic")]]);
    for (const style of Object.keys(game.styles || {})) looks.set(style, style);
    const onchange = () => rename(list, word, hasNumber ? word.replace(NUMBER, "") : `${word} $n`);
    return h(
      "fieldset",
      { disabled: !canEdit },
      h("label.tick", {}, h("input", { type: "checkbox", checked: hasNumber, onchange }), t("A number follows it, for which the reminder says X")),
      labelled(t("Reminder"), field(hasNumber ? reminder.replace(/\$n\b/g, "X") : reminder, (text) => save(tag, hasNumber ? text.replace(/\bX\b/g, () => "$n") : text)), unsaved(draft, target)),
      labelled(t("Style"), menu(t("Style"), [...looks], tag, (look) => save(look, reminder))),
    );
  };
  const about = t("Wherever a text has one of these words, it is marked and explained.");
  return namedList(list, Object.keys(game.keywords || {}), { title: t("Keywords"), about, add: t("New keyword"), tail: NUMBER, details });
}
