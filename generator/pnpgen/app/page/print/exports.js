// Files for shops, machines and online tables.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { dialog } from "../parts.js";
import { act } from "../saving.js";
import { set } from "../state.js";
import { N_, t } from "../words.js";
import { fetchButton } from "./downloads.js";

export function exportsDialog(asked, app, told) {
  const { lang, variant, only } = asked;
  const exported = (more) => fetchButton("button", t("Download"), "export", { lang, variant, only, ...more });
  const built = (roles, more) => fetchButton("button", t("Download"), "build", { ...asked, ...more }, { roles, told });
  const toFolder = async () => {
    const made = await act("export-to-folder", { lang, variant, only, kind: "tts" });
    if (made) notify(t("The files are in $folder", made));
    if (made?.diagnostics.length) notify(made.diagnostics);
  };
  const rows = [
    [N_("For a print shop"), N_("A PDF of each set, one face on a page, with bleed."), exported({ kind: "pdf" })],
    [N_("Pictures"), N_("A PNG of each face, at 300 dpi."), exported({ kind: "png" })],
    [N_("For an online table"), N_("Grids of faces, with fronts and backs apart."), exported({ kind: "sheet" })],
    app.canWrite && ["Tabletop Simulator", N_("A saved object with its pictures, in a new folder."), h("button.button", { onclick: toFolder }, t("Write"))],
    ["The Game Crafter", N_("Pictures in the sizes of that service."), exported({ kind: "pod" })],
    ["MakePlayingCards", N_("Pictures in the sizes of that service."), exported({ kind: "pod", service: "makeplayingcards" })],
    [N_("Cut files"), N_("An SVG and a DXF of each sheet, for a cutting machine."), built("cuts", { cut_files: true })],
    ["Silhouette", N_("Sheets with its marks, and their cut files."), built("sheets fronts backs cuts", { cutter: "silhouette" })],
    [N_("Record of this print"), N_("Keep it, to print only what has changed later."), built("manifest")],
  ];
  const row = ([title, about, button]) => h("li", {}, h("div", {}, h("b", {}, t(title)), h("p.aside", {}, t(about))), button);
  return dialog("exports", t("Other files"), () => set({ dialog: "" }), h("ul", {}, rows.filter(Boolean).map(row)));
}
