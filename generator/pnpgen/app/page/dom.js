// Describes the page as plain values, and changes only what differs. So pictures, focus and the
// scroll position outlive an edit. Strings always become text: nothing here parses HTML.

const SVG = new Set(["svg", "g", "path", "rect", "line", "circle", "polygon", "text"]);
const LIVE = ["value", "checked"]; // the user changes these too, so they are held to what is said
const described = new WeakMap();

/**
 * `name` is a tag with its classes, such as "p.hint". Children and attributes that are false or
 * null vanish. `key` tells siblings apart, and `made` is called with a new node once it is shown.
 */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const { key, made, class: more, ...rest } = attributes ?? {};
  return {
    tag,
    key,
    made,
    attributes: { ...rest, class: [...classes, more].filter(Boolean).join(" ") || null },
    children: children.flat(Infinity).filter((child) => child || child === 0),
  };
}

/**
 * Gives what `describe` gave last time, while its `inputs` are the same. That is not looked at again.
 * @returns {(...inputs: any[]) => any}
 */
export function steady(describe) {
  let [before, made] = [[], null];
  return (...inputs) => {
    if (!made || inputs.some((input, index) => input !== before[index])) [before, made] = [inputs, describe(...inputs)];
    return made;
  };
}

export function patch(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [described.get(node)?.identity, node]));
  const seen = new Map();
  const nodes = children.map((child) => {
    const kind = `${child.tag}/${child.key ?? child.attributes?.class?.split(" ")[0]}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const identity = `${kind}/${seen.get(kind)}`;
    return update(old.get(identity) ?? create(child), child, identity);
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    // To move the node that has the focus would take that away, so the others go round it.
    if (node === next || (node.parentNode === parent && node.contains(document.activeElement))) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function create({ tag, made }) {
  if (!tag) return document.createTextNode("");
  const node = document.createElementNS(`http://www.w3.org/${SVG.has(tag) ? "2000/svg" : "1999/xhtml"}`, tag);
  if (made) queueMicrotask(() => made(node));
  return node;
}

function update(node, child, identity) {
  const last = described.get(node)?.child;
  if (last === child) return node;
  const [before, attributes] = [last?.attributes ?? {}, child.attributes];
  described.set(node, { identity, child });
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return node;
  }
  for (const name of Object.keys({ ...before, ...attributes })) {
    if (attributes[name] !== before[name]) assign(node, name, attributes[name]);
  }
  patch(node, child.children);
  for (const name of LIVE) {
    const value = name === "value" ? String(attributes.value) : attributes[name];
    if (name in attributes && node[name] !== value) node[name] = value;
  }
  return node;
}

function assign(node, name, value) {
  if (LIVE.includes(name)) return;
  // A handler that gave false would cancel its event.
  if (name.startsWith("on")) node[name] = value ? (event) => void value(event) : null;
  else if (name.startsWith("--")) node.style.setProperty(name, value);
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value);
}
