// The list of a component's items, with the buttons that add, copy and delete one.

import { h, steady } from "../dom.js";
import { iconButton, matches, rowsNear, searchBox } from "../parts.js";
import { act } from "../saving.js";
import { go, set, state } from "../state.js";

export function itemList({ item, canEdit }, component) {
  if (!component) return h("nav.items");
  const choose = (event) => go({ component: event.target.value, row: 0, side: "", element: "", look: "" });
  const button = (icon, title, route) => {
    const onclick = async () => {
      const answer = await act(route, { component: item.component, row: item.row ?? 0 }, item.revision);
      if (answer) set({ row: answer.row ?? item.row, look: "", panel: "item" });
    };
    return iconButton(icon, title, onclick, !canEdit || Boolean(item.obstacle) || (item.row === null && icon !== "add"));
  };
  return h(
    "nav.items",
    { "aria-label": "Items" },
    h(
      "div.filters",
      {},
      h(
        "select",
        { value: state.component || component.id, onchange: choose, "aria-label": "Component" },
        component.components.map(([value, title, total]) => h("option", { value }, `${title} (${total})`)),
      ),
      searchBox("Search", state.look, (look) => set({ look })),
      h("div.buttons", {}, button("add", "Add an item", "add-item"), button("copy", "Copy this item", "copy-item"), button("delete", "Delete this item", "delete-item")),
    ),
    rowsOf(component, item.row, state.look),
  );
}

const rowsOf = steady((component, current, search) => {
  const named = Map.groupBy(component.rows, ([, name]) => name);
  const rows = component.rows.map(([id, name, copies], row) => ({ id, name: named.get(name).length > 1 ? id : name || id, copies, row }));
  const found = search ? rows.filter(({ id, name }) => matches(search, `${id} ${name}`)) : rows;
  const at = found.findIndex(({ row }) => row === current);
  return h(
    "div.rows",
    {},
    rowsNear(found, at, (one) => entry(one, one.row === current), ({ row }) => set({ row })),
    search && !found.length && h("p.aside.further", {}, "No item has this name."),
  );
});

function entry({ name, copies, row }, isCurrent) {
  const made = isCurrent && ((node) => node.scrollIntoView({ block: "nearest", inline: "nearest" }));
  return h(
    "button.row",
    { key: `${row} ${isCurrent}`, "aria-current": isCurrent, class: !copies && "spare", tabindex: -1, onclick: () => set({ row }), made },
    h("span.name", { dir: "auto" }, name),
    h("span.count", {}, `×${copies}`),
  );
}
