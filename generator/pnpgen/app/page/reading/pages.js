// @ts-check
// A PDF's pages, each with its role, its deck and its cuts. One is large, and its cuts can be dragged.

import { h } from "../dom.js";
import { labelled, menu } from "../parts.js";
import { draw } from "../state.js";
import { N_, t } from "../words.js";
import { addDeck, deckMenu, numberBox, spoken, thumbnail } from "./controls.js";
import { CARDS, change, confirming } from "./memory.js";

/** @import { Step } from "./memory.js" */

const ROLES = { fronts: N_("Fronts"), backs: N_("Backs"), folded: N_("Both, to fold"), "left-out": N_("Left out") };
const TURNS = { side: N_("Left to right"), top: N_("Top to bottom") };
const FRONTS = { "side first": N_("On the left"), "side second": N_("On the right"), "top first": N_("At the top"), "top second": N_("At the bottom") };
const COUNT = { min: 1, max: 30, step: 1 };
const LENGTH = { min: -100, max: 2000 };
/** @type {[string, "origin" | "size" | "gap", number][]} each with its axis */
const LENGTHS = [
  [N_("Card width"), "size", 0],
  [N_("Card height"), "size", 1],
  [N_("From the left"), "origin", 0],
  [N_("From the top"), "origin", 1],
  [N_("Gap across"), "gap", 0],
  [N_("Gap down"), "gap", 1],
];

/** @param {Step} step */
export function pages(step) {
  const all = step.reading.pages;
  const index = Math.min(confirming.page, all.length - 1);
  return h("section.close", { key: "pages" }, paper(step, index, 1400), numbers(step, index), h("div.tiles", {}, all.map((_, at) => tile(step, at, at === index))));
}

