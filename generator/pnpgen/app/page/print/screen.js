// Printing: some questions, the sheets as they will print, and the files.

import { h } from "../dom.js";
import { bySheet, diagnostics, face, limited, waiting } from "../parts.js";
import { ask } from "../server.js";
import { set, state } from "../state.js";
import { language, N_, t } from "../words.js";
import { calibrationDialog, ownPrinter } from "./calibration.js";
import { fetchButton } from "./downloads.js";
import { exportsDialog } from "./exports.js";
import { flags, questions } from "./questions.js";

export const PRINT = { title: N_("Print"), show };
const AT_FIRST = 40; // sheets

function show(game, app) {
  const printer = ownPrinter();
  if (!printer) return waiting();
  const asked = flags(game, app, printer);
  const { data: plan, errors, isFresh } = ask("plan", { ...asked, speaks: language() });
  const found = errors.length ? errors : (plan?.diagnostics ?? []);
  const isReady = plan && !errors.length;
  const hasErrors = found.some(({ severity }) => severity === "error");
  return h(
    "div.print",
    {},
    h("form.questions", { onsubmit: (event) => event.preventDefault() }, questions(game, plan, asked)),
    h(
      "div.result",
      { "aria-busy": !isFresh },
      isReady && plan.sheets > 0 && summary(game, plan, { ...asked, draft: hasErrors || state.draft }),
      diagnostics(found, { name: "print", most: 3 }),
      isReady ? sheets(plan) : !errors.length && waiting(t("The sheets are being laid out.")),
    ),
    state.dialog === "calibration" && calibrationDialog(asked.paper),
    state.dialog === "exports" && exportsDialog(asked, app, found),
  );
}

function summary(game, plan, asked) {
  const { sheets: count, hasBacks, advice, diagnostics: told } = plan;
  const isTwoSided = hasBacks && ["duplex", "manual"].includes(asked.sides);
  const file = (kind, roles, label, more = {}) => fetchButton(kind, label, "build", { ...asked, ...more }, { roles, told });
  const main =
    asked.sides === "manual" && hasBacks
      ? [file("button.primary", "fronts", t("Download the fronts")), file("button.primary", "backs", t("Download the backs"))]
      : file("button.primary", "sheets", asked.draft ? t("Download with the faults marked") : t("Download the sheets"));
  const open = (name, label) => h("button.link", { onclick: () => set({ dialog: name }) }, label);
  return h(
    "section.summary.panel",
    {},
    h(
      "div",
      {},
      h("h2", { role: "status" }, count === 1 ? t("1 sheet") : t("$count sheets", { count })),
      h("p.aside", {}, isTwoSided ? t("printed on both sides") : t("printed on one side")),
      h("div.actions", {}, main, !game.isBare && !asked.only.length && file("button", "rules", t("Download the rulebook"))),
      h(
        "div.actions.further",
        {},
        file("link", "sheets fronts backs", t("Try one sheet first"), { test_sheet: true }),
        isTwoSided && open("calibration", t("Backs miss their fronts?")),
        open("exports", t("Other files")),
      ),
    ),
    h("div.advice", {}, h("h3", {}, t("In the print dialog")), h("ol", {}, advice.map((step) => h("li", {}, step)))),
  );
}

function sheets({ pages, sheets: count }) {
  const all = bySheet(pages);
  const [first, more] = limited("printed", all, AT_FIRST);
  const spread = (sides, index) => {
    const label = t("Sheet $number", { number: index + 1 });
    return h("figure.piece", {}, h("div.faces", {}, sides.map((page) => face(page, label))), h("figcaption", {}, label));
  };
  const rest = !more && count > all.length && h("p.aside", {}, t("The other sheets are in the file."));
  return [h("div.grid", {}, first.map(spread)), more, rest];
}
