// Text that is being typed. A box shows the app's text again only when all its edits are confirmed.

/** @import { Backup } from "./backup.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Frame, Properties } from "./wire" */
import { propertiesOf } from "./dom.js";

const PAUSE_MS = 100;
// Each edit that waits for its reply keeps a copy of the text, and all must fit in the backup.
const MOST_UNANSWERED_CHARACTERS = 500_000;

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/** @typedef {{id: number, base: string}} Edit a message's number, and the text before it */
/**
 * @typedef {object} Draft
 * @property {string} base the text before the next edit, which the app needs for merging
 * @property {Edit[]} unanswered
 * @property {boolean} isComposing
 */
/**
 * A draft in a form that can be stored.
 * @typedef {object} Unsaved
 * @property {string} name the name of its box, which survives a reload or a restart
 * @property {string} text
 * @property {string} base
 * @property {Edit[]} unanswered
 * @property {boolean} isForSheet false for a text that only the page keeps, such as a search
 */

export class Drafts {
  /** Nothing is sent while a frame is placed: after a restart, a box may still have an old row id. */
  #isPaused = false;
  /** @type {WeakMap<Box, Draft>} */
  #drafts = new WeakMap();
  /** The boxes with changes that have not been sent. @type {Set<Box>} */
  #edited = new Set();
  /** The boxes with changes that the app has not confirmed. @type {Map<Box, Draft>} */
  #unconfirmed = new Map();
  /** The texts from before a reload, until the first frame. @type {Unsaved[]} */
  #adopted;
  #run = Math.floor(Math.random() * 1e8);
  #timer = 0;
  #connection;
  #backup;

