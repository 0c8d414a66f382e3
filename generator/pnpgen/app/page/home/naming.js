// @ts-check
// Asks for the name of what is about to be made: a game, or a component.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { dialog, labelled } from "../parts.js";
import { act } from "../saving.js";
import { draw, go, remember, state } from "../state.js";
import { language, t } from "../words.js";

/** @typedef {{ heading: string, name: string, make: (name: string) => Promise<unknown>, isBusy?: boolean }} Question */

const naming = remember(() => ({ question: /** @type {Question | null} */ (null) }));

/** The dialog stays if `make` gives nothing. @param {string} heading @param {string} name @param {Question["make"]} make */
export function askName(heading, name, make) {
  naming.question = { heading, name, make };
  draw();
}

export function namingDialog() {
  const { question } = naming;
  if (!question) return null;
  const close = () => ((naming.question = null), draw());
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (question.isBusy) return; // a double click makes one
    question.isBusy = true;
    if (await question.make(question.name.trim())) close();
    question.isBusy = false;
  };
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => (question.name = target.value);
  const made = (/** @type {HTMLInputElement} */ node) => (node.focus(), node.select());
  const field = h("input", { value: question.name, oninput, made, required: true, pattern: ".*\\S.*", maxlength: 120, dir: "auto", autocomplete: "off" });
  return dialog("naming", question.heading, close, h("form", { onsubmit }, labelled(t("Name"), field), h("button.button.primary", {}, t("Make it"))));
}

export function newGame() {
  askName(t("A new game"), "", async (title) => arrive(await act("new-game", { title, lang: language() }), { screen: "game" }));
}

/** A copy of the open game goes on at the same place. @param {string} game @param {string} name */
export function copyGame(game, name) {
  const place = game === state.game ? { ...state } : { screen: "design", lang: "" };
  askName(t("Make my own copy"), name, async (title) => arrive(await act("copy", { game, title }), place));
}

/** @param {Api.NewGame | null} made @param {object} place */
function arrive(made, place) {
  if (!made) return false;
  go({ ...place, game: made.game });
  notify(t("Your game is in $folder", made));
  return true;
}
