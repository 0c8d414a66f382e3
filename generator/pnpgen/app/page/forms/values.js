// @ts-check
// Lists and mappings as one line of text, in YAML's brackets, and back.

const WORD = /\s*("(?:\\.|[^"\\])*"|'(?:''|[^'])*'|(?:\$\{[^}]*\}|[^[\]{},:]|:(?=[^\s"[{]))+)/g;

/** @param {any} value @returns {string} */
export function spelled(value) {
  const inner = (/** @type {any} */ part) => (typeof part !== "string" ? spelled(part) : /^(-\d|[\p{L}\d$.])[\p{L}\d$.%_ -]*(?<! )$/u.test(part) ? part : JSON.stringify(part));
  if (Array.isArray(value)) return `[${value.map(inner).join(", ")}]`;
  if (value && typeof value === "object") return `{${Object.entries(value).map((pair) => pair.map(inner).join(": ")).join(", ")}}`;
  return String(value ?? "");
}

/** @param {string} field */
export function placeholder(field) {
  return /^\w+$/.test(field) ? `$${field}` : `\${${field}}`;
}

/** What is neither, or not whole yet, stays text. @param {string} text @returns {any} */
export function meant(text) {
  const quoted = (/** @type {string} */ _, /** @type {string} */ word) =>
    word[0] === '"' || !word.trim() ? word : JSON.stringify(word[0] === "'" ? word.slice(1, -1).replaceAll("''", "'") : word.trim());
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text.replace(WORD, quoted)) : text;
  } catch {
    return text;
  }
}
