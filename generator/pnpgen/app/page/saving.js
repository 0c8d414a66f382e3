// @ts-check
// Every edit is saved as it is made, one after the other. It names its target, and what that held
// before. What was typed is kept as a draft until the file has it, so a slow or refused save loses
// nothing, and one that was refused for a passing cause is sent again by itself.

import { dismissRefusals, notify } from "./notices.js";
import { connection, errorsOf, post, STOPPED } from "./server.js";
import { draw, go, state } from "./state.js";
import { N_, t } from "./words.js";

/**
 * The `route` that saves it, what that is told it is `about`, and what it `holds` in that `revision` of the files.
 * @template {"field" | "key" | "keys" | "frame" | "setting" | "shared-cell" | "translation" | "write-rules"} Route
 * @typedef {{ route: Route, about: Omit<Api.Writes[Route]["query"], "value" | "was">, label: string,
 *   holds: Api.Writes[Route]["query"]["was"], revision: number, name?: string }} TargetOf
 */
/** @typedef {TargetOf<"field" | "key" | "frame"> | TargetOf<"keys"> | TargetOf<"setting"> | TargetOf<"shared-cell"> | TargetOf<"translation"> | TargetOf<"write-rules">} Target */
/**
 * What is on show for a target. Only one that was typed has a `name`. `savedIn` is a revision.
 * @typedef {{ name: string, value: any, was: any, errors: Api.Finding[], savedIn: number, isResumed?: boolean }} Shown
 * @typedef {Shown & { target: Target, game: string, view: object, gesture: number, isDue: boolean }} Draft
 */

const PASSING = ["cannot-write", "stopped", "unreadable"];
const RETRY_AFTER = 1500; // ms
const VIEW = ["screen", "component", "item", "row", "side", "panel", "element", "into", "message"];

const saver = {
  /** @type {Map<string, Shown | Draft>} by name */
  drafts: new Map(),
  /** @type {Promise<any>} */
  queue: Promise.resolve(),
  pending: 0,
  gesture: 0,
};

/** If more is typed while it waits for its turn, only the newest is sent. @param {Target} target @param {Target["holds"]} value */
export function edit(target, value) {
  // Typing on does not answer a conflict: `was` stays until the button is pressed.
  const typed = { name: nameOf(target), target, value, game: state.game, view: view(), gesture: saver.gesture };
  const draft = Object.assign(shown(target), typed, { savedIn: Infinity, isDue: true });
  saver.drafts.set(draft.name, draft);
  send(draft);
}

/**
 * A saved draft stays while the typing goes on: the file may not keep a space at the end, which the next word needs.
 * @param {Target} target
 * @returns {Shown}
 */
export function shown(target) {
  const draft = saver.drafts.get(nameOf(target));
  const isTyping = draft && "gesture" in draft && draft.gesture === saver.gesture;
  if (draft && (draft.savedIn > target.revision || (isTyping && JSON.stringify(draft.was) === JSON.stringify(target.holds)))) return draft;
  return { name: "", value: target.holds, was: target.holds, errors: [], savedIn: 0 };
}

/** Saves a draft over what someone else has put in its target. @param {Shown} draft @param {Target} target */
export function insist(draft, target) {
  draft.was = target.holds;
  edit(target, draft.value);
}

/** Takes over one that another page could not save. It still says what its target held then. @param {Draft} draft */
export function resume({ target, value, was, view }) {
  const own = { ...target, name: undefined, revision: 0 };
  const name = nameOf(own);
  if (saver.drafts.get(name)?.savedIn === Infinity) return null; // this page has its own, which is not saved either
  const draft = { name, target: own, value, was, view, game: state.game, gesture: -1, isResumed: true, errors: [], savedIn: Infinity, isDue: true };
  saver.drafts.set(name, draft);
  send(draft);
  return draft;
}

/** Neither saved nor discarded. @param {Shown} draft */
export function isOpen(draft) {
  return saver.drafts.get(draft.name) === draft && draft.savedIn === Infinity;
}

/** @param {Shown} draft */
export function discard(draft) {
  saver.drafts.delete(draft.name);
  draw();
}

/** @param {Shown} draft */
export function isPassing({ errors }) {
  return PASSING.includes(errors[0]?.code);
}

/**
 * A whole step, such as a deletion. It gives the answer, or tells of the errors and gives null.
 * @template {keyof Api.Writes} Route
 * @param {Route} route
 * @param {Api.Writes[Route]["query"] | (() => Api.Writes[Route]["query"])} query A function is called once all earlier edits are saved.
 * @param {Blob | null} file
 * @returns {Promise<Api.Writes[Route]["answer"] | null>}
 */
export function act(route, query, file = null) {
  const about = { game: state.game, view: view() };
  return inTurn(async () => {
    try {
      const answer = await post(route, { ...about, ...(typeof query === "function" ? query() : query) }, file);
      endGesture();
      if (!file) dismissRefusals(); // of several dropped files, another may have been refused
      return answer;
    } catch (thrown) {
      notify(errorsOf(thrown), { isRefusal: true });
      return null;
    }
  });
}

/** Undoes or redoes a step of this tab, and goes to where that was made. @param {"undo" | "redo"} route */
export async function takeBack(route) {
  const here = JSON.stringify(view());
  const step = await act(route, {});
  if (!step?.label) return;
  const { name, ...there } = step.view;
  // Its field shows that at once, though a large game's data may take a while.
  if (name && !saver.drafts.get(name)?.errors.length) {
    saver.drafts.set(name, { name, value: step.holds, was: step.holds, errors: [], savedIn: step.revision });
  }
  const hasMovedOn = JSON.stringify(view()) !== here;
  if (!hasMovedOn && VIEW.some((key) => there[key] !== state[key])) go(there);
  notify(t(route === "undo" ? N_("Undone: $step") : N_("Redone: $step"), { step: step.label }));
}

/** What is edited after this is another step to undo. */
export function endGesture() {
  saver.gesture += 1;
}

export function saving() {
  const unsaved = /** @type {Draft[]} */ ([...saver.drafts.values()].filter(({ errors }) => errors.length));
  return { isBusy: saver.pending > 0, unsaved };
}

/** It is kept when all that has been typed so far is saved or refused. */
export function settled() {
  return saver.queue;
}

/** @param {Target} target */
function nameOf(target) {
  return (target.name ??= JSON.stringify([state.game, target.route, target.about]));
}

/** @param {Draft} draft */
function send(draft) {
  draft.isDue = true;
  inTurn(async () => {
    const { name, target, value, was, game, view, gesture } = draft;
    if (!draft.isDue || saver.drafts.get(name) !== draft) return;
    draft.isDue = false;
    if (!connection.isUp) return void (draft.errors = [STOPPED]); // a new server at this port would turn the old token away
    try {
      const answer = await post(target.route, { ...target.about, value, was, game, view: { ...view, name }, gesture: `${name} ${gesture}` });
      Object.assign(draft, { was: answer.holds, errors: [], savedIn: draft.isDue ? Infinity : answer.revision });
    } catch (thrown) {
      draft.errors = errorsOf(thrown);
    }
  });
}

function view() {
  return Object.fromEntries(VIEW.map((key) => [key, state[key]]));
}

/** @template Result @param {() => Promise<Result>} work @returns {Promise<Result>} */
function inTurn(work) {
  saver.pending += 1;
  saver.queue = saver.queue.then(work).finally(() => ((saver.pending -= 1), draw()));
  draw();
  return saver.queue;
}

setInterval(() => saver.pending || saving().unsaved.filter(isPassing).forEach(send), RETRY_AFTER);
addEventListener("focusout", endGesture);
