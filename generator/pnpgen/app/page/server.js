// Talks to pnpgen. A screen asks for what it needs while it is drawn, and is drawn again when
// that has come, or when the game's files have changed.

import { draw, state } from "./state.js";

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
// A reload is the same tab. A duplicated tab gets a copy of this storage, so it holds nothing meanwhile.
const TAB = sessionStorage.getItem("tab") ?? crypto.randomUUID();
const AGAIN = 202; // the server has put the work aside for an edit
const AGAIN_AFTER = 400; // ms
const SLOW = 400; // ms, after which the page asks how far the work has come
const STOPPED = { code: "stopped", message: "pnpgen is not running", hint: "start it again in the terminal" };

export const connection = { isUp: true, share: null }; // the share of slow work that is done
let game = null;
let revision = 0;
let changedAt = 0;
let answers = new Map();
let edits = null;
const outstanding = new Set(); // when each request was sent

/** What the server would not do, as diagnostics. */
class Refused extends Error {
  constructor(errors) {
    super(errors[0].message);
    this.errors = errors.map((one) => ({ severity: "error", place: "", source: ["", ""], ...one }));
  }
}

/**
 * The latest `data` of a route, which stays while newer is on its way, or while there are `errors`.
 * `isFresh` says that it answers this very query, about the files as they are now.
 * Slow work gives a `pause` in ms, for which the files must have been left alone.
 */
export function ask(route, query = {}, pause = 0) {
  follow();
  if (!answers.has(route)) answers.set(route, { data: null, errors: [], since: performance.now() });
  const answer = answers.get(route);
  Object.assign(answer, { wanted: url(route, query), pause });
  answer.isFresh = answer.url === answer.wanted && answer.revision >= revision;
  if (!answer.isFresh && !answer.isBusy && connection.isUp) load(answer);
  return answer;
}

export function isWaiting() {
  return [...answers.values()].some((answer) => answer.isBusy);
}

/** For once. It throws `Refused`, like `post`. */
export function get(route, query = {}) {
  return exchange(url(route, query));
}

/** With a `file`, that is the body, and the values go in the address. */
export function post(route, values = {}, file = null) {
  const headers = { "Content-Type": file ? "application/octet-stream" : "application/json" };
  const body = file ?? JSON.stringify(values);
  return exchange(url(route, file ? values : {}), { method: "POST", headers, body });
}

/** Hands the browser a file that a route has offered. */
export function download({ url: href, name }) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function url(route, query) {
  const all = Object.entries({ game: state.game, ...query, tab: TAB, token: TOKEN });
  const texts = all.map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  return `/${route}.json?${new URLSearchParams(texts.filter(([, text]) => text !== undefined))}`;
}

async function exchange(address, options) {
  const about = game;
  const stopped = () => Promise.reject(new Refused([STOPPED]));
  const sent = { at: performance.now() };
  outstanding.add(sent);
  const response = await fetch(address, options).catch(stopped).finally(() => outstanding.delete(sent));
  if (!response.headers.get("Content-Type")?.includes("json")) {
    throw new Refused([{ code: "refused", message: await response.text().catch(stopped) }]);
  }
  const data = await response.json().catch(stopped);
  if (about === game && new URL(address, location).searchParams.get("game") === game) notice(data.revision);
  if (data.errors) throw new Refused(data.errors);
  if (response.status !== AGAIN) return data;
  await sleep(AGAIN_AFTER);
  return exchange(address, options);
}

async function load(answer) {
  answer.isBusy = true;
  const left = () => (answer.data ? changedAt + answer.pause : answer.since + answer.pause / 4) - performance.now();
  while (left() > 0) await sleep(Math.min(left(), 50));
  const asked = { url: answer.wanted, revision };
  try {
    const data = await exchange(asked.url);
    Object.assign(answer, asked, { data, errors: [], revision: data.revision ?? Infinity });
  } catch ({ errors }) {
    Object.assign(answer, asked, { errors });
  }
  answer.isBusy = false;
  draw();
}

async function followProgress() {
  for (;;) {
    await sleep(SLOW / 2);
    const isSlow = [...outstanding].some(({ at }) => performance.now() - at > SLOW);
    const { share = null } = isSlow ? await get("progress").catch(() => ({})) : {};
    // Between two stages of the work, the bar stays.
    const shown = isSlow ? (share ?? connection.share) : null;
    if (shown !== connection.share) (connection.share = shown), draw();
  }
}

function notice(newest) {
  if (!(newest > revision)) return;
  [revision, changedAt] = [newest, performance.now()];
  draw();
}

function follow() {
  if (game === state.game) return;
  [game, revision] = [state.game, 0];
  answers = new Map([...answers].filter(([route]) => route === "app"));
  listen();
}

/** A hidden page lets go, since a browser has only six connections for all of its tabs. */
function listen() {
  edits?.close();
  if (document.hidden) return;
  edits = new EventSource(`/edits?${new URLSearchParams({ game, token: TOKEN })}`);
  edits.onmessage = (event) => game && notice(Number(event.data));
  edits.onerror = () => {
    connection.isUp = false;
    draw();
  };
  edits.onopen = () => {
    if (connection.isUp) return;
    [connection.isUp, revision] = [true, 0]; // it may be a new server, which counts anew
    for (const answer of answers.values()) answer.url = null;
    draw();
  };
}

function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

document.addEventListener("visibilitychange", listen);
followProgress();
addEventListener("pageshow", () => sessionStorage.removeItem("tab"));
addEventListener("pagehide", () => sessionStorage.setItem("tab", TAB));
