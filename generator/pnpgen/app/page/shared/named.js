// @ts-check
// A list of named things, which can be added, renamed, changed and deleted.

import { h } from "../dom.js";
import { heading, iconButton } from "../parts.js";
import { act } from "../saving.js";
import { draw, remember } from "../state.js";
import { t } from "../words.js";

/** @typedef {{ kind: Api.Writes["name"]["query"]["kind"], table?: string, canEdit: boolean }} List */

const memory = remember(() => ({
  /** @type {Record<string, string>} of each kind */
  chosen: {},
  typing: { about: "", text: "" },
}));

/** With no `old` name it adds, and with no `name` it deletes. @param {List} list @param {string} old @param {string} name */
export async function rename({ kind, table = "" }, old, name, start = "") {
  const made = await act("name", { kind, table, old, new: name, start });
  if (made) memory.chosen[kind] = made.name;
  return made;
}

/**
 * The names beside the chosen one's `details`. A name may end in a `tail` that is not typed.
 * @param {List} list @param {string[]} names
 * @param {{ title: string, about: string, add: string, details: (name: string) => any, tail?: RegExp, more?: any }} parts
 */
export function namedList(list, names, { title, about, add, details, tail, more }) {
  const chosen = names.find((name) => name === memory.chosen[list.kind]) ?? names[0];
  const choose = (/** @type {string} */ name) => ((memory.chosen[list.kind] = name), draw());
  const row = (/** @type {string} */ name) => h("button.row", { key: name, "aria-current": name === chosen, onclick: () => choose(name) }, h("span.name", { dir: "auto" }, tail ? name.replace(tail, " X") : name));
  return h(
    "section.named",
    { key: list.kind, "aria-label": title },
    heading(title, about),
    h(
      "div.panel",
      {},
      h("div.names", {}, h("div.rows", {}, names.map(row)), adder(list, add), list.canEdit && more),
      chosen !== undefined && h("div.details", { key: chosen }, nameField(list, chosen, tail), details(chosen)),
    ),
  );
}

/** It is saved when it is left, since each letter would be followed into every file. @param {List} list @param {string} name @param {RegExp} [tail] */
export function nameField(list, name, tail) {
  const [about, end] = [JSON.stringify([list, name]), (tail && name.match(tail)?.[0]) ?? ""];
  const value = memory.typing.about === about ? memory.typing.text : name.slice(0, name.length - end.length);
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => ((memory.typing = { about, text: target.value }), draw());
  const onchange = async () => {
    const { typing } = memory;
    if (typing.about === about && typing.text.trim()) await rename(list, name, typing.text.trim() + end);
    if (memory.typing === typing) memory.typing = { about: "", text: "" };
    draw();
  };
  return h(
    "div.name-field",
    {},
    h("input", { value, oninput, onchange, dir: "auto", readonly: !list.canEdit, "aria-label": t("Rename $name", { name }) }),
    list.canEdit && iconButton("delete", t("Delete $name", { name }), () => rename(list, name, "")),
  );
}

/** A button among the `more` may have a value for the new thing to start from. @param {List} list @param {string} label @param {any[]} more */
export function adder(list, label, ...more) {
  const onsubmit = async (/** @type {any} */ event) => {
    event.preventDefault();
    const [input] = event.target.elements;
    const typed = input.value;
    input.value = "";
    if (!(await rename(list, "", typed, event.submitter?.value))) input.value ||= typed;
  };
  return list.canEdit && h("form.adder", { onsubmit }, h("input", { placeholder: label, "aria-label": label, required: true, pattern: ".*\\S.*" }), h("button.button", {}, t("Add")), more);
}
