// Translating: the list of messages, the one that is being worked on, and where it is printed.

import { h } from "../dom.js";
import { choices, diagnostics, matches, nothing, readOnly, rowsNear, searchBox, waiting, worst } from "../parts.js";
import { shown } from "../saving.js";
import { ask } from "../server.js";
import { declare, set, state } from "../state.js";
import { startDialog, startForm, toolbar } from "./languages.js";
import { editor, proof } from "./message.js";

export const TRANSLATE = { title: "Translate", edits: true, show, onKey };
const PAUSE = 700; // ms; going through the whole game would hold up the next keystroke
let move = null;
let worked = { on: "", messages: new Map() }; // those that were opened here, since the game may lose them

declare({ into: "", message: "", find: "", todo: false, starting: false });

function show(game, app) {
  const targets = game.languages.slice(1);
  const lang = [state.into, state.lang, targets[0]].find((code) => targets.includes(code));
  const canEdit = app.canWrite && game.isOwn;
  move = null;
  if (!lang) {
    const first = nothing("Translate this game", "Choose a language, and translate each text beside its card.", canEdit && startForm());
    return [readOnly(game, app), first];
  }
  const { data, errors } = ask("messages", { lang }, PAUSE);
  const isThere = data?.language === lang;
  return h(
    "div.translate",
    {},
    readOnly(game, app),
    toolbar(targets, lang, isThere && data, canEdit),
    errors.length > 0 && h("div.narrow.faults", {}, diagnostics(errors)),
    isThere ? workbench(data, canEdit) : !errors.length && waiting("The game is being laid out."),
    state.starting && startDialog(),
  );
}

function workbench(data, canEdit) {
  const all = withLost(data.messages.map((message) => withDraft(message, data)), data);
  if (!all.length) return nothing("Nothing to translate", "This game prints no words.");
  const current = all.find(({ id }) => id === state.message) ?? all.find(({ state }) => state !== "translated") ?? all[0];
  if (current.id !== state.message) set({ message: current.id });
  worked.messages.set(current.id, current);
  const isWanted = (one) =>
    (!state.todo || needsWork(one)) && (!state.find || matches(state.find, `${one.source} ${one.texts.join(" ")} ${one.part}`));
  const listed = all.filter((one) => one === current || isWanted(one));
  const at = listed.indexOf(current);
  move = (by, isWorth = () => true) => {
    const others = [...listed.slice(at + 1), ...listed.slice(0, at)];
    const next = (by > 0 ? others : others.reverse()).find(isWorth);
    if (next) set({ message: next.id });
    return next;
  };
  const listRow = (one) => (one === current ? row(one, true) : (one.row ??= row(one, false))); // kept, for speed
  const filters = [[false, "All"], [true, `To do · ${all.filter(needsWork).length}`]];
  return h(
    "div.bench",
    {},
    h(
      "nav.messages",
      { "aria-label": "Messages" },
      h("div.filters", {}, searchBox("Search", state.find, (find) => set({ find })), choices("Show", filters, state.todo, (todo) => set({ todo }))),
      h(
        "div.rows",
        {},
        rowsNear(listed, at, listRow, ({ id }) => set({ message: id })),
        !all.some(isWanted) && h("p.aside.further", {}, state.find ? "No message has these words." : "Nothing is left to do."),
      ),
    ),
    h("div.work", {}, editor(current, data, canEdit, () => move(1, needsWork) ?? move(1)), diagnostics(data.diagnostics, { name: "game", most: 2 })),
    proof(current, data.language),
  );
}

/** A message that is open, or was typed in here, stays in the list when its source changes. */
function withLost(messages, data) {
  const on = `${state.game} ${data.language}`;
  if (worked.on !== on) worked = { on, messages: new Map() };
  const there = new Set(messages.map(({ id }) => id));
  const lost = [...worked.messages.values()].filter(({ id }) => !there.has(id));
  const kept = lost.map((one) => withDraft({ ...one, isGone: true, target: null, pieces: [], problems: [] }, data));
  return [...kept.filter(({ id, draft }) => id === state.message || draft.target), ...messages];
}

/** As it was typed, which the list may not have caught up with. One that is not saved is not done. */
function withDraft(message, { language: lang, revision }) {
  const { context, source, plural, numbers, held } = message;
  const about = { lang, context, source, plural, forms: numbers.length };
  // What the file holds for a lost one is known only from the answers to its edits.
  message.target ??= { route: "translation", about, label: source, holds: held, revision: message.isGone ? 0 : revision };
  const draft = shown(message.target);
  if (!draft.target) return Object.assign(message, { draft });
  const typed = { texts: numbers.map((_, form) => draft.value.texts[form] ?? ""), fuzzy: draft.value.fuzzy };
  const ahead = draft.savedIn > revision && { state: draft.errors.length ? "unsaved" : progressOf(typed), problems: [] };
  return { ...message, row: null, draft, ...typed, ...ahead };
}

function progressOf({ texts, fuzzy }) {
  if (!texts.some((text) => text.trim())) return "missing";
  return fuzzy || texts.includes("") ? "fuzzy" : "translated";
}

function needsWork({ state, problems }) {
  return state !== "translated" || problems.length > 0;
}

function row({ id, source, texts, state: progress, problems }, isCurrent) {
  const tone = worst(problems) ?? { unsaved: "error", missing: "missing", fuzzy: "warning", translated: "holds" }[progress];
  const title = problems[0]?.message ?? { unsaved: "Not saved", missing: "Not translated", fuzzy: "Needs work", translated: "Translated" }[progress];
  return h(
    "button.row",
    {
      key: `${id} ${isCurrent}`,
      "aria-current": isCurrent,
      tabindex: -1,
      onclick: () => set({ message: id }),
      made: isCurrent && ((node) => node.scrollIntoView({ block: "nearest" })),
    },
    h("span.dot", { class: tone, title, role: "img", "aria-label": title }),
    h("span.pair", {}, h("span", { dir: "auto" }, source), h("span.aside", { dir: "auto" }, texts[0] || "—")),
  );
}

function onKey({ key, altKey, ctrlKey, metaKey, target }) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!by || !move || target.closest("select, dialog")) return false;
  if (ctrlKey || metaKey) move(by, needsWork);
  else if (altKey || !target.closest("textarea")) move(by);
  else return false;
  return true;
}
