// @ts-check
// Buttons that put something into a text at the cursor. The field then saves it as if it were typed.

import { iconGrid } from "./design/icons.js";
import { h } from "./dom.js";
import { fieldLabel } from "./forms/labels.js";
import { placeholder } from "./forms/values.js";
import { dialog, face } from "./parts.js";
import { endGesture } from "./saving.js";
import { ask } from "./server.js";
import { draw, remember } from "./state.js";
import { t } from "./words.js";

/** @typedef {HTMLTextAreaElement} Field */
/** @typedef {(put: (text: string) => void) => unknown} Offer describes what there is to pick */

const picker = remember(() => ({
  /** @type {{ title: string, offer: Offer, put: (text: string) => void } | null} */
  open: null,
}));

/**
 * As in `labelled(name, textarea, inserting())`. It shows while that has the focus.
 * @param {{ name: string, value: string }[]} fields of an item, where placeholders work
 */
export function inserting(fields = []) {
  /** @type {Offer} */
  const offer = (put) => offers(fields.map(({ name, value }) => [fieldLabel(name), value, placeholder(name)]), put);
  const tools = [...emphasis(["<b>", "</b>"], ["<i>", "</i>"]), ...wordPickers(), fields.length > 0 && pickerTool(t("Field"), offer)];
  for (const one of tools) if (one) one.attributes.tabindex = -1; // Tab goes on to the next field
  return h("div.inserting.perched", { role: "toolbar" }, tools);
}

/** @param {unknown} label @param {(field: Field) => void} use @param {object} attributes */
export function tool(label, use, attributes = {}) {
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // the field keeps its cursor
  const onclick = (/** @type {any} */ event) => use(event.currentTarget.closest(".inserting").parentElement.querySelector("textarea"));
  return h("button", { type: "button", onmousedown, onclick, ...attributes }, label);
}

/** @param {string[]} bold what goes before the words and after them @param {string[]} italic */
export function emphasis(bold, italic) {
  const button = (/** @type {string} */ tag, /** @type {string} */ title, /** @type {string[]} */ [before, after]) =>
    tool(h(tag, {}, title[0]), (field) => wrap(field, before, after), { title, "aria-label": title, "aria-keyshortcuts": `Control+${tag}` });
  return [button("b", t("Bold"), bold), button("i", t("Italic"), italic)];
}

/** For icons and keywords. */
export function wordPickers() {
  const own = () => ask("vocabulary").data;
  /** @type {Offer} */
  const icons = (put) => [
    pictureOffers(Object.entries(own()?.icons ?? {}).map(([name, picture]) => [name, picture, `<${name}>`]), put),
    iconGrid((/** @type {string} */ name) => put(`<icon:${name}>`)),
  ];
  /** @type {Offer} */
  const keywords = (put) => {
    const words = own()?.keywords.map((word) => word.replace(/\$n\b|\$\{n\}/g, "1"));
    return words?.length === 0 ? h("p.aside", {}, t("This game has no keywords yet.")) : offers(words?.map((word) => [word, "", word]) ?? [], put);
  };
  return [pickerTool(t("Icon"), icons), pickerTool(t("Keyword"), keywords)];
}

/** @param {string} title @param {Offer} offer @param {(field: Field, text: string) => void} place */
export function pickerTool(title, offer, place = insert) {
  return tool(title, (field) => {
    const { value, selectionStart, selectionEnd } = field;
    const put = (/** @type {string} */ text) => {
      close();
      if (field.value.trim() === value.trim()) field.value = value; // its file may have kept no space at the end
      field.setSelectionRange(selectionStart, selectionEnd);
      place(field, text);
    };
    picker.open = { title, offer, put };
    draw();
  });
}

/** @param {string[][]} rows each a name, a sample, and what it puts in @param {(text: string) => void} put */
export function offers(rows, put) {
  const row = (/** @type {string[]} */ [name, sample, text]) =>
    h("button.row", { key: text, onclick: () => put(text) }, h("span.name", { dir: "auto" }, name), h("span.name.aside", { dir: "auto" }, sample));
  return h("div.offers", {}, rows.map(row));
}

/** @param {[string, Api.Face, string][]} rows @param {(text: string) => void} put */
export function pictureOffers(rows, put) {
  const button = (/** @type {typeof rows[0]} */ [name, picture, text]) =>
    h("button", { key: text, title: name, onclick: () => put(text) }, face({ ...picture, cut: "" }, ""), h("span.name", { dir: "auto" }, name));
  return rows.length > 0 && h("div.picture-offers", {}, rows.map(button));
}

/** For the frame, over any screen. */
export function openPicker() {
  return picker.open && dialog("inserter", picker.open.title, close, picker.open.offer(picker.open.put));
}

/** In place of what is selected, or of another stretch. It is a step of its own to undo. @param {Field} field @param {string} text */
export function insert(field, text, start = field.selectionStart, end = field.selectionEnd) {
  const runsOn = /^\$\w+$/.test(text) && /^[\p{L}\p{N}_]/u.test(field.value.slice(end));
  field.setRangeText(runsOn ? `\${${text.slice(1)}}` : text, start, end, "end");
  showCursor(field);
  endGesture();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A field scrolls to its cursor only as it gains the focus. @param {Field} field */
export function showCursor(field) {
  field.blur();
  field.focus();
}

/** Around what is selected, or else the word at the cursor. A second time takes it away. @param {Field} field @param {string} before @param {string} after */
function wrap(field, before, after) {
  const { value } = field;
  let { selectionStart: start, selectionEnd: end } = field;
  const isLetter = (/** @type {number} */ at) => /[\p{L}\p{M}\p{N}]/u.test(value[at] ?? "");
  if (start === end) {
    while (isLetter(start - 1)) start -= 1;
    while (isLetter(end)) end += 1;
  }
  while (start < end && /\s/.test(value[start])) start += 1;
  while (start < end && /\s/.test(value[end - 1])) end -= 1; // a double click on Windows takes the space too
  const [head, words] = [value.slice(0, start), value.slice(start, end)];
  const isOn = head.endsWith(before) && value.startsWith(after, end) && !(before === "*" && /(?<!\*)\*\*$/.test(head));
  if (isOn) insert(field, words, start - before.length, end + after.length);
  else insert(field, words.replace(/(^[ \t]*(?:(?:#+|[->]|\d+\.) )*)(.*\S)|^$/gm, (line, mark = "", text = "") => (line || !words ? mark + before + text + after : "")), start, end);
  const from = start + (isOn ? -before.length : before.length);
  if (!words.includes("\n")) field.setSelectionRange(from, from + words.length);
}

function close() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.inserter"))?.close(); // which gives the focus back
  picker.open = null;
  draw();
}

addEventListener("popstate", close);
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || !(event.target instanceof HTMLTextAreaElement)) return;
  const bar = (event.target.closest("label") ?? event.target).parentElement?.querySelector(":scope > .inserting");
  const button = [...(bar?.querySelectorAll("button") ?? [])].find((one) => one.getAttribute("aria-keyshortcuts") === `Control+${event.key}`);
  if (button) event.preventDefault(), button.click();
});
