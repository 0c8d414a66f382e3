// Measures a printer. The readings stay in this browser, since the app writes only to games.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { dialog, diagnostics, labelled } from "../parts.js";
import { ask, get } from "../server.js";
import { draw, set } from "../state.js";
import { N_, t } from "../words.js";
import { fetchButton } from "./downloads.js";
import { printing } from "./memory.js";

const EDGES = [N_("Top"), N_("Right"), N_("Bottom"), N_("Left")];

/** The one that was measured here, or else by `pnpgen calibrate`. Null until that is known. */
export function ownPrinter() {
  const readings = stored();
  const { data, errors } = ask("printer");
  if (readings) return { paper: readings.paper, flip: readings.flip, readings };
  return data ? (data.printer ?? {}) : errors.length ? {} : null;
}

export function calibrationDialog(paper) {
  const readings = stored();
  const { ruler } = ask("printer").data ?? {};
  const number = (label, name, value, step = 0.1) =>
    labelled(label, h("input", { type: "number", name, step, required: true, made: (input) => (input.value = value) }));
  const [margins, stairs] = [readings?.margin ?? "6,6,6,6", readings?.stairs ?? "0,0,0"].map((list) => list.split(","));
  const words = [h("option", { value: "long" }, "LONG"), h("option", { value: "short", selected: readings?.flip === "short" }, "SHORT")];
  const step = (text, ...fields) => h("li", {}, h("p", {}, t(text)), h("div.readings", {}, fields));
  return dialog(
    "calibration",
    t("Measure your printer"),
    close,
    h("p", {}, t("Print this page on both sides of one sheet, at actual size. Then type in what you read on it.")),
    fetchButton("button", t("Download the printer test"), "calibration", { paper }),
    h(
      "form",
      { onsubmit: (event) => keep(event, paper) },
      h(
        "ol",
        {},
        step(N_("Measure the long line."), number("mm", "ruler", ruler, 1)),
        step(N_("At each edge, find the smallest number whose box is whole."), EDGES.map((edge, n) => number(t(edge), "margin", margins[n]))),
        step(N_("Hold the sheet against the light. Which word shines through the frame?"), labelled(t("Word"), h("select", { name: "flip" }, words))),
        step(N_("On each stair, which dash lies on the line?"), ["A", "B", "C"].map((name, n) => number(name, "stairs", stairs[n]))),
      ),
      diagnostics(printing.faults),
      h(
        "div.actions",
        {},
        h("button.button.primary", {}, t("Use these readings")),
        readings && h("button.link", { type: "button", onclick: () => (localStorage.removeItem("printer"), close()) }, t("Forget them")),
      ),
    ),
  );
}

async function keep(event, paper) {
  event.preventDefault();
  const form = new FormData(event.target);
  const [margin, flip, stairs] = ["margin", "flip", "stairs"].map((name) => form.getAll(name).join(","));
  const readings = { paper, ruler: Number(form.get("ruler")), margin, flip, stairs };
  try {
    await get("printer", { readings });
  } catch ({ errors }) {
    printing.faults = errors;
    return draw();
  }
  localStorage.setItem("printer", JSON.stringify(readings));
  notify(t("From now on, the sheets are made for your printer."));
  set({ flip: "" });
  close();
}

function close() {
  printing.faults = [];
  set({ dialog: "" });
}

function stored() {
  return JSON.parse(localStorage.getItem("printer"));
}
