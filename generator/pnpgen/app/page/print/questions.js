// @ts-check
// What the user is asked before printing, and the options of `build` that the answers mean.

import { h } from "../dom.js";
import { choices, filePicker, millimetres } from "../parts.js";
import { act } from "../saving.js";
import { askAgain } from "../server.js";
import { state } from "../state.js";
import { languageName, N_, t } from "../words.js";
import { ownPrinter, printerControl } from "./calibration.js";
import { numberField, question, tick } from "./fields.js";
import { apply, BUILD, lines } from "./memory.js";
import { whichPieces } from "./picker.js";

/** @typedef {Api.Printing & { only: string[], paper: string, sides: string }} Asked */

const PAPERS = { a4: "A4", letter: "US Letter", a3: "A3", legal: "US Legal" };
const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/i;
const SIDES = {
  duplex: [N_("It prints on both sides"), N_("by itself")],
  manual: [N_("I can feed the sheets again"), N_("first all fronts, then all backs")],
  fold: [N_("One side only, and I fold"), N_("the backs always fit, but it takes more paper")],
  fronts: [N_("One side only, without backs"), N_("good for cards in sleeves")],
};

/** Of every screen that shows sheets. @param {Api.AboutApp} app @returns {string} */
export function chosenPaper(app) {
  return state.paper || app.paper || ownPrinter()?.paper || (USES_LETTER.test(navigator.language) ? "letter" : "a4");
}

/**
 * @param {Api.AboutGame} game @param {Api.AboutApp} app @param {{ name: string, flip?: string }} printer
 * @param {Api.Downloaded[]} downloads @returns {Asked}
 */
export function flags(game, app, printer, downloads) {
  return {
    ...Object.fromEntries(Object.keys(BUILD).map((name) => [name, state[name]])),
    ...edition(game),
    only: lines(state.only),
    changed_since: downloads.find(({ id }) => id === state.changed_since)?.id ?? "",
    paper: chosenPaper(app),
    sides: state.sides,
    printer: printer.name,
    flip: state.flip || printer.flip || "long",
    reverse_backs: state.sides === "manual" && state.reverse_backs,
    skew: state.skew ? Number(state.skew) : null,
  };
}

/** @param {Api.AboutGame} game */
export function edition(game) {
  return {
    lang: [state.lang, game.language].find((code) => game.languages.includes(code)) ?? game.languages[0],
    variant: game.variants.includes(state.variant) ? state.variant : "",
  };
}

/** @param {Api.AboutGame} game @param {Api.AboutApp} app @param {Api.Plan | null} plan @param {Asked} asked @param {Api.Downloaded[]} downloads */
export function questions(game, app, plan, asked, downloads) {
  const sets = plan?.components ?? [];
  const has = (/** @type {string} */ kind) => sets.some((one) => one.kind === kind);
  /** @param {string} label @param {keyof Asked} option @param {string[][]} options @param {object} also that a new answer sets */
  const pick = (label, option, options, also = {}) =>
    question(label, option, choices(label, options, asked[option], (/** @type {string} */ chosen) => apply({ ...also, [option]: chosen })));
  const ownPaper = asked.paper in PAPERS ? [] : [[asked.paper, plan ? millimetres(plan.paper) : asked.paper]];
  const variants = [["", t("The whole game")], ...Object.entries(game.variantTitles)];
  return [
    game.languages.length > 1 && pick(t("Language"), "lang", game.languages.map((code) => [code, languageName(code)])),
    variants.length > 1 && pick(t("Variant"), "variant", variants, { only: [] }),
    whichPieces(sets, asked, downloads),
    pick(t("Paper"), "paper", [...Object.entries(PAPERS), ...ownPaper]),
    question(t("What can your printer do?"), "sides", Object.entries(SIDES).map((entry) => side(entry, asked))),
    h("div", { key: "printer", "data-option": "printer" }, printerControl()),
    pick(t("Ink"), "ink", [["full", t("Full colour")], ["low", t("Save ink")]]),
    question(
      t("Cutting"),
      "",
      tick(t("Draw a line along every cut"), "cut_lines", "full"),
      has("token") && tick(t("Square tokens, which are quicker to cut"), "square_tokens"),
      tick(t("Spare colour around each piece"), "bleed", 2),
      has("box") && tick(t("A box for cards in sleeves"), "sleeves"),
    ),
    rareQuestions(app, plan, asked, has("box")),
  ];
}

/** They are unfolded if one has an answer, which may have come from elsewhere. @param {Api.AboutApp} app @param {Api.Plan | null} plan @param {Asked} asked @param {boolean} hasBox */
function rareQuestions(app, plan, asked, hasBox) {
  /** @param {string} option @param {string[]} values @param {string} joint @param {string[]} labels @param {[number, number]} range */
  const pair = (option, values, joint, labels, range) =>
    labels.map((label, index) => {
      const change = (/** @type {string} */ typed) => {
        const both = values.with(index, typed);
        apply({ [option]: (option === "paper" ? both.every(Boolean) : both.some(Boolean)) ? both.map(Number).join(joint) : null });
      };
      return numberField(label, option, range, { value: values[index], change });
    });
  const take = async (/** @type {File[]} */ [file]) => {
    const record = await act("record", { lang: asked.lang, variant: asked.variant, name: file.name }, file);
    if (record) await askAgain("earlier").then(() => apply({ changed_since: record.id }));
  };
  const size = /^([\d.]+)x([\d.]+)$/.exec(asked.paper)?.slice(1) ?? plan?.paper.map(String);
  const isInUse = ["margin", "offset", "skew", "card_thickness", "draft"].some((name) => state[name]);
  return h(
    "details.rare",
    { made: (/** @type {HTMLDetailsElement} */ node) => (node.open = isInUse), class: isInUse && "in-use" },
    h("summary", {}, t("More settings")),
    h(
      "div.fields",
      {},
      size && pair("paper", size, "x", [t("Paper width, in mm"), t("Paper height, in mm")], [30, 5000]),
      numberField(t("Blank edge of the paper, in mm"), "margin", [0, 500]),
      numberField(t("Spare colour, in mm"), "bleed", [0, 20]),
      pair("offset", (state.offset || ",").split(","), ",", [t("Move the backs right, in mm"), t("Move the backs down, in mm")], [-20, 20]),
      numberField(t("Turn the backs clockwise, in degrees"), "skew", [-5, 5]),
      hasBox && numberField(t("Thickness of a card, in mm"), "card_thickness", [0.01, 5]),
    ),
    tick(t("Mark the print as a draft"), "draft"),
    app.canWrite && h("div", { "data-option": "changed_since" }, filePicker(t("Compare with the record of an earlier print"), { accept: ".json" }, take)),
  );
}

/** @param {[string, string[]]} way @param {Asked} asked */
function side([value, [label, about]], asked) {
  const isChosen = value === asked.sides;
  const edges = [["long", t("Long edge")], ["short", t("Short edge")]];
  const flip = choices(t("The sheet turns over its"), edges, asked.flip, (/** @type {string} */ flip) => apply({ flip }));
  return h(
    "div.way",
    { key: value, class: isChosen && "chosen" },
    h(
      "label.tick",
      {},
      h("input", { type: "radio", name: "sides", checked: isChosen, onchange: () => apply({ sides: value }) }),
      h("span", {}, t(label), h("span.aside", {}, t(about))),
    ),
    isChosen && ["duplex", "manual"].includes(value) && h("div", { "data-option": "flip" }, flip),
    isChosen && value === "manual" && tick(t("The last sheet goes back in first"), "reverse_backs"),
  );
}
