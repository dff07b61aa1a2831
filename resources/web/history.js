// Gives each open dialog an entry in the browser's history, so that Back closes the dialog.

export class DialogHistory {
  #openDialogs = 0;
  /** True from our own `history.go` until its `popstate`, which is not the player's Back. */
  #isMoving = false;

  /** @param {(count: number) => void} closeDialogs */
  constructor(closeDialogs) {
    addEventListener("popstate", () => {
      const passed = this.#isMoving ? 0 : this.#openDialogs - depth();
      this.#isMoving = false;
      if (passed > 0) closeDialogs(passed);
      else this.#match();
    });
  }

  /** @param {number} openDialogs @param {boolean} isFirstFrame */
  follow(openDialogs, isFirstFrame) {
    // A frame between a Back and the app's answer still has the dialog, and must add no entry.
    if (openDialogs === this.#openDialogs && !isFirstFrame) return;
    this.#openDialogs = openDialogs;
    if (!this.#isMoving) this.#match();
  }

  #match() {
    while (depth() < this.#openDialogs) history.pushState({ dialogs: depth() + 1 }, "");
    this.#isMoving = depth() > this.#openDialogs;
    if (this.#isMoving) history.go(this.#openDialogs - depth());
  }
}

/** @returns {number} how many dialogs the current history entry stands for */
function depth() {
  return history.state?.dialogs ?? 0;
}
