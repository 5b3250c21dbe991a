// Runs Python. It imports nothing by a relative path, since in the single file it has no address.

const BLOCK = 512;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);
// A start makes little but modules, so Python's collector waits, and then leaves those alone: else it holds up a tap.
const SETTLE = "gc.freeze(); gc.enable()";
const START = `
import gc
gc.disable()
from tutor.web.bridge import Bridge
Bridge(show_headway=show_headway)
`;

/** @type {any} */ let loadPyodide;
/** @type {any} */ let createPyodideModule;
/** @type {WebAssembly.Module} */ let module;
/** @type {any} */ let pyodide;
/** @type {any} */ let bridge;

/**
 * Lays out a tar archive in Python's file system. The files keep their bytes where they are.
 * @param {any} files
 * @param {ArrayBuffer} archive
 */
function untar(files, archive) {
  const [bytes, decoder, folders] = [new Uint8Array(archive), new TextDecoder(), new Set()];
  const field = (/** @type {number} */ at, /** @type {number} */ length) =>
    decoder.decode(bytes.subarray(at, at + length)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const [path, size] = [`/${field(at + 345, 155)}/${field(at, 100)}`, Number.parseInt(field(at + 124, 12), 8)];
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, bytes.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const jobs = {
  async load(loader, runtime) {
    const address = (/** @type {ArrayBuffer} */ code) => {
      if (location.protocol !== "data:") return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
      // In the single file, some browsers can read no blob. The name keeps this address out of every stack trace.
      const text = `${new TextDecoder().decode(code)}\n//# sourceURL=pyodide`;
      return `data:text/javascript,${encodeURIComponent(text)}`;
    };
    ({ loadPyodide } = await import(address(loader)));
    createPyodideModule = (await import(address(runtime))).default;
  },

  // Pyodide would wait for ever where this fails.
  async compile(wasm) {
    module = await WebAssembly.compile(wasm);
  },

  async boot(python, info, languages) {
    // All that it would fetch is here already, and the standard library is not to come as a zip.
    self.fetch = async () => new Response(EMPTY_ZIP);
    const failure = new Promise((_, reject) => {
      WebAssembly.instantiateStreaming = async (_source, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
    });
    const options = {
      indexURL: "https://pyodide.invalid/",
      lockFileContents: { info: JSON.parse(info), packages: {} },
      createPyodideModule,
      env: { LANGUAGE: languages, PYTHONPATH: "/python", PYTHONWARNINGS: "ignore:Pillow" },
      fsInit: (/** @type {any} */ files) => untar(files, python),
    };
    pyodide = await Promise.race([loadPyodide(options), failure]);
    pyodide.globals.set("show_headway", (/** @type {string} */ headway) => self.postMessage({ headway }));
    bridge = pyodide.runPython(START);
  },

  unpack(archive) {
    untar(pyodide.FS, archive);
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  },

  call(method, ...values) {
    const given = values.map((it) => (it instanceof ArrayBuffer ? pyodide.toPy(new Uint8Array(it)) : it));
    const value = bridge[method](...given);
    if (method === "start") pyodide.runPython(SETTLE);
    for (const it of given) it.destroy?.();
    if (typeof value === "string") return value;
    const bytes = value.toJs();
    value.destroy();
    return bytes.buffer;
  },
};

// `took` is for the benchmark.
self.onmessage = async ({ data: { id, job, values } }) => {
  const began = performance.now();
  try {
    const value = await jobs[job](...values);
    const transfer = value instanceof ArrayBuffer ? [value] : [];
    self.postMessage({ id, value, took: performance.now() - began }, { transfer });
  } catch (error) {
    self.postMessage({ id, error: String(error), took: 0 });
  }
};
