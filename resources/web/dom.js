// Brings the document in line with the app's tree. Text is only ever set as text.

/** @import { Child, Properties, Tree } from "./wire" */

const NOT_ATTRIBUTES = new Set(
  "key lasting tap repeats less more text write keeps enters one_line announces vars".split(" "),
);
const BOOLEAN_ATTRIBUTES = new Set(["hidden", "readonly", "autofocus", "download"]);

/** @type {WeakMap<Node, {id: string, lastingId: string, properties: Properties}>} */
const placed = new WeakMap();

/** @param {Node} node @returns {Properties} */
export function propertiesOf(node) {
  return placed.get(node)?.properties ?? {};
}

/**
 * A restarted app gives rows new ids. So a row's element is then matched by its `lasting` name.
 * @param {Element} root
 */
export function forgetKeys(root) {
  for (const element of root.querySelectorAll("*")) {
    const known = placed.get(element);
    if (known?.lastingId) known.id = known.lastingId;
  }
}

/**
 * Updates `parent`'s children. An element with the same tag and key is reused, and keeps its focus.
 * @param {Element} parent
 * @param {Child[]} children
 * @param {(name: string) => Tree | null} part
 * @param {(element: HTMLElement, properties: Properties) => void} each
 */
export function fill(parent, children, part, each) {
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of parent.childNodes) {
    const id = placed.get(node)?.id ?? "";
    unused.set(id, [...(unused.get(id) ?? []), node]);
  }
  const wanted = children.flatMap((child) => {
    if (typeof child === "string") {
      const text = unused.get("")?.shift() ?? document.createTextNode("");
      if (text.nodeValue !== child) text.nodeValue = child;
      return [text];
    }
    const name = typeof child[1] === "string" ? child[1] : "";
    const tree = name ? part(name) : /** @type {Tree} */ (child);
    if (!tree) return [];
    const [selector, properties, ...own] = tree;
    const [tag = "div", ...classes] = selector.split(".");
    const id = `${tag} ${name} ${properties.key ?? ""}`;
    const lastingId = properties.lasting ? `lasting ${properties.lasting}` : "";
    const sameRow = lastingId ? unused.get(lastingId)?.shift() : undefined;
    const element = /** @type {HTMLElement} */ (
      sameRow ?? unused.get(id)?.shift() ?? document.createElement(tag)
    );
    if (propertiesOf(element) !== properties) setAttributes(element, classes.join(" "), properties);
    placed.set(element, { id, lastingId, properties });
    fill(element, own, part, each);
    each(element, properties);
    return [element];
  });
  for (const node of [...unused.values()].flat()) node.remove();
  // Moving an element takes its focus away, so the focused one stays and the others move.
  const focused = wanted.find((node) => node.contains(document.activeElement));
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next || node === focused) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {HTMLElement} element @param {string} classes @param {Properties} properties */
function setAttributes(element, classes, properties) {
  const old = propertiesOf(element);
  if (element.className !== classes) element.className = classes;
  for (const name of new Set([...Object.keys(old), ...Object.keys(properties)])) {
    const value = properties[name];
    const attribute = name.replaceAll("_", "-");
    if (NOT_ATTRIBUTES.has(name) || value === old[name]) continue;
    if (value === undefined) element.removeAttribute(attribute);
    else element.setAttribute(attribute, BOOLEAN_ATTRIBUTES.has(name) ? "" : String(value).trim());
  }
  for (const [name, value] of Object.entries(properties.vars ?? {})) {
    element.style.setProperty(`--${name}`, String(value));
  }
}
