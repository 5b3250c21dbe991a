/** A short shower for something won. */

import { art, h } from "../dom.js";

const COLORS = ["--star", "--action", "--fault-mark", "--guide"];
const FLAKES = 40;
const MILLISECONDS = 2600;

/**
 * It falls over the whole screen, takes no press, and goes with the element or when it is over.
 * @param {Element} element
 */
export function confetti(element) {
  if (document.documentElement.hasAttribute("data-calm")) return;
  const flakes = Array.from({ length: FLAKES }, (_, at) => {
    const style = {
      left: `${100 * Math.random()}%`,
      color: `var(${COLORS[at % COLORS.length]})`,
      "--sway": `${120 * Math.random() - 60}px`,
      "animation-delay": `${0.6 * Math.random()}s`,
      "animation-duration": `${1.3 + 0.7 * Math.random()}s`,
    };
    return h("span", { style }, at % 3 === 0 && art("icons", "star"));
  });
  const shower = h("div", { class: "confetti", "aria-hidden": "true" }, flakes);
  element.append(shower);
  setTimeout(() => shower.remove(), MILLISECONDS);
}
