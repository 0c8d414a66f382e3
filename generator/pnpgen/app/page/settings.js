// @ts-check
// The game's own values, by their paths, such as ["components", "deck", "size"].

import { ask } from "./server.js";

/** @import { TargetOf } from "./saving.js" */

/** All but its layouts and items. It is null until they have come. */
export function settings() {
  return ask("settings").data?.game ?? null;
}

/**
 * What `edit` and `shown` take. It holds null if the game has no such value, and an edit to null takes it away.
 * @param {(string | number)[]} path
 * @returns {TargetOf<"setting">}
 */
export function setting(...path) {
  const { data } = ask("settings");
  const holds = path.reduce((/** @type {any} */ whole, step) => (whole && typeof whole === "object" && Object.hasOwn(whole, step) ? whole[step] : null), data?.game);
  return { route: "setting", about: { path }, label: path.join(" · "), holds, revision: data?.revision ?? 0 };
}
