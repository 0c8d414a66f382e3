// @ts-check
// Each sort of control. One that cannot show a value gives null, and that is then shown as text.

import { h } from "../dom.js";
import { font } from "../shared/fonts.js";
import { t } from "../words.js";
import { fieldLabel, keyLabel, optionLabel } from "./labels.js";
import { meant, placeholder, spelled } from "./values.js";

/** @import { Control } from "./controls.js" */

/** @type {Record<Api.Key["sort"], (control: Control) => any>} */
export const SORTS = { text, number, tick, choice, colour, paint, shadow, font, size, box, names, other };
const WHOLE_FACE = ["0", "0", "100%", "100%"];
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {(value: string) => void} take */
export const taking = (take) => (/** @type {{ target: HTMLInputElement }} */ event) => take(event.target.value);
/** No placeholder, list or mapping. @param {any} value */
const isLiteral = (value) => typeof value === "string" && !value.includes("$");
/** @param {string} typed */
const pointed = (typed) => typed.trim().replace(/^(-?\d*),(?=\d*\D*$)/, "$1.");

/** @param {Control} control */
function text({ value, save, usual, attributes }) {
  return typeof value === "string" ? h("textarea", { ...attributes, rows: 1, dir: "auto", value, placeholder: usual, oninput: taking(save) }) : null;
}

/** @param {Control} control */
function other({ value, typed, save, usual, attributes }) {
  const oninput = taking((text) => save(meant(text), text));
  return h("textarea", { ...attributes, rows: 1, spellcheck: "false", value: typed ?? spelled(value), placeholder: usual, oninput });
}

/** It is a text field, since a number may have a unit or come from a field. @param {Control} control */
function number({ value, typed, save, usual, attributes }) {
  return h("input", { ...attributes, value: typed ?? spelled(value), placeholder: usual, oninput: taking((text) => save(pointed(text), text)) });
}

/** @param {Control} control */
function names({ value, typed, save, usual, attributes }) {
  const listed = (/** @type {string[]} */ all) => (all.length > 1 ? all : (all[0] ?? ""));
  const oninput = taking((text) => save(listed(text.split(",").map((name) => name.trim()).filter(Boolean)), text));
  const all = [value].flat();
  return all.some((name) => spelled(name).includes(",")) ? null : h("input", { ...attributes, value: typed ?? all.join(", "), placeholder: usual, oninput });
}

/** @param {Control} control */
function tick({ value, save, usual, label, attributes }) {
  const isTrue = (/** @type {string} */ text) => /^(true|yes|on)$/i.test(text);
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target: { checked } }) => save(checked === isTrue(usual ?? "") ? "" : String(checked));
  return isLiteral(value) ? h("label.tick", {}, h("input", { ...attributes, type: "checkbox", checked: isTrue(value || usual), onchange }), label) : null;
}

/** @param {Control} control */
function choice({ key, value, save, usual, options, attributes }) {
  const words = new Map(options ?? key.options.map((option) => [option, optionLabel(key.name, option)]));
  const blank = key.name !== key.of && !words.has("") && h("option", { value: "" }, usual ? `(${words.get(usual) ?? usual})` : "");
  if (value && !words.has(value)) words.set(value, value);
  return isLiteral(value) ? h("select", { ...attributes, value, onchange: taking(save) }, blank, [...words].map(([value, text]) => h("option", { value }, text))) : null;
}

/** A colour, or each of a gradient's. @param {Control} control */
function paint(control) {
  const { value, save, disabled } = control;
  const way = ["linear", "radial"].find((way) => Array.isArray(value[way]));
  const link = (/** @type {string} */ words, /** @type {any} */ next) => !disabled && h("button.link", { onclick: () => save(next) }, words);
  if (!way) return [colour(control), value && typeof value === "string" && link(t("Make it a gradient"), { linear: [value, "white"] })];
  /** @type {string[][]} each a colour, and its place if it has one */
  const stops = value[way].map((/** @type {string} */ stop) => String(stop).split(/(?= [\d.]+%$)/));
  const stop = (/** @type {string[]} */ [own, place = ""], /** @type {number} */ index) =>
    colour({ ...control, value: own, usual: "", typed: control.typed?.[index], save: (one, typed) => save({ ...value, [way]: value[way].with(index, (one || "none") + place) }, { [index]: typed }) });
  return [stops.map(stop), link(t("Make it one colour"), stops[0]?.[0] ?? "")];
}

/** The usual one is an empty mapping. @param {Control} control */
function shadow(control) {
  return ["", "{}"].includes(spelled(control.value)) ? tick({ ...control, value: control.value && "true", usual: "", save: (isOn) => control.save(isOn && {}) }) : null;
}

/** @param {Control} control */
function colour(control) {
  const { value, save, usual, fields, label, disabled } = control;
  const from = Object.keys(fields ?? {}).filter((name) => fields?.[name].some(isColour));
  const field = from.find((name) => (value || usual) === placeholder(name));
  const own = field ? fields?.[field][0] : value || usual;
  const menu = [h("option", { value: "" }, t("From a field…")), from.map((name) => h("option", { value: name }, fieldLabel(name)))];
  return h(
    "div.inputs",
    {},
    h("input.swatch", { type: "color", class: !isColour(own) && "blank", value: hex(own), oninput: taking(save), disabled, "aria-label": `${t("Colour")}: ${label}` }),
    !(field && value && control.typed === undefined) && other(control),
    from.length > 0 && h("select", { disabled, value: field ?? "", onchange: taking((name) => save(name && placeholder(name))), "aria-label": t("From a field…") }, menu),
  );
}

/** A preset, or a width and a height. @param {Control} control */
function size(control) {
  const { key, value, save, usual, attributes } = control;
  const isPreset = !value || key.options.includes(value);
  const parts = Array.isArray(value) ? value : value.split(/\s*[x×]\s*/i);
  const options = key.options.map((name) => h("option", { value: name }, optionLabel(key.name, name)));
  return [
    h("select", { ...attributes, value: isPreset ? value : "own", onchange: taking((name) => save(name === "own" ? ["63", "88"] : name)) }, h("option", { value: "" }, usual && `(${usual})`), options, h("option", { value: "own" }, t("Another size"))),
    !isPreset && box({ ...control, key: { ...key, options: ["width", "height"] }, value: [parts[0], parts.at(-1)] }),
  ];
}

/** A labelled number for each part. @param {Control} control */
function box({ key, value, typed, save, usual, attributes }) {
  if (value && !(Array.isArray(value) && value.length === key.options.length)) return null;
  /** @type {string[]} */
  const parts = typed ?? (value || key.options.map(() => ""));
  const blanks = usual ? meant(usual) : key.name === "box" ? WHOLE_FACE : [];
  const part = (/** @type {string} */ name, /** @type {number} */ index) => {
    const oninput = taking((text) => {
      const all = parts.with(index, text);
      save(all.some(Boolean) ? all.map((one, at) => pointed(one) || blanks[at] || "1") : "", all);
    });
    const label = keyLabel({ name });
    return h("label", {}, h("input", { ...attributes, "aria-label": label, value: parts[index], placeholder: blanks[index], oninput }), h("span", {}, label));
  };
  return h("div.inputs", {}, key.options.map(part));
}

/** @param {any} value */
export function isColour(value) {
  return typeof value === "string" && CSS.supports("color", value);
}

/** As a colour field wants it. What is no plain colour is white. @param {string} colour */
function hex(colour) {
  pen.fillStyle = "#ffffff";
  pen.fillStyle = colour;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : "#ffffff";
}
