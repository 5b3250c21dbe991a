// Keeps one whole version of the site for use offline. The build puts `EDITION` before this.
// Every file but the page has its version in its path, so two versions never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share the origin, and so its caches. */
const FAMILY = `aprende-xadrez ${worker.registration.scope} `;
const CACHE = FAMILY + EDITION.version;
const PAGE = "./";

/** Nothing is kept until all has come, and is what the build made. */
async function install() {
  const fetched = Object.entries(EDITION.files).map(async ([path, integrity]) => {
    const kept = path !== PAGE && (await caches.match(path));
    const response = kept || (await fetch(path, { integrity, cache: path === PAGE ? "reload" : "default" }));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return { path, response: new Response(await response.blob(), response) };
  });
  const files = await Promise.all(fetched);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  for (const path of Object.keys(EDITION.later)) {
    const kept = await caches.match(path);
    if (kept) await cache.put(path, kept);
  }
  await worker.skipWaiting();
}

/** The version before stays, for a page that is still loading it. */
async function activate() {
  const older = (await caches.keys()).filter((it) => it.startsWith(FAMILY) && it !== CACHE);
  await Promise.all(older.slice(0, -1).map((it) => caches.delete(it)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(request);
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept || !(path in EDITION.later)) return kept ?? fetch(request);
  const response = await fetch(path, { integrity: EDITION.later[path] });
  await (await caches.open(CACHE)).put(path, response.clone()).catch(console.warn);
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
