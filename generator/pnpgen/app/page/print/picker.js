// @ts-check
// Which pieces are printed: whole sets, single pieces by their pictures, or what has changed.

import { h } from "../dom.js";
import { written } from "../overview/pieces.js";
import { counted, diagnostics, dialog, face, limited, matches, menu, searchBox, waiting } from "../parts.js";
import { ask } from "../server.js";
import { draw, set } from "../state.js";
import { language, N_, t } from "../words.js";
import { box, question } from "./fields.js";
import { apply, printing } from "./memory.js";

const AT_FIRST = 120; // pieces of one set
const MOST_COPIES = 999;
/** @type {Record<string, string>} */
const DOWNLOADS = {
  all: N_("$when: all pieces"),
  some: N_("$when: some pieces"),
  changes: N_("$when: the changes"),
  rules: N_("$when: the rulebook"),
  given: N_("$when: a record from a file"),
};

/** @param {Api.Total[]} sets @param {Api.Printing & { only: string[] }} asked @param {Api.Downloaded[]} downloads */
export function whichPieces(sets, { only, changed_since: since }, downloads) {
  const chosen = only.length ? only : sets.map(({ id }) => id);
  const row = (/** @type {Api.Total} */ { id, title, total }) => {
    const others = chosen.filter((entry) => entry !== id && !entry.startsWith(`${id}/`));
    const toggle = (/** @type {boolean} */ isOn) => {
      const now = isOn ? [...others, id] : others;
      apply({ only: sets.every((one) => now.includes(one.id)) ? [] : now });
    };
    const amount = chosen.includes(id) || others.length === chosen.length ? `×${total}` : t("some of $total", { total });
    return box([title, h("span.count", {}, ` ${amount}`)], others.length < chosen.length, toggle, { disabled: !others.length });
  };
  const named = (/** @type {Api.Downloaded} */ { id, time, kind }) => {
    const when = new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    return /** @type {[string, string]} */ ([id, t(DOWNLOADS[kind], { when })]);
  };
  const choose = (/** @type {string} */ id) => apply({ changed_since: id });
  return question(
    t("Which pieces?"),
    "only",
    sets.length > 1 && sets.map(row),
    h(
      "div.actions",
      {},
      h("button.button", { type: "button", onclick: () => set({ dialog: "picker" }) }, t("Choose by picture")),
      only.length > 0 && h("button.link", { type: "button", onclick: () => apply({ only: [] }) }, t("All pieces")),
    ),
    downloads.some(({ kind }) => kind !== "rules") && [
      box(t("Only what has changed since I downloaded it"), Boolean(since), (isOn) => choose(isOn ? downloads[0].id : "")),
      since ? menu(t("Since this download"), downloads.map(named), since, choose) : h("p.aside", {}, named(downloads[0])[1]),
    ],
  );
}

/**
 * The sheets wait until it is closed, since a large game's would be laid out for every click.
 * @param {Api.Printing & { only: string[] }} asked
 */
export function picker({ lang, variant, paper, only }) {
  const { data, errors, isFresh } = ask("view", { lang, variant, paper });
  const sets = data && (isFresh || printing.picked) ? data.components : null;
  const close = () => {
    const now = sets && printing.picked ? asOnly(printing.picked, sets) : only;
    // A lost card has not changed, and is wanted all the same.
    apply({ only: now, dialog: "", ...(now.length > 0 && { changed_since: null }) });
    Object.assign(printing, { picked: null, search: "" });
  };
  const title = t("Choose by picture");
  if (!sets) return dialog("picker", title, close, errors.length ? diagnostics(errors) : waiting());
  const picked = (printing.picked ??= asCopies(only, sets));
  const found = sets.map((one) => ({ ...one, pieces: one.pieces.filter((piece) => isFound(one, piece)) })).filter((one) => one.pieces.length);
  const count = [...picked.values()].reduce((sum, copies) => sum + copies, 0);
  const setAll = (/** @type {number} */ times) => {
    for (const { id, pieces } of found) for (const piece of pieces) picked.set(`${id}/${piece.id}`, times * piece.count);
    draw();
  };
  const section = (/** @type {Api.Pieces} */ { id, title, kind, total, pieces }) => {
    const [first, more] = limited(`picker ${id}`, pieces, AT_FIRST);
    const tiles = first.map((/** @type {Api.Piece} */ piece) => tile(`${id}/${piece.id}`, piece, picked));
    return h("section", { key: id }, h("h3", { dir: "auto" }, title, " ", h("span.aside", {}, counted(total, kind))), h("div.tiles", {}, tiles), more);
  };
  return dialog(
    "picker",
    title,
    close,
    h(
      "div.actions",
      { key: "above" },
      searchBox(t("Search"), printing.search, (/** @type {string} */ search) => ((printing.search = search), draw())),
      h("button.button", { onclick: () => setAll(1) }, t("Choose all of these")),
      h("button.button", { onclick: () => setAll(0) }, t("Choose none of these")),
    ),
    h("div.sets", {}, found.length ? found.map(section) : h("p.aside", {}, t("Nothing found"))),
    h(
      "div.actions",
      { key: "below" },
      h("p", { role: "status" }, count ? t("Chosen: $count", { count }) : t("Click the pieces that you want. If you choose none, all are printed.")),
      h("button.button.primary", { onclick: close }, t("Done")),
    ),
  );
}

