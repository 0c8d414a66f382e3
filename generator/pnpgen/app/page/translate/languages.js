// Choosing and starting a language, its progress, and its spreadsheet.

import { h } from "../dom.js";
import { notify } from "../notices.js";
import { dialog, filePicker } from "../parts.js";
import { fetchButton } from "../print/downloads.js";
import { act } from "../saving.js";
import { go, set } from "../state.js";
import { COMMON, languageName } from "../words.js";

export function toolbar(targets, lang, data, canEdit) {
  const choose = { value: lang, "aria-label": "Language", onchange: (event) => go({ into: event.target.value, message: "" }) };
  return h(
    "div.toolbar",
    {},
    h("select", choose, targets.map((value) => h("option", { value }, languageName(value)))),
    canEdit && h("button.link", { onclick: () => set({ starting: true }) }, "New language"),
    data && progress(data.progress),
    data &&
      h(
        "div.actions",
        {},
        fetchButton("button", "Export spreadsheet", "spreadsheet", { lang }),
        canEdit && filePicker("Import", { accept: ".xlsx,.csv,.ods" }, ([file]) => takeIn(lang, file)),
      ),
  );
}

export function startDialog() {
  return dialog("starting", "Start a language", () => set({ starting: false }), startForm());
}

export function startForm() {
  const names = new Map(COMMON.map((code) => [languageName(code), code]));
  const onsubmit = async (event) => {
    event.preventDefault();
    const typed = new FormData(event.target).get("language").trim();
    const named = [...names].find(([name]) => name.toLowerCase() === typed.toLowerCase());
    const made = await act("catalogue", { lang: named?.[1] ?? typed });
    if (made) go({ into: made.language, message: "", starting: false });
  };
  const placeholder = "A language, or a code such as pt_BR";
  return h(
    "form.start",
    { onsubmit },
    h("input", { name: "language", list: "languages", required: true, autofocus: true, autocomplete: "off", placeholder, "aria-label": "Language to start" }),
    h("datalist", { id: "languages" }, [...names.keys()].sort().map((value) => h("option", { value }))),
    h("button.button.primary", {}, "Start"),
  );
}

function progress(tallies) {
  const { messages, translated, fuzzy } = tallies.at(-1);
  const title = tallies.slice(0, -1).map((one) => `${one.part}: ${one.translated} of ${one.messages}`).join("\n");
  return h(
    "div.progress",
    { title },
    h("div.meter", {}, h("span.holds", { "--share": translated / messages }), h("span.warning", { "--share": fuzzy / messages })),
    h("span.aside.number", { role: "status" }, `${translated} of ${messages} done`),
  );
}

async function takeIn(lang, file) {
  const made = await act("catalogue", { lang, name: file.name }, file);
  if (!made) return;
  const { changed, unchanged, conflicts } = made;
  notify(`Rows taken in: ${changed}. Unchanged: ${unchanged}. In conflict: ${conflicts}.`);
  if (made.diagnostics.length) notify(made.diagnostics);
}
