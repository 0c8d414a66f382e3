// @ts-check
// Buttons that have a route make some files, and hand them to the browser.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { settled } from "../saving.js";
import { download, errorsOf, get } from "../server.js";
import { draw, state } from "../state.js";
import { t } from "../words.js";
import { printing } from "./memory.js";

/**
 * `kind` is its classes. It takes the files of some `roles`, or else all. They are made anew each
 * time, from all that has been typed. It tells what the command would, but for what is `told` already.
 * @template {"build" | "export" | "calibration" | "spreadsheet"} Route
 * @param {string} kind @param {string} label @param {Route} route @param {Api.Reads[Route]["query"]} query
 * @param {{ roles?: string, told?: Api.Finding[] }} more
 */
export function fetchButton(kind, label, route, query, { roles = "", told = [] } = {}) {
  const { busy } = printing;
  const asked = { game: state.game, ...query };
  const key = JSON.stringify([route, asked, roles]);
  const onclick = async () => {
    if (busy.has(key)) return;
    busy.add(key);
    draw();
    try {
      await settled();
      const { files, diagnostics } = await get(route, asked);
      files.filter(({ role }) => !roles || roles.split(" ").includes(role)).forEach(download);
      const news = diagnostics.filter(({ message }) => !told.some((other) => other.message === message));
      if (news.length) notify(news);
    } catch (thrown) {
      notify(errorsOf(thrown));
    }
    busy.delete(key);
    draw();
  };
  return h(`button.${kind}`, { key: label, onclick, "aria-busy": busy.has(key), title: busy.has(key) && t("One moment") }, label);
}