/** A click on its picture takes one copy. A mere id is no caption, since it is never translated. @param {string} key @param {Api.Piece} piece @param {Map<string, number>} picked */
function tile(key, { id, name, count, faces }, picked) {
  const copies = picked.get(key) ?? 0;
  const take = (/** @type {number} */ wanted) => (picked.set(key, Math.min(Math.max(Math.round(wanted) || 0, 0), Math.max(MOST_COPIES, count))), draw());
  const step = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {number} */ by) =>
    h("button.icon", { key: sign, onclick: () => take(copies + by), "aria-label": label, disabled: copies + by < 0 }, sign);
  const oninput = (/** @type {any} */ event) => take(Number(event.target.value));
  return h(
    "figure",
    { key, class: copies > 0 && "chosen" },
    h("button.picture", { onclick: () => take(copies ? 0 : 1), "aria-pressed": copies > 0, "aria-label": name, title: name }, faces[0] ? face(faces[0], "") : name),
    h("figcaption", {}, name !== id && h("span.name", { dir: "auto" }, name), h("span.count", {}, `×${count}`)),
    h(
      "div.stepper",
      {},
      step("−", t("One less"), -1),
      h("input", { inputmode: "numeric", value: copies || "", placeholder: "0", oninput, "aria-label": t("Copies of $name", { name }) }),
      step("+", t("One more"), 1),
    ),
  );
}

/** `colour=red` finds a field's value. @param {Api.Pieces} set @param {Api.Piece} piece */
function isFound({ title }, { id, name, fields }) {
  return !printing.search || matches(printing.search, [title, id, name, ...fields.map(([field, value]) => `${field}=${written(value)}`)].join(" "));
}

/** By `set/piece`. @param {string[]} only @param {Api.Pieces[]} sets */
function asCopies(only, sets) {
  const given = new Set(only);
  const numbered = new Map(only.map((entry) => /^(.*):(\d+)$/.exec(entry)).map((parts) => [parts?.[1], Number(parts?.[2])]));
  const copies = (/** @type {string} */ set, /** @type {string} */ key, /** @type {number} */ count) =>
    /** @type {[string, number]} */ ([key, given.has(set) || given.has(key) ? count : (numbered.get(key) ?? 0)]);
  return new Map(sets.flatMap((set) => set.pieces.map(({ id, count }) => copies(set.id, `${set.id}/${id}`, count))));
}

/** As `--only` takes them. @param {Map<string, number>} picked @param {Api.Pieces[]} sets */
function asOnly(picked, sets) {
  const isWhole = (/** @type {Api.Pieces} */ set) => set.pieces.every(({ id, count }) => picked.get(`${set.id}/${id}`) === count);
  const some = (/** @type {Api.Pieces} */ set) => set.pieces.map(({ id }) => `${set.id}/${id}`).filter((key) => picked.get(key)).map((key) => `${key}:${picked.get(key)}`);
  return sets.every(isWhole) ? [] : sets.filter((set) => set.pieces.length).flatMap((set) => (isWhole(set) ? set.id : some(set)));
}
