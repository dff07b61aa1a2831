// Text that is being typed. The app's text takes its place only once the app has all of it.

/** @import { Connection } from "./connection.js" */
/** @import { Properties } from "./wire" */
import { propertiesOf } from "./dom.js";

const PAUSE_MS = 100;

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/**
 * @typedef {object} Draft
 * @property {string} base what the next edit starts from, for the app to merge it with others'
 * @property {string[]} unsure the texts since the last one that the app is known to have
 * @property {number} sent the number of the last message
 * @property {boolean} isComposing
 */

export class Drafts {
  /** While a restart's first frame is placed. A box that loses the focus then has an old address. */
  isHeld = false;
  /** @type {WeakMap<Box, Draft>} */
  #drafts = new WeakMap();
  /** @type {Set<Box>} */
  #edited = new Set();
  /** @type {Set<Box>} */
  #unconfirmed = new Set();
  #run = Math.floor(Math.random() * 1e8);
  #timer = 0;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#on("input", (box) => {
      this.#edited.add(box);
      this.#unconfirmed.add(box);
      fit(box);
      this.#timer ||= setTimeout(() => this.flush(), PAUSE_MS);
    });
    this.#on("focusout", () => {
      this.flush();
      this.#run++;
    });
    this.#on("compositionstart", (_, draft) => {
      draft.isComposing = true;
    });
    this.#on("compositionend", (box, draft) => {
      draft.isComposing = false;
      this.show(box, propertiesOf(box), false);
    });
    addEventListener("pagehide", () => this.flush());
  }

  /** @param {string} name @param {(box: Box, draft: Draft) => void} handle */
  #on(name, handle) {
    document.addEventListener(name, ({ target }) => {
      const box = /** @type {Box} */ (target);
      const draft = this.#drafts.get(box);
      if (draft) handle(box, draft);
    });
  }

  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#connection.isOnline || this.isHeld) return;
    for (const box of this.#edited) {
      const { write, keeps } = propertiesOf(box);
      const draft = this.#drafts.get(box);
      // A phone's keyboard may pass the limit while it composes.
      const text = box.maxLength > 0 ? box.value.slice(0, box.maxLength) : box.value;
      if (!draft || (box.type === "date" && !text)) continue;
      const given = { text, base: draft.base, run: String(this.#run) };
      if (keeps) draft.sent = this.#connection.send({ sets: { [keeps]: text } });
      else if (write) draft.sent = this.#connection.send({ ...write, given });
      draft.unsure.push(draft.base);
      draft.base = text;
    }
    this.#edited.clear();
  }

  /** @param {Box} box @param {Properties} properties @param {boolean} isRestart */
  show(box, { text = "" }, isRestart) {
    const draft = this.#drafts.get(box) ?? { base: text, unsure: [], sent: 0, isComposing: false };
    this.#drafts.set(box, draft);
    if (isRestart && draft.unsure.length) {
      // It is sent again, from wherever the app had got to.
      const known = [...draft.unsure, draft.base].includes(text) ? text : draft.unsure[0];
      [draft.base, draft.unsure] = [known ?? text, []];
      this.#edited.add(box);
    }
    if (isRestart) draft.sent = 0;
    if (draft.sent > this.#connection.ack) return;
    draft.unsure = [];
    if (this.#edited.has(box) || draft.isComposing) return;
    this.#unconfirmed.delete(box);
    draft.base = text;
    if (box.value !== text) replace(box, text);
  }

  /**
   * After a restart, the address of a box that has gone may be another row's.
   * @param {boolean} isRestart
   * @returns {string[]} the texts that can no longer be written
   */
  dropHomeless(isRestart) {
    const gone = [...this.#unconfirmed].filter((box) => !box.isConnected);
    for (const box of gone) {
      this.#unconfirmed.delete(box);
      if (isRestart) this.#edited.delete(box);
    }
    return isRestart ? gone.filter((box) => propertiesOf(box).write).map((box) => box.value) : [];
  }
}

/** The caret stays by the words that it was by. @param {Box} box @param {string} text */
function replace(box, text) {
  const { value: old, selectionStart: start, selectionEnd: end } = box;
  let same = 0;
  while (same < old.length && old[same] === text[same]) same++;
  /** @param {number} at */
  const moved = (at) => (at <= same && at < old.length ? at : at + text.length - old.length);
  box.value = text;
  if (box === document.activeElement && start !== null && end !== null) {
    const atEnd = start === old.length && same === old.length && !propertiesOf(box).keeps;
    box.setSelectionRange(atEnd ? start : moved(start), atEnd ? end : moved(end));
  }
  requestAnimationFrame(() => fit(box));
}

/** @param {Box} box */
function fit(box) {
  if (box instanceof HTMLTextAreaElement && !CSS.supports("field-sizing", "content")) {
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
  }
}
