// @ts-check
// What the user's own choices can bring about, in the language of the page.

import { h } from "../dom.js";
import { N_, t } from "../words.js";

/** @type {[RegExp, string][]} each is tried on a finding's code and message */
const SENTENCES = [
  [/^(no-pieces|empty-table)/, N_("Nothing is a card now. Choose what should be printed.")],
  [/^bad-grid .* run off page (?<number>\d+)/, N_("The cuts run off page $number. Move them, or make them fewer or smaller.")],
  [/^bad-grid .* page (?<number>\d+) .* halves/, N_("Page $number does not fold into equal halves. Change where its fronts are, its folds or its cuts.")],
  [/^bad-grid .* finds no backs/, N_("No backs were found that way. Choose another.")],
  [/^bad-grid .*?(?<name>'.*') (has .* pages of backs|does not fit)/, N_("The backs in $name do not fit these cards.")],
  [/^unknown-part .*page/, N_("Say which pages these are the backs of, by numbers that the PDF has, such as 1, 3-5.")],
  [/^picture-shape/, N_("Some cards have another shape than the chosen size.")],
  [/^bad-value (?<name>'.*') is one card's back/, N_("Choose the card whose back $name is.")],
  [/^bad-value .* number of copies.* found (?<text>.*)/, N_("$text is not a number of copies. Choose another column for them, or untick its row.")],
  [/^blank-count/, N_("A row with no number of copies is printed once.")],
  [/^no-header row (?<number>\d+)/, N_("Row $number is empty, so it cannot hold the headers.")],
  [/^no-header .* each column/, N_("This table seems to have a card in each column. Turn it in your spreadsheet program (Paste Special, Transpose), so that each row is a card.")],
  [/^unknown-column .* what (?<name>'.*') translates/, N_("Choose the column that $name translates.")],
  [/^missing-file .* not found: (?<names>.*?)(?: and \d+ more)?$/, N_("Some pictures were not found, such as $names. Drop them together with the table.")],
];

/** Without its code and its hint, which are for the terminal. @param {Pick<Api.Finding, "severity" | "code" | "message">} found */
export function sentence({ code, message }) {
  for (const [pattern, english] of SENTENCES) {
    const match = pattern.exec(`${code} ${message}`);
    if (match) return t(english, match.groups);
  }
  return message;
}

/** Such an error is mended here, and any other once the game is made. @param {Api.Finding} found */
export function isMendedHere(found) {
  return found.severity === "error" && sentence(found) !== found.message;
}

/** The first few of different kinds. @param {Pick<Api.Finding, "severity" | "code" | "message">[]} found */
export function problems(found) {
  return found
    .filter(({ code }, index) => found.findIndex((other) => other.code === code) === index)
    .slice(0, 3)
    .map((one) => h("p.diagnostic", { class: one.severity, role: "alert", lang: sentence(one) === one.message && "en" }, sentence(one)));
}
