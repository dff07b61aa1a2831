// Recognises the second half of a double tap, which must not act as a tap of its own.

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 40;

export class DoubleTaps {
  /** @type {{element: Element, event: MouseEvent} | undefined} */
  #last;

  /** @param {Element} element @param {MouseEvent} event */
  record(element, event) {
    this.#last = { element, event };
  }

  /** Whether `element` was tapped a moment ago. @param {Element} element @param {Event} event */
  isRepeat(element, event) {
    return element === this.#recent(event)?.element;
  }

  /**
   * Whether the tap hits whatever has replaced the element that was tapped a moment ago, such as
   * the sheet behind a dialog that has just closed.
   * @param {MouseEvent} event
   */
  hitsReplacement(event) {
    const last = this.#recent(event);
    // A click that a key makes has a `detail` of 0, and no position.
    if (!last?.event.detail || !event.detail) return false;
    const { clientX: x, clientY: y } = last.event;
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < FINGER_PX;
    return isNear && !last.element.contains(document.elementFromPoint(x, y));
  }

  /** @param {Event} event */
  #recent({ timeStamp }) {
    const last = this.#last;
    return last && timeStamp - last.event.timeStamp < DOUBLE_TAP_MS ? last : undefined;
  }
}
