// Every edit is saved as it is made, one after the other. It names its target, and what that held
// before. What was typed is kept as a draft until the file has it, so a slow or refused save loses
// nothing, and one that was refused for a passing cause is sent again by itself.
//
// A target has the `route` that saves it, the values that say what it is `about`, a `label`, and
// what it `holds` in that `revision` of the files.

import { notify } from "./notices.js";
import { post } from "./server.js";
import { draw, go, state } from "./state.js";

const PASSING = ["cannot-write", "stopped", "unreadable"];
const RETRY_AFTER = 1500; // ms
const VIEW = ["screen", "component", "item", "row", "side", "panel", "element", "into", "message"];
const drafts = new Map();
let queue = Promise.resolve();
let pending = 0;
let gestures = 0;

/** If more is typed while it waits for its turn, only the newest is sent. */
export function edit(target, value) {
  // Typing on does not answer a conflict: `was` stays until the button is pressed.
  const draft = draftOf(target) ?? { was: target.holds, errors: [], game: state.game };
  drafts.set(nameOf(target), Object.assign(draft, { target, value, gestures, view: view(), savedIn: Infinity }));
  return send(draft);
}

/** What is on show for a target: its `value`, with the `errors` that keep that out of the file. */
export function shown(target) {
  return draftOf(target) ?? { value: target.holds, was: target.holds, errors: [] };
}

/** Saves a draft over what someone else has put in its target. */
export function insist(draft, { holds }) {
  draft.was = holds;
  send(draft);
}

export function discard(draft) {
  drafts.delete(nameOf(draft.target));
  draw();
}

export function isPassing({ errors }) {
  return PASSING.includes(errors[0]?.code);
}

/**
 * A whole step, such as a deletion. It gives the answer, or tells of the errors and gives null.
 * `values` may be a function, which is called once all earlier edits are saved.
 */
export function act(route, values = {}, file = null) {
  const about = { game: state.game, view: view() };
  return inTurn(async () => {
    try {
      const answer = await post(route, { ...about, ...(values.call?.() ?? values) }, file);
      endGesture();
      return answer;
    } catch ({ errors }) {
      notify(errors);
      return null;
    }
  });
}

/** Undoes or redoes a step of this tab, and goes to where that was made. */
export async function takeBack(route) {
  const { label, view: { name, ...there } = {}, holds, revision } = (await act(route)) ?? {};
  if (!label) return;
  // Its field shows that at once, though a large game's data may take a while.
  if (name && !drafts.get(name)?.errors.length) {
    drafts.set(name, { target: { name }, value: holds, was: holds, errors: [], game: state.game, savedIn: revision });
  }
  if (VIEW.some((name) => there[name] !== state[name])) go(there);
  notify(`${route === "undo" ? "Undone" : "Redone"}: ${label}`);
}

/** What is edited after this is another step to undo. */
export function endGesture() {
  gestures += 1;
}

export function saving() {
  return { isBusy: pending > 0, unsaved: [...drafts.values()].filter(({ errors }) => errors.length) };
}

/** It is kept when all that has been typed so far is saved or refused. */
export function settled() {
  return queue;
}

function nameOf(target) {
  return (target.name ??= JSON.stringify([state.game, target.route, target.about]));
}

/** A saved one stays while the typing goes on: the file may not keep a space at the end, which the next word needs. */
function draftOf(target) {
  const draft = drafts.get(nameOf(target));
  if (!draft || draft.savedIn > target.revision) return draft;
  return draft.gestures === gestures && JSON.stringify(draft.was) === JSON.stringify(target.holds) ? draft : undefined;
}

function send(draft) {
  draft.isDue = true;
  return inTurn(async () => {
    const { target, value, was, game, view } = draft;
    if (!draft.isDue || drafts.get(nameOf(target)) !== draft) return;
    draft.isDue = false;
    try {
      const gesture = `${nameOf(target)} ${draft.gestures}`;
      const answer = await post(target.route, { ...target.about, value, was, game, view: { ...view, name: target.name }, gesture });
      Object.assign(draft, { was: answer.holds, errors: [], savedIn: draft.isDue ? Infinity : answer.revision });
    } catch ({ errors }) {
      draft.errors = errors;
    }
  });
}

function view() {
  return Object.fromEntries(VIEW.map((name) => [name, state[name]]));
}

function inTurn(work) {
  pending += 1;
  queue = queue.then(work).finally(() => ((pending -= 1), draw()));
  draw();
  return queue;
}

setInterval(() => pending || saving().unsaved.filter(isPassing).forEach(send), RETRY_AFTER);
addEventListener("focusout", endGesture);
addEventListener("beforeunload", (event) => (pending || saving().unsaved.length) && event.preventDefault());
