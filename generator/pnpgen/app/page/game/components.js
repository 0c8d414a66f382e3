// @ts-check
// A game's components by their pictures, and the chosen one's name, size and back.

import { h } from "../dom.js";
import { control, controls, keysOf } from "../forms/controls.js";
import { optionLabel } from "../forms/labels.js";
import { askName } from "../home/naming.js";
import { notify } from "../notices.js";
import { counted, diagnostics, dropZone, face, filePicker, heading, icon, labelled, menu, millimetres, sideName } from "../parts.js";
import { act } from "../saving.js";
import { ask } from "../server.js";
import { setting } from "../settings.js";
import { go, link, set, state } from "../state.js";
import { N_, t } from "../words.js";

/** @typedef {{ one: Api.Part, all: Api.Components, disabled: boolean }} Chosen */

const PAUSE = 200; // ms; a title may be on every back
const KINDS = {
  card: [N_("Cards"), "M7 3h9v12H7zM4 6v11h9"],
  token: [N_("Tokens"), "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0"],
  tile: [N_("Tiles"), "M6.5 4h7l3.5 6-3.5 6h-7L3 10z"],
  standee: [N_("Figures"), "M7.5 5.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M8.5 8 6 17h8l-2.5-9"],
  board: [N_("Board"), "M3 4h14v12H3zM3 10h14M7.7 4v12M12.3 4v12"],
  die: [N_("Dice"), "M4 4h12v12H4zM7 7h.1M10 10h.1M13 13h.1"],
  box: [N_("Box"), "M3 7l7-4 7 4v7l-7 4-7-4zM3 7l7 4 7-4M10 11v7"],
};
/** @type {Record<string, string>} */
const PRESETS = { poker: N_("Poker"), "poker-us": N_("US poker"), bridge: N_("Bridge"), euro: N_("Euro"), "mini-euro": N_("Mini Euro"), "mini-us": N_("US mini"), tarot: N_("Tarot"), square: N_("Square") };
// These have controls of their own, here or on the table. The format's other keys are folded away.
const ELSEWHERE = "kind title size shape front back side top items sheet source tidy defaults computed product lists".split(" ");

/** @param {import("./screen.js").GameView} view */
export function componentsSection({ canEdit }) {
  const { data: all, errors } = ask("components", {}, PAUSE);
  const one = all?.components.find(({ id }) => id === state.component) ?? all?.components[0];
  const adder = (/** @type {[string, string[]]} */ [kind, [name, d]]) =>
    h(
      "button.button",
      { onclick: () => add(t(name), t(name), { kind }), disabled: kind === "box" && !all?.components.some((other) => other.kind === "card") },
      h("svg.glyph", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d })),
      t(name),
    );
  return h(
    "section.inventory",
    {},
    heading(t("Components")),
    diagnostics(errors),
    h("div.parts-list", {}, all?.components.map((other) => tile(other, other === one))),
    canEdit && h("div.actions.adders", { role: "group", "aria-label": t("Add a component") }, h("span.aside", {}, t("Add a component")), Object.entries(KINDS).map(adder)),
    all && one && details({ one, all, disabled: !canEdit }),
  );
}

/** @param {string} question @param {string} name @param {{ kind?: string, component?: string }} what */
function add(question, name, what) {
  askName(question, name, async (title) => {
    const made = await act("add-component", { ...what, title });
    if (made) choose(made.component);
    return made;
  });
}

/** @param {string} component */
function choose(component) {
  set({ component, item: "", row: 0, element: "" });
}

/** @param {Api.Part} one @param {boolean} isChosen */
function tile({ id, title, kind, total, size, faces }, isChosen) {
  return h(
    "button.part.panel",
    { key: id, "aria-pressed": isChosen, onclick: () => choose(id) },
    h("span.fan", {}, faces[0] && face(faces[0], "")),
    h("b", { dir: "auto" }, title),
    h("span.aside", {}, counted(total, kind), h("br"), millimetres(faces[0]?.size ?? size)),
  );
}

