// @ts-check
// Several elements at once: choosing, moving and aligning them.

import { h } from "../dom.js";
import { iconButton } from "../parts.js";
import { edit, endGesture } from "../saving.js";
import { set } from "../state.js";
import { N_, t } from "../words.js";
import { boundsOf, shifted, written } from "./geometry.js";
import { keysTarget } from "./keys.js";
import { design } from "./memory.js";

/** @import { Layer, View } from "./memory.js" */

const EDGES = {
  "to-left": N_("Align the left edges"),
  "to-center": N_("Centre across"),
  "to-right": N_("Align the right edges"),
  "to-top": N_("Align the top edges"),
  "to-middle": N_("Centre down"),
  "to-bottom": N_("Align the bottom edges"),
};

/** Or lets go of it, if it is chosen already. @param {View} view @param {Layer} layer */
export function chooseToo({ selection }, { id }) {
  const ids = selection.map((one) => one.id);
  design.several = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  set({ element: design.several.at(-1) ?? "", panel: "layout", framing: false });
}

/** @param {Layer} layer */
export function placementOf({ placements }) {
  return placements[design.instance] ?? placements[0];
}

/** What lies in a flow cannot be moved, so it takes the flow along. @param {View} view @param {Layer} layer */
export function moverOf({ elements }, layer) {
  const around = layer.inFlow ? elements.filter(({ id }) => layer.within.includes(id)) : [];
  return [...around, layer].findLast((one) => !one.isFixed && one.placements.length);
}

/** Those that a move of the chosen ones changes. What lies within another goes along anyway. @param {View} view */
export function movers(view) {
  const all = [...new Set(view.selection.flatMap((one) => moverOf(view, one) ?? []))];
  return all.filter(({ within }) => !all.some(({ id }) => within.includes(id)));
}

/** @param {View} view @param {[Layer, number[]][]} boxes @param {{ met?: (number | null)[], isDragged?: boolean }} drag */
export function put(view, boxes, drag = {}) {
  design.held = { boxes: Object.fromEntries(boxes.map(([{ id }, box]) => [id, box])), ...drag };
  const value = boxes.map(([one, box]) => [one.id, { box: written(box, placementOf(one).box, one.keys.box) }]);
  if (boxes.length) edit(keysTarget(view, boxes.map(([one]) => one), ["box"]), Object.fromEntries(value));
}

/** Several align with each other, and one with the piece's safe area. @param {View} view */
export function alignment(view) {
  const [layers, { faces, side, safe }] = [movers(view), view.item];
  const align = (/** @type {number} */ axis, /** @type {number} */ share) => {
    const bounds = layers.map((one) => boundsOf(placementOf(one))[axis]);
    const length = faces.find((face) => face.side === side)?.size[axis] ?? 0;
    const whole = layers.length > 1 ? [Math.min(...bounds.flat()), Math.max(...bounds.flat())] : [safe, length - safe];
    const line = (/** @type {number[]} */ [least, most]) => least + share * (most - least);
    put(view, layers.map((one, index) => [one, shifted(placementOf(one), [0, 0].with(axis, line(whole) - line(bounds[index])))]));
    endGesture();
  };
  const button = (/** @type {string[]} */ [name, words], /** @type {number} */ index) =>
    iconButton(name, t(words), () => align(Math.floor(index / 3), (index % 3) / 2), !view.canLayOut || !view.isFresh);
  return layers.length > 0 && h("div.buttons", {}, Object.entries(EDGES).map(button));
}
