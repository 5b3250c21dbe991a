// The browser's history has an entry for each open screen, so that its Back is the tutor's.

export class Trail {
  /** How many screens are open. */
  #depth = 1;
  #isMoving = false;
  /** The end of the address that opened an activity. It stays on that activity's entry, for a reload. */
  #link = location.hash;

  /**
   * @param {() => Promise<void>} back
   * @param {(fragment: string) => Promise<void>} follow
   */
  constructor(back, follow) {
    if (!history.state) this.#reset();
    addEventListener("popstate", async () => {
      const wasOurs = this.#isMoving;
      this.#isMoving = true;
      if (!history.state) {
        this.#link = location.hash;
        this.#reset();
        await follow(this.#link);
      } else if (!wasOurs) {
        for (let left = this.#depth - history.state.depth; left > 0; left--) await back();
      }
      this.#isMoving = false;
      this.keepUp(this.#depth);
    });
  }

  /** @param {number} depth */
  keepUp(depth) {
    this.#depth = depth;
    if (this.#isMoving) return;
    let at = history.state?.depth ?? 1;
    if (at > depth) {
      this.#isMoving = true;
      history.go(depth - at);
    }
    while (at < depth) {
      history.pushState({ depth: ++at }, "", this.#link || null);
      this.#link = "";
    }
  }

  #reset() {
    history.replaceState({ depth: 1 }, "", location.href.split("#")[0]);
  }
}
