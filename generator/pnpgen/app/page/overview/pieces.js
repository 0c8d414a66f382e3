// The tab of all pieces.

import { h } from "../dom.js";
import { counted, diagnostics, face, heading, limited, matches, millimetres, nothing, sideName, worst } from "../parts.js";
import { go, state } from "../state.js";
import { language, t } from "../words.js";

const AT_FIRST = 300; // pieces of one component; more would make every edit slow

export function piecesTab(view) {
  if (!view.components.length) return nothing(t("No pieces yet"));
  const components = view.components
    .map((one) => ({ ...one, pieces: one.pieces.filter((piece) => found(one, piece)) }))
    .filter((one) => one.pieces.length || !state.search);
  if (!components.length) return nothing(t("Nothing found"), t("No piece has “$text” in a field.", { text: state.search }));
  const about = concerning(view);
  return h(
    "div.with-index",
    {},
    h("nav.index", { "aria-label": t("Sets") }, components.map((one) => entry(one, about))),
    h("div.components", {}, components.map((one) => section(one, about))),
  );
}

export function found({ title }, { id, name, fields }) {
  return !state.search || matches(state.search, [title, id, name, ...fields.map(([, value]) => written(value))].join(" "));
}

/** A field's value, with a list or a mapping in YAML's brackets. */
export function written(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  return `{${Object.entries(value).map(([key, part]) => `${key}: ${written(part)}`).join(", ")}}`;
}

/** Looks up diagnostics by a piece's name, or else by their place. */
function concerning(view) {
  const groups = Map.groupBy(view.diagnostics, (one) => one.piece || one.place);
  return (key) => groups.get(key) ?? [];
}

function entry({ id, title, total, place, pieces }, about) {
  const problems = [place, ...new Set(pieces.map((piece) => `${id}/${piece.item}`))].flatMap(about);
  return h(
    "button",
    { key: id, onclick: () => document.getElementById(`component-${id}`).scrollIntoView() },
    h("span.name", { dir: "auto" }, title),
    problems.length > 0 && h("span.dot", { class: worst(problems) }),
    h("span.number", {}, total.toLocaleString(language())),
  );
}

function section(component, about) {
  const { id, title, kind, total, place, pieces } = component;
  const backs = pieces.map(({ faces }) => faces.find(({ side }) => side === "back"));
  const isShared = pieces.length > 1 && backs.every((b) => b && b.picture === backs[0].picture);
  const isShown = ({ side }) => side !== "back" || (state.backs && !isShared);
  const [{ length: shown }, more] = limited(`pieces ${id}`, pieces, AT_FIRST);
  const tiles = pieces.flatMap((piece, index) => {
    const name = `${id}/${piece.id}`;
    // Numbered copies share their faults, which the first one shows.
    const problems = pieces[index - 1]?.item === piece.item ? [] : about(`${id}/${piece.item}`);
    if (index >= shown && !problems.length) return [];
    return tile(name, piece, piece.faces.filter(isShown), problems);
  });
  const size = pieces[0]?.faces[0] && millimetres(pieces[0].faces[0].size);
  const isVaried = pieces.length > 1 && pieces.length < total;
  const variety = state.search ? t("$count found", { count: pieces.length }) : isVaried && t("$count different", { count: pieces.length });
  return h(
    "section",
    { key: id, id: `component-${id}` },
    heading(title, counted(total, kind), variety, size),
    diagnostics(about(place)),
    h("div.grid", {}, state.backs && isShared && sharedBack(backs[0]), tiles),
    more,
  );
}

function tile(name, piece, faces, problems) {
  return h(
    "figure.piece",
    { key: name, "data-piece": name, class: worst(problems) },
    h(
      "button.faces",
      { onclick: () => go({ opened: name }), title: name },
      faces.map((side) => face(side, `${piece.name}, ${sideName(side)}`)),
    ),
    h(
      "figcaption",
      {},
      h("span.count", { class: piece.count > 1 && "many" }, `×${piece.count}`),
      h("span.name", { dir: "auto" }, piece.name),
    ),
    diagnostics(problems, { brief: true }),
  );
}

function sharedBack(back) {
  return h(
    "figure.piece.shared-back",
    { key: "back" },
    h("div.faces", {}, face(back, t("The back of all"))),
    h("figcaption", {}, h("span.name", {}, t("The back of all"))),
  );
}
