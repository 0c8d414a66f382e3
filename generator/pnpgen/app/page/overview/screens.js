// The screens that show a whole game, with the bar that they share.

import { h } from "../dom.js";
import { breakage, menu, searchBox, waiting, worst } from "../parts.js";
import { chosenPaper } from "../print/questions.js";
import { ask } from "../server.js";
import { link, set, state } from "../state.js";
import { language, languageName, N_, t } from "../words.js";
import { checksTab, problemsTab } from "./checks.js";
import { closeLook, onKey } from "./close-look.js";
import { looking } from "./memory.js";
import { rulebookTab, sheetsTab } from "./pages.js";
import { piecesTab } from "./pieces.js";

const PAUSE = 400; // ms before the slow parts are asked for, since another edit may follow
const TABS = {
  pieces: [N_("Pieces"), piecesTab],
  sheets: [N_("Sheets"), sheetsTab],
  rulebook: [N_("Rulebook"), rulebookTab],
  checks: [N_("Checks"), checksTab],
  problems: [N_("Problems"), problemsTab],
};
export const OVERVIEW = Object.fromEntries(
  Object.entries(TABS).map(([name, [title]]) => [
    name,
    { title, group: N_("Overview"), edits: name === "checks", onKey, show: (game, app) => overview(name, game, app) },
  ]),
);

function overview(tab, game, app) {
  const query = { lang: state.lang, variant: state.variant, paper: chosenPaper(app) };
  const { data: pieces, errors } = ask("view", query);
  const [sheets, rulebook] = ["sheets", "rulebook"].map((part) => ask(part, query, part === tab ? 0 : PAUSE).data);
  const diagnostics = [pieces, sheets, rulebook].flatMap((part) => part?.diagnostics ?? []);
  const view = pieces && { ...pieces, sheets, rulebook, diagnostics, own: pieces.diagnostics };
  const isBroken = game.broken.length > 0;
  return h(
    "div.overview",
    { class: state.guides && "guided", "--zoom": 2 ** state.zoom },
    h("div.bar", {}, tabs(tab, view), controls(tab, game)),
    h("div.content", {}, view ? TABS[tab][1](view) : !errors.length && waiting(t("The game is being laid out."))),
    errors.length > 0 && !isBroken && errors[0].code !== "stopped" && breakage(errors, view),
    view && !errors.length && !isBroken && closeLook(view, app),
  );
}

function tabs(tab, view) {
  const failed = view?.checks.filter((check) => !check.ok).length;
  const badges = view && {
    pieces: [view.components.reduce((sum, component) => sum + component.total, 0)],
    sheets: [view.sheets?.pages.at(-1)?.sheet],
    checks: failed ? [failed, "error"] : [view.checks.length],
    problems: [view.diagnostics.length, worst(view.diagnostics)],
  };
  const one = ([screen, [title]]) => {
    const [count, kind] = badges?.[screen] ?? [];
    return h(
      "a",
      { key: screen, role: "tab", "aria-selected": screen === tab, ...link({ screen }) },
      t(title),
      count > 0 && h("span.badge", { class: kind }, count.toLocaleString(language())),
    );
  };
  return h("nav.tabs", { role: "tablist" }, Object.entries(TABS).map(one));
}

function controls(tab, game) {
  const toggle = (key, text, title) =>
    h("button", { key, title, "aria-pressed": state[key], onclick: () => set({ [key]: !state[key] }) }, text);
  const languages = [...game.languages.map((code) => [code, languageName(code)]), ["pseudo", t("Long words, as a test")]];
  const variants = [["", t("The whole game")], ...Object.entries(game.variantTitles)];
  const zoom = { type: "range", min: -1, max: 1.5, step: 0.25, value: state.zoom };
  const hasPictures = ["pieces", "sheets", "rulebook"].includes(tab);
  return h(
    "div.view-tools",
    {},
    ["pieces", "problems"].includes(tab) && searchBox(t("Search"), state.search, (search) => set({ search })),
    hasPictures && [
      h("input.zoom", { ...zoom, oninput: zoomInPlace, "aria-label": t("Zoom"), title: t("Zoom") }),
      h("div.choices", { key: "views" }, toggle("backs", t("Backs")), toggle("guides", t("Guides"), t("The cut and the safe area"))),
    ],
    variants.length > 1 && menu(t("Variant"), variants, state.variant, (variant) => set({ variant })),
    menu(t("Language"), languages, game.language, (lang) => set({ lang })),
  );
}

/** The first piece in the window stays where it is. */
function zoomInPlace(event) {
  if (looking.anchor?.scroll !== scrollY || !looking.anchor.piece?.isConnected) {
    const edge = event.target.closest(".bar").getBoundingClientRect().bottom;
    const pieces = [...document.querySelectorAll(".piece")];
    const piece = pieces.find((one) => one.getBoundingClientRect().top >= edge) ?? pieces.at(-1);
    looking.anchor = { piece: scrollY ? piece : null, top: piece?.getBoundingClientRect().top };
  }
  set({ zoom: Number(event.target.value) });
  queueMicrotask(() => {
    if (looking.anchor.piece) scrollBy(0, looking.anchor.piece.getBoundingClientRect().top - looking.anchor.top);
    looking.anchor.scroll = scrollY;
  });
}
