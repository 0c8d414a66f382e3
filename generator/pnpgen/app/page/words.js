// @ts-check
// The page's own words. They come from pnpgen's catalogues, by their English.

export const COMMON = `ar bg ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv nb nl pl pt pt_BR ro ru sk sl sr sv th tr
  uk vi zh zh_Hant`.split(/\s+/);

const speech = {
  /** @type {Api.AboutApp["words"]} */
  words: {},
  spoken: "en",
};

/**
 * `$name` stands for one of the values, and `${plural name: card; cards}` agrees with a number.
 * @param {string} english @param {Record<string, any>} values
 */
export function t(english, values = {}) {
  const { words, spoken } = speech;
  const fill = (/** @type {string} */ _, /** @type {string} */ number, /** @type {string} */ forms, /** @type {string} */ name) =>
    name ? said(values[name]) : agreeing(values[number], forms.split(";"));
  return (words[spoken]?.[english] ?? english).replace(/\$\{plural (\w+):([^}]*)\}|\$(\w+)/g, fill);
}

/** A value, or a sentence as the server sends one. @param {any} value @returns {string} */
export function said(value) {
  return Array.isArray(value) ? t(value[0], value[1]) : value?.toLocaleString(speech.spoken);
}

/** Marks words for the catalogues, where it is too early to translate them. @param {string} english */
export function N_(english) {
  return english;
}

/** @param {number} number @param {string[]} forms for one, a few and many, as far as the language tells them apart */
function agreeing(number, forms) {
  const form = { one: 0, few: 1 }[/** @type {string} */ (new Intl.PluralRules(speech.spoken).select(number))];
  return forms.at(form ?? -1)?.trim() ?? "";
}

export function language() {
  return speech.spoken;
}

/** Those that the page can speak. */
export function languages() {
  return ["en", ...Object.keys(speech.words)];
}

/** @param {string} code */
export function choose(code) {
  localStorage.setItem("language", code);
}

/** In the language that was chosen, or else in the browser's. @param {Api.AboutApp | null} app */
export function speak(app) {
  speech.words = app?.words ?? {};
  const wishes = [localStorage.getItem("language") ?? "", ...navigator.languages.map((code) => code.split("-")[0])];
  speech.spoken = wishes.find((code) => languages().includes(code)) ?? "en";
  if (document.documentElement.lang !== speech.spoken) document.documentElement.lang = speech.spoken; // which restyles all
}

/** @param {string} code @param {string} spoken the language to say it in */
export function languageName(code, spoken = speech.spoken) {
  try {
    const name = new Intl.DisplayNames([spoken], { type: "language" }).of(code.replace("_", "-")) ?? code;
    return name[0].toLocaleUpperCase(spoken) + name.slice(1);
  } catch {
    return code;
  }
}
