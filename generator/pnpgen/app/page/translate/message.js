// One message: its source, the fields for its translation, and the piece that it is printed on.

import { h } from "../dom.js";
import { banner, diagnostics, face, iconButton, labelled, withCode } from "../parts.js";
import { edit, endGesture } from "../saving.js";
import { ask } from "../server.js";
import { draw } from "../state.js";
import { savedField, unsaved } from "../unsaved.js";
import { languageName } from "../words.js";
import { translating } from "./memory.js";

// Icons and placeholders, but not the tags of a text's own style.
const KEPT = /(<(?!\/|(?:b|i|u|s|br|li|hr|sup|sub)>)[\w:-]+>|\$\{(?!plural )[^{}]+\}|\$\w+)/;
const LARGE = 110; // mm; a page or a board needs all the room

export function editor(message, { language }, canEdit, next) {
  const { id, target, context, source, plural, numbers, texts, fuzzy, previous, notes, tokens, draft } = message;
  const save = (changes) => edit(target, { texts, fuzzy: false, ...changes });
  const done = () => (fuzzy && canEdit && texts.every(Boolean) && save({}), endGesture(), next());
  const problems = liveProof(message, language).problems;
  const field = (text, form) => {
    const attributes = {
      value: text,
      rows: 2,
      lang: language.replace("_", "-"),
      dir: "auto",
      readonly: !canEdit,
      ...savedField(draft),
      "aria-invalid": draft.errors.length > 0 || problems.some(({ severity }) => severity === "error"),
      oninput: (event) => save({ texts: texts.with(form, event.target.value) }),
      onkeydown: (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && (event.preventDefault(), done()),
      made: (node) => form === 0 && !document.activeElement.matches("[type=search]") && node.focus({ preventScroll: true }),
    };
    return labelled(languageName(language) + (plural ? `, as for ${numbers[form]}` : ""), h("textarea", attributes));
  };
  const chip = (token) => {
    const isLost = texts.some((text) => text && !text.includes(token)) && problems.some((one) => one.code === "translation-markup");
    const onmousedown = (event) => event.preventDefault(); // the field keeps its cursor
    const title = isLost ? "This is missing: click to put it in" : "Put it in";
    return h("button.token", { class: isLost && "error", disabled: !canEdit, title, onmousedown, onclick: () => put(token) }, token);
  };
  return h(
    "section.message-editor.panel",
    { key: id },
    message.isGone && banner("The game no longer has this text. Its translation stays in the catalogue, for a text that takes its place."),
    h("p.aside", {}, ["Source", context && `(${context})`].filter(Boolean).join(" ")),
    [source, plural].filter(Boolean).map((text) => h("p.source", { dir: "auto" }, marked(text))),
    previous && fuzzy && h("p.aside", {}, "It was translated when it said: ", h("q", { dir: "auto" }, previous)),
    texts.map(field),
    tokens.length > 0 && h("div.actions", {}, tokens.map(chip)),
    unsaved(draft, target),
    diagnostics(problems, { name: id, most: 3 }),
    h(
      "div.actions",
      {},
      h("button.button.primary", { onclick: done }, fuzzy && canEdit ? "It is right; next" : "Next"),
      h("button.button", { disabled: !canEdit, onclick: () => save({ texts: numbers.map((n) => (plural && n !== "1" ? plural : source)) }) }, "Copy the source"),
      h("label.tick", {}, h("input", { type: "checkbox", checked: fuzzy, disabled: !canEdit, onchange: () => save({ fuzzy: !fuzzy }) }), "Needs work"),
    ),
    h("p.aside.notes", {}, withCode(notes)),
    h("p.aside.keys", {}, shortcut("Enter", "next to do"), shortcut("Shift Enter", "new line"), shortcut("Alt ↑ ↓", "previous, next"), shortcut("Ctrl ↓", "skip")),
  );
}

export function proof(message, language) {
  const { source, faces, isKnown, problems } = liveProof(message, language);
  const { pieces, reach } = message;
  // Of a piece's sides, those that the translation changes.
  const changed = faces.map((_, index) => index).filter((index) => faces[index].picture !== source[index]?.picture);
  const sides = changed.length ? changed : faces.length ? [0] : [];
  const turn = (by) => () => ((translating.shownPiece.index = (translating.shownPiece.index + by + pieces.length) % pieces.length), draw());
  const figure = (kind, one, label) => one && h(`figure.${kind}`, { class: one.size[0] > LARGE && "large-face", "--across": one.size[0] / one.size[1] }, face(one, label), h("figcaption.aside", {}, label));
  return h(
    "aside.proof",
    { class: problems.some(({ code }) => code === "text-overflow") && "overflows" },
    sides.slice(0, 2).map((side) => h("div.both", {}, figure("translated", faces[side], languageName(language)), figure("original", source[side], "Source"))),
    isKnown && !sides.length && h("p.aside", {}, "This is on no piece, and on no page of the rulebook."),
    pieces.length > 1 &&
      h("div.actions", {}, iconButton("left", "Previous piece", turn(-1)), h("span.aside", {}, `${translating.shownPiece.index + 1} of ${reach} pieces`), iconButton("right", "Next piece", turn(1))),
  );
}

/** The last answer about this message. The rulebook takes longer, so it waits for a pause. */
function liveProof({ id, context, source, pieces, problems }, lang) {
  if (translating.shownPiece.id !== id) {
    const faulty = pieces.indexOf(problems.find((one) => one.piece)?.piece);
    translating.shownPiece = { id, index: Math.max(faulty, 0) };
  }
  const piece = pieces[translating.shownPiece.index] ?? "";
  const { data } = ask("proof", { lang, id, piece, context, source }, piece ? 0 : 200);
  const isKnown = data?.id === id;
  return { source: data?.source ?? [], faces: data?.faces ?? [], isKnown, problems: isKnown ? data.problems : problems };
}

function marked(text) {
  return text.split(KEPT).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

function put(token) {
  const field = document.activeElement.closest("textarea") ?? document.querySelector(".message-editor textarea");
  field.focus();
  field.setRangeText(token, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input"));
}

function shortcut(keys, meaning) {
  return h("span", {}, h("kbd", {}, keys), ` ${meaning}`);
}
