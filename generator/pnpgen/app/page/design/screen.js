// Designing: a component's items, one of them large, and its fields or its layout's elements.

import { h, steady } from "../dom.js";
import { chart, verdict } from "../overview/checks.js";
import { banner, choices, copyGame, diagnostics, nothing, readOnly, unfoldings, waiting } from "../parts.js";
import { ask } from "../server.js";
import { declare, set, state } from "../state.js";
import { canvas, onCanvasKey } from "./canvas.js";
import { fields } from "./fields.js";
import { iconsDialog } from "./icons.js";
import { itemList } from "./items.js";
import { keys } from "./keys.js";
import { flattened, tree } from "./tree.js";

export const DESIGN = { title: "Design", edits: true, show, onKey };
const PAUSE = 250; // ms; the piece comes first
const PAUSE_PER_ROW = 0.1; // ms more, since a large deck's figures take longer
const LONGEST_PAUSE = 750;
let open = null;

declare({ component: "", row: 0, item: "", side: "", panel: "item", element: "", framing: false, look: "", picking: false });

function show(game, app) {
  const { component, row, item: named, side } = state;
  const { data: item, errors, isFresh } = ask("item", { component, row, item: named, side });
  const rows = open?.component.rows?.length ?? 0;
  const { data: listed } = ask("component", { component }, Math.min(PAUSE + rows * PAUSE_PER_ROW, LONGEST_PAUSE));
  open = null;
  if (!item) return errors.length ? h("div.narrow.faults", {}, diagnostics(errors)) : waiting();
  // The server finds the row of a named item, and the last row for one that is past the end.
  if (isFresh && !errors.length && (named || row !== (item.row ?? 0))) set({ item: "", row: item.row ?? 0 });
  const canEdit = app.canWrite && game.isOwn;
  const elements = flattened(item.elements ?? []);
  const element = elements.find(({ id }) => state.panel === "layout" && id === state.element);
  const view = { item, elements, element, isFresh, canEdit, canLayOut: canEdit && !game.isBare, component: listed?.id === item.component && listed };
  open = view;
  return h(
    "div.design",
    {},
    readOnly(game, app),
    canEdit && game.isBare && banner("This is not a game of its own yet, so its layout cannot be changed.", "Make it a game", copyGame),
    h(
      "div.desk",
      {},
      itemList(view, listed),
      h(
        "div.stage",
        {},
        item.row === null ? nothing("No items yet", "Add one with the plus.") : canvas(view),
        h("div.findings", {}, diagnostics([...errors, ...(item.diagnostics ?? [])], { name: "item", most: 3 }), view.component && figures(view.component, unfoldings())),
      ),
      item.row !== null && inspector(view),
    ),
    state.picking && iconsDialog(view),
  );
}

function inspector(view) {
  const panels = [["item", "This item"], ["layout", "Layout"]];
  return h(
    "aside.inspector",
    {},
    choices("Panel", panels, state.panel, (panel) => set({ panel })),
    state.panel === "layout" ? [tree(view), view.element && keys(view)] : fields(view),
  );
}

const figures = steady(({ checks, charts, title, total }) => {
  const failed = checks.filter(({ ok }) => !ok);
  const holding = checks.length === 1 ? "The check holds" : `All ${checks.length} checks hold`;
  return [
    failed.length > 0 && h("ul.panel.verdicts", {}, failed.map(verdict)),
    checks.length > 0 && !failed.length && h("p.all-hold.holds", { role: "status" }, h("span.sign", {}, "✓"), holding),
    h("div.charts", {}, charts.map(({ field, bars }) => chart(title, field, bars, total))),
  ];
});

function onKey(event, isTyping) {
  if (!open || document.querySelector("dialog")) return false;
  const by = { PageDown: 1, PageUp: -1 }[event.key] ?? (!isTyping && !open.element && { ArrowDown: 1, ArrowUp: -1 }[event.key]);
  if (!by) return !isTyping && onCanvasKey(event, open);
  set({ row: Math.min(Math.max(state.row + by, 0), (open.component.rows?.length ?? Infinity) - 1) });
  return true;
}
