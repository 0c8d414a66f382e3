// @ts-check
// What a game's components share. Each is a `section` of the Game screen, below the components.

/** @param {import("../game/screen.js").GameView} _view */
export function sharedSections(_view) {
  return [];
}
