// It is written into the page, and must run in browsers too old for the rest: no newer syntax, and no modules.

(() => {
  const root = document.documentElement;
  const fail = (/** @type {string} */ state) => root.setAttribute("data-state", state);

  /** The locale for a tag, or else the first of its language. */
  function offered(/** @type {string} */ tag) {
    const spans = Array.from(document.querySelectorAll("#loading [lang]"));
    const tags = spans.map((it) => it.getAttribute("lang") || "");
    const wanted = tag.toLowerCase().replace("_", "-");
    return tags.find((it) => it.toLowerCase() === wanted) || tags.find((it) => it.slice(0, 2) === wanted.slice(0, 2));
  }

  function remembered(/** @type {string} */ name) {
    try {
      return localStorage.getItem(`aprende-xadrez/${name}`) || "";
    } catch (_refused) {
      return "";
    }
  }

  const linked = /[#&]lang=([\w-]+)/.exec(location.hash);
  const wishes = [linked ? linked[1] : "", remembered("lang")].concat(navigator.languages || []);
  const tag = wishes.map(offered).find(Boolean);
  if (tag) {
    root.setAttribute("lang", tag);
    root.setAttribute("data-chosen", "");
  }
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.setAttribute("data-theme", remembered("theme") || (isDark ? "dark" : "light"));
  /** @type {HTMLElement} */ (document.getElementById("retry")).onclick = () => location.reload();

  const needs = ["WebAssembly", "Worker", "DecompressionStream", "structuredClone"];
  const hasMaps = "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap");
  if (!hasMaps || !("adoptedStyleSheets" in document) || !needs.every((it) => it in window)) {
    fail("old");
    return;
  }
  root.setAttribute("data-state", "loading");
  const script = document.createElement("script");
  script.type = "module";
  script.src = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("site")).textContent || "").start;
  script.onerror = () => fail("failed");
  // In the single file, all that is needed comes after this script.
  if (script.src.startsWith("data:")) addEventListener("DOMContentLoaded", () => document.head.append(script));
  else document.head.append(script);
})();
