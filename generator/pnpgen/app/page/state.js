// What the page shows. The address holds all of it, so a reload, a link and Back all work.

const CALM = 100; // ms
const usual = { game: "", screen: "", lang: "", variant: "" };
/** @type {Record<string, any>} */
export const state = {};
const memories = new Map(); // each screen's, with how to make it anew
let painter = () => {};
let isDue = false;
let writing = null;
let writtenAt = 0;

/** A screen names its own part of the state, with the values that it starts from. */
export function declare(values) {
  Object.assign(usual, values);
}

/**
 * The rest of a screen's state, which lasts until another game is opened.
 * @template Memory @param {() => Memory} fresh
 */
export function remember(fresh) {
  const memory = fresh();
  memories.set(memory, fresh);
  return memory;
}

/** A change that is no step for Back. */
export function set(changes) {
  Object.assign(state, changes);
  clearTimeout(writing); // browsers refuse a flood of changes to the address
  if (performance.now() - writtenAt > CALM) keepPlace();
  else writing = setTimeout(keepPlace, CALM);
  draw();
}

/** A step that Back takes back. Another game starts afresh. */
export function go(changes) {
  keepPlace();
  const isElsewhere = ["game", "screen"].some((key) => key in changes && changes[key] !== state[key]);
  Object.assign(state, "game" in changes && changes.game !== state.game && usual, changes);
  history.pushState({ top: isElsewhere ? 0 : scrollY }, "", address(state));
  if (isElsewhere) scrollTo(0, 0);
  draw();
}

/** The attributes of a link that goes there, and can be opened in a new tab. */
export function link(changes) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
  };
  return { href: address("game" in changes ? changes : { ...state, ...changes }), onclick };
}

/** Once, however often it is called before the script rests. */
export function draw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    painter();
  });
}

/** `paint` says whether all that it has asked for has come. */
export function start(paint) {
  let top = null; // to go back to, as soon as the page is that long
  let game = null;
  const arrive = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    for (const [key, value] of Object.entries(usual)) state[key] = read(given.get(key), value);
    top = history.state?.top ?? 0;
    draw();
  };
  painter = () => {
    if (game !== state.game) for (const [memory, fresh] of memories) Object.assign(memory, fresh());
    game = state.game;
    const isWhole = paint();
    if (top === null) return;
    scrollTo(0, top);
    if (isWhole || Math.abs(scrollY - top) < 1) top = null;
  };
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => (clearTimeout(writing), arrive()));
  addEventListener("scrollend", () => top === null && keepPlace());
  addEventListener("beforeunload", keepPlace);
  arrive();
}

function keepPlace() {
  writtenAt = performance.now();
  history.replaceState({ top: scrollY }, "", address(state));
}

function address(values) {
  const unusual = Object.entries(values).filter(([key, value]) => value !== usual[key]);
  return `${location.search}#${new URLSearchParams(unusual)}`;
}

function read(text, value) {
  if (text === null) return value;
  if (typeof value === "number") return Number.isFinite(Number(text)) ? Number(text) : value;
  return typeof value === "boolean" ? text === "true" : text;
}
