// @ts-check
// The small controls that the parts of this screen share.

import { h } from "../dom.js";
import { menu } from "../parts.js";
import { address } from "../server.js";
import { state } from "../state.js";
import { t } from "../words.js";

const NEW_DECK = "\n";

/** @param {Record<string, string>} english by value @returns {[string, string][]} */
export function spoken(english) {
  return Object.entries(english).map(([value, words]) => [value, t(words)]);
}

/**
 * It takes each number as it is typed, and leaves a half-typed one alone.
 * @param {string} label @param {number} value @param {{ min: number, max: number, step?: number }} limits @param {(value: number) => void} take
 */
export function numberBox(label, value, limits, take) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.value && target.validity.valid && take(Number(target.value));
  const typed = document.activeElement?.getAttribute("aria-label") === label;
  return h("input", { type: "number", step: "any", ...limits, ...(!typed && { value: Number(value.toFixed(2)) }), oninput, "aria-label": label });
}

/** @param {string} label @param {Api.Reading} reading @param {string} deck @param {(name: (copy: Api.Reading) => string) => void} choose */
export function deckMenu(label, { decks }, deck, choose) {
  /** @type {[string, string][]} */
  const options = [...decks.map(({ name }) => /** @type {[string, string]} */ ([name, name])), [NEW_DECK, t("A new deck")]];
  return menu(label, options, deck, (name) => choose((copy) => (name === NEW_DECK ? addDeck(copy, t("deck"), deck) : name)));
}

/** It is like another, but for its back. It gives the name. @param {Api.Reading} reading @param {string} stem @param {string} like */
export function addDeck({ decks }, stem, like) {
  let name = stem;
  for (let number = 2; decks.some((deck) => deck.name === name); number += 1) name = `${stem}-${number}`;
  const { size = null, bleed = 0 } = decks.find((deck) => deck.name === like) ?? {};
  decks.push({ name, size, bleed, back: "" });
  return name;
}

/** Of a picture, or of a PDF's page. @param {string} file @param {number} page @param {number} pixels */
export function thumbnail(file, page, pixels) {
  return h("img", { src: address("thumbnail", { batch: state.batch, file, page, pixels }), alt: "", loading: "lazy", draggable: "false" });
}
