// Brings the document in line with the app's tree. Text is only ever set as text.

/** @import { Child, Properties, Tree } from "./wire" */

const NO_ATTRIBUTES = new Set(
  "key lasting tap repeats less more text write keeps enters one_line announces vars".split(" "),
);
const BARE = new Set(["hidden", "readonly", "autofocus", "download"]);

/** @type {WeakMap<Node, {id: string, lastingId: string, properties: Properties}>} */
const placed = new WeakMap();

/** @param {Node} node @returns {Properties} */
export function propertiesOf(node) {
  return placed.get(node)?.properties ?? {};
}

/**
 * After a restart, a row's key is another's. Its element stays only where it has the same landmark.
 * @param {Element} root
 */
export function forgetKeys(root) {
  for (const element of root.querySelectorAll("*")) {
    const known = placed.get(element);
    if (known?.lastingId) known.id = known.lastingId;
  }
}

/**
 * An element stays for as long as its tag and key do, and so keeps the focus and the caret.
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
    const namesake = lastingId ? unused.get(lastingId)?.shift() : undefined;
    const element = /** @type {HTMLElement} */ (
      namesake ?? unused.get(id)?.shift() ?? document.createElement(tag)
    );
    if (propertiesOf(element) !== properties) dress(element, classes.join(" "), properties);
    placed.set(element, { id, lastingId, properties });
    fill(element, own, part, each);
    each(element, properties);
    return [element];
  });
  for (const node of [...unused.values()].flat()) node.remove();
  // Moving an element takes its focus away, so the others move around that one.
  const focused = wanted.find((node) => node.contains(document.activeElement));
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next || node === focused) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {HTMLElement} element @param {string} classes @param {Properties} properties */
function dress(element, classes, properties) {
  const old = propertiesOf(element);
  if (element.className !== classes) element.className = classes;
  for (const name of new Set([...Object.keys(old), ...Object.keys(properties)])) {
    const value = properties[name];
    const attribute = name.replaceAll("_", "-");
    if (NO_ATTRIBUTES.has(name) || value === old[name]) continue;
    if (value === undefined) element.removeAttribute(attribute);
    else element.setAttribute(attribute, BARE.has(name) ? "" : String(value).trim());
  }
  for (const [name, value] of Object.entries(properties.vars ?? {})) {
    element.style.setProperty(`--${name}`, String(value));
  }
}
