// The tabs of the checks, with what the game is made of, and of all problems.

import { h } from "../dom.js";
import { counted, diagnostics, heading, limited, matches, nothing } from "../parts.js";
import { go, state } from "../state.js";
import { language, N_, said, t } from "../words.js";

const TALLIES = {
  error: N_("$count ${plural count: error; errors}"),
  warning: N_("$count ${plural count: warning; warnings}"),
  note: N_("$count ${plural count: note; notes}"),
};
const SOURCES = { stated: N_("stated"), deduced: N_("deduced"), chosen: N_("chosen by the designer") };

export function checksTab({ checks, components }) {
  const failed = checks.filter((check) => !check.ok);
  const passed = checks.filter((check) => check.ok);
  const total = components.reduce((sum, component) => sum + component.total, 0);
  const totals = components.map((component) => [component.title, component.total]);
  const charts = components.flatMap((component) =>
    component.charts.map(({ field, bars }) => chart(component.title, field, bars, component.total)),
  );
  return h(
    "div.columns",
    {},
    h(
      "section",
      {},
      heading(t("Checks"), checks.length ? t("$count of $total hold", { count: passed.length, total: checks.length }) : t("none yet")),
      checks.length
        ? h("ul.panel.verdicts", {}, [...failed, ...passed].map(verdict))
        : nothing("", t("A check says what must be true of the pieces, such as how many cards a deck has.")),
    ),
    h(
      "section",
      {},
      heading(t("Composition"), counted(total, "piece")),
      h("div.charts", {}, chart(t("In the box"), "", totals, total), charts),
    ),
  );
}

export function problemsTab({ diagnostics: all, components }) {
  if (!all.length) return nothing(t("All is well"), t("No errors, warnings or notes."));
  const list = all.filter((one) => matches(state.search, `${one.code} ${one.message} ${one.place} ${one.piece}`));
  const tallies = Object.entries(TALLIES).map(([severity, english]) => {
    const count = list.filter((found) => found.severity === severity).length;
    return count && t(english, { count });
  });
  const names = new Set(components.flatMap(({ id, pieces }) => pieces.map((piece) => `${id}/${piece.item}`)));
  const more = ({ piece }) => names.has(piece) && h("button.link", { onclick: () => go({ opened: piece }) }, piece);
  return h(
    "section.narrow",
    {},
    heading(t("Problems"), ...tallies, state.search && t("of $count in all", { count: all.length })),
    diagnostics(list, { name: "problems", more }),
  );
}

export function verdict({ name, ok, expected, found, items, source, note, place }) {
  const [first, more] = limited(`check ${place}`, items, 20);
  return h(
    "li",
    { class: ok ? "holds" : "error", title: place },
    h("span.sign", { role: "img", "aria-label": ok ? t("It holds") : t("It fails") }, ok ? "✓" : "✕"),
    h(
      "div",
      {},
      h("p.name", {}, name),
      h("p.aside", {}, expected ? t("expected $expected, found $found", { expected, found }) : said(found)),
      items.length > 0 && h("p.aside", {}, first.join(", "), more && " … ", more),
      note && h("p.aside.remark", {}, note),
      !ok && h("p.aside", {}, h("code", {}, place)),
    ),
    source && h("span.tag", {}, t(SOURCES[source])),
  );
}

export function chart(title, field, bars, total) {
  const longest = Math.max(1, ...bars.map(([, copies]) => copies));
  const row = ([value, copies]) =>
    h(
      "tr",
      { key: value, class: !value && "blank" },
      h("th", { scope: "row", dir: "auto", title: value }, value || t("None")),
      h("td.track", {}, h("div.share-bar", { "--share": copies / longest })),
      h("td.number", {}, copies.toLocaleString(language())),
      h("td.share", {}, `${Math.round((100 * copies) / (total || 1))}%`),
    );
  return h(
    "figure.panel.chart",
    { key: `${title}/${field}` },
    h("figcaption", {}, h("b", {}, title), field && ` · ${field}`),
    h("table", {}, h("tbody", {}, bars.map(row))),
  );
}
