// What the system asks for in looks, and the language, theme and size of the whole page.

import { plain } from "../dom.js";

const root = document.documentElement;
const QUERIES = {
  is_dark: matchMedia("(prefers-color-scheme: dark)"),
  wants_contrast: matchMedia("(prefers-contrast: more)"),
  is_calm: matchMedia("(prefers-reduced-motion: reduce)"),
};
let worn = "";

/**
 * Gives a function that tells the system's settings, as `Device` in `tutor/app/browser.py` names them.
 * @param {() => void} onChange
 */
export function watchSystem(onChange) {
  for (const query of Object.values(QUERIES)) query.addEventListener("change", onChange);
  return () => Object.fromEntries(Object.entries(QUERIES).map(([name, query]) => [name, query.matches]));
}

/**
 * @param {Wire.Frame} frame
 * @param {string} [tag] If the language has changed.
 */
export function dress({ header, phrases, preferences: { theme, text, motion } }, tag = root.lang) {
  const title = [...new Set([plain(header.title), phrases.product])].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  if (worn === [tag, theme, text, motion].join()) return;
  worn = [tag, theme, text, motion].join();
  root.lang = tag;
  Object.assign(root.dataset, { theme, text, chosen: "" });
  root.toggleAttribute("data-calm", !motion);
  const color = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  try {
    // For the first screen of the next launch.
    localStorage.setItem("aprende-xadrez/lang", tag);
    localStorage.setItem("aprende-xadrez/theme", theme);
  } catch {}
}
