// One piece, large, with its fields. The arrow keys go to its neighbours.

import { h } from "../dom.js";
import { diagnostics, face, heading, icon, millimetres, sideName } from "../parts.js";
import { go, link, set, state } from "../state.js";
import { t } from "../words.js";
import { looking } from "./memory.js";
import { found, written } from "./pieces.js";

export function onKey({ key, altKey, metaKey }, isTyping) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!by || !looking.step || isTyping || altKey || metaKey) return false;
  looking.step(by);
  return true;
}

export function closeLook(view, app) {
  const all = view.components.flatMap((component) =>
    component.pieces.map((piece) => ({ component, piece, name: `${component.id}/${piece.id}` })),
  );
  const isRenamed = ({ component, piece }) =>
    looking.last?.name === state.opened && component.id === looking.last.component.id && piece.place === looking.last.piece.place;
  looking.last = all.find(({ name }) => name === state.opened) ?? all.find(({ name }) => name === `${state.opened}#1`) ?? all.find(isRenamed);
  looking.step = null;
  if (!looking.last) return null;
  const { component, piece, name } = looking.last;
  if (name !== state.opened) set({ opened: name });
  const row = all.filter((one) => one === looking.last || found(one.component, one.piece));
  const at = row.indexOf(looking.last);
  looking.step = (by) => set({ opened: row.at((at + by) % row.length).name });

  const close = () => state.opened === name && go({ opened: "" });
  const large = (side) => h("figure", {}, face(side, sideName(side)), h("figcaption", {}, sideName(side)));
  const [width, height] = piece.faces[0]?.size ?? [1, 1];
  const editing = link({ screen: "design", opened: "", component: component.id, item: "", id: piece.item });
  return h(
    "dialog.close-look",
    { oncancel: close, onclick: (event) => event.target === event.currentTarget && close(), "aria-label": piece.name },
    h(
      "div.turning",
      {},
      h("button.icon", { onclick: () => looking.step(-1), "aria-label": t("Previous"), title: `${t("Previous")} (←)` }, icon("left")),
      h("span.aside.number", {}, t("$number of $total", { number: at + 1, total: row.length })),
      h("button.icon", { onclick: () => looking.step(1), "aria-label": t("Next"), title: `${t("Next")} (→)`, autofocus: true }, icon("right")),
      app.canWrite && h("a.button", editing, t("Edit")),
      h("button.icon.close", { onclick: close, "aria-label": t("Close") }, "×"),
    ),
    h(
      "div.halves",
      {},
      h(
        "div.large",
        { "--first-width": width, "--first-height": height, "--faces": piece.faces.length },
        piece.faces.map(large),
      ),
      h(
        "div.facts",
        {},
        heading(piece.name, t("$number of $total", { number: `×${piece.count}`, total: component.total }), millimetres([width, height])),
        h("p.aside", {}, h("code", {}, name), h("br"), h("code", {}, piece.place)),
        diagnostics(view.diagnostics.filter((one) => one.piece === `${component.id}/${piece.item}`)),
        h("dl", {}, piece.fields.map(([key, value]) => [h("dt", {}, key), h("dd", { dir: "auto" }, written(value))])),
      ),
    ),
  );
}
