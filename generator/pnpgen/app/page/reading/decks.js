// @ts-check
// Each deck's name, size and back, and the looks that a table's cards can have.

import { h } from "../dom.js";
import { face, labelled, menu, millimetres } from "../parts.js";
import { ask } from "../server.js";
import { state } from "../state.js";
import { N_, t } from "../words.js";
import { numberBox } from "./controls.js";
import { change } from "./memory.js";

/** @import { Step } from "./memory.js" */

const LENGTH = { min: 5, max: 2000 };

/** @param {Step} step */
export function decks(step) {
  return h("section", { key: "decks" }, h("h3", {}, t("Decks")), step.reading.decks.map((deck, index) => deckRow(step, deck, index)));
}

/** The user's first card in each. @param {Step} step */
export function looks(step) {
  const { reading, guess, title } = step;
  const { data } = ask("looks", { batch: state.batch, reading: { ...reading, template: "" }, title }, 600);
  const look = (/** @type {string} */ name) =>
    h(
      "button.look",
      { key: name, "aria-pressed": name === reading.template, "aria-label": name, onclick: () => change(step, (copy) => (copy.template = name)) },
      h("span.faces", {}, data?.looks[name]?.map((side) => face(side, ""))),
    );
  return h("section", { key: "looks" }, h("h3", {}, t("Look")), h("div.looks", {}, guess.looks.map(look)));
}

/** @param {Step} step @param {Api.Deck} deck @param {number} index */
function deckRow(step, { name, size, bleed, back }, index) {
  const { kind, sizes, backFiles } = step.guess;
  const set = (/** @type {Partial<Api.Deck>} */ values) => change(step, (copy) => Object.assign(copy.decks[index], values));
  const about = (/** @type {string} */ label) => `${t(label)}: ${name}`;
  /** @type {[string, string][]} */
  const known = Object.entries(sizes).map(([preset, lengths]) => [String(lengths), `${millimetres(lengths)} (${preset})`]);
  if (size && !known.some(([value]) => value === String(size))) known.unshift([String(size), millimetres(size)]);
  if (kind === "pdf" || !size) known.unshift(["", kind === "pdf" ? t("As they are cut") : millimetres(sizes.poker)]);
  const resize = (/** @type {string} */ value) => set({ size: value ? /** @type {[number, number]} */ (value.split(",").map(Number)) : null });
  const length = (/** @type {string} */ label, /** @type {number} */ axis) =>
    size && labelled(`${t(label)} (mm)`, numberBox(about(label), size[axis], LENGTH, (mm) => resize(String(size.with(axis, mm)))));
  /** @type {[string, string][]} */
  const backs = [["", t("None")], ...[...new Set([back, ...backFiles])].filter((file) => file && file !== "auto").map((file) => /** @type {[string, string]} */ ([file, file]))];
  if (kind === "table") backs.splice(1, 0, ["auto", t("With the deck’s name")]);
  const onchange = (/** @type {{ target: HTMLInputElement }} */ event) => change(step, (copy) => rename(copy, name, event.target.value.trim()));
  return h(
    "div.deck",
    { key: index },
    labelled(t("Name"), h("input", { ...(document.activeElement?.getAttribute("aria-label") !== about("Name") && { value: name }), onchange, dir: "auto", "aria-label": about("Name") })),
    labelled(t("Size"), menu(about("Size"), known, String(size ?? ""), resize)),
    length(N_("Card width"), 0),
    length(N_("Card height"), 1),
    kind === "folder" && labelled(`${t("Spare edge")} (mm)`, numberBox(about("Spare edge"), bleed, { min: 0, max: 20 }, (mm) => set({ bleed: mm }))),
    kind === "table" && labelled(t("Back"), menu(about("Back"), backs, back, (file) => set({ back: file }))),
  );
}

/** With the name of another deck, the two become one. @param {Api.Reading} reading @param {string} old @param {string} name */
function rename(reading, old, name) {
  if (!name) return;
  for (const part of [...reading.tabs, ...reading.pictures, ...reading.pages]) if (part.deck === old) part.deck = name;
  const deck = reading.decks.find((one) => one.name === old);
  if (deck && !reading.decks.some((one) => one.name === name)) deck.name = name;
}
