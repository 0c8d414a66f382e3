// @ts-check
// A table as it lies in its sheet, with a role over each column.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { choices, labelled, menu } from "../parts.js";
import { errorsOf, get } from "../server.js";
import { draw, state } from "../state.js";
import { COMMON, languageName, N_, t } from "../words.js";
import { addDeck, numberBox, spoken } from "./controls.js";
import { change, confirming } from "./memory.js";
import { sentence } from "../diagnostics.js";

/** @import { Step } from "./memory.js" */

const ROLES = {
  count: N_("Number of copies"),
  title: N_("Title"),
  type: N_("Type"),
  cost: N_("Cost"),
  stat: N_("Number on the card"),
  text: N_("Text"),
  flavour: N_("Flavour text"),
  "small-print": N_("Small print"),
  picture: N_("Picture"),
  back: "Back",
  colour: N_("Colour"),
  translation: N_("Translation"),
  none: N_("Not printed"),
};
const SINGLE = ["count", "title", "type", "cost", "colour", "back"]; // roles that only one column can have

/** @param {Step} step */
export function table(step) {
  const { guess, reading } = step;
  const sheet = guess.sheets.find(({ name }) => name === (confirming.sheet ?? reading.tabs[0]?.sheet)) ?? guess.sheets[0];
  if (!sheet) return null;
  const index = reading.tabs.findIndex((tab) => tab.sheet === sheet.name || !tab.sheet);
  const tab = reading.tabs[index];
  const names = guess.sheets.map(({ name }) => [name, reading.tabs.some((one) => one.sheet === name) ? `✓ ${name}` : name]);
  const toggle = () => (tab ? change(step, (copy) => copy.tabs.splice(index, 1)) : readTab(step, sheet.name, null));
  const header = tab && numberBox(t("Row of the headers"), tab.header_row, { min: 0, max: 1000, step: 1 }, (row) => readTab(step, sheet.name, row));
  const speak = (/** @type {string} */ code) => change(step, (copy) => (copy.language = code));
  return h(
    "section",
    { key: "table" },
    guess.sheets.length > 1 && choices(t("Worksheets"), names, sheet.name, (/** @type {string} */ name) => ((confirming.sheet = name), draw())),
    h(
      "div.where",
      {},
      guess.sheets.length > 1 && h("label.tick", {}, h("input", { type: "checkbox", checked: Boolean(tab), onchange: toggle }), t("This sheet lists cards")),
      header && labelled(t("Row of the headers"), header),
      labelled(t("Language"), languageMenu(t("Language"), reading.language || "en", speak)),
    ),
    h("div.cells.panel", { class: !tab && "unused" }, cells(step, sheet, index)),
  );
}

/** @param {Step} step @param {Api.Worksheet} sheet @param {number} index of its tab */
function cells(step, { rows, letters }, index) {
  const tab = step.reading.tabs[index];
  const columns = letters.map((letter) => tab?.columns.find((column) => column.letter === letter));
  const line = (/** @type {Api.Line} */ { number, key: name, cells: texts, isNoCard }, /** @type {number} */ at) => {
    const isHead = tab && number <= tab.header_row;
    const isOut = isNoCard || tab?.left_out.includes(name);
    const onchange = () => change(step, (copy) => (copy.tabs[index].left_out = isOut ? tab.left_out.filter((other) => other !== name) : [...tab.left_out, name]));
    const tick = tab && !isHead && h("input", { type: "checkbox", checked: !isOut, disabled: isNoCard, onchange, "aria-label": t("Row $number is a card", { number }) });
    const tone = number === tab?.header_row ? "head" : (isHead || isOut) && "unused";
    return h(
      "tr",
      { key: number, class: [tone, at > 0 && number > rows[at - 1].number + 5 && "later"].filter(Boolean).join(" ") },
      h("th", {}, h("label.tick", {}, number, tick)),
      columns.map((column, cell) => h("td", { dir: "auto", title: texts[cell], class: (!column || column.role === "none") && "unused" }, texts[cell] ?? "")),
    );
  };
  return h("table", {}, tab && h("thead", {}, h("tr", {}, h("th"), columns.map((column) => h("th", {}, column && role(step, index, column))))), h("tbody", {}, rows.map(line)));
}

/** @param {Step} step @param {number} index of its tab @param {Api.Column} column */
function role(step, index, column) {
  const { columns } = step.reading.tabs[index];
  const set = (/** @type {Partial<Api.Column>} */ values) =>
    change(step, (copy) => {
      const all = copy.tabs[index].columns;
      for (const other of all) if (other.role === values.role && SINGLE.includes(other.role)) other.role = "none";
      Object.assign(all[columns.indexOf(column)], values);
    });
  const sources = columns.filter((other) => other !== column && other.role !== "translation").map(({ header }) => header);
  const choose = (/** @type {string} */ role) =>
    set(role === "translation" ? { role, of: sources[0], language: step.reading.language === "en" ? "de" : "en" } : { role, of: "", language: "" });
  return [
    menu(t("What $name is", { name: column.header }), spoken(ROLES), column.role, choose),
    column.role === "translation" && [
      menu(t("Translation of"), sources.map((header) => [header, header]), column.of, (of) => set({ of })),
      languageMenu(t("Translation into"), column.language, (language) => set({ language })),
    ],
  ];
}

/** @param {string} label @param {string} code @param {(code: string) => void} choose */
function languageMenu(label, code, choose) {
  /** @type {[string, string][]} */
  const options = [...new Set([code, ...COMMON])].map((one) => [one, languageName(one)]);
  return menu(label, options.sort(([, a], [, b]) => a.localeCompare(b)), code, choose);
}

/** Its columns are guessed anew. @param {Step} step @param {string} sheet @param {number | null} row of the headers */
async function readTab(step, sheet, row) {
  try {
    const { tab } = await get("tab", { batch: state.batch, source: step.reading.source, sheet, row });
    change(step, (copy) => {
      const index = copy.tabs.findIndex((one) => one.sheet === sheet || !one.sheet);
      if (index < 0) copy.tabs.push({ ...tab, deck: addDeck(copy, tab.deck, copy.decks[0]?.name) });
      else copy.tabs[index] = { ...tab, deck: copy.tabs[index].deck };
    });
  } catch (thrown) {
    notify(sentence(errorsOf(thrown)[0]));
  }
}
