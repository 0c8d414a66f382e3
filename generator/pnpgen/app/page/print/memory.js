// @ts-check
// The state of the Print screen: what the address holds, and what lasts until another game is opened.

import { declare, remember } from "../state.js";

declare({ paper: "", sides: "duplex", flip: "", reverse: false, ink: "full", without: "", dialog: "" });
declare({ lines: false, square: false, sleeves: false, bleed: false });

export const printing = remember(() => ({
  /** @type {Set<string>} the downloads that are being made */
  busy: new Set(),
  /** @type {Api.Finding[]} of a printer's readings */
  faults: [],
}));
