// The list of a component's items, with the buttons that add, copy and delete one.

import { h, steady } from "../dom.js";
import { iconButton, matches, rowsNear, searchBox } from "../parts.js";
import { act, discard, shown } from "../saving.js";
import { go, set, state } from "../state.js";
import { t } from "../words.js";
import { fieldTarget } from "./fields.js";

export function itemList({ item, chosen, canEdit }, component) {
  if (!component) return h("nav.items");
  const choose = (event) => go({ component: event.target.value, item: "", row: 0, side: "", element: "", look: "" });
  const button = (icon, title, route) => {
    const drafts = chosen.fields.map((field) => [field.name, shown(fieldTarget(chosen, field))]);
    const onclick = async () => {
      const was = () => Object.fromEntries(drafts.map(([name, draft]) => [name, draft.was]));
      const about = { component: chosen.component, item: chosen.item };
      const answer = await act(route, icon === "delete" ? () => ({ ...about, was: was() }) : about);
      if (!answer) return;
      if (!answer.item) for (const [, draft] of drafts) discard(draft); // they go with their item
      set({ item: answer.item, look: "", panel: "item" });
    };
    return iconButton(icon, title, onclick, !canEdit || Boolean(chosen.obstacle) || (!chosen.item && (icon !== "add" || item.item !== "")));
  };
  return h(
    "nav.items",
    { "aria-label": t("Items") },
    h(
      "div.filters",
      {},
      h(
        "select",
        { value: state.component || component.id, onchange: choose, "aria-label": t("Set") },
        component.components.map(([value, title, total]) => h("option", { value }, `${title} (${total})`)),
      ),
      searchBox(t("Search"), state.look, (look) => set({ look })),
      h("div.buttons", {}, button("add", t("Add an item"), "add-item"), button("copy", t("Copy this item"), "copy-item"), button("delete", t("Delete this item"), "delete-item")),
    ),
    rowsOf(component, state.item, state.look),
  );
}

const rowsOf = steady((component, current, search) => {
  const named = Map.groupBy(component.rows, ([, , name]) => name);
  const rows = component.rows.map(([item, id, name, copies, fields], row) => ({ item, id, name, isTwin: named.get(name).length > 1, copies, fields, row }));
  const found = search ? rows.filter(({ id, name, fields }) => matches(search, [id, name, ...Object.values(fields)].join(" "))) : rows;
  const at = found.findIndex(({ item }) => item === current);
  return h(
    "div.rows",
    {},
    rowsNear(found, at, (one) => entry(one, one.item === current), ({ item, row }) => set({ item, row })),
    search && !found.length && h("p.aside.further", {}, t("No item has these words.")),
  );
});

function entry({ item, id, name, isTwin, copies, row }, isCurrent) {
  const made = isCurrent && ((node) => node.scrollIntoView({ block: "nearest", inline: "nearest" }));
  return h(
    "button.row",
    { key: `${item} ${isCurrent}`, "aria-current": isCurrent, class: !copies && "spare", tabindex: -1, onclick: () => set({ item, row }), made },
    h("span.name", { dir: "auto", title: name }, name || id, name && isTwin && h("span.aside", {}, ` ${id}`)),
    h("span.count", {}, `×${copies}`),
  );
}
