// The page's end of the worker that runs Python.

import { cargo, site } from "./cargo.js";

const BOOT_PATIENCE = 180_000;

/** The browser cannot compile Python's WebAssembly. */
export class TooOld extends Error {}

export class Engine {
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #calls = 0;
  #worker = new Worker(site.worker, { type: "module" });
  #fetched = new Set();
  /** @type {(headway: [words: string, share: number | null] | null) => void} During a long job, and null after any. */
  onHeadway = () => {};

  /** @param {(error: unknown) => void} onFailure */
  constructor(onFailure) {
    this.#worker.onerror = (event) => onFailure(new Error(event.message));
    this.#worker.onmessage = ({ data: { id, value, error, headway } }) => {
      this.onHeadway(headway ? JSON.parse(headway) : null);
      if (headway) return;
      const call = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error === undefined) call?.resolve(value);
      else call?.reject(error.startsWith("CompileError") ? new TooOld(error) : new Error(error));
    };
  }

  /** Gives the worker Pyodide, and gives back the archive to `boot` with. */
  async supply() {
    const [python] = await Promise.all([
      cargo("python"),
      Promise.all([cargo("loader"), cargo("runtime")]).then((scripts) => this.#ask("load", scripts)),
      cargo("wasm").then((wasm) => this.#ask("compile", [wasm])),
    ]);
    return python;
  }

  /** @param {ArrayBuffer} python */
  async boot(python) {
    const late = new Promise((_, reject) => setTimeout(reject, BOOT_PATIENCE, new Error("Python did not start")));
    await Promise.race([
      this.#ask("boot", [python, JSON.stringify(site.pyodide), navigator.languages.join(":")]),
      late,
    ]);
  }

  /**
   * Libraries that most visits do without. If they cannot be had, the application finds them missing, and says so.
   * @param {"paper" | "workbooks"} name
   */
  async fetchLate(name) {
    if (this.#fetched.has(name)) return;
    try {
      await this.#ask("unpack", [await cargo(name)]);
      this.#fetched.add(name);
    } catch (error) {
      console.warn(error);
    }
  }

  /**
   * Calls a method of `Bridge`, in `tutor/web/bridge.py`.
   * @param {string} method
   * @param {(string | ArrayBuffer)[]} values
   */
  async call(method, ...values) {
    const value = await this.#ask("call", [method, ...values]);
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  /**
   * @param {string} job
   * @param {(string | ArrayBuffer)[]} values
   * @returns {Promise<any>}
   */
  #ask(job, values) {
    return new Promise((resolve, reject) => {
      const id = this.#calls++;
      const buffers = values.filter((it) => it instanceof ArrayBuffer);
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, job, values }, buffers);
    });
  }
}
