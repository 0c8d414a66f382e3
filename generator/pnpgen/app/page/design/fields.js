// An item's count and fields.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { banner, labelled, unsaved } from "../parts.js";
import { act, edit, shown } from "../saving.js";
import { draw, state } from "../state.js";

const WORKBOOK = "This is a workbook. pnpgen never writes to one, since it would lose formulas and formatting.";
let added = { to: "", names: new Set() }; // a component's fields that have no value in any file yet

export function fields({ item, component, canEdit }) {
  const isOpen = canEdit && !item.obstacle;
  const to = `${state.game} ${item.component}`;
  if (added.to !== to) added = { to, names: new Set() };
  const known = item.fields.map(({ name }) => name.toLowerCase());
  const fresh = [...added.names].filter((name) => !known.includes(name.toLowerCase())).map((name) => ({ name, value: "" }));
  const onsubmit = (event) => {
    event.preventDefault();
    const input = event.target.elements[0];
    added.names.add(input.value.trim());
    input.value = "";
    draw();
    queueMicrotask(() => [...document.querySelectorAll(".fields textarea")].at(-1)?.focus());
  };
  const makeCsv = async () => {
    const made = await act("make-csv", { component: item.component, row: item.row }, item.revision);
    if (made) notify(`The game now reads ${made.name}. The workbook is as it was.`);
  };
  return h(
    "div.fields",
    { key: `${item.component} ${item.row}` },
    canEdit && item.obstacle === "workbook" && banner(WORKBOOK, "Make a CSV of it", makeCsv),
    [...item.fields, ...fresh].map((one) => field(one, item, component.choices?.[one.name], isOpen)),
    isOpen &&
      h("form.actions", { onsubmit }, h("input", { placeholder: "Another field", "aria-label": "Name of a new field", required: true, pattern: ".*\\S.*" }), h("button.button", {}, "Add")),
    h("p.aside", {}, h("code", {}, item.place)),
  );
}

function field({ name, value, reach }, { component, row, revision }, options, isOpen) {
  const key = `${component} ${row} ${name}`;
  const draft = shown(key, value, revision);
  const oninput = ({ target }) => edit(key, target.value, "field", { component, row, name, value: target.value }, revision);
  const attributes = { value: draft.value, oninput, readonly: !isOpen, dir: "auto", "data-saved": "", "aria-invalid": draft.errors.length > 0 };
  const pick = (option) => h("button.token", { tabindex: -1, onmousedown: (event) => event.preventDefault(), onclick: () => oninput({ target: { value: option } }) }, option);
  return labelled(
    name,
    name === "count" ? h("input", { ...attributes, type: "number", min: 0 }) : h("textarea", { ...attributes, rows: 1 }),
    isOpen && options && h("div.options", {}, options.filter((option) => option !== draft.value).map(pick)),
    reach > 1 && h("p.aside", {}, `${reach} items share this value.`),
    unsaved(draft, revision),
  );
}
