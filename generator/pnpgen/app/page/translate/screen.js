// @ts-check
// Translating: the list of messages, the one that is being worked on, and where it is printed.

import { h } from "../dom.js";
import { choices, diagnostics, matches, nothing, readOnly, rowsNear, searchBox, waiting, worst } from "../parts.js";
import { shown } from "../saving.js";
import { ask, connection } from "../server.js";
import { set, state } from "../state.js";
import { N_, t } from "../words.js";
import { direction, partName, picker, startDialog, toolbar } from "./languages.js";
import { translating } from "./memory.js";
import { editor, proof } from "./message.js";

/** @import { Listed } from "./memory.js" */
/** @typedef {Api.Reads["messages"]["answer"]} Messages */

export const TRANSLATE = { title: N_("Translate"), edits: true, show, onKey };
const PAUSE = 700; // ms; going through the whole game would hold up the next keystroke

/** @param {Api.AboutGame} game @param {Api.AboutApp} app */
function show(game, app) {
  const targets = game.languages.slice(1);
  const lang = [state.into, state.lang, targets[0]].find((code) => targets.includes(code));
  const canEdit = app.canWrite && game.isOwn;
  translating.move = null;
  if (!lang) {
    const first = nothing(t("Translate this game"), t("Choose a language, and translate each text beside its card."), canEdit && picker(game));
    return [readOnly(game, app), first];
  }
  const { data, errors } = ask("messages", { lang }, PAUSE);
  const isThere = data !== null && data.language === lang;
  return h(
    "div.translate",
    // The language that is worked in is the one to print.
    { oninput: (/** @type {any} */ { target }) => !target.matches("select") && state.lang !== lang && set({ lang }) },
    readOnly(game, app),
    toolbar(targets, lang, isThere && data, canEdit),
    errors.length > 0 && connection.isUp && h("div.narrow.faults", {}, diagnostics(errors)),
    isThere ? workbench(data, canEdit) : !errors.length && waiting(t("The game is being laid out.")),
    state.starting && startDialog(game),
  );
}

/** @param {Messages} data @param {boolean} canEdit */
function workbench(data, canEdit) {
  const all = withLost(data.messages.map((message) => withDraft(message, data)), data);
  if (!all.length) return nothing(t("Nothing to translate"), t("This game prints no words."));
  const current = all.find(({ id }) => id === state.message) ?? all.find(({ state }) => state !== "translated") ?? all[0];
  if (current.id !== state.message) set({ message: current.id });
  openedIn(data).set(current.id, current);
  const isWanted = (/** @type {Listed} */ one) =>
    (!state.todo || needsWork(one)) && (!state.find || matches(state.find, `${one.source} ${one.texts.join(" ")} ${one.parts.map((part) => partName(part, data)).join(" ")}`));
  const listed = all.filter((one) => one === current || isWanted(one));
  const at = listed.indexOf(current);
  translating.move = (by, isWorth = () => true) => {
    const others = [...listed.slice(at + 1), ...listed.slice(0, at)];
    const next = (by > 0 ? others : others.reverse()).find(isWorth);
    if (next) set({ message: next.id });
    return next;
  };
  const { move } = translating;
  const dir = direction(data.language);
  const listRow = (/** @type {Listed} */ one) => (one === current ? row(one, true, dir) : (one.row ??= row(one, false, dir))); // kept, for speed
  const filters = [[false, t("All")], [true, `${t("To do")} · ${all.filter(needsWork).length}`]];
  return h(
    "div.bench",
    {},
    h(
      "nav.messages",
      { "aria-label": t("Texts") },
      h("div.filters", {}, searchBox(t("Search"), state.find, (/** @type {string} */ find) => set({ find })), choices(t("Show"), filters, state.todo, (/** @type {boolean} */ todo) => set({ todo }))),
      h(
        "div.rows",
        {},
        rowsNear(listed, at, listRow, (/** @type {Listed} */ { id }) => set({ message: id })),
        !all.some(isWanted) && h("p.aside.further", {}, state.find ? t("No text has these words.") : t("Nothing is left to do.")),
      ),
    ),
    h("div.work", {}, editor(current, data, canEdit, () => move(1, needsWork) ?? move(1)), diagnostics(data.diagnostics, { name: "game", most: 2 })),
    proof(current, data.language),
  );
}

/** @param {Messages} data */
function openedIn({ language }) {
  return (translating.opened[language] ??= new Map());
}

/** One that is open, or was typed in here, stays in the list when its source changes. @param {Listed[]} messages @param {Messages} data */
function withLost(messages, data) {
  const there = new Set(messages.map(({ id }) => id));
  const lost = [...openedIn(data).values()].filter(({ id }) => !there.has(id));
  const kept = lost.map((one) => withDraft({ ...one, isGone: true, target: undefined, pieces: [], problems: [] }, data));
  return [...kept.filter(({ id, draft }) => id === state.message || draft.name), ...messages];
}

/**
 * As it was typed, which the list may not have caught up with. One that is not saved is not done.
 * @param {Api.Message & Partial<Listed>} message @param {Messages} data @returns {Listed}
 */
function withDraft(message, { language: lang, revision }) {
  const { context, source, plural, numbers, held } = message;
  const about = { lang, context, source, plural, forms: numbers.length };
  // What the file holds for a lost one is known only from the answers to its edits.
  const target = (message.target ??= { route: "translation", about, label: source, holds: held, revision: message.isGone ? 0 : revision });
  const draft = shown(target);
  if (!draft.name) return Object.assign(message, { target, draft });
  const typed = { texts: numbers.map((_, form) => draft.value.texts[form] ?? ""), fuzzy: draft.value.fuzzy };
  const ahead = draft.savedIn > revision && { state: draft.errors.length ? "unsaved" : progressOf(typed), problems: [] };
  return { ...message, row: undefined, target, draft, ...typed, ...ahead };
}

/** @param {Api.Wording} wording */
function progressOf({ texts, fuzzy }) {
  if (!texts.some((text) => text.trim())) return "missing";
  return fuzzy || texts.includes("") ? "fuzzy" : "translated";
}

/** @param {Listed} message */
function needsWork({ state, problems }) {
  return state !== "translated" || problems.length > 0;
}

/** @param {Listed} message @param {boolean} isCurrent @param {string} dir of its translation */
function row({ id, source, texts, state: progress, problems }, isCurrent, dir) {
  const tone = worst(problems) ?? { unsaved: "error", missing: "missing", fuzzy: "warning", translated: "holds" }[progress];
  const title = { unsaved: t("Not saved"), missing: t("Not translated") }[progress] ?? (tone === "holds" ? t("Translated") : t("Needs work"));
  return h(
    "button.row",
    {
      key: `${id} ${isCurrent}`,
      "aria-current": isCurrent,
      tabindex: -1,
      onclick: () => set({ message: id }),
      made: isCurrent && ((/** @type {Element} */ node) => node.scrollIntoView({ block: "nearest" })),
    },
    h("span.dot", { class: tone, title, role: "img", "aria-label": title }),
    h("span.pair", {}, h("span", { dir: "auto" }, source), h("span.aside", { dir: texts[0] ? dir : "auto" }, texts[0] || "—")),
  );
}

/** @param {KeyboardEvent & { target: Element }} event */
function onKey({ key, altKey, ctrlKey, metaKey, target }) {
  const { move } = translating;
  const by = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!by || !move || target.closest("select, dialog")) return false;
  if (ctrlKey || metaKey) move(by, needsWork);
  else if (altKey || !target.closest("textarea")) move(by);
  else return false;
  return true;
}
