// Gives the application one thing at a time, and stores what comes of it before its frame is shown.

import { hasCue } from "../dom.js";

/** So many events are taken in at a launch in no time that can be noticed. */
const CHECKPOINT_EVERY = 60;
/** After a frame, Python is left free this long for the next tap before it gets the next thing ready. */
const REST = 30;

/** A browser that refuses storage may refuse this too. */
function otherTabs() {
  try {
    return new BroadcastChannel("aprende-xadrez");
  } catch {
    return null;
  }
}

export class Turns {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #waiting = 0;
  #timer = 0;
  #sinceCheckpoint = 0;
  #hasWarned = false;
  #hasAskedToKeep = false;
  #tabs = otherTabs();

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./vault.js").Vault} vault
   * @param {{show(reply: Reply): void, warn(text: string): void, stop(error: unknown): void}} page
   */
  constructor(engine, vault, page) {
    this.engine = engine;
    this.vault = vault;
    this.page = page;
    // A tab that is out of sight may be frozen at any moment, and a transaction of its own would then block all others.
    const look = () => {
      if (document.hidden) return;
      this.#inTurn(() => this.#store(null)).then(() => this.#idleSoon());
    };
    this.#tabs?.addEventListener("message", look);
    document.addEventListener("visibilitychange", look);
  }

  /**
   * @param {() => Promise<Reply> | null} ask Called when its turn comes.
   * @returns {Promise<void>}
   */
  take(ask) {
    this.#waiting++;
    document.documentElement.toggleAttribute("data-busy", true);
    return this.#inTurn(async () => {
      const reply = await ask();
      if (reply) await this.#finish(reply);
      if (!--this.#waiting) document.documentElement.removeAttribute("data-busy");
      this.#idleSoon();
    });
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const done = this.#last.then(job).catch(this.page.stop);
    this.#last = done;
    return done;
  }

  /** @param {Reply} reply */
  async #finish(reply) {
    this.#sinceCheckpoint = reply.sinceCheckpoint;
    if (reply.batch) await this.#store(reply.batch);
    if (reply.frame) this.page.show(reply);
    if (this.vault.trouble && !this.#hasWarned) {
      this.#hasWarned = true;
      this.page.warn(await this.engine.call("unsaved", this.vault.trouble));
    }
    if (reply.frame && hasCue(reply.frame, "proceed")) {
      if (hasCue(reply.frame, "fetch-paper")) await this.engine.fetchLate("paper");
      if (hasCue(reply.frame, "fetch-workbooks")) await this.engine.fetchLate("workbooks");
      await this.#finish(await this.engine.call("handle", JSON.stringify({ type: "Go", value: "proceed" })));
    }
  }

  /** @param {Batch | null} batch */
  async #store(batch) {
    const news = await this.vault.exchange(batch);
    if (batch) this.#tabs?.postMessage(null);
    if (news.length) await this.#finish(await this.engine.call("catch_up", JSON.stringify(news)));
    if (this.vault.isLost && !batch?.is_whole) await this.#store(await this.engine.call("everything"));
  }

  #idleSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#inTurn(() => this.#idle()), REST);
  }

  async #idle() {
    if (this.#waiting || document.hidden) return;
    if (this.vault.hasUnsaved) await this.#store(null);
    /** @type {Reply} */
    const reply = await this.engine.call("idle");
    await this.#finish(reply);
    if (reply.frame) this.#idleSoon();
    else if (this.#sinceCheckpoint >= CHECKPOINT_EVERY && !this.#waiting) await this.#checkpoint();
    // Firefox puts this to the user, so it waits until there is something to lose.
    if (!this.#hasAskedToKeep && navigator.userActivation?.hasBeenActive !== false && this.#sinceCheckpoint > 5) {
      this.#hasAskedToKeep = true;
      navigator.storage?.persist?.().catch(console.warn);
    }
  }

  async #checkpoint() {
    this.#sinceCheckpoint = 0;
    await this.vault.keepCheckpoint(await this.engine.call("checkpoint"));
  }
}