/** @param {Step} step @param {number} index @param {boolean} isChosen */
function tile(step, index, isChosen) {
  const { reading } = step;
  const { pages: number, file, role, deck, of, turn, folds, fronts, cuts } = reading.pages[index];
  const name = [file, t("Page $number", { number })].filter(Boolean).join(", ");
  const set = (/** @type {(copy: Api.Reading) => Partial<Api.Pages>} */ values) => change(step, (copy) => Object.assign(copy.pages[index], values(copy)));
  const about = (/** @type {string} */ label) => `${t(label)}: ${name}`;
  const choose = (/** @type {string} */ role) =>
    set((copy) => ({
      role,
      of: role === "backs" ? frontsBefore(copy, index) : "",
      deck: CARDS.includes(role) ? deck || copy.decks[0]?.name || addDeck(copy, t("deck"), "") : "",
      turn: role === "folded" && asGrid(cuts).rows % 2 === 0 && (asGrid(cuts).columns !== 2 || asGrid(cuts).rows === 2) ? "top" : "side",
    }));
  const fold = (/** @type {string} */ way) => set(() => ({ turn: way.split(" ")[0], fronts: way.split(" ")[1] }));
  const onclick = () => {
    confirming.page = index;
    draw();
    document.querySelector(".close > .paper")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => set(() => ({ of: event.target.value }));
  return h(
    "figure.tile.panel",
    { key: `${index} ${name}`, class: role, "aria-current": isChosen },
    h("button.shown", { onclick, "aria-label": name }, paper(step, index, 300)),
    h("figcaption", { title: name }, name),
    menu(t("What $name is", { name }), spoken(ROLES), role, choose),
    role === "backs" && labelled(t("Of the pages"), h("input", { value: of, oninput, placeholder: "1, 3-5", "aria-label": about("Of the pages") })),
    CARDS.includes(role) && labelled(t("Deck"), deckMenu(about("Deck"), reading, deck, (named) => set((copy) => ({ deck: named(copy) })))),
    role === "backs" && labelled(t("It turns"), menu(about("It turns"), spoken(TURNS), turn, (edge) => set(() => ({ turn: edge })))),
    role === "folded" && labelled(t("The fronts are"), menu(about("The fronts are"), spoken(FRONTS), `${turn} ${fronts}`, fold)),
    role === "folded" && labelled(t("Folds"), numberBox(about("Folds"), folds, COUNT, (count) => set(() => ({ folds: count })))),
  );
}

/** @param {Step} step @param {number} index @param {number} pixels */
function paper(step, index, pixels) {
  const { pages: number, file, role, cuts } = step.reading.pages[index];
  const size = step.guess.pageSizes[index];
  const marks = step.made.errors.length ? null : step.made.data?.marks;
  const cell = (/** @type {number[]} */ [x, y, width, height]) => {
    const mark = marks?.[`${file}#${number}`]?.find(({ at }) => at[0] > x && at[0] < x + width && at[1] > y && at[1] < y + height);
    const em = Math.min(width / 3, height / 3, Math.max(...size) / 30);
    const label = mark && pixels > 1000 && h("text", { x: x + width - em / 3, y: y + height - em / 2, "font-size": em, "stroke-width": em / 4 }, mark.card);
    return h("g", { class: mark ? mark.isBack && "behind" : marks && "empty" }, h("rect", { x, y, width, height }), label);
  };
  const onpointerdown = pixels > 1000 && ((/** @type {PointerEvent} */ event) => drag(event, step, index));
  return h(
    "span.paper",
    { "--across": size[0] / size[1] },
    thumbnail(file || step.reading.source, Number(number), pixels),
    role !== "left-out" && h("svg", { viewBox: `0 0 ${size.join(" ")}`, onpointerdown }, cellsOf(cuts).map(cell)),
  );
}

/** @param {Step} step @param {number} index */
function numbers(step, index) {
  const { pages: number, role, cuts } = step.reading.pages[index];
  const title = h("h3", {}, t("Page $number", { number }));
  if (role === "left-out") return h("div.numbers", {}, title, h("p.aside", {}, t("Nothing on this page is printed.")));
  const grid = asGrid(cuts);
  const count = (/** @type {string} */ label, /** @type {"columns" | "rows"} */ key) =>
    labelled(t(label), numberBox(t(label), grid[key], COUNT, (value) => recut(step, index, { ...grid, [key]: value })));
  const length = (/** @type {typeof LENGTHS[0]} */ [label, key, axis]) =>
    labelled(`${t(label)} (mm)`, numberBox(t(label), grid[key][axis], key === "size" ? { ...LENGTH, min: 5 } : LENGTH, (value) => recut(step, index, { ...grid, [key]: grid[key].with(axis, value) })));
  const others = alike(step.reading, index).length - 1;
  const onchange = () => ((confirming.isForAll = !confirming.isForAll), draw());
  return h(
    "div.numbers",
    {},
    title,
    h("p.aside", {}, t("The lines are the cuts: pink around a front, blue around the back with the same number. If they are off, drag them, or type their places.")),
    h("div.pair", {}, count(N_("Columns"), "columns"), count(N_("Rows"), "rows"), LENGTHS.map(length)),
    others > 0 && h("label.tick", {}, h("input", { type: "checkbox", checked: confirming.isForAll, onchange }), t("Also on the pages with the same cuts ($count)", { count: others })),
  );
}

/** @param {PointerEvent} start @param {Step} step @param {number} index */
function drag(start, step, index) {
  const over = /** @type {SVGElement} */ (start.currentTarget);
  const { cuts } = step.reading.pages[index];
  const perPixel = step.guess.pageSizes[index][0] / over.getBoundingClientRect().width;
  over.setPointerCapture(start.pointerId);
  over.onpointermove = ({ clientX, clientY }) => {
    const [right, down] = [clientX - start.clientX, clientY - start.clientY].map((pixels) => Math.round(pixels * perPixel * 10) / 10);
    const boxes = cuts.boxes.map(([x, y, width, height]) => /** @type {Api.Cuts["boxes"][0]} */ ([x + right, y + down, width, height]));
    recut(step, index, { ...cuts, boxes, origin: [cuts.origin[0] + right, cuts.origin[1] + down] });
  };
  over.onlostpointercapture = () => (over.onpointermove = null);
}

/** @param {Step} step @param {number} index @param {Api.Cuts} cuts */
function recut(step, index, cuts) {
  change(step, (copy) => {
    for (const page of confirming.isForAll ? alike(copy, index) : [copy.pages[index]]) page.cuts = cuts;
  });
}

/** The pages with its role and its cuts, whichever cells of them are empty. @param {Api.Reading} reading @param {number} index */
function alike({ pages }, index) {
  const sign = (/** @type {Api.Pages} */ { role, cuts }) => JSON.stringify([role, cellsOf(cuts)]);
  return pages.filter((page) => sign(page) === sign(pages[index]));
}

/** @param {Api.Cuts} cuts @returns {number[][]} */
function cellsOf({ boxes, columns, rows, origin, size, gap }) {
  const start = (/** @type {number} */ steps, /** @type {number} */ axis) => origin[axis] + steps * (size[axis] + gap[axis]);
  return boxes.length ? boxes : Array.from({ length: columns * rows }, (_, at) => [start(at % columns, 0), start(Math.floor(at / columns), 1), ...size]);
}

/** Cards that form no grid become one, like their first, as soon as a number is changed. @param {Api.Cuts} cuts @returns {Api.Cuts} */
function asGrid(cuts) {
  if (!cuts.boxes.length) return cuts;
  const [x, y, width, height] = cuts.boxes[0];
  const columns = cuts.boxes.filter((box) => Math.abs(box[1] - y) < 1).length;
  return { ...cuts, boxes: [], columns, rows: Math.ceil(cuts.boxes.length / columns), origin: [x, y], size: [width, height], gap: [0, 0] };
}

/** The run of fronts that ends just before it, or else the next page of fronts. @param {Api.Reading} reading @param {number} index */
function frontsBefore({ pages }, index) {
  const before = pages.slice(0, index);
  const run = before.slice(before.findLastIndex(({ role }) => role === "backs") + 1).filter(({ role }) => role === "fronts");
  return (run.length ? run : pages.slice(index + 1).filter(({ role }) => role === "fronts").slice(0, 1)).map((page) => page.pages).join(",");
}
