// @ts-check
// The step of confirming: how a table, pictures or a PDF are read, beside the cards that this gives.

import { h } from "../dom.js";
import { home } from "../home/memory.js";
import { notify } from "../notices.js";
import { face, heading, labelled, millimetres, nothing, waiting } from "../parts.js";
import { act } from "../saving.js";
import { ask } from "../server.js";
import { draw, go, link, state } from "../state.js";
import { language, t } from "../words.js";
import { menu, spoken } from "./controls.js";
import { decks, looks } from "./decks.js";
import { confirming, follow, forget, guessAgain } from "./memory.js";
import { pages } from "./pages.js";
import { pictures } from "./pictures.js";
import { table } from "./table.js";

/** @import { Guess, Step } from "./memory.js" */

export const READING = { title: "Source", isTranslated: true, show };
const BACKS = {
  "": "Find them for me",
  none: "There are none",
  duplex: "On every second page",
  following: "After each run of fronts",
  last: "On the last page",
  fold: "Beside their fronts, to fold",
};

/** @param {Api.AboutGame | null} game @param {Api.AboutApp} app */
function show(game, app) {
  follow();
  const { source, back, backs, answered } = confirming;
  const flags = [...(backs ? ["--backs", backs] : []), ...answered.flatMap(({ doubt, chosen }) => doubt.options[chosen].flags)];
  const { data: guess, errors, isFresh } = ask("guess", { batch: state.batch, source, back, flags, speaks: language() });
  if (!guess || guess.batch !== state.batch) return errors.length && isFresh ? unreadable(errors) : waiting(t("Your files are being read."));
  const step = { guess, reading: confirming.reading ?? guess.reading, title: confirming.title ?? (guess.title || home.title || t("My cards")) };
  const [doubt] = isFresh && !errors.length ? guess.doubts : [];
  const isSettled = (isFresh || confirming.reading !== null) && !doubt && !errors.length;
  const editor = { table, folder: pictures, pdf: pages }[guess.kind];
  return h(
    "div.confirm",
    {},
    h(
      "div.choosing",
      {},
      heading(t("Is this how your cards are meant?"), guess.reading.source.replace(/^\.$/, "")),
      whereFrom(guess),
      answered.map((one, index) => question(one.doubt, one.chosen, index)),
      doubt && question(doubt, -1, answered.length),
      errors.map(finding),
      h("div.parts", { inert: !isSettled }, editor?.(step), decks(step), guess.looks.length > 0 && looks(step)),
    ),
    outcome(step, isSettled, app.canWrite && (!guess.stored || Boolean(game?.isOwn))),
  );
}

/** @param {Api.Finding[]} errors */
function unreadable(errors) {
  const home = h("a.button", link({ game: "", screen: "home", batch: "" }), t("All games"));
  if (errors[0].code !== "no-cards") return h("section.narrow", {}, nothing(t("This cannot be opened"), "", home), errors.map(finding));
  return nothing(t("There are no cards in this"), t("Drop a spreadsheet, pictures or a PDF. A document can be saved as a PDF first."), home);
}

/** The choices from which the files are guessed anew. @param {Guess} guess */
function whereFrom({ kind, sources, reading, backFiles, back }) {
  const named = (/** @type {string} */ file) => /** @type {[string, string]} */ ([file, file === "." ? t("The pictures") : file]);
  const pick = (/** @type {string} */ label, /** @type {Parameters<typeof menu>[1]} */ options, /** @type {string} */ value, /** @type {string} */ key) =>
    labelled(t(label), menu(t(label), options, value, (chosen) => guessAgain({ [key]: chosen })));
  return h(
    "div.where",
    {},
    sources.length > 1 && pick("The cards are in", sources.map(named), reading.source, "source"),
    kind === "pdf" && backFiles.length > 0 && pick("The backs are in", [["none", t("The same file")], ...backFiles.map(named)], back || "none", "back"),
    kind === "pdf" && !back && pick("Backs", spoken(BACKS), confirming.backs, "backs"),
  );
}

/** @param {Api.Doubt} doubt @param {number} chosen @param {number} index among those that were asked */
function question(doubt, chosen, index) {
  const option = (/** @type {Api.Option} */ { label }, /** @type {number} */ number) => {
    const onchange = () => guessAgain({ answered: [...confirming.answered.slice(0, index), { doubt, chosen: number }] });
    return h("label.tick", {}, h("input", { type: "radio", name: `doubt ${index}`, checked: number === chosen, onchange }), h("span", { dir: "auto" }, label));
  };
  return h("fieldset.doubt.panel", { key: index, class: chosen < 0 && "open" }, h("legend", { dir: "auto" }, doubt.question), doubt.options.map(option));
}

/** The totals and the first cards, with the button that makes them so. @param {Step} step @param {boolean} isSettled @param {boolean} canWrite */
function outcome(step, isSettled, canWrite) {
  const { guess, reading, title } = step;
  const { data: made, errors, isFresh } = ask("cards", { batch: state.batch, reading, title });
  const totals = errors.length ? [] : (made?.decks ?? []);
  const sum = (/** @type {"cards" | "backs"} */ key) => totals.reduce((total, deck) => total + deck[key], 0);
  const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => ((confirming.title = event.target.value), draw());
  const isReady = isSettled && sum("cards") > 0 && !confirming.isMaking;
  const card = (/** @type {Api.Face[]} */ sides) => h("div.faces", {}, sides.map((side) => face(side, side.side === "back" ? t("Back") : t("Front"))));
  return h(
    "aside.outcome.panel",
    { "aria-busy": !isFresh },
    h("h2", { role: "status" }, made || errors.length ? t("Cards: $cards. With a back: $backs.", { cards: sum("cards"), backs: sum("backs") }) : t("One moment")),
    totals.map(({ name, cards, size }) => h("p.aside", { dir: "auto" }, `${name}: ${cards} · ${millimetres(size)}`)),
    canWrite && !guess.stored && labelled(t("Name of the game"), h("input", { value: title, oninput, dir: "auto" })),
    canWrite &&
      h("button.button.primary", { disabled: !isReady, "aria-busy": confirming.isMaking, onclick: () => make(step) }, guess.stored ? t("Save") : t("Make the game")),
    !isSettled && guess.doubts.length > 0 && h("p.aside", {}, t("Answer the question first.")),
    (errors.length ? errors : (made?.diagnostics ?? [])).slice(0, 3).map(finding),
    !errors.length && h("div.first", {}, made?.cards.map(card)),
  );
}

/** @param {Step} step */
async function make({ guess, reading, title }) {
  if (confirming.isMaking) return;
  confirming.isMaking = true;
  const made = guess.stored ? await act("reading", { reading, was: guess.stored }) : await act("start", { batch: state.batch, reading, title });
  confirming.isMaking = false;
  if (!made) return;
  forget();
  go({ ...("game" in made && { game: made.game }), screen: "print", batch: "" });
  if ("folder" in made) notify(t("Your game is in $folder", made));
}

/** Without its code and its hint, which are for the terminal. @param {Api.Finding} found */
function finding({ severity, message }) {
  return h("p.diagnostic", { class: severity, role: "alert", lang: "en" }, message);
}
