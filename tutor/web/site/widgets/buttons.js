/** Buttons, alone and as one choice out of a few. */

import { art, h, plain, rich } from "../dom.js";

/**
 * What every element that presses a button has, whatever it looks like.
 * @param {Shell} shell
 * @param {Wire.Button} it
 */
export function pressing(shell, it) {
  return { type: "button", "data-id": it.id, disabled: !it.enabled, onclick: () => shell.press(it) };
}

/**
 * @param {Shell} shell
 * @param {Wire.Button} it
 * @param {Parameters<typeof h>[1]} [attributes] They add to its own, or replace them.
 */
export function button(shell, it, attributes = {}) {
  const name = it.bare && plain(it.label);
  return h(
    "button",
    {
      ...pressing(shell, it),
      class: `button ${it.emphasis}${it.bare ? " bare" : ""}${it.icon === "next" ? " onward" : ""}`,
      "aria-label": name,
      "aria-pressed": it.emphasis === "chosen" && "true",
      title: name,
      ...attributes,
    },
    icon(it),
    !it.bare && h("span", { class: "label" }, rich(it.label)),
  );
}

/** @param {Wire.Button} it */
function icon(it) {
  if (!it.icon) return null;
  return /^\d+$/.test(it.icon) ? h("span", { class: "number" }, it.icon) : art("icons", it.icon);
}

/**
 * Buttons of which one may be chosen. If one is, the others say that they are not.
 * @param {Shell} shell
 * @param {readonly Wire.Button[]} buttons
 */
export function options(shell, buttons) {
  const isChoice = buttons.some((it) => it.emphasis === "chosen");
  return buttons.map((it) => button(shell, it, isChoice ? { "aria-pressed": String(it.emphasis === "chosen") } : {}));
}

/**
 * One name for a screen reader, with a pause after each part.
 * @param {readonly string[]} parts
 */
export function spoken(parts) {
  return parts
    .filter(Boolean)
    .map((it, at, all) => plain(at === all.length - 1 || /[.!?:…]$/.test(it) ? it : `${it}.`))
    .join(" ");
}

/**
 * The name of a button that shows some words and says others. It has all that is shown, in order, so that whoever
 * drives the page by voice can read it out.
 * @param {readonly string[]} shown
 * @param {readonly string[]} said
 */
export function named(shown, said) {
  const words = (/** @type {readonly string[]} */ parts) =>
    ` ${parts
      .join(" ")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(" ")} `;
  return spoken(words(said).includes(words(shown)) ? said : [...new Set([...shown, ...said])]);
}