  /** @param {Connection} connection @param {Backup} backup @param {Unsaved[]} adopted */
  constructor(connection, backup, adopted) {
    this.#connection = connection;
    this.#backup = backup;
    this.#adopted = adopted;
    this.#on("input", (box, draft) => {
      this.leaveToOtherTab();
      this.#edited.add(box);
      this.#unconfirmed.set(box, draft);
      this.#backUp();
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
      this.show(box, propertiesOf(box));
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

  /** @returns {Unsaved[]} */
  get unsaved() {
    return [...this.#adopted, ...[...this.#unconfirmed].map((each) => asUnsaved(...each))];
  }

  #backUp() {
    this.#backup.store({ identity: this.#connection.identity, texts: this.unsaved });
  }

  /** Stops sending the texts that another tab has adopted, or they would be written twice. */
  leaveToOtherTab() {
    const texts = this.#backup.adoptedElsewhere();
    if (!texts.length) return;
    for (const [box, draft] of this.#unconfirmed) {
      draft.base = texts.find((each) => each.name === nameOf(box))?.text ?? draft.base;
      draft.unanswered = [];
    }
    [this.#adopted, this.#edited, this.#unconfirmed] = [[], new Set(), new Map()];
    this.#connection.becomeNewPage();
  }

  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#isPaused) return;
    this.leaveToOtherTab();
    if (!this.#connection.isOnline) return;
    for (const box of this.#edited) this.#send(box);
    this.#backUp();
  }

  /** @param {Box} box */
  #send(box) {
    const { write, keeps } = propertiesOf(box);
    const draft = this.#drafts.get(box);
    // A phone's keyboard may exceed `maxLength` while it composes a word.
    // A stored text that is already too long is never cut: the app refuses the edit instead.
    const isCut = box.maxLength > 0 && (draft?.base.length ?? 0) <= box.maxLength;
    const text = isCut ? box.value.slice(0, box.maxLength) : box.value;
    if (!draft || draft.unanswered.length * text.length > MOST_UNANSWERED_CHARACTERS) return;
    this.#edited.delete(box);
    if (box.type === "date" && !text) return;
    const given = { text, base: draft.base, run: String(this.#run) };
    const id = this.#connection.send(keeps ? { sets: { [keeps]: text } } : { ...write, given });
    draft.unanswered.push({ id, base: draft.base });
    draft.base = text;
  }

  /**
   * To be called before a frame is placed.
   * @param {Frame} frame
   * @param {boolean} isRestart
   * @returns {string[]} the texts that the app has refused
   */
  begin({ said, ack }, isRestart) {
    this.#isPaused = true;
    if (isRestart) return [];
    const refused = [];
    for (const [box, draft] of this.#unconfirmed) {
      if (said?.[2] && draft.unanswered.some(({ id }) => id === said[0])) refused.push(box.value);
      draft.unanswered = draft.unanswered.filter(({ id }) => id > ack);
    }
    return refused;
  }

  /** @param {Box} box @param {Properties} properties */
  show(box, { text = "" }) {
    const draft = this.#drafts.get(box) ?? { base: text, unanswered: [], isComposing: false };
    this.#drafts.set(box, draft);
    if (draft.unanswered.length || draft.isComposing || this.#edited.has(box)) return;
    this.#unconfirmed.delete(box);
    draft.base = text;
    if (box.value !== text) replace(box, text);
  }

  /**
   * To be called after a frame is placed.
   * @param {Frame} frame
   * @param {boolean} isRestart
   * @returns {{withoutBox: string[], readOnly: string[]}} the texts that can no longer be saved
   */
  end(frame, isRestart) {
    const withoutBox = isRestart ? this.#resume(frame.last_write) : [];
    const readOnly = [...this.#edited].filter((box) => box.readOnly);
    const texts = { withoutBox, readOnly: readOnly.map((box) => box.value) };
    for (const box of readOnly) this.#edited.delete(box);
    for (const box of this.#unconfirmed.keys()) this.show(box, propertiesOf(box));
    this.#isPaused = false;
    if (!this.#timer) this.flush();
    return texts;
  }

  /**
   * Puts each unsaved text into its box, to be resent as an edit of what the app last received.
   * @param {number} lastWrite
   * @returns {string[]} the texts that have no box any more
   */
  #resume(lastWrite) {
    const texts = this.unsaved;
    [this.#adopted, this.#edited, this.#unconfirmed] = [[], new Set(), new Map()];
    const boxes = [
      .../** @type {NodeListOf<Box>} */ (document.querySelectorAll("input, textarea")),
    ];
    const withoutBox = [];
    for (const each of texts) {
      const box = boxes.find((other) => nameOf(other) === each.name);
      const draft = box && this.#drafts.get(box);
      const base = lastReceived(each, lastWrite, box && (propertiesOf(box).text ?? ""));
      if (!draft) {
        if (each.isForSheet && base !== each.text) withoutBox.push(each.text);
        continue;
      }
      [draft.base, draft.unanswered] = [base, []];
      this.#unconfirmed.set(box, draft);
      if (base === each.text) continue;
      if (box.value !== each.text) replace(box, each.text);
      this.#edited.add(box);
    }
    return withoutBox;
  }
}

/**
 * The latest version of an unsaved text that the app has received.
 * @param {Unsaved} unsaved
 * @param {number} lastWrite
 * @param {string | undefined} stored the app's text now
 */
function lastReceived({ base, unanswered }, lastWrite, stored) {
  // After a crash, the sheet's file can be a moment ahead of `lastWrite`, or behind it.
  const same = [base, ...unanswered.map((each) => each.base)].find((each) => each === stored);
  return same ?? unanswered.find(({ id }) => id > lastWrite)?.base ?? base;
}

/** @param {Box} box @param {Draft} draft @returns {Unsaved} */
function asUnsaved(box, { base, unanswered }) {
  const isForSheet = !propertiesOf(box).keeps;
  return { name: nameOf(box), text: box.value, base, unanswered, isForSheet };
}

/** A box's key, after the `lasting` name of the dialog or journal entry that holds it. */
function nameOf(/** @type {Box} */ box) {
  let home = box.parentElement;
  while (home && !propertiesOf(home).lasting) home = home.parentElement;
  return `${home ? propertiesOf(home).lasting : ""} ${propertiesOf(box).key}`;
}

/** Sets a box's text, and keeps the caret at the same words. @param {Box} box @param {string} text */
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

/** Makes a box as tall as its text, in a browser whose CSS cannot. @param {Box} box */
function fit(box) {
  if (box instanceof HTMLTextAreaElement && !CSS.supports("field-sizing", "content")) {
    // A margin stands in for the box while it is measured, or the shorter page would scroll.
    box.style.marginBottom = `${box.offsetHeight}px`;
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
    box.style.marginBottom = "";
  }
}
