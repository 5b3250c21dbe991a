// Python takes longest, so it comes first. The stored progress and the rest of the page load while it starts.

import { cargo, site } from "./host/cargo.js";
import { Engine, TooOld } from "./host/engine.js";
import { Vault } from "./host/vault.js";

const root = document.documentElement;

/** @param {unknown} error */
function stop(error) {
  console.error(error);
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  if (root.dataset.state === "loading") root.dataset.state = error instanceof TooOld ? "old" : "failed";
  else if (root.dataset.state === "running") root.dataset.state = "stopped";
  app.hidden = true;
}

async function addDrawings() {
  const sprite = new DOMParser().parseFromString(new TextDecoder().decode(await cargo("drawings")), "image/svg+xml");
  document.body.append(sprite.documentElement);
}

async function addStyles() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(await cargo("styles")));
  document.adoptedStyleSheets = [sheet];
}

/**
 * @param {string} name
 * @param {string} weight
 */
async function addFont(name, weight) {
  document.fonts.add(await new FontFace("Atkinson Hyperlegible", await cargo(name), { weight }).load());
}

/** Over plain http, or where storage is refused, this fails, and the tutor works only while it is online. */
async function keepOffline() {
  if (site.serviceWorker) await navigator.serviceWorker.register(site.serviceWorker);
}

try {
  const engine = new Engine(stop);
  const vault = new Vault();
  const python = await engine.supply();
  const [, stored, { run }] = await Promise.all([
    engine.boot(python),
    vault.read(),
    import("./main.js"),
    addDrawings(),
    addStyles(),
    addFont("regular", "400"),
    addFont("bold", "700"),
  ]);
  await run(engine, vault, stored, stop);
  keepOffline().catch(console.warn);
} catch (error) {
  stop(error);
}
