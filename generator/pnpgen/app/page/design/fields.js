// An item's count and fields.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { banner, labelled } from "../parts.js";
import { act, edit, shown } from "../saving.js";
import { draw, state } from "../state.js";
import { savedField, unsaved } from "../unsaved.js";

const WORKBOOK = "This is a workbook. pnpgen never writes to one, since it would lose formulas and formatting.";
let added = { to: "", names: [] }; // a component's fields that have no value in any file yet

export function fields({ chosen, component, canEdit }) {
  const isOpen = canEdit && !chosen.obstacle && chosen.item !== "";
  const to = `${state.game} ${chosen.component}`;
  if (added.to !== to) added = { to, names: [] };
  const isSame = (name) => (other) => other.name.toLowerCase() === name.toLowerCase();
  const fresh = added.names.filter((name) => !chosen.fields.some(isSame(name))).map((name) => ({ name, value: "" }));
  const all = [...chosen.fields, ...fresh];
  const onsubmit = (event) => {
    event.preventDefault();
    const name = event.target.elements[0].value.trim();
    const there = all.find(isSame(name));
    if (!there) added.names.push(name);
    event.target.reset();
    draw();
    queueMicrotask(() => document.querySelector(`.fields [name="${CSS.escape(there?.name ?? name)}"]`).focus());
  };
  const makeCsv = async () => {
    const made = await act("make-csv", { component: chosen.component, item: chosen.item });
    if (made) notify(`The game now reads ${made.name}. The workbook is as it was.`);
  };
  return h(
    "div.fields",
    { key: chosen.component, onfocusout: () => setTimeout(draw) }, // one for all items, so that the cursor stays in its field
    canEdit && chosen.obstacle === "workbook" && banner(WORKBOOK, "Make a CSV of it", makeCsv),
    chosen.isGone && banner("This item has been deleted or renamed by another program or tab."),
    all.map((one) => field(one, chosen, component.choices?.[one.name], isOpen)),
    isOpen &&
      h("form.actions", { onsubmit }, h("input", { placeholder: "Another field", "aria-label": "Name of a new field", required: true, pattern: ".*\\S.*" }), h("button.button", {}, "Add")),
    h("p.aside", {}, h("code", {}, chosen.place)),
  );
}

export function fieldTarget({ component, item, id, revision }, { name, value }) {
  return { route: "field", about: { component, item, name }, label: `${id} · ${name}`, holds: value, revision };
}

function field({ name, value, reach }, chosen, options, isOpen) {
  const target = fieldTarget(chosen, { name, value });
  const draft = shown(target);
  const oninput = (event) => edit(target, event.target.value);
  const attributes = { name, value: draft.value, oninput, readonly: !isOpen, dir: "auto", ...savedField(draft) };
  const pick = (option) => h("button.token", { tabindex: -1, onmousedown: (event) => event.preventDefault(), onclick: () => edit(target, option) }, option);
  return labelled(
    name,
    name === "count" ? h("input", { ...attributes, type: "number", min: 0 }) : h("textarea", { ...attributes, rows: 1 }),
    isOpen && options && h("div.options", {}, options.filter((option) => option !== draft.value).map(pick)),
    reach > 1 && h("p.aside", {}, `${reach} items share this value.`),
    unsaved(draft, target),
  );
}
