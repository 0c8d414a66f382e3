// Short messages in a corner of the page. Errors stay until they are closed, a step succeeds, or the user moves on.

import { diagnostics } from "./diagnostics.js";
import { h } from "./dom.js";
import { connection } from "./server.js";
import { draw, state } from "./state.js";
import { t } from "./words.js";

const SHOWN_FOR = 6000;
const MOST = 3;
let notices = [];
let count = 0;

/** `what` is a sentence, or a list of diagnostics. */
export function notify(what, { isRefusal = false } = {}) {
  const notice = { what, isRefusal, key: (count += 1), place: place() };
  notices = [...notices, notice].slice(-MOST);
  if (typeof what === "string") setTimeout(() => close(notice), SHOWN_FOR);
  draw();
}

/** Those of steps that were refused. What is said of a download stays. */
export function dismissRefusals() {
  notices = notices.filter((one) => !one.isRefusal);
}

export function noticeBoard() {
  // Elsewhere, one would be about nothing in sight, and lie over the buttons.
  notices = notices.filter((one) => typeof one.what === "string" || one.place === place());
  return h("div.notices", { "aria-live": "polite" }, notices.map(pinned), working());
}

function place() {
  return [state.game, state.screen, state.dialog].join();
}

function working() {
  const { isSlow, share } = connection;
  const bar = h("progress", { key: share === null, ...(share !== null && { value: share }) });
  return isSlow && h("div.notice.plain.working", { key: "working" }, t("One moment"), bar);
}

function pinned(notice) {
  const { what, key } = notice;
  const isPlain = typeof what === "string";
  return h(
    "div.notice",
    { key, class: isPlain && "plain", role: isPlain ? null : "alert" },
    h("div", {}, isPlain ? what : diagnostics(what, { name: `notice ${key}`, most: 3 })),
    h("button.icon", { onclick: () => close(notice), "aria-label": t("Close") }, "×"),
  );
}

function close(notice) {
  notices = notices.filter((other) => other !== notice);
  draw();
}
