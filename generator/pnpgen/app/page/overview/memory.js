// @ts-check
// The state of the Overview screens: what the address holds, and what lasts until another game is opened.

import { declare, remember } from "../state.js";

declare({ backs: true, guides: false, zoom: 0, search: "", opened: "" });

export const looking = remember(() => ({
  last: null, // the piece of the close look, to know it again when it is renamed
  step: null, // goes to its neighbour
  anchor: null, // of the zoom; it is kept through a whole drag of the slider, or the place would creep
}));
