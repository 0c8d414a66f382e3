// @ts-check
// The state of the Print screen: what the address holds, and what lasts until another game is opened.

import { declare, remember, set } from "../state.js";

/** The options of `build`, by the library's names. A blank leaves one to the printer, or as it usually is. */
export const BUILD = {
  ...{ paper: "", sides: "duplex", flip: "", reverse_backs: false, printer: "", offset: "", skew: "", margin: "" },
  ...{ ink: "full", cut_lines: "", bleed: "", square_tokens: false, card_thickness: "", sleeves: false },
  ...{ only: "", changed_since: "", draft: false },
};
/** Those that only `export` has. */
export const EXPORT = { dpi: "", shop_bleed: "", order: "", columns: "", rows: "", base_url: "" };

declare({ ...BUILD, ...EXPORT, dialog: "" });

export const printing = remember(() => ({
  /** @type {Map<string, Promise<void>>} the downloads that are being made, or wait their turn */
  busy: new Map(),
  /** @type {Map<string, string>} that exports have been written to */
  folders: new Map(),
  /** @type {Map<string, number> | null} the copies of each piece, while the picker is open */
  picked: null,
  search: "",
}));

/**
 * Sets these choices, and leaves the others. They are given as the library takes them, `lang` and `variant` too.
 * @param {Record<string, string | number | boolean | (string | number)[] | null>} options
 */
export function apply(options) {
  const usual = /** @type {Record<string, unknown>} */ ({ ...BUILD, ...EXPORT });
  const held = Object.entries(options).map(([name, value]) => {
    if (Array.isArray(value)) return [name, value.join(name === "only" ? "\n" : ",")];
    return [name, typeof value === "number" ? String(value) : (value ?? usual[name] ?? "")];
  });
  set(Object.fromEntries(held));
}

/** The address holds a list as one text. @param {string} text */
export function lines(text) {
  return text.split("\n").filter(Boolean);
}
