// A copy of unsaved text in the browser's storage, which outlasts a reload or a closed tab.

/** @import { Identity } from "./connection.js" */
/** @import { Unsaved } from "./drafts.js" */
import { randomId } from "./connection.js";

const PREFIX = `unsaved ${location.pathname} `;

/** @typedef {{identity: Identity, texts: Unsaved[]}} Content */

// Storage throws if it is switched off or full. The page then works without a backup.
export class Backup {
  #key = PREFIX + randomId();
  /** @type {Content | undefined} */
  #stored;

  /** Takes over the backup that an earlier load of this link, or another tab, has left. */
  adopt() {
    try {
      const key = Object.keys(localStorage).find((each) => each.startsWith(PREFIX));
      if (!key) return undefined;
      /** @type {Content} */
      const content = JSON.parse(localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
      this.store(content);
      return content;
    } catch {
      return undefined;
    }
  }

  /** @param {Content} content */
  store(content) {
    try {
      if (content.texts.length) localStorage.setItem(this.#key, JSON.stringify(content));
      else if (this.#stored) localStorage.removeItem(this.#key);
      this.#stored = content.texts.length ? content : undefined;
    } catch {}
  }

  /** @returns {Unsaved[]} the texts that another tab has adopted. Each is returned once. */
  adoptedElsewhere() {
    if (!this.#stored || localStorage.getItem(this.#key) !== null) return [];
    const { texts } = this.#stored;
    this.#stored = undefined;
    return texts;
  }
}
