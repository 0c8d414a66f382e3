// @ts-check
// The game as a whole: its name, its components, and what they share.

import { h } from "../dom.js";
import { control, keysOf } from "../forms/controls.js";
import { dialog, fixedLayout, waiting } from "../parts.js";
import { edit, shown } from "../saving.js";
import { setting, settings } from "../settings.js";
import { sharedSections } from "../shared/sections.js";
import { declare, set, state } from "../state.js";
import { nameOf, picker } from "../translate/languages.js";
import { translating } from "../translate/memory.js";
import { unsaved } from "../unsaved.js";
import { N_, t } from "../words.js";
import { componentsSection } from "./components.js";

/** @typedef {{ game: Api.AboutGame, canEdit: boolean }} GameView */

export const GAME = { title: N_("Game"), group: N_("Design"), edits: true, show };

declare({ choosingLanguage: false });

/** @param {Api.AboutGame} game @param {Api.AboutApp} app */
function show(game, app) {
  if (!settings()) return waiting();
  const view = { game, canEdit: app.canWrite && game.isOwn && !game.isBare };
  return [
    fixedLayout(game, app),
    h("div.game", {}, about(view), componentsSection(view), sharedSections(view)),
  ];
}

/** @param {GameView} view */
function about({ game, canEdit }) {
  const target = setting("language");
  const close = () => ((translating.search = ""), set({ choosingLanguage: false }));
  const choose = (/** @type {string} */ code) => (edit(target, code), close());
  const label = t("The game is written in");
  return h(
    "section.about",
    {},
    keysOf("game", ["title", "version"]).map((key) => control(key, setting(key.name), { disabled: !canEdit, usual: key.name === "title" ? game.title : "" })),
    h(
      "div.control",
      {},
      h("span.label", {}, label),
      h("button.button", { disabled: !canEdit, title: label, onclick: () => set({ choosingLanguage: true }) }, nameOf(shown(target).value ?? game.languages[0])),
      unsaved(shown(target), target),
    ),
    state.choosingLanguage && dialog("starting", label, close, picker(game, choose, label)),
  );
}
