// The guide, and the bubble in which it speaks.

import { art, h, rich } from "../dom.js";
import { stars } from "../widgets/pictures.js";

/** @type {Record<string, string>} */
const ICONS = { success: "yes", refusal: "no", miss: "miss", hint: "hint", note: "note", victory: "prize" };
const REACTION = 700;

/** @param {Wire.Remark} remark */
export function toneOf(remark) {
  return remark.celebrates ? "victory" : remark.tone;
}

/** @param {Wire.Remark} remark */
export function remarkWords(remark) {
  const { title, text, more, help } = remark;
  const earned = remark.stars > 0 && stars(remark.stars, 3);
  return [
    (title || earned) &&
      h("div", { class: "board-title" }, art("icons", ICONS[toneOf(remark)]), h("p", {}, rich(title)), earned),
    text && h("p", {}, rich(text)),
    more && h("p", { class: "board-more" }, rich(more)),
    help && h("p", { class: "board-help" }, art("icons", "hint"), h("span", {}, rich(help))),
  ];
}

/** It tilts to think, and else it hops. @param {Element | null} guide @param {string} mood */
export function react(guide, mood) {
  const hops = mood === "guide-cheering" ? 2 : 1;
  const pose = mood === "guide-thinking" ? "rotate(-9deg)" : `translateY(${-5 * hops}%)`;
  const timing = { duration: REACTION / hops, iterations: hops };
  guide?.animate({ transform: ["none", pose, "none"], easing: ["ease-out", "ease-in"] }, timing);
}
