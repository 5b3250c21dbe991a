// The large files. They are gzipped by the build, so their size and their type depend on no server's settings.

const PATIENCE = 30_000;

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#first-screen progress"));
let [wanted, arrived] = [0, 0];

/**
 * It fails if the download does, stalls or is damaged.
 * @param {string} name
 */
export async function cargo(name) {
  const { url, size } = site.cargo[name];
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), PATIENCE);
  wanted += size;
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), PATIENCE);
      arrived += chunk.length;
      bar.value = Math.max(bar.value, (0.9 * arrived) / wanted); // The rest is Python's start.
      stream.enqueue(chunk);
    },
  });
  try {
    const inPage = () => `data:application/gzip;base64,${document.getElementById(`cargo-${name}`)?.textContent}`;
    const response = await fetch(url ?? inPage(), { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}
