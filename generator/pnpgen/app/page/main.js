// Starts the page, draws it whenever something changes, and hands keys to the open screen.

import { patch } from "./dom.js";
import { openScreen, page } from "./frame.js";
import { loadPictures } from "./pictures.js";
import { takeBack } from "./saving.js";
import { isWaiting } from "./server.js";
import { start } from "./state.js";

function paint() {
  patch(document.body, [page()]);
  document.querySelector("dialog:not([open])")?.showModal();
  loadPictures();
  return !isWaiting();
}

function onKey(event) {
  const field = event.target.closest("input, textarea, select");
  const key = event.key?.toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.defaultPrevented || event.isComposing) return;
  if (isCommand && ["z", "y"].includes(key) && openScreen().edits && (!field || "saved" in field.dataset)) {
    takeBack(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (key === "/" && !field && document.querySelector("[type=search]")) {
    document.querySelector("[type=search]").select();
  } else if (!openScreen().onKey?.(event, Boolean(field))) {
    return;
  }
  event.preventDefault();
}

addEventListener("keydown", onKey);
addEventListener("resize", loadPictures);
// A file that is dropped beside its place must not take the page away.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
start(paint);
