// @ts-check
// Chooses and measures printers. They are stored by pnpgen, since a browser's storage goes with the port.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { dialog, labelled } from "../parts.js";
import { act } from "../saving.js";
import { ask, askAgain, post } from "../server.js";
import { draw, set, state } from "../state.js";
import { language, t } from "../words.js";
import { fetchButton } from "./downloads.js";
import { apply } from "./memory.js";

const NONE = "none";
const PAPERS = { a4: "A4", letter: "US Letter", a3: "A3", legal: "US Legal" }; // that the test sheet fits on
const AS_MEASURED = { paper: "", flip: "", margin: "", offset: "", skew: "" }; // no choice overrides a printer that was just picked

const memory = {
  /** @type {{ was: string, readings: Api.Readings, refusal?: Api.Kept | null } | null} what the dialog holds */
  form: null,
  /** @type {"due" | "busy" | "failed" | "done"} the taking over of readings that release 1.1 left in this browser */
  takeover: localStorage.getItem("printer") ? "due" : "done",
};

/**
 * The one in use, whose `name` is for `build`. Null until that is known.
 * @returns {{ name: string, paper?: string, flip?: string } | null}
 */
export function ownPrinter() {
  if (memory.takeover === "due") takeOver();
  if (state.dialog !== "calibration") memory.form = null;
  const { data, errors } = ask("printers");
  if (data ? data.isDamaged : errors.length) return { name: state.printer }; // the sheets tell what is wrong
  if (!data || memory.takeover === "busy") return null;
  const named = (/** @type {string} */ name) => data.printers.find((one) => one.name === name);
  return (state.printer !== NONE && (named(state.printer) ?? named(data.default))) || { name: NONE };
}

/** Names the printer in use, and leads to the others. */
export function printerControl() {
  const { data } = ask("printers");
  if (!data) return null;
  const options = [...data.printers.map(({ name }) => [name, name]), [NONE, t("No measured printer")]];
  const onchange = (/** @type {any} */ { target }) => choose(target.value, data.canWrite);
  const open = (/** @type {string} */ label, /** @type {typeof memory.form} */ form) =>
    h("button.link", { type: "button", onclick: () => ((memory.form = form), set({ dialog: "calibration" })) }, label);
  const name = data.isDamaged ? NONE : ownPrinter()?.name;
  return h(
    "fieldset.printer",
    { key: "printer" },
    h("legend", {}, t("Printer")),
    h("select", { "aria-label": t("Printer"), value: name, onchange }, options.map(([value, label]) => h("option", { key: value, value }, label))),
    memory.takeover === "failed" && h("p.misread", {}, t("This browser holds earlier readings of a printer. They could not be stored, and are not in use.")),
    h("div.actions", {}, open(t("Measure your printer"), null), name !== NONE && open(t("Add another printer"), fresh(data, ownPrinter()?.paper))),
  );
}

