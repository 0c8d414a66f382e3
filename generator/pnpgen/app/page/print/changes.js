// @ts-check
// What has changed since an earlier download, as on the page for playtesters.

import { h } from "../dom.js";
import { face, limited } from "../parts.js";
import { t } from "../words.js";

/** @param {Api.Plan} plan */
export function changes({ changes: all }) {
  const [first, more] = limited("changes", all, 6);
  return all.length > 0 && h("section.changes.panel", {}, h("h3", {}, t("What has changed")), h("ul", {}, first.map(entry)), more);
}

/** @param {Api.Change} change */
function entry({ name, change, takeOut, putIn, fields, face: picture }) {
  const steps = [takeOut > 0 && h("span.out", {}, t("Take out: $count", { count: takeOut })), putIn > 0 && h("span.in", {}, t("Put in: $count", { count: putIn }))];
  const remark = change === "added" ? t("New in the game") : change === "removed" ? t("No longer in the game") : t("It looks different");
  const lines = fields.length ? fields.map(field) : h("p.aside", {}, remark);
  return h("li", {}, picture ? face(picture, "") : h("span.gone"), h("div", {}, h("h4", { dir: "auto" }, name), h("p.copies", {}, steps), lines));
}

/** @param {[string, string, string]} field */
function field([name, old, now]) {
  const label = h("span.aside", {}, `${name === "count" ? t("copies") : name}: `);
  return h("p", { dir: "auto" }, label, old ? h("del", {}, old) : "–", " → ", h("ins", {}, now || "–"));
}
