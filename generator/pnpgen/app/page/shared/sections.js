// @ts-check
// What a game's components share. Each is a `section` of the Game screen, below the components.

import { control, controls, keysOf } from "../forms/controls.js";
import { h } from "../dom.js";
import { heading } from "../parts.js";
import { ask } from "../server.js";
import { setting, settings } from "../settings.js";
import { t } from "../words.js";
import { keywords } from "./keywords.js";
import { namedList } from "./named.js";
import { tables } from "./tables.js";
import { variants } from "./variants.js";

/**
 * `game` is its settings, and `values` are those of each field.
 * @typedef {{ canEdit: boolean, game: Record<string, any>, shared: Api.Reads["shared"]["answer"], values: Record<string, string[]> }} View
 */

const USUAL_IN_STYLES = ["font", "size", "bold", "italic", "color", "align", "valign", "fill", "stroke", "stroke_width"];

/** @param {import("../game/screen.js").GameView} view */
export function sharedSections({ canEdit }) {
  const [game, shared] = [settings(), ask("shared").data];
  if (!game || !shared) return [];
  const view = { canEdit, game, shared, values: Object.assign({}, ...shared.components.map(({ values }) => values)) };
  const font = keysOf("game", ["font"]).map((key) => control(key, setting("font"), { disabled: !canEdit }));
  return [h("section", { key: "font" }, heading(t("The game’s font"), t("For every text that has no font of its own.")), font), tables(view), styles(view), keywords(view), variants(view)];
}

/** @param {View} view */
function styles({ canEdit, game, shared, values }) {
  const fields = { ...values };
  for (const [field, table] of Object.entries(game.links || {})) {
    const { columns = [], rows = [] } = shared.tables[table] ?? {};
    columns.forEach((column, at) => (fields[`${field}.${column}`] = rows.map(([, cells]) => cells[at])));
  }
  const keys = keysOf("style").map((key) => ({ ...key, isRare: !USUAL_IN_STYLES.includes(key.name) }));
  const details = (/** @type {string} */ name) => controls(keys, (key) => setting("styles", name, key), () => ({ disabled: !canEdit, fields }));
  const about = t("A look that several elements share, and that is changed in one place.");
  return namedList({ kind: "styles", canEdit }, Object.keys(game.styles || {}), { title: t("Styles"), about, add: t("New style"), details });
}
