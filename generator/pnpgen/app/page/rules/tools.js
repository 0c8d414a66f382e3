// @ts-check
// The buttons that write Markdown, so that nobody has to know it.

import { h } from "../dom.js";
import { emphasis, insert, offers, pickerTool, pictureOffers, tool, wordPickers } from "../inserting.js";
import { filePicker, limited, sideName, waiting } from "../parts.js";
import { ask } from "../server.js";
import { t } from "../words.js";

/** @import { Field, Offer } from "../inserting.js" */

const MARKS = /^(#+|[-*+>]|\d+[.)]) +/;
const MOST_PIECES = 60; // of a component, at first

/** @param {(files: File[]) => void} takePictures */
export function tools(takePictures) {
  const marker = (/** @type {string} */ label, /** @type {string} */ mark) => tool(label, (field) => markLines(field, mark));
  return h(
    "div.inserting",
    { role: "toolbar" },
    emphasis(["**", "**"], ["*", "*"]),
    [marker(t("Heading"), "## "), marker(t("List"), "- "), marker(t("Steps"), "1. "), marker(t("Example box"), "> ")],
    h("span.parting"),
    [wordPickers(), pickerTool(t("Piece"), pieces), pickerTool(t("How many"), totals), filePicker(t("Picture"), { accept: "image/*", multiple: true }, takePictures)],
    ask("vocabulary").data?.keywords[0] && tool(t("Glossary"), (field) => setApart(field, "${glossary}", lineAround(field)[1])),
  );
}

/** Enter goes on with a list, and on an empty entry ends it. After other words it starts a paragraph. @param {Field} field */
export function newLine(field) {
  const [start, end] = lineAround(field);
  const line = field.value.slice(start, field.selectionStart);
  const [mark = "", indent = "", number = ""] = line.match(/^( *)(?:[-*+]|(\d+)[.)]) +/) ?? [];
  if (mark && mark.length === end - start) insert(field, "\n", start, end);
  else if (mark) insert(field, `\n${number ? mark.replace(indent + number, indent + (Number(number) + 1)) : mark}`);
  else insert(field, /^ *(\||$)/.test(line) ? "\n" : "\n\n");
}

/** Makes the chosen lines of that sort, or plain again. @param {Field} field @param {string} mark */
function markLines(field, mark) {
  const [start, end] = lineAround(field);
  const lines = field.value.slice(start, end).split("\n");
  const sort = (/** @type {string} */ line) => line.match(MARKS)?.[1].replace(/\d+/, "1");
  if (sort(lines[0]) === sort(mark)) return insert(field, lines.map((line) => line.replace(MARKS, "")).join("\n"), start, end);
  const entries = lines.length > 1 && mark !== "> " ? lines.filter((line) => line.trim()) : lines;
  setApart(field, entries.map((line, index) => mark.replace("1", `${index + 1}`) + line.replace(MARKS, "")).join("\n"), start, end);
}

/** With an empty line on either side, or its neighbours would run into it. @param {Field} field @param {string} text @param {number} start */
function setApart(field, text, start, end = start) {
  const gap = (/** @type {string} */ beside) => (!beside || beside === "\n\n" ? "" : beside[0] === "\n" ? "\n" : "\n\n");
  const [before, after] = [gap([...field.value.slice(0, start).slice(-2)].reverse().join("")), field.value.slice(end).trim() && gap(field.value.slice(end, end + 2))];
  insert(field, before + text + after, start, end);
  field.selectionEnd -= after.length;
}

/** The start and the end of the lines that the selection touches. @param {Field} field */
function lineAround({ value, selectionStart, selectionEnd }) {
  const last = selectionEnd - Number(selectionEnd > selectionStart && value[selectionEnd - 1] === "\n");
  return [value.slice(0, selectionStart).lastIndexOf("\n") + 1, `${value}\n`.indexOf("\n", last)];
}

/** @param {(component: Api.Pieces) => unknown} describe */
function byComponent(describe) {
  const { data, isFresh } = ask("view", { lang: "" });
  return data && isFresh ? data.components.map((one) => h("section", { key: one.id }, h("h3", { dir: "auto" }, one.title), describe(one))) : waiting();
}

/** @type {Offer} */
function pieces(put) {
  return byComponent(({ id, pieces }) => {
    /** @type {Map<string, [string, Api.Face, string]>} a back that many share is offered once */
    const rows = new Map();
    for (const { item, name, faces } of pieces) {
      for (const [index, face] of faces.entries()) {
        const source = `piece:${id}/${item}${index ? `#${face.side}` : ""}`;
        const row = [index ? sideName({ side: face.side }) : name, face, `![](${/[\s()]/.test(source) ? `<${source}>` : source})`];
        if (!rows.has(face.picture)) rows.set(face.picture, /** @type {any} */ (row));
      }
    }
    const [first, more] = limited(`offers ${id}`, [...rows.values()], MOST_PIECES);
    return [pictureOffers(first, put), more];
  });
}

/** @type {Offer} */
function totals(put) {
  const canBeNamed = (/** @type {string} */ name) => /^[^.{}$]+$/.test(name);
  return byComponent(({ id, total, charts }) => {
    const parts = charts.flatMap(({ field, bars }) =>
      bars.filter(([value]) => [field, value].every(canBeNamed)).map(([value, count]) => [`${field}: ${value}`, `${count}`, `\${total.${id}.${field}.${value}}`])
    );
    return offers([[t("In all"), `${total}`, `\${total.${id}}`], ...parts], put);
  });
}
