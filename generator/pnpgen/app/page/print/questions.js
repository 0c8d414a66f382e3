// What the user is asked before printing, and the flags of `pnpgen build` that the answers mean.

import { h } from "../dom.js";
import { choices } from "../parts.js";
import { set, state } from "../state.js";
import { languageName, N_, t } from "../words.js";
import { printerControl } from "./calibration.js";
import { apply, lines } from "./memory.js";

const PAPERS = { a4: "A4", letter: "US Letter", a3: "A3", legal: "US Legal" };
const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/i;
const SIDES = {
  duplex: [N_("It prints on both sides"), N_("by itself")],
  manual: [N_("I can feed the sheets again"), N_("first all fronts, then all backs")],
  fold: [N_("One side only, and I fold"), N_("the backs always fit, but it takes more paper")],
  fronts: [N_("One side only, without backs"), N_("good for cards in sleeves")],
};

export function flags(game, app, printer) {
  return {
    lang: [state.lang, game.language].find((code) => game.languages.includes(code)) ?? game.languages[0],
    variant: game.variants.includes(state.variant) ? state.variant : "",
    only: lines(state.only),
    paper: state.paper || app.paper || printer.paper || (USES_LETTER.test(navigator.language) ? "letter" : "a4"),
    sides: state.sides,
    flip: state.flip || printer.flip || "long",
    reverse_backs: state.sides === "manual" && state.reverse_backs,
    ink: state.ink,
    cut_lines: state.cut_lines,
    square_tokens: state.square_tokens,
    sleeves: state.sleeves,
    bleed: state.bleed,
    printer: printer.name,
  };
}

export function questions(game, plan, asked) {
  const components = plan?.components ?? [];
  const has = (kind) => components.some((one) => one.kind === kind);
  const pick = (label, key, options, value) =>
    question(label, choices(t(label), options, value, (chosen) => set({ [key]: chosen })));
  const tick = (key, label, on = true) => box(t(label), Boolean(state[key]), (isOn) => apply({ [key]: isOn ? on : null }));
  const papers = Object.entries({ ...PAPERS, [asked.paper]: PAPERS[asked.paper] ?? asked.paper });
  const variants = [["", t("The whole game")], ...game.variants.map((name) => [name, name.replace(/[-_]/g, " ")])];
  return [
    game.languages.length > 1 && pick("Language", "lang", game.languages.map((code) => [code, languageName(code)]), asked.lang),
    pick(N_("Paper"), "paper", papers, asked.paper),
    question(N_("What can your printer do?"), Object.entries(SIDES).map((entry) => side(entry, asked))),
    printerControl(),
    pick(N_("Ink"), "ink", [["full", t("Full colour")], ["low", t("Save ink")]], asked.ink),
    variants.length > 1 && pick(N_("Variant"), "variant", variants, asked.variant),
    question(N_("Cutting"), [
      tick("cut_lines", N_("Draw a line along every cut"), "full"),
      has("token") && tick("square_tokens", N_("Square tokens, which are quicker to cut")),
      tick("bleed", N_("Spare colour around each piece"), 2),
      has("box") && tick("sleeves", N_("A box for cards in sleeves")),
    ]),
    components.length > 1 && question(N_("Which pieces?"), components.map((one) => piece(one, components))),
  ];
}

function question(label, answers) {
  return h("fieldset", { key: label }, h("legend", {}, t(label)), answers);
}

function side([value, [label, about]], asked) {
  const isChosen = value === asked.sides;
  const edges = [["long", t("Long edge")], ["short", t("Short edge")]];
  return h(
    "div.way",
    { key: value, class: isChosen && "chosen" },
    h(
      "label.tick",
      {},
      h("input", { type: "radio", name: "sides", checked: isChosen, onchange: () => set({ sides: value }) }),
      h("span", {}, t(label), h("span.aside", {}, t(about))),
    ),
    isChosen && ["duplex", "manual"].includes(value) && choices(t("The sheet turns over its"), edges, asked.flip, (flip) => set({ flip })),
    isChosen && value === "manual" && box(t("The last sheet goes back in first"), state.reverse_backs, (isOn) => apply({ reverse_backs: isOn })),
  );
}

function piece({ id, title, total }, components) {
  const left = state.only ? components.map((one) => one.id).filter((one) => !lines(state.only).includes(one)) : [];
  const isLast = !left.includes(id) && components.every((one) => one.id === id || left.includes(one.id));
  const toggle = (isOn) => {
    const only = components.map((one) => one.id).filter((one) => (one === id ? isOn : !left.includes(one)));
    apply({ only: only.length < components.length ? only : [] });
  };
  return box([title, h("span.count", {}, ` ×${total}`)], !left.includes(id), toggle, isLast);
}

function box(label, checked, change, disabled = false) {
  const onchange = (event) => change(event.target.checked);
  return h("label.tick", {}, h("input", { type: "checkbox", checked, disabled, onchange }), h("span", { dir: "auto" }, label));
}
