// Every edit is saved as it is made, one after the other. What was typed is kept as a draft until
// the file has it, so a slow or refused save loses nothing.

import { notify } from "./notices.js";
import { post } from "./server.js";
import { draw, state } from "./state.js";

const TAB = crypto.randomUUID();
const drafts = new Map();
let queue = Promise.resolve();
let pending = 0;
let gestures = 0;

/**
 * Saves `value`, which `key` names, by sending `values` to a route. `seen` is the revision of the
 * data that is on show. If more is typed meanwhile, only the newest is sent.
 */
export function edit(key, value, route, values, seen) {
  const name = `${state.game} ${key}`;
  const gesture = `${key} ${gestures}`;
  const before = drafts.get(name);
  // Typing on does not answer a conflict; only the button does.
  const base = before?.isConflict ? before.base : seen;
  const draft = { value, base, gestures, errors: before?.errors ?? [], isConflict: before?.isConflict };
  draft.keep = (now) => (drafts.delete(name), edit(key, value, route, values, now));
  draft.drop = () => (drafts.delete(name), draw());
  drafts.set(name, draft);
  return inTurn(async (game) => {
    if (drafts.get(name) !== draft) return;
    try {
      const answer = await post(route, { ...values, game, tab: TAB, seen: base, gesture });
      Object.assign(draft, { savedIn: answer.revision, errors: [], isConflict: false });
    } catch ({ errors }) {
      Object.assign(draft, { errors, isConflict: errors[0].code === "changed" });
    }
  });
}

/** What is on show for a key: its `value`, with any `errors`, and how to `keep` or `drop` it. */
export function shown(key, stored, revision) {
  const name = `${state.game} ${key}`;
  const draft = drafts.get(name);
  if (draft?.savedIn <= revision) {
    // It stays while the typing goes on: the file may not keep a space at the end, which the next word needs.
    draft.stored ??= JSON.stringify(stored);
    if (draft.gestures !== gestures || draft.stored !== JSON.stringify(stored)) drafts.delete(name);
  }
  return drafts.get(name) ?? { value: stored, errors: [] };
}

/** A whole step, such as a deletion. It gives the answer, or tells of the errors and gives null. */
export function act(route, values = {}, seen = 0, file = null) {
  return inTurn(async (game) => {
    try {
      const answer = await post(route, { game, ...values, tab: TAB, seen }, file);
      endGesture();
      return answer;
    } catch ({ errors }) {
      notify(errors);
      return null;
    }
  });
}

/** What is edited after this is another step to undo. */
export function endGesture() {
  gestures += 1;
}

export function saving() {
  return { isBusy: pending > 0, unsaved: [...drafts.values()].filter(({ errors }) => errors.length) };
}

function inTurn(work) {
  const { game } = state;
  pending += 1;
  queue = queue.then(() => work(game)).finally(() => ((pending -= 1), draw()));
  draw();
  return queue;
}

addEventListener("focusout", endGesture);
addEventListener("beforeunload", (event) => (pending || saving().unsaved.length) && event.preventDefault());
