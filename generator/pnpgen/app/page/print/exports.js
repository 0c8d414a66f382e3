// @ts-check
// Files for shops, machines and online tables.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { dialog, labelled, menu } from "../parts.js";
import { connection, post } from "../server.js";
import { set, state } from "../state.js";
import { t } from "../words.js";
import { fetchButton, workButton } from "./downloads.js";
import { numberField } from "./fields.js";
import { apply, printing } from "./memory.js";

/** @param {Api.Printing} asked @param {Api.AboutApp} app @param {Api.Finding[]} told */
export function exportsDialog(asked, app, told) {
  const chosen = { lang: asked.lang, variant: asked.variant, only: asked.only };
  const [dpi, bleed, columns, rows] = ["dpi", "shop_bleed", "columns", "rows"].map((name) => (state[name] ? Number(state[name]) : undefined));
  const exported = (/** @type {Api.Exporting} */ more) => fetchButton("button", t("Download"), "export", { ...chosen, ...more });
  const built = (/** @type {Api.Printing} */ more) => fetchButton("button", t("Download"), "build", { ...asked, ...more }, { told });
  const fineness = numberField(t("Pixels to the inch"), "dpi", [10, 2400], { usual: 300, isWhole: true });
  const order = menu(
    t("Order of the pages"),
    [["", t("Front, then back")], ["back-front", t("Back, then front")], ["separate", t("Backs in their own file")]],
    state.order,
    (order) => apply({ order }),
  );
  const [across, down] = [[t("Pieces across"), "columns"], [t("Pieces down"), "rows"]].map(([label, name]) => numberField(label, name, [1, 100], { isWhole: true }));
  const oninput = (/** @type {any} */ event) => apply({ base_url: event.target.value.trim() });
  const address = h("input", { value: state.base_url, oninput, placeholder: "https://…", "data-option": "base_url" });
  const forService = t("Pictures in the sizes of that service.");
  const list = [
    row("pdf", t("For a print shop"), t("A PDF of each set, one face on a page, with bleed."), exported({ kind: "pdf", bleed, order: state.order || undefined }), [
      numberField(t("Bleed, in mm"), "shop_bleed", [0, 20], { usual: 3 }),
      h("div", { "data-option": "order" }, labelled(t("Order of the pages"), order)),
    ]),
    row("png", t("Pictures"), t("A PNG of each face."), exported({ kind: "png", dpi }), [fineness]),
    row("sheet", t("For an online table"), t("Grids of faces, with fronts and backs apart."), exported({ kind: "sheet", dpi, columns, rows }), [across, down, fineness]),
    app.canWrite &&
    row("tts", "Tabletop Simulator", t("A saved object with its pictures, in a new folder."), writeButton({ ...chosen, kind: "tts", base_url: state.base_url || null }), [
      labelled(t("To play with others: the web address where you will put the pictures"), address),
    ]),
    row("pod", "The Game Crafter", forService, exported({ kind: "pod" })),
    row("service", "MakePlayingCards", forService, exported({ kind: "pod", service: "makeplayingcards" })),
    row("cut_files", t("Cut files"), t("An SVG and a DXF of each sheet, for a cutting machine."), built({ roles: ["cuts"] })),
    row("cutter", "Silhouette", t("Sheets with its marks, and their cut files."), built({ roles: ["sheets", "fronts", "backs", "cuts"], cutter: "silhouette" })),
    row("", t("Record of this print"), t("Keep it, to print only what has changed later."), built({ roles: ["manifest"] })),
  ];
  return dialog("exports", t("Other files"), () => set({ dialog: "" }), h("ul", {}, list));
}

/** @param {string} option @param {string} title @param {string} about @param {object} button @param {object[]} [settings] */
function row(option, title, about, button, settings) {
  const folded = settings && h("details", {}, h("summary", {}, t("Settings")), h("div.fields", {}, settings));
  return h("li", { key: title, "data-option": option || null }, h("div", {}, h("b", {}, title), h("p.aside", {}, about)), button, folded);
}

/** It gives way to the folder's name, until there is something else to write. @param {Api.Exporting} query */
function writeButton(query) {
  const asked = { game: state.game, ...query };
  const job = JSON.stringify([asked, connection.revision]);
  const folder = printing.folders.get(job);
  if (folder) return h("p.written", { role: "status" }, t("The files are in $folder", { folder }));
  return workButton("button", t("Write"), job, async () => {
    const made = await post("export-to-folder", asked);
    printing.folders.set(job, made.folder);
    if (made.diagnostics.length) notify(made.diagnostics);
    if (state.dialog !== "exports" || !job.endsWith(`,${connection.revision}]`)) notify(t("The files are in $folder", made));
  });
}
