// @ts-check
// Printing: some questions, the sheets as they will print, and the files.

import { h } from "../dom.js";
import { bySheet, counted, diagnostics, face, limited, waiting } from "../parts.js";
import { ask } from "../server.js";
import { set, state } from "../state.js";
import { language, N_, t } from "../words.js";
import { calibrationDialog, ownPrinter } from "./calibration.js";
import { changes } from "./changes.js";
import { fetchButton } from "./downloads.js";
import { exportsDialog } from "./exports.js";
import { picker } from "./picker.js";
import { edition, flags, questions } from "./questions.js";

/** @typedef {import("./questions.js").Asked} Asked */

export const PRINT = { title: N_("Print"), show };
const AT_FIRST = 40; // sheets
const PAUSE = 400; // ms before the rulebook is looked at
const WHOLE = { only: [], changed_since: "" }; // the rulebook is of all the pieces

/** @param {Api.AboutGame} game @param {Api.AboutApp} app */
function show(game, app) {
  const printer = ownPrinter();
  const earlier = ask("earlier", edition(game));
  if (!printer || !(earlier.data || earlier.errors.length)) return waiting();
  const downloads = earlier.data?.downloads ?? [];
  const asked = flags(game, app, printer, downloads);
  const { data: plan, errors, isFresh } = ask("plan", { ...asked, speaks: language() });
  const found = errors.length ? errors : (plan?.diagnostics ?? []);
  const isReady = plan && !errors.length;
  const drafted = { ...asked, draft: asked.draft || found.some(({ severity }) => severity === "error") };
  return h(
    "div.print",
    {},
    h("form.questions", { onsubmit: (/** @type {Event} */ event) => event.preventDefault() }, questions(game, app, plan, asked, downloads)),
    h(
      "div.result",
      { "aria-busy": !isFresh },
      isReady && (plan.sheets > 0 || (asked.changed_since && !drafted.draft)) && summary(plan, drafted, rulebook(game, plan, asked)),
      diagnostics(found, { name: "print", most: 3 }),
      isReady && changes(plan),
      isReady ? sheets(plan) : !errors.length && waiting(t("The sheets are being laid out.")),
    ),
    state.dialog === "calibration" && calibrationDialog(asked.paper),
    state.dialog === "exports" && exportsDialog(drafted, app, found),
    state.dialog === "picker" && picker(asked),
  );
}

/** @param {Api.Plan} plan @param {Asked} asked @param {{ button?: object, remarks?: any[] }} rules */
function summary(plan, asked, rules) {
  const { sheets: count, hasBacks, advice, diagnostics: told } = plan;
  const isTwoSided = hasBacks && ["duplex", "manual"].includes(asked.sides);
  /** @param {string} kind @param {string} label @param {string[]} roles */
  const file = (kind, label, roles, more = {}) => fetchButton(kind, label, "build", { ...asked, roles, ...more }, { told });
  const main =
    asked.sides === "manual" && hasBacks
      ? [file("button.primary", t("Download the fronts"), ["fronts"]), file("button.primary", t("Download the backs"), ["backs"])]
      : file("button.primary", asked.draft ? t("Download with the faults marked") : t("Download the sheets"), ["sheets"]);
  const open = (/** @type {string} */ name, /** @type {string} */ label) => h("button.link", { onclick: () => set({ dialog: name }) }, label);
  const tryOne = file("link", t("Try one sheet first"), ["sheets", "fronts", "backs"], { test_sheet: true });
  return h(
    "section.summary.panel",
    {},
    h(
      "div",
      {},
      h("h2", { role: "status" }, count ? t("$count ${plural count: sheet; sheets}", { count }) : t("No piece needs printing again")),
      count > 0 && h("p.aside.totals", {}, [...totals(plan).flatMap((total) => [h("span", {}, total), " · "]), isTwoSided ? t("printed on both sides") : t("printed on one side")]),
      h("div.actions", {}, count > 0 && main, plan.changes.length > 0 && file("button", t("Download the list of changes"), ["changes"]), rules.button),
      rules.remarks,
      h(
        "div.actions.further",
        {},
        count > 0 && h("span", { "data-option": "test_sheet" }, tryOne),
        isTwoSided && open("calibration", t("Backs miss their fronts?")),
        count > 0 && open("exports", t("Other files")),
      ),
    ),
    count > 0 && h("div.advice", {}, h("h3", {}, t("In the print dialog")), h("ol", {}, advice.map((step) => h("li", {}, step)))),
  );
}

/** @param {Api.Plan} plan */
function totals({ components, printed }) {
  const groups = Map.groupBy(components.filter(({ id }) => printed[id]), ({ kind }) => kind);
  return [...groups.values()].map((sets) => counted(sets.reduce((sum, { id }) => sum + printed[id], 0), sets[0].kind));
}

/** Its faults do not hold the sheets back. @param {Api.AboutGame} game @param {Api.Plan} plan @param {Asked} asked */
function rulebook(game, plan, asked) {
  if (game.isBare) return {};
  const faults = ask("book", { ...edition(game), paper: asked.paper, printer: asked.printer }, PAUSE).data?.diagnostics ?? [];
  const own = faults.filter(({ message }) => !plan.diagnostics.some((other) => other.message === message));
  const label = faults.length ? t("Download a draft of the rulebook") : t("Download the rulebook");
  const why = t("The rulebook is not finished, so it comes as a draft.");
  return {
    button: fetchButton("button", label, "build", { ...asked, ...WHOLE, roles: ["rules"] }, { told: [...plan.diagnostics, ...faults] }),
    remarks: [
      plan.hasNewRules && h("p.remark", {}, t("The rulebook has changed, or was not downloaded then.")),
      own.length > 0 && h("details.unfinished", {}, h("summary", {}, why), diagnostics(own, { name: "rulebook", most: 3 })),
    ],
  };
}

/** @param {Api.Plan} plan */
function sheets({ pages, sheets: count }) {
  const all = bySheet(pages);
  const [first, more] = limited("printed", all, AT_FIRST);
  const spread = (/** @type {Api.Face[]} */ sides, /** @type {number} */ index) => {
    const label = t("Sheet $number", { number: index + 1 });
    const key = sides.map(({ picture }) => picture).join(); // or an old sheet's picture would stand in while this one is drawn
    return h("figure.piece", { key }, h("div.faces", {}, sides.map((page) => face(page, label))), h("figcaption", {}, label));
  };
  const rest = !more && count > all.length && h("p.aside", {}, t("The other sheets are in the file."));
  return [h("div.grid", {}, first.map(spread)), more, rest];
}
