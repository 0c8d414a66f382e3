// @ts-check
// Buttons that have a route make a file, and hand it to the browser.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { act, settled } from "../saving.js";
import { askAgain, download, errorsOf, get } from "../server.js";
import { draw, state } from "../state.js";
import { t } from "../words.js";
import { printing } from "./memory.js";

/**
 * The file is made anew each time, from all that has been typed. It tells what the command would,
 * but for what is `told` already.
 * @template {"build" | "export" | "calibration" | "spreadsheet"} Route
 * @param {string} kind @param {string} label @param {Route} route @param {Api.Reads[Route]["query"]} query
 * @param {{ told?: Api.Finding[] }} more
 */
export function fetchButton(kind, label, route, query, { told = [] } = {}) {
  const asked = { game: state.game, ...query };
  return workButton(kind, label, JSON.stringify([route, { ...asked, draft: null }]), async () => {
    const { files, diagnostics } = await get(route, asked);
    const news = diagnostics.filter(({ message }) => !told.some((other) => other.message === message));
    if (news.length) notify(news);
    for (const file of files) {
      download(file);
      if (file.isNoted && (await act("downloaded", { game: asked.game, url: file.url }))) await askAgain("earlier");
    }
  });
}

/**
 * Each click waits its turn, but one for a `job` that is under way adds nothing. `kind` is its classes.
 * @param {string} kind @param {string} label @param {string} job @param {() => Promise<void>} work
 */
export function workButton(kind, label, job, work) {
  const { busy } = printing;
  const onclick = () => {
    if (busy.has(job)) return;
    const done = Promise.allSettled(busy.values()).then(settled).then(work).catch((thrown) => notify(errorsOf(thrown)));
    busy.set(job, done.finally(() => (busy.delete(job), draw())));
    draw();
  };
  return h(`button.${kind}`, { key: label, onclick, "aria-busy": busy.has(job), title: busy.has(job) && t("One moment") }, label);
}
