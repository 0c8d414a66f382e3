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

declare({ component: "", item: "", id: "", row: 0, side: "", panel: "item", element: "", framing: false, look: "", picking: false });

function show(game, app) {
  const { component, item: key, id, row, side } = state;
  const { data: answer, errors, isFresh } = ask("item", { component, item: key, id, row, side });
  const rows = open?.component.rows?.length ?? 0;
  const { data: listed } = ask("component", { component }, Math.min(PAUSE + rows * PAUSE_PER_ROW, LONGEST_PAUSE));
  const before = open?.chosen;
  open = null;
  if (!answer) return errors.length ? h("div.narrow.faults", {}, diagnostics(errors)) : waiting();
  const chosen = chosenItem(answer, listed, before, isFresh && !errors.length);
  const item = chosen.isGone ? chosen : answer;
  const canEdit = app.canWrite && game.isOwn;
  const elements = flattened(item.elements ?? []);
  const element = elements.find(({ id }) => state.panel === "layout" && id === state.element);
  const view = { item, chosen, elements, element, isFresh, canEdit, canLayOut: canEdit && !game.isBare, component: listed?.id === item.component && listed };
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
        !item.item ? nothing("No items yet", "Add one with the plus.") : canvas(view),
        h("div.findings", {}, diagnostics([...errors, ...(item.diagnostics ?? [])], { name: "item", most: 3 }), view.component && figures(view.component, unfoldings())),
      ),
      item.item && inspector(view),
    ),
    state.picking && iconsDialog(view),
  );
}

/**
 * The item that typing goes to, which is known before its picture has come. The server answers
 * for one that is gone with its neighbour, but the page stays while the cursor is in a field.
 */
function chosenItem(item, listed, before, isAnswer) {
  const isTyping = document.activeElement.matches(".inspector .fields [name]");
  if (item.item !== state.item && before?.item === state.item && state.item && isTyping && (isAnswer || before.isGone)) {
    return { ...before, isGone: true };
  }
  // Which component it is in is settled too, since the largest one may change.
  const place = { component: item.component, item: item.item, id: "", row: item.row };
  if (isAnswer && Object.keys(place).some((name) => place[name] !== state[name])) set(place);
  if (item.item === state.item) return item;
  const [key = "", id, , copies, values] = listed?.rows.find(([key]) => key === state.item) ?? [];
  if (!key) return before?.item === state.item ? before : { ...item, item: "" };
  const fields = item.fields.map(({ name }) => ({ name, value: name === "count" ? String(copies) : (values[name] ?? "") }));
  return { ...item, item: key, id, fields, place: "", revision: listed.revision };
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
  const { rows = [] } = open.component;
  const at = rows.findIndex(([key]) => key === state.item);
  const row = Math.max(at < 0 ? state.row + by : Math.min(at + by, rows.length - 1), 0);
  set({ item: rows[row]?.[0] ?? "", row });
  return true;
}
