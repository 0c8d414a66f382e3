// The tabs of the sheets and of the rulebook.

import { h } from "../dom.js";
import { bySheet, diagnostics, face, heading, limited, nothing, sideName, waiting } from "../parts.js";
import { state } from "../state.js";
import { t } from "../words.js";

const AT_FIRST = 100; // sheets

export function sheetsTab({ sheets: part, own }) {
  if (!part) return waiting(t("The sheets are being laid out."));
  const { pages, paper } = part;
  const sheets = bySheet(pages);
  const [first, more] = limited("sheets", sheets, AT_FIRST);
  const spread = (sides, index) =>
    figure(t("Sheet $number", { number: index + 1 }), state.backs ? sides : sides.filter(({ side }) => side === "front"));
  return h(
    "section.pages",
    {},
    flaws("sheets", own, part.diagnostics),
    pages.length
      ? heading(t("Sheets"), t("$count ${plural count: sheet; sheets}", { count: sheets.length }), paper, pages.length > sheets.length && t("printed on both sides"))
      : nothing(t("No sheets"), t("There is nothing to print yet.")),
    h("div.grid", {}, first.map(spread)),
    more,
  );
}

export function rulebookTab({ rulebook: part, sheets, own }) {
  if (!part) return waiting(t("The rulebook is being laid out."));
  const { pages } = part;
  return h(
    "section.pages.reading",
    {},
    flaws("rulebook", [...own, ...(sheets?.diagnostics ?? [])], part.diagnostics),
    pages.length
      ? heading(t("Rulebook"), t("$count ${plural count: page; pages}", { count: pages.length }))
      : nothing(t("No rulebook"), t("Only a game of its own has a rulebook.")),
    h("div.grid", {}, pages.map((page, index) => figure(t("Page $number", { number: index + 1 }), [page]))),
  );
}

/** Its own, and every error, since any one of those keeps it from being printed. */
function flaws(name, earlier, own) {
  const list = [...own, ...earlier.filter(({ severity }) => severity === "error")];
  return list.length > 0 && h("div.flaws", {}, diagnostics(list, { name, most: 3 }));
}

function figure(label, pages) {
  return h(
    "figure.piece",
    {},
    h("div.faces", {}, pages.map((page) => face(page, [label, sideName(page)].filter(Boolean).join(", ")))),
    h("figcaption", {}, h("span.name", {}, label)),
  );
}