/** @param {Chosen} chosen */
function details(chosen) {
  const { one, all, disabled } = chosen;
  const { id: component, title, kind } = one;
  const place = { component, item: "", row: 0, element: "" };
  const picture = (/** @type {Api.Face} */ side) =>
    h("a", { key: side.side, ...link({ ...place, screen: "design", panel: "layout", side: side.side }) }, h("span.fan", {}, face(side, "")), h("span.link", {}, sideName({ side: side.side })));
  const isFor = (/** @type {string} */ name) => all.ownKeys[kind].includes(name) || !Object.values(all.ownKeys).flat().includes(name);
  const rare = keysOf("component").filter(({ name }) => !ELSEWHERE.includes(name) && isFor(name) && (name !== "radius" || one.shape === "rounded"));
  /** @type {Record<string, string>} */
  const usual = { radius: "3", safe: "3", bleed: kind === "card" ? "0" : "2", cut_line: String(kind !== "card" || one.shape !== "square") };
  const takesBack = kind !== "die" && !one.readsBacks;
  const remove = async () => {
    const done = await act("delete-component", { component });
    if (done) notify(done.isMentioned ? t("Deleted: $title. The rules or another piece still mention it.", { title }) : t("Deleted: $title. Undo brings it back.", { title }));
  };
  return h(
    "div.component.panel",
    { key: component, ...(!disabled && takesBack && dropZone((/** @type {File[]} */ files) => backFrom(component, files))) },
    h("div.sides", {}, one.faces.slice(0, kind === "die" ? 1 : 2).map(picture)),
    h(
      "div.settings",
      {},
      keysOf("component", ["title"]).map((key) => control(key, setting("components", component, "title"), { disabled, usual: title, label: t("Name") })),
      kind !== "box" && sizing(chosen, isFor("shape")),
      takesBack && backs(chosen),
      controls(rare.map((key) => (key.name === "faces" ? { ...key, sort: "names" } : key)), (name) => setting("components", component, name), ({ name }) => ({ disabled, usual: usual[name] })),
      h(
        "div.actions",
        {},
        h("a.button.primary", link({ ...place, screen: "table" }), t("Its items")),
        one.isRead && h("button.button", { onclick: () => go({ screen: "reading" }) }, t("Change how it is read")),
        !disabled && h("button.button", { onclick: () => add(t("Make a copy"), `${title} 2`, { component }) }, icon("copy"), t("Make a copy")),
        !disabled && !one.isRead && h("button.button", { onclick: remove, disabled: all.components.length < 2 }, icon("delete"), t("Delete")),
      ),
    ),
  );
}

/** Typed lengths wait for the button, so that the layout is scaled once. @param {Chosen} chosen @param {boolean} hasShape */
function sizing({ one: { id: component, kind, shape, size }, all, disabled }, hasShape) {
  const [width, height] = size;
  const keepsProportions = shape === "traced" && !Array.isArray(setting("components", component, "size").holds);
  const isEven = kind === "die" || keepsProportions || (shape === "round" && width === height) || (shape === "hex" && width > height);
  const lengths = (isEven ? [keepsProportions ? Math.max(width, height) : height] : size).map((mm) => Number(mm.toFixed(2)));
  const resize = (/** @type {string | number[]} */ size, shape = "") => act("resize", { component, size, shape });
  const onsubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    resize([...event.target.querySelectorAll("input")].map((input) => input.valueAsNumber));
  };
  const length = (/** @type {number} */ mm, /** @type {number} */ index) => {
    const made = (/** @type {HTMLInputElement} */ node) => (node.value = String(mm));
    return labelled(`${isEven ? t("Size") : index ? t("Height") : t("Width")} (mm)`, h("input", { key: mm, made, type: "number", min: 5, max: 2000, step: "any", required: true }));
  };
  const presets = Object.entries(all.sizes).map(([name, mm]) => /** @type {[string, string]} */ ([name, `${t(PRESETS[name] ?? name)} · ${millimetres(mm)}`]));
  const preset = presets.find(([name]) => String(all.sizes[name]) === String(size))?.[0] ?? "";
  const shapes = keysOf("component", ["shape"]).flatMap(({ options }) => options.map((name) => /** @type {[string, string]} */ ([name, optionLabel("shape", name === "square" ? "rect" : name)])));
  const reshape = (/** @type {string} */ name) => resize(["round", "hex"].includes(name) ? [Math.min(...lengths)] : preset || lengths, name);
  return h(
    "form",
    { onsubmit },
    h(
      "fieldset.actions",
      { disabled },
      kind === "card" && labelled(t("Card size"), menu(t("Card size"), preset ? presets : [["", t("Another size")], ...presets], preset, resize)),
      hasShape && labelled(t("Shape"), menu(t("Shape"), shape === "traced" ? [[shape, t("Cut round a drawing")], ...shapes] : shapes, shape, reshape)),
      h("div.actions", {}, lengths.map(length), h("button.button", {}, t("Resize"))),
    ),
  );
}

/** @param {Chosen} chosen */
function backs({ one, all, disabled }) {
  const { id: component } = one;
  const others = all.components.filter((other) => other !== one && !other.isRead && other.backs.some(Boolean));
  const twin = others.find((other) => String(other.backs) === String(one.backs));
  const hasOne = one.backs.some(Boolean);
  /** @type {[string, string][]} */
  const options = [["none", one.kind === "box" ? t("The same as the front") : t("No back")], ["new", t("A new back")], ...others.map(({ id, title }) => /** @type {[string, string]} */ ([`like ${id}`, t("The same as: $title", { title })]))];
  if (hasOne && !twin) options.unshift(["own", t("Its own back")]);
  const pick = (/** @type {string} */ option) => act("back", { component, new: option === "new", like: option.startsWith("like ") ? option.slice(5) : "" });
  return h(
    "fieldset.actions",
    { disabled },
    labelled(t("Back"), menu(t("Back"), options, twin ? `like ${twin.id}` : hasOne ? "own" : "none", pick)),
    !disabled && filePicker(t("A picture as the back"), { accept: "image/*" }, (/** @type {File[]} */ files) => backFrom(component, files)),
    one.backs.length > 1 && h("p.aside", {}, t("Items that have a back of their own keep it.")),
  );
}

/** @param {string} component @param {File[]} files */
function backFrom(component, [file]) {
  if (file) act("back", { component, name: file.name }, file);
}
