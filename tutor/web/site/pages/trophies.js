/** The shelves of trophies. One that is not won yet is an outline. */

import { art, h, hasCue } from "../dom.js";
import { pressing, spoken } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { trophy } from "../widgets/pictures.js";

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createTrophies(shell) {
  // With nothing else to stop at, the keyboard could not scroll it.
  const element = h("div", { class: "page shelves", tabindex: "0" });
  const draw = redrawing(element);
  return {
    element,
    update(frame) {
      const page = /** @type {Wire.Trophies} */ (frame.page);
      const shelf = (/** @type {Wire.Section} */ { title, cards }) =>
        h(
          "section",
          { class: "card" },
          h("h2", {}, title),
          h(
            "ul",
            {},
            cards.map((it) => place(shell, it, page.new)),
          ),
        );
      draw(page, () => [h("p", {}, art("icons", "trophy"), page.tally), ...page.shelves.map(shelf)]);
      if (hasCue(frame, "arrive"))
        element.querySelector('[data-emphasis="gold"]')?.scrollIntoView({ block: "nearest" });
    },
  };
}

/**
 * @param {Shell} shell
 * @param {Wire.Card} card
 * @param {string} word For one that has just been won.
 */
function place(shell, card, word) {
  const { emphasis, label } = card.button;
  const isNew = emphasis === "gold";
  return h(
    "li",
    { "data-emphasis": emphasis },
    h("div", { class: "plank" }, isNew && art("icons", "rays", "won"), trophy(card.picture)),
    h("p", { "aria-hidden": "true" }, h("strong", {}, label), isNew ? word : card.note),
    card.button.enabled
      ? h("button", { ...pressing(shell, card.button), "aria-label": spoken(card.spoken) })
      : h("span", { class: "visually-hidden" }, spoken(card.spoken)),
  );
}
