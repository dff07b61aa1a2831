// A tap is made for the page as it was drawn. So each waits until the page shows the one before.

/** @import { Connection } from "./connection.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Tap } from "./wire" */
import { propertiesOf } from "./dom.js";

/** @typedef {"tap" | "less" | "more" | "enters"} Way */

export class Taps {
  /** @type {(() => Tap)[]} */
  #waiting = [];
  #connection;
  #drafts;

  /** @param {Connection} connection @param {Drafts} drafts */
  constructor(connection, drafts) {
    this.#connection = connection;
    this.#drafts = drafts;
  }

  /** @param {Element} element @param {Way} way */
  take(element, way) {
    const [asSeen, name] = [propertiesOf(element)[way], nameOf(element)];
    if (!asSeen) return;
    // Meanwhile the element may have become another button.
    const isSame = () => element.isConnected && nameOf(element) === name;
    this.add(() => (isSame() && propertiesOf(element)[way]) || asSeen);
  }

  /** @param {() => Tap} tap */
  add(tap) {
    if (!this.#connection.isOnline) return;
    this.#drafts.flush();
    this.#waiting.push(tap);
    this.sendNext();
  }

  sendNext() {
    const next = this.#connection.isWaiting ? undefined : this.#waiting.shift();
    if (next) this.#connection.send(next());
  }

  /** A tap that came minutes late would surprise. */
  forget() {
    this.#waiting = [];
  }
}

/** @param {Element} element */
function nameOf(element) {
  return element.getAttribute("aria-label") ?? element.textContent;
}
