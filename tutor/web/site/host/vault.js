// Progress in IndexedDB: a log of batches of events that every tab adds to, and a checkpoint. To the page both are
// opaque. docs/records.md describes them.

const NAME = "aprende-xadrez";
const PATIENCE = 15_000;
const SILENCE = new Error("The storage did not answer");

/** @typedef {{checkpoint: ArrayBuffer | null, batches: string[], firstLearner: string}} Stored */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE, SILENCE);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Its methods are called one at a time, and never fail: `trouble` says why something was not kept. */
export class Vault {
  /** @type {"full" | "refused" | null} */
  trouble = null;
  /** @type {IDBDatabase | null} */
  #db = null;
  /** @type {Batch[]} */
  #unsaved = [];
  /** The key of the last batch that this tab has written or been given. */
  #seen = 0;
  /** The id of the first learner, which also tells this log from one begun after the storage was emptied. */
  #origin = Array.from(crypto.getRandomValues(new Uint8Array(16)), (it) => it.toString(16).padStart(2, "0")).join("");
  /** The storage has been emptied, and lacks all that this tab had stored until it gets a whole batch. */
  isLost = false;
  /** Storage that has not answered is left alone until then, or each move would wait for it. */
  #silentUntil = 0;

  get hasUnsaved() {
    return this.#unsaved.length > 0;
  }

  /**
   * @param {boolean} [withCheckpoint]
   * @returns {Promise<Stored>}
   */
  async read(withCheckpoint = true) {
    const found = await this.#attempt(async (log, notes) => {
      const origin = await answer(notes.get("origin"));
      if (origin) this.#origin = origin;
      else notes.put(this.#origin, "origin");
      // A checkpoint is a file of its own to some browsers, and can be lost while the log is not.
      const reading = withCheckpoint ? notes.get("checkpoint") : null;
      reading?.addEventListener("error", (event) => event.preventDefault());
      const checkpoint = reading && (await answer(reading).catch(() => null));
      return { checkpoint: checkpoint?.bytes ?? null, ...(await after(log, checkpoint?.seen ?? 0)) };
    });
    this.#seen = found?.seen ?? 0;
    return { checkpoint: found?.checkpoint ?? null, batches: found?.batches ?? [], firstLearner: this.#origin };
  }

  /**
   * Stores a batch, with any that could not be stored before. Gives what other tabs have stored meanwhile, which the
   * application must take in before it is asked for more.
   * @param {Batch | null} batch
   */
  async exchange(batch) {
    if (batch) this.#unsaved.push(batch);
    if (batch?.is_whole) this.isLost = false;
    const found = await this.#attempt(async (log, notes) => {
      // All is asked for at once, since a success waits for it.
      const reading = Promise.all([answer(notes.get("origin")), after(log, this.#seen)]);
      const firstOwn = Math.max(0, this.#unsaved.map((it) => it.is_whole).lastIndexOf(true));
      const adding = this.#unsaved.slice(firstOwn).map(async ({ events, is_whole }) => {
        if (is_whole) {
          log.delete(IDBKeyRange.upperBound(this.#seen));
          notes.delete("checkpoint");
        }
        return answer(log.add(events));
      });
      const [[origin, news], ...keys] = await Promise.all([reading, ...adding]);
      if (origin === this.#origin) return { batches: news.batches, seen: Number(keys.at(-1) ?? news.seen) };
      if (!origin) notes.put(this.#origin, "origin");
      [this.#origin, this.isLost] = [origin ?? this.#origin, true];
      return { batches: [], seen: 0 };
    });
    if (!found) return [];
    [this.#unsaved, this.#seen] = [[], found.seen];
    return found.batches;
  }

  /**
   * It is kept only if it has just what the log has: another tab may have deleted somebody since.
   * @param {ArrayBuffer} bytes
   */
  async keepCheckpoint(bytes) {
    const trouble = this.trouble;
    if (this.hasUnsaved || this.isLost) return;
    await this.#attempt(async (log, notes) => {
      const isLatest = !(await answer(log.count(IDBKeyRange.lowerBound(this.#seen, true))));
      if (isLatest && (await answer(notes.get("origin"))) === this.#origin) {
        notes.put({ seen: this.#seen, bytes }, "checkpoint");
      }
    });
    this.trouble = trouble; // Without it, nothing is lost.
  }

  /**
   * Runs a transaction until it is on the disk. A connection that has been lost, as on a phone that has slept, is made
   * again once.
   * @template T
   * @param {(log: IDBObjectStore, notes: IDBObjectStore) => Promise<T>} job
   * @returns {Promise<T | null>}
   */
  async #attempt(job) {
    if (Date.now() < this.#silentUntil) return null;
    const wasOpen = this.#db !== null;
    try {
      this.#db ??= await open();
      const transaction = this.#db.transaction(["log", "notes"], "readwrite", { durability: "strict" });
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const work = job(transaction.objectStore("log"), transaction.objectStore("notes"));
      work.catch(() => transaction.error ?? transaction.abort()).catch(() => {});
      const [value] = await inTime(Promise.all([work, done]));
      return value;
    } catch (error) {
      this.#db?.close();
      this.#db = null;
      if (error === SILENCE) this.#silentUntil = Date.now() + 8 * PATIENCE;
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (wasOpen && !isFull) return this.#attempt(job);
      this.trouble ??= isFull ? "full" : "refused";
      return null;
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("log", { autoIncrement: true });
    request.result.createObjectStore("notes");
  };
  const db = await inTime(answer(request));
  db.onversionchange = () => db.close();
  return db;
}

/**
 * @param {IDBObjectStore} log
 * @param {number} seen
 * @returns {Promise<{batches: string[], seen: number}>}
 */
async function after(log, seen) {
  const range = IDBKeyRange.lowerBound(seen, true);
  const [batches, keys] = await Promise.all([answer(log.getAll(range)), answer(log.getAllKeys(range))]);
  return { batches, seen: Number(keys.at(-1) ?? seen) };
}
