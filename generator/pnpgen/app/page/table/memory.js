// @ts-check
// The state of the Table screen. The component and the current item are in the address, as under Look.

import { remember } from "../state.js";

/** @typedef {Api.TableRow & { savedIn?: number }} Row with `savedIn`, one that has just been typed or pasted */
/**
 * `rows` are those on show, in their order. The `row` after the last is the blank one, in which a new one starts.
 * @typedef {{ data: Api.Reads["table"]["answer"], columns: Api.TableColumn[], rows: Row[], canEdit: boolean, canAdd: boolean }} Sheet
 * @typedef {{ row: number, column: number }} Cell
 */

export const fresh = () => ({
  /** @type {Cell} */
  at: { row: 0, column: 0 },
  /** @type {Cell | null} the selection's other corner */
  corner: null,
  /** @type {{ text: string, row?: Row, name: string, was: string, keepsArrows: boolean } | null} */
  typing: null,
  /** @type {{ name: string, sign: number } | null} */
  sort: null,
  search: "",
  /** @type {number | null} the column in which a run of Tabs began, and to which Enter goes back */
  tabbedFrom: null,
  /** @type {Row[]} until the files have them */
  added: [],
  /** @type {{ name: string, to: string, formula: string } | null} in its dialog */
  column: null,
});

export const grid = remember(() => ({ ...fresh(), component: "", top: 0 }));
