// The queue of taps. A tap carries values from when the page was drawn, so each one waits until
// the page shows the result of the one before.

/** @import { Connection } from "./connection.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Tap } from "./wire" */
import { propertiesOf } from "./dom.js";

/** @typedef {"tap" | "less" | "more" | "enters"} Gesture */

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

  /** @param {Element} element @param {Gesture} gesture */
  addFrom(element, gesture) {
    const [asSeen, name] = [propertiesOf(element)[gesture], nameOf(element)];
    if (!asSeen) return;
    // While the tap waits, its element may be reused for another button.
    const isSame = () => element.isConnected && nameOf(element) === name;
    this.add(() => (isSame() && propertiesOf(element)[gesture]) || asSeen);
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

  /** Drops the waiting taps, which would surprise the player if they ran minutes later. */
  forget() {
    this.#waiting = [];
  }
}

/** @param {Element} element */
function nameOf(element) {
  return element.getAttribute("aria-label") ?? element.textContent;
}
