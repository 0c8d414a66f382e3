// @ts-check
// Designing: a component's items, one of them large, and its fields or its layout's elements.

import { h, steady } from "../dom.js";
import { charts, verdict } from "../overview/checks.js";
import { choices, diagnostics, fixedLayout, nothing, unfoldings, waiting } from "../parts.js";
import { ask } from "../server.js";
import { set, state } from "../state.js";
import { N_, t } from "../words.js";
import { canvas, onCanvasKey } from "./canvas.js";
import { fields } from "./fields.js";
import { iconsDialog } from "./icons.js";
import { itemList } from "./items.js";
import { keys } from "./keys.js";
import { design } from "./memory.js";
import { flattened, tree } from "./tree.js";

/** @import { Chosen, View } from "./memory.js" */

export const DESIGN = { title: N_("Look"), group: N_("Design"), edits: true, show, onKey };
const PAUSE = 250; // ms; the piece comes first
const PAUSE_PER_ROW = 0.1; // ms more, since a large deck's figures take longer
const LONGEST_PAUSE = 750;

/** @param {Api.AboutGame} game @param {Api.AboutApp} app */
function show(game, app) {
  const { component, item: key, id, row, side } = state;
  const { data: answer, errors, isFresh } = ask("item", { component, item: key, id, row, side });
  const rows = design.view?.component?.rows.length ?? 0;
  const { data: listed } = ask("component", { component }, Math.min(PAUSE + rows * PAUSE_PER_ROW, LONGEST_PAUSE));
  const before = design.view?.chosen;
  design.view = null;
  if (!answer) return errors.length ? h("div.narrow.faults", {}, diagnostics(errors)) : waiting();
  const chosen = chosenItem(answer, listed, before, isFresh && !errors.length);
  const item = chosen.isGone ? chosen : answer;
  const canEdit = app.canWrite && game.isOwn;
  const elements = flattened(item.elements);
  const element = elements.find(({ id }) => state.panel === "layout" && id === state.element);
  if (!design.several.includes(state.element)) design.several = [];
  const selection = element ? elements.filter(({ id }) => id === element.id || design.several.includes(id)) : [];
  const view = { item, chosen, elements, element, selection, isFresh, canEdit, canLayOut: canEdit && !game.isBare, hasSource: game.hasSource, component: listed?.id === item.component ? listed : null };
  design.view = view;
  return h(
    "div.design",
    {},
    fixedLayout(game, app),
    h(
      "div.desk",
      {},
      itemList(view, listed),
      h(
        "div.stage",
        {},
        !item.item ? nothing(t("No items yet"), t("Add one with the plus.")) : canvas(view),
        h("div.findings", {}, diagnostics([...errors, ...item.diagnostics], { name: "item", most: 3, brief: true }), view.component && figures(view.component, unfoldings())),
      ),
      item.item && inspector(view),
    ),
    state.picking && iconsDialog(view),
  );
}

/**
 * The item that typing goes to, which is known before its picture has come. The server answers
 * for one that is gone with its neighbour, but the page stays while the cursor is in a field.
 * @param {Chosen} item @param {Api.Reads["component"]["answer"] | null} listed @param {Chosen | undefined} before @param {boolean} isAnswer
 * @returns {Chosen}
 */
function chosenItem(item, listed, before, isAnswer) {
  const isTyping = document.activeElement?.matches(".inspector .fields [name]");
  if (item.item !== state.item && before && before.item === state.item && state.item && isTyping && (isAnswer || before.isGone)) {
    return { ...before, isGone: true };
  }
  // Which component it is in is settled too, since the largest one may change.
  const place = { component: item.component, item: item.item, id: "", row: item.row };
  if (isAnswer && Object.entries(place).some(([name, value]) => value !== state[name])) set(place);
  if (item.item === state.item) return item;
  const row = listed?.rows.find(([key]) => key === state.item);
  if (!listed || !row) return before && before.item === state.item ? before : { ...item, item: "" };
  const [key, id, , copies, values] = row;
  const fields = item.fields.map(({ name }) => ({ name, value: name === "count" ? String(copies) : (values[name] ?? ""), reach: 1 }));
  return { ...item, item: key, id, fields, place: "", revision: listed.revision };
}

/** @param {View} view */
function inspector(view) {
  const panels = [["item", t("This item")], ["layout", t("Layout")]];
  return h(
    "aside.inspector",
    {},
    choices(t("Panel"), panels, state.panel, (/** @type {string} */ panel) => set({ panel })),
    state.panel === "layout" ? [tree(view), view.element && keys(view)] : [h("p.reach.own", {}, t("A change here is for this item only.")), fields(view)],
  );
}

const figures = steady((/** @type {Api.Component} */ component) => {
  const { checks } = component;
  const failed = checks.filter(({ ok }) => !ok);
  const passed = checks.filter(({ ok }) => ok);
  const holding = t("$count of $total hold", { count: passed.length, total: checks.length });
  return [
    failed.length > 0 && h("ul.panel.verdicts", {}, failed.map(verdict)),
    passed.length > 0 &&
      h("details.holding", {}, h("summary.all-hold.holds", {}, h("span.sign", {}, "✓"), h("span.link", { role: "status" }, `${t("Checks")}: ${holding}`)), h("ul.panel.verdicts", {}, passed.map(verdict))),
    h("div.charts", {}, charts(component)),
  ];
});

/** @param {KeyboardEvent} event @param {boolean} isTyping */
function onKey(event, isTyping) {
  const { view } = design;
  if (!view || document.querySelector("dialog")) return false;
  const by = { PageDown: 1, PageUp: -1 }[event.key] ?? (!isTyping && !view.element && { ArrowDown: 1, ArrowUp: -1 }[event.key]);
  if (!by) return !isTyping && onCanvasKey(event, view);
  const rows = view.component?.rows ?? [];
  const at = rows.findIndex(([key]) => key === state.item);
  const row = Math.max(at < 0 ? state.row + by : Math.min(at + by, rows.length - 1), 0);
  set({ item: rows[row]?.[0] ?? "", row });
  return true;
}
