// The browser's history has an entry for each open screen, so that its Back is the tutor's.

const PAGE = location.href.split("#")[0];

export class Trail {
  /** How many screens are open. */
  #depth = 1;
  #isMoving = false;
  #isLinkWaiting = false;
  /** The end of the address that opened an activity. It stays on that activity's entry, for a reload. */
  #link = location.hash;

  /**
   * @param {() => Promise<void>} back
   * @param {(fragment: string) => Promise<void>} follow
   */
  constructor(back, follow) {
    if (!history.state) history.replaceState({ depth: 1 }, "");
    addEventListener("popstate", async () => {
      const wasOurs = this.#isMoving;
      this.#isMoving = true;
      if (!history.state) {
        this.#link = location.hash;
        history.replaceState({ depth: 1 }, "");
        await follow(this.#link);
      } else if (!wasOurs) {
        for (let left = this.#depth - history.state.depth; left > 0; left--) await back();
      }
      this.#isMoving = false;
      this.keepUp(this.#depth, this.#isLinkWaiting);
    });
  }

  /**
   * @param {number} depth
   * @param {boolean} isLinkWaiting For somebody to say who they are.
   */
  keepUp(depth, isLinkWaiting) {
    [this.#depth, this.#isLinkWaiting] = [depth, isLinkWaiting];
    if (this.#isMoving) return;
    let at = history.state?.depth ?? 1;
    if (at > depth) {
      this.#isMoving = true;
      history.go(depth - at);
      return;
    }
    if (at === 1 && this.#link) history.replaceState({ depth: 1 }, "", PAGE + (isLinkWaiting ? this.#link : ""));
    while (at < depth) history.pushState({ depth: ++at }, "", this.#link || null);
    if (!isLinkWaiting) this.#link = "";
  }
}