/** For the printer in use, or else a new one. @param {string} paper that is being printed on */
export function calibrationDialog(paper) {
  const { data } = ask("printers");
  if (!data) return null;
  const own = data.printers.find(({ name }) => name === ownPrinter()?.name);
  const form = (memory.form ??= own ? { was: own.name, readings: inLocalNumbers(own) } : fresh(data, paper));
  const { readings, refusal } = form;
  /** @param {string} tag @param {string} field @param {any} holder @param {string | number} key @param {object[]} options */
  const control = (tag, field, holder, key, options = []) => {
    const oninput = (/** @type {any} */ { target }) => ((holder[key] = target.value), draw());
    return h(tag, { name: field, value: holder[key], oninput, autocomplete: "off", "aria-invalid": refusal?.field === field }, options);
  };
  const select = (/** @type {"paper" | "flip"} */ key, /** @type {Record<string, string>} */ labels) =>
    control("select", key, readings, key, Object.entries(labels).map(([value, label]) => h("option", { value }, label)));
  const fault = (/** @type {string} */ name) => refusal?.field.startsWith(name) && h("p.misread", { role: "alert" }, refusal.fault);
  // These are plain text fields, since one for numbers drops a decimal comma.
  const numbers = (/** @type {"ruler" | "margin" | "stairs" | "shift"} */ name, /** @type {string[]} */ ...labels) => [
    h("div.readings", {}, labels.map((label, index) => labelled(label, control("input", `${name} ${index}`, readings[name], index)))),
    fault(name),
  ];
  const step = (/** @type {string} */ text, /** @type {unknown[]} */ ...more) => h("li", {}, h("p", {}, text), more);
  const swap = (/** @type {string} */ label, /** @type {string[]} */ stairs) =>
    h("button.link", { type: "button", onclick: () => ((readings.stairs = stairs), draw()) }, label);
  const papers = { [readings.paper]: readings.paper, [paper]: paper, ...PAPERS };
  const backs = readings.stairs.length
    ? step(t("On each stair, which dash lies on the line?"), numbers("stairs", "A", "B", "C"), swap(t("I know how far to move the backs"), []))
    : step(
        t("How far are the backs to be moved?"),
        numbers("shift", t("Right, in mm"), t("Down, in mm"), t("Clockwise, in degrees")),
        swap(t("Read it off the stairs"), [...(own?.name === form.was && own.stairs.length ? inLocalNumbers(own) : data.blank).stairs]),
      );
  const test = Object.hasOwn(PAPERS, readings.paper) ? readings.paper : "a4";
  return dialog(
    "calibration",
    t("Measure your printer"),
    close,
    h("p", {}, t("Print the test on both sides of one sheet, at actual size. Then type in what you read on it.")),
    fetchButton("button", t("Download the printer test"), "calibration", { paper: test, speaks: language() }),
    h(
      "form",
      { onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), keep(form)) },
      h("div.readings.wide", {}, labelled(t("The printer’s name"), control("input", "name", readings, "name")), labelled(t("Paper"), select("paper", papers))),
      fault("name"),
      h(
        "ol",
        {},
        step(t("Measure the long line."), numbers("ruler", "mm")),
        step(t("At each edge, find the smallest number whose box is whole."), numbers("margin", t("Top"), t("Right"), t("Bottom"), t("Left"))),
        step(
          t("Hold the sheet against the light. Which word shines through the frame?"),
          h("div.readings", {}, labelled(t("Word"), select("flip", { long: t("LONG"), short: t("SHORT") }))),
        ),
        backs,
      ),
      data.canWrite
        ? h(
            "div.actions",
            {},
            h("button.button.primary", {}, t("Use these readings")),
            form.was && h("button.link.forget", { type: "button", onclick: () => forget(form.was) }, t("Forget this printer")),
          )
        : h("p.misread", {}, t("This is a preview, which stores no printer.")),
    ),
  );
}

/** @param {Api.Printers} stored @returns {NonNullable<typeof memory.form>} */
function fresh({ printers, blank }, paper = "a4") {
  return { was: "", readings: { ...inLocalNumbers(blank), paper, name: printers.length ? "" : t("My printer") } };
}

/** A copy to type in. @param {Api.Readings} readings @returns {Api.Readings} */
function inLocalNumbers(readings) {
  const local = (/** @type {string[]} */ texts) => texts.map((text) => text.replace(".", (0.5).toLocaleString(language())[1]));
  return { ...readings, ruler: local(readings.ruler), margin: local(readings.margin), stairs: local(readings.stairs), shift: local(readings.shift) };
}

/** @param {NonNullable<typeof memory.form>} form */
async function keep(form) {
  const kept = await act("keep-printer", () => ({ readings: form.readings, was: form.was, speaks: language() }));
  form.refusal = kept?.fault ? kept : null;
  if (kept?.fault) document.getElementsByName(kept.field)[0]?.focus();
  if (!kept?.name) return draw();
  form.was = kept.name; // a second click stores it again, and not beside itself
  notify(t("From now on, the sheets are made for your printer."));
  await useStored();
}

/** A preview stores nothing, so there the choice stays in the address. @param {string} name @param {boolean} canWrite */
async function choose(name, canWrite) {
  apply({ ...AS_MEASURED, printer: name });
  if (canWrite && (await act("choose-printer", { name: name === NONE ? "" : name }))) await useStored();
}

/** @param {string} name */
async function forget(name) {
  if (confirm(t("Forget the printer “$name” and its readings?", { name })) && (await act("forget-printer", { name }))) await useStored();
}

async function useStored() {
  await askAgain("printers");
  apply({ ...AS_MEASURED, printer: "", dialog: "" });
  askAgain("plan");
}

function close() {
  set({ dialog: "" });
}

/** They were in use in this browser, and so they stay. They leave it only once they are stored. */
async function takeOver() {
  memory.takeover = "busy";
  try {
    const { paper, flip, ruler, margin, stairs } = JSON.parse(localStorage.getItem("printer") ?? "");
    const readings = { name: t("My printer"), paper, flip, ruler: [String(ruler)], margin: margin.split(","), stairs: stairs.split(","), shift: [] };
    const { name, fault } = await post("keep-printer", { readings, any_name: true });
    if (fault) throw new Error(fault);
    localStorage.removeItem("printer");
    notify(t("The readings that this browser held are now stored as the printer “$name”.", { name }));
    await askAgain("printers");
    memory.takeover = "done";
  } catch {
    memory.takeover = "failed";
  }
  draw();
}

// Another tab, or `calibrate`, may have changed them meanwhile.
addEventListener("focus", () => askAgain("printers"));
