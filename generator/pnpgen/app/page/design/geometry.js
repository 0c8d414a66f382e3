// Boxes are [x, y, width, height] in mm, and matrices are [a, b, c, d, e, f], as in SVG.

import { meant } from "../forms/values.js";

const GRID = 0.5;
const FINE = 0.1;
const LEAST = 0.5;

/** From an element's own lengths, with its turn, to the face's. */
export function placing({ matrix, turn }, [x, y, width, height]) {
  const [across, down] = [x + width / 2, y + height / 2];
  return new DOMMatrix(matrix).translate(across, down).rotate(turn).translate(-across, -down);
}

export function holds(placement, point, slack) {
  const [x, y, width, height] = placement.extent ?? placement.box;
  const at = placing(placement, placement.box).inverse().transformPoint(point);
  return at.x >= x - slack && at.x <= x + width + slack && at.y >= y - slack && at.y <= y + height + slack;
}

export function area({ box, extent, matrix: [a, b, c, d] }) {
  const [, , width, height] = extent ?? box;
  return width * height * Math.abs(a * d - b * c);
}

/** The way between two points of the face, in the lengths of that matrix. */
export function way(matrix, from, to) {
  const [start, end] = [from, to].map((point) => matrix.inverse().transformPoint(point));
  return [end.x - start.x, end.y - start.y];
}

/** The least and the most of a box on the face, for each axis. */
export function boundsOf(placement) {
  const [x, y, width, height] = placement.box;
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => placing(placement, placement.box).transformPoint({ x, y })));
  return ["x", "y"].map((axis) => [Math.min, Math.max].map((end) => end(...corners.map((corner) => corner[axis]))));
}

/** Its box, once it has gone that way on the face. */
export function shifted({ box, matrix }, gone) {
  const by = way(new DOMMatrix(matrix), { x: 0, y: 0 }, { x: gone[0], y: gone[1] });
  return [box[0] + by[0], box[1] + by[1], box[2], box[3]];
}

/** The edges and the middle of a box on the face, for each axis. None, if it is turned. */
export function linesOf({ box, matrix: [a, b, c, d, e, f], turn }) {
  if (b || c || turn) return [[], []];
  return [0, 1].map((axis) => [0, 0.5, 1].map((share) => (box[axis] + share * box[axis + 2]) * [a, d][axis] + [e, f][axis]));
}

/**
 * The box after a drag by `by`. A `handle` is -1, 0 or 1 for each axis, or null for a move.
 * `lines` are what it snaps to within `reach`, or null for no snapping. It also gives those that it met.
 */
export function dragged(placement, handle, by, lines, reach) {
  const box = [...placement.box];
  const met = [null, null];
  for (const axis of [0, 1]) {
    if (handle && !handle[axis]) continue;
    const shares = handle ? [(handle[axis] + 1) / 2] : [0, 0.5, 1]; // how far along the box the edges that move are
    const scale = placement.matrix[axis * 3];
    const own = linesOf(placement)[axis];
    const gaps = own.length && lines
      ? shares.flatMap((share) => lines[axis].map((line) => [line - own[share * 2] - by[axis] * scale, line]))
      : [];
    const [gap, line] = gaps.reduce((best, one) => (Math.abs(one[0]) < Math.abs(best[0]) ? one : best), [reach, null]);
    const edge = box[axis] + shares[0] * box[axis + 2];
    const step = lines ? GRID : FINE;
    const shift = line === null ? Math.round((edge + by[axis]) / step) * step - edge : by[axis] + gap / scale;
    met[axis] = line;
    const length = handle ? Math.max(LEAST, box[axis + 2] + handle[axis] * shift) : box[axis + 2];
    if (!handle) box[axis] += shift;
    else if (handle[axis] < 0) box[axis] += box[axis + 2] - length;
    box[axis + 2] = length;
  }
  if (handle && placement.turn) {
    // It turns about its middle, which has moved.
    const moved = placing(placement, placement.box).transformPoint({ x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 });
    const middle = new DOMMatrix(placement.matrix).inverse().transformPoint(moved);
    [box[0], box[1]] = [middle.x - box[2] / 2, middle.y - box[3] / 2];
  }
  return { box, met };
}

/** As YAML. A part that is unchanged stays as it was typed, and one in another unit keeps that. */
export function written(box, before, typed = "") {
  const parts = meant(typed);
  const part = (length, index) => {
    const [whole, number, unit] = /^(-?[\d.]+)\s*(\D*)$/.exec(parts[index] ?? "") ?? [];
    if (whole && Math.abs(length - before[index]) < 0.001) return whole;
    return unit && before[index] ? `${rounded((number * length) / before[index], 3)}${unit}` : rounded(length, 2);
  };
  return `[${box.map(part).join(", ")}]`;
}

/** The focus, in percent, that shifts a picture within its window. */
export function refocused({ size, room, focus, mirror }, by) {
  const share = (axis) => {
    const isMirrored = mirror && axis === 0;
    const [own, spare, was] = [size[axis], room[axis] - size[axis], isMirrored ? 1 - focus[axis] : focus[axis]];
    if (Math.abs(spare) < 0.01) return focus[axis];
    const within = (start) => Math.min(Math.max(start, Math.min(spare, 0)), Math.max(spare, 0));
    const start = within(within(spare > 0 ? was * spare : room[axis] / 2 - was * own) + by[axis]);
    const now = spare > 0 ? start / spare : (room[axis] / 2 - start) / own;
    return isMirrored ? 1 - now : now;
  };
  return [0, 1].map((axis) => `${rounded(100 * share(axis), 1)}%`).join(" ");
}

function rounded(number, digits) {
  return Number(number.toFixed(digits));
}
