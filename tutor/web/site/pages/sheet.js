/** A page of groups of buttons: a column of cards, the first run's page, or one question. */

import { art, h, rich } from "../dom.js";
import { button, options } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { guide, picture } from "../widgets/pictures.js";

const LAYOUTS = { column, welcome, question };

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createSheet(shell) {
  const element = h("div");
  const draw = redrawing(element);
  return {
    element,
    update(frame) {
      const page = /** @type {Wire.Sheet} */ (frame.page);
      element.className = `page sheet-${page.layout}`;
      draw(page, () => LAYOUTS[page.layout](shell, page, frame));
      // With nothing else to stop at, the keyboard could not scroll it.
      if (!page.groups.some((it) => it.buttons.length)) element.tabIndex = 0;
    },
  };
}

/**
 * @param {Shell} shell
 * @param {Wire.Sheet} page
 */
function column(shell, page) {
  return page.groups.map(({ title, buttons, notes }, at) => {
    const name = title && `group-${at}`;
    const attributes = { class: "row", role: "group", "aria-labelledby": name || false };
    return h(
      "section",
      { class: "card" },
      title && h("h2", { id: name }, rich(title)),
      h(
        "div",
        {},
        buttons.length > 0 && h("div", attributes, options(shell, buttons)),
        notes.map((it) => h("p", { class: buttons.length > 0 && "quiet" }, rich(it))),
      ),
    );
  });
}

/**
 * @param {Shell} shell
 * @param {Wire.Sheet} page
 */
function question(shell, { groups: [asked], portraits }) {
  return [
    h(
      "div",
      { class: "card" },
      portraits.length > 0 && h("div", { class: "portraits" }, portraits.map(picture)),
      h("p", { tabindex: "-1", "data-start": true }, rich(asked.title)),
      h("div", { class: "row" }, options(shell, asked.buttons)),
    ),
  ];
}

/**
 * It can be passed without reading: each answer is a picture, and a hand leads to the one gold button.
 * @param {Shell} shell
 * @param {Wire.Sheet} page
 * @param {Wire.Frame} frame
 */
function welcome(shell, { groups: [languages, voices, onward] }, frame) {
  const start = button(shell, { ...onward.buttons[0], icon: null }, { class: "button gold start" });
  start.prepend(art("pieces", "R", "rook"));
  start.append(art("icons", "play"), art("marks", "pointer", "beckoning"));
  return [
    // The header has the same name, as the page's heading.
    h(
      "div",
      { class: "product" },
      h("p", { "aria-hidden": "true" }, frame.phrases.product),
      h("p", { class: "quiet" }, languages.notes[0]),
    ),
    h("div", { class: "row tongues", role: "group", "aria-label": languages.title }, options(shell, languages.buttons)),
    h(
      "div",
      { class: "offer" },
      frame.preferences.guide && guide("guide-cheering", "reacts"),
      h("h2", { id: "offer", class: "card" }, voices.title),
      h("div", { class: "row", role: "group", "aria-labelledby": "offer" }, options(shell, voices.buttons)),
    ),
    start,
    button(shell, onward.buttons[1], { class: "button plain aside" }),
  ];
}
