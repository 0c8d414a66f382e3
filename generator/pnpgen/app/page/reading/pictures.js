// @ts-check
// A folder's pictures, with a role and copies under each.

import { h } from "../dom.js";
import { labelled, limited, menu } from "../parts.js";
import { N_, t } from "../words.js";
import { addDeck, deckMenu, numberBox, spoken, thumbnail } from "./controls.js";
import { change } from "./memory.js";

/** @import { Step } from "./memory.js" */

const ROLES = { front: N_("A card"), "deck-back": N_("The back of a deck"), back: N_("The back of one card"), "left-out": N_("Left out") };
const AT_FIRST = 120;

/** @param {Step} step */
export function pictures(step) {
  const [first, more] = limited("pictures", step.reading.pictures, AT_FIRST);
  return h("section", { key: "pictures" }, h("div.tiles", {}, first.map((/** @type {Api.Picture} */ one, /** @type {number} */ index) => tile(step, one, index))), more);
}

/** Whose back it is. A card or a deck has only one. @param {Api.Picture} picture */
function owner({ role, deck, of }) {
  return { back: `card ${of}`, "deck-back": `deck ${deck}` }[role];
}

/** @param {Step} step @param {Api.Picture} picture @param {number} index */
function tile(step, { file, role, deck, of, copies }, index) {
  const { reading } = step;
  const set = (/** @type {(copy: Api.Reading) => Partial<Api.Picture>} */ values) =>
    change(step, (copy) => {
      const picture = Object.assign(copy.pictures[index], values(copy));
      for (const other of copy.pictures) if (other !== picture && owner(other) && owner(other) === owner(picture)) other.role = "left-out";
    });
  const fronts = reading.pictures.filter((other) => other.role === "front" && other.file !== file);
  const before = reading.pictures.slice(0, index).findLast((other) => other.role === "front") ?? fronts[0];
  const choose = (/** @type {string} */ role) =>
    set((copy) => ({ role, of: role === "back" ? (before?.file ?? "") : "", deck: role === "front" ? deck || before?.deck || addDeck(copy, t("deck"), "") : copy.decks.length > 1 ? deck : "" }));
  const about = (/** @type {string} */ label) => `${t(label)}: ${file}`;
  const name = file.split("/").at(-1);
  return h(
    "figure.tile.panel",
    { key: file, class: role },
    h("div.shown", {}, thumbnail(file, 0, 300)),
    h("figcaption", { title: file, dir: "auto" }, name),
    menu(t("What $name is", { name: file }), spoken(ROLES), role, choose),
    role === "back" && menu(about(N_("The back of")), fronts.map((front) => [front.file, front.file]), of, (front) => set(() => ({ of: front }))),
    role === "deck-back" && reading.decks.length > 1 && menu(about("Deck"), [["", t("All decks")], ...reading.decks.map(({ name }) => /** @type {[string, string]} */ ([name, name]))], deck, (name) => set(() => ({ deck: name }))),
    role === "front" &&
      h(
        "div.pair",
        {},
        labelled(t("Copies"), numberBox(about("Copies"), copies, { min: 0, max: 10000, step: 1 }, (number) => set(() => ({ copies: number })))),
        labelled(t("Deck"), deckMenu(about("Deck"), reading, deck, (named) => set((copy) => ({ deck: named(copy) })))),
      ),
  );
}
