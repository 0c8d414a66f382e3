// @ts-check
// What the user's own choices can bring about.

import { diagnostics } from "../diagnostics.js";
import { h } from "../dom.js";
import { N_ } from "../words.js";

const OF_READING = ["no-pieces", "empty-table", "bad-grid", "unknown-part", "picture-shape", "bad-value", "blank-count", "no-header", "unknown-column"];

/** @type {Api.Finding} */
export const NO_CARDS = {
  ...{ severity: "error", code: "no-pieces", message: "no card has a copy", place: "", hint: "", piece: "", source: ["", ""] },
  sentence: N_("Nothing is a card now. Choose what should be printed."),
};

/** Such an error is mended here, and any other once the game is made. @param {Api.Finding} found */
export function isMendedHere({ severity, code, sentence }) {
  return severity === "error" && OF_READING.includes(code) && Boolean(sentence);
}

/** @param {Api.Finding[]} found */
export function problems(found) {
  return found.length > 0 && h("div", { role: "alert" }, diagnostics(found, { name: "reading", most: 3 }));
}
