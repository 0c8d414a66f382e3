// @ts-check
// The game as a whole: its name, its components, and what they share.

import { h } from "../dom.js";
import { readOnly, waiting } from "../parts.js";
import { settings } from "../settings.js";
import { sharedSections } from "../shared/sections.js";
import { N_ } from "../words.js";

/** @typedef {{ game: Api.AboutGame, canEdit: boolean }} GameView */

export const GAME = { title: N_("Game"), group: N_("Design"), edits: true, show };

/** @param {Api.AboutGame} game @param {Api.AboutApp} app */
function show(game, app) {
  if (!settings()) return waiting();
  const view = { game, canEdit: app.canWrite && game.isOwn && !game.isBare };
  return [readOnly(game, app), h("div.game", {}, sharedSections(view))];
}
