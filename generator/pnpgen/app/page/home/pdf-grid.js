// A dropped PDF's page, with the cuts drawn on it. They can be dragged, or set by their numbers.

import { h } from "../dom.js";
import { diagnostics, dialog, iconButton, labelled, waiting } from "../parts.js";
import { ask } from "../server.js";
import { draw } from "../state.js";
import { t } from "../words.js";
import { startGame } from "./dropping.js";
import { home } from "./memory.js";

const BACKS = {
  "": "Find them for me",
  none: "There are none",
  duplex: "On every second page",
  last: "On the last page",
  fold: "Beside their fronts, to fold",
};
const NUMBERS = {
  columns: "Columns",
  rows: "Rows",
  width: "Card width",
  height: "Card height",
  left: "From the left",
  top: "From the top",
  across: "Gap across",
  down: "Gap down",
};

export function gridDialog() {
  const { pdf } = home;
  if (!pdf) return null;
  // While it is dragged, the server is asked about where it was.
  if (!pdf.isDragged) pdf.asked = { batch: pdf.batch, pages: pdf.pages, backs: pdf.backs, ...flagsOf(pdf.grid) };
  const { data, errors, isFresh } = ask("pdf-grid", { ...pdf.asked, page: pdf.page });
  if (isFresh && !errors.length) pdf.found = data;
  const close = () => ((home.pdf = null), draw());
  const body = pdf.found ? [sheet(pdf), form(pdf, errors, isFresh)] : errors.length ? diagnostics(errors) : waiting();
  return dialog("pdf-grid", t("Where are the cards in $name?", pdf), close, body);
}

function sheet(pdf) {
  const { picture, size, cells, page, pages } = pdf.found;
  const turn = (by) => () => ((pdf.page = page + by), draw());
  const cut = ([x, y, width, height]) => h("rect", { x, y, width, height });
  const over = { viewBox: `0 0 ${size.join(" ")}`, onpointerdown: (event) => drag(event, pdf) };
  return h(
    "div.sheet",
    {},
    h("div.paper", {}, h("img", { src: picture, alt: "" }), h("svg", over, (pdf.grid ? cellsOf(pdf.grid) : cells).map(cut))),
    h(
      "div.actions",
      {},
      iconButton("left", t("Previous page"), turn(-1), page === 1),
      h("span.aside.number", {}, `${page} / ${pages}`),
      iconButton("right", t("Next page"), turn(1), page === pages),
    ),
  );
}

function form(pdf, errors, isFresh) {
  const { cards, backs, diagnostics: said } = pdf.found;
  const grid = pdf.grid ?? gridIn(pdf.found);
  const change = (values) => (Object.assign(pdf, values), draw());
  const number = ([name, label], index) => {
    const oninput = (event) => change({ grid: { ...grid, [name]: event.target.value } });
    const steps = index < 2 ? { min: 1, max: 30 } : { step: 0.1 };
    return labelled(t(label) + (index < 2 ? "" : " (mm)"), h("input", { type: "number", ...steps, value: grid[name], oninput }));
  };
  const choose = { value: pdf.backs ?? "", onchange: (event) => change({ backs: event.target.value }) };
  const pages = { placeholder: t("All, or such as 2-9"), onchange: (event) => change({ pages: event.target.value }) };
  return h(
    "div.settings",
    {},
    h("p.aside", {}, t("The pink lines are the cuts. If they are off, drag them, or change the numbers.")),
    h("div.pairs", {}, Object.entries(NUMBERS).map(number)),
    labelled(t("Pages with cards"), h("input", pages)),
    labelled(t("Backs"), h("select", choose, Object.entries(BACKS).map(([value, text]) => h("option", { value }, t(text))))),
    diagnostics([...errors, ...said], { brief: true, most: 2 }),
    h("p", { role: "status" }, h("b", {}, isFresh ? t("Cards: $cards. With a back: $backs.", { cards, backs }) : t("One moment"))),
    h(
      "div.actions",
      {},
      h("button.button.primary", { disabled: !cards || errors.length > 0, onclick: () => startGame(pdf.asked) }, t("Make the game")),
      pdf.grid && h("button.link", { onclick: () => change({ grid: null }) }, t("Find them for me")),
    ),
  );
}

function drag(start, pdf) {
  const [paper, grid] = [start.currentTarget, pdf.grid ?? gridIn(pdf.found)];
  const perPixel = pdf.found.size[0] / paper.getBoundingClientRect().width;
  paper.setPointerCapture(start.pointerId);
  paper.onpointermove = ({ clientX, clientY }) => {
    const left = tenths(Number(grid.left) + (clientX - start.clientX) * perPixel);
    const top = tenths(Number(grid.top) + (clientY - start.clientY) * perPixel);
    Object.assign(pdf, { grid: { ...grid, left, top }, isDragged: true });
    draw();
  };
  paper.onlostpointercapture = () => ((paper.onpointermove = null), (pdf.isDragged = false), draw());
}

/** The numbers of the cuts that were found, or of a sheet of poker cards. */
function gridIn({ cells, shape, size }) {
  const [columns, rows] = shape ?? [3, 3];
  const usual = [(size[0] - 189) / 2, (size[1] - 264) / 2, 63, 88];
  const [, , width, height] = cells[0] ?? usual;
  const starts = (axis) => (cells.length ? cells.map((cell) => cell[axis]) : [usual[axis]]);
  const [left, top] = [0, 1].map((axis) => Math.min(...starts(axis)));
  const gap = (axis, count, length) =>
    cells.length && count > 1 ? Math.max(0, (Math.max(...starts(axis)) - Math.min(...starts(axis))) / (count - 1) - length) : 0;
  const grid = { columns, rows, width, height, left, top, across: gap(0, columns, width), down: gap(1, rows, height) };
  return Object.fromEntries(Object.entries(grid).map(([name, value]) => [name, tenths(value)]));
}

function cellsOf(grid) {
  const [columns, rows, width, height, left, top, across, down] = Object.keys(NUMBERS).map((name) => Number(grid[name]));
  return Array.from({ length: Math.min(columns * rows, 900) }, (_, index) => [
    left + (index % columns) * (width + across),
    top + Math.floor(index / columns) * (height + down),
    Math.max(width, 0),
    Math.max(height, 0),
  ]);
}

function flagsOf(grid) {
  if (!grid) return {};
  const { columns, rows, width, height, left, top, across, down } = grid;
  return { grid: `${columns}x${rows}`, size: `${width}x${height}`, origin: `${left},${top}`, gap: `${across},${down}` };
}

function tenths(number) {
  return Math.round(number * 10) / 10;
}
