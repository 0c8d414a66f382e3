// The tabs of the checks, with what the game is made of, and of all problems.

import { h } from "../dom.js";
import { checkButton, editor, updateButton } from "../design/checks.js";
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
      h("div.charts", {}, components.length > 1 && chart(t("In the box"), "", totals, total), components.map((one) => charts(one, state.variant))),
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

export function verdict(check) {
  const { name, ok, expected, found, items, source, note, place, key, canUpdate } = check;
  const [first, more] = limited(`check ${place}`, items, 20);
  return h(
    "li",
    { key, class: ok ? "holds" : "error", title: place },
    h("span.sign", { role: "img", "aria-label": ok ? t("It holds") : t("It fails") }, ok ? "✓" : "✕"),
    h(
      "div",
      {},
      h("p.name", { dir: "auto" }, name),
      h("p.aside", {}, expected ? t("expected $expected, found $found", { expected, found }) : said(found)),
      items.length > 0 && h("p.aside", {}, first.join(", "), more && " … ", more),
      note && h("p.aside.remark", {}, note),
      canUpdate && updateButton(key),
      editor(check),
    ),
    source && h("span.tag", {}, t(SOURCES[source])),
  );
}

/** A component's total and its charts, each with the checks that can be made of it. */
export function charts({ id: component, title, total, charts }, variant = "") {
  const offer = (label, name, check) => checkButton(label, { component, variant, name, ...check });
  const one = ({ field, bars, sums }) => {
    const values = { set: title, field };
    const copies = bars.map(([, count]) => count);
    const [least, most] = [Math.min(...copies), Math.max(...copies)];
    const each = least === most ? t("Each has $count", { count: most }) : t("Each has $least to $most", { least, most });
    const ofBar = (value) => offer("", t("$set: copies whose $field is $value", { ...values, value }), { rule: "count", field, value });
    const offers = [
      bars.length > 0 && offer(each, t("$set: copies per $field", values), { rule: "count", field }),
      sums && offer(t("The total is $number", { number: sums[0] }), t("$set: total of $field", values), { rule: "sum", field }),
      sums && offer(t("The average is $number", { number: Number(sums[1].toFixed(2)) }), t("$set: average of $field", values), { rule: "mean", field }),
    ];
    return chart(title, field, bars, total, offers, ofBar);
  };
  const whole = offer(t("It has $count ${plural count: copy; copies}", { count: total }), t("$set: number of copies", { set: title }), { rule: "count" });
  return [chart(title, "", [], total, whole), charts.map(one)];
}

export function chart(title, field, bars, total, offers = null, ofBar = null) {
  const longest = Math.max(1, ...bars.map(([, copies]) => copies));
  const row = ([value, copies]) =>
    h(
      "tr",
      { key: value, class: !value && "blank" },
      h("th", { scope: "row", dir: "auto", title: value }, value || t("None")),
      h("td.track", {}, h("div.share-bar", { "--share": copies / longest })),
      h("td.number", {}, copies.toLocaleString(language())),
      h("td.share", {}, `${Math.round((100 * copies) / (total || 1))}%`),
      ofBar && h("td.offer", {}, value && ofBar(value)),
    );
  return h(
    "figure.panel.chart",
    { key: `${title}/${field}` },
    h("figcaption", {}, h("b", {}, title), field && ` · ${field}`),
    bars.length > 0 && h("table", {}, h("tbody", {}, bars.map(row))),
    offers && h("div.offers", {}, offers),
  );
}
