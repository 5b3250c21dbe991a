/** The end of a part, a lesson, a round or the exam: how it went, and where to go now. */

import { art, h, hasCue, rich } from "../dom.js";
import { button } from "../widgets/buttons.js";
import { confetti } from "../widgets/confetti.js";
import { redrawing } from "../widgets/focus.js";
import { guide, stars } from "../widgets/pictures.js";

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createFinale(shell) {
  // The buttons stay in view, and only the card scrolls.
  const scroller = h("div", { class: "outcome", tabindex: "0", "data-scrolls": true });
  const exits = h("div", { class: "row exits" });
  const element = h("div", { class: "finale" }, scroller, exits);
  const [drawCard, drawExits] = [redrawing(scroller), redrawing(exits)];
  return {
    element,
    update(frame) {
      const page = /** @type {Wire.Finale} */ (frame.page);
      const performs = hasCue(frame, "perform");
      drawCard(page, () => [card(shell, page, performs)]);
      drawExits(page.exits, () => page.exits.map((it) => button(shell, it)));
      exits.toggleAttribute("data-crowded", page.exits.length > 3);
      if (performs && page.celebrates) confetti(element);
    },
  };
}

/**
 * @param {Shell} shell
 * @param {Wire.Finale} page
 * @param {boolean} performs
 */
function card(shell, page, performs) {
  const lines = [
    ...page.recap.map((it) => line(it, page.ticks ? art("icons", "yes") : h("span", { class: "bullet" }))),
    ...page.ideas.map((it) => line(it, art("icons", "hint", "idea"))),
  ];
  const findings = page.findings.map((it) => h("li", {}, button(shell, it)));
  const moods = { celebrates: page.celebrates, performs, brief: !lines.length && !findings.length };
  const classes = Object.entries(moods).flatMap(([name, holds]) => (holds ? [name] : []));
  const { stars1, stars2, stars3 } = shell.words;
  const told = page.stars ? { role: "img", "aria-label": [stars1, stars2, stars3][page.stars - 1] } : {};
  return h(
    "div",
    { class: ["card", ...classes].join(" ") },
    page.guide &&
      h(
        "div",
        { class: "host" },
        page.celebrates && art("icons", "rays", "won"),
        guide(page.guide, performs ? "reacts" : ""),
      ),
    h(
      "div",
      { class: "verdict" },
      h("h2", { tabindex: "-1", "data-start": true }, rich(page.heading)),
      page.stars !== null && h("div", { class: "earned", ...told }, stars(page.stars)),
      page.note && h("p", { class: "quiet" }, rich(page.note)),
      lines.length > 0 && h("ul", { class: "recap" }, lines),
      findings.length > 0 && h("ul", { class: "findings" }, findings),
    ),
  );
}

/**
 * @param {string} text
 * @param {Node} mark
 */
function line(text, mark) {
  return h("li", {}, mark, h("span", {}, rich(text)));
}
