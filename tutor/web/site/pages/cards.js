/** A page of cards: a tab of home, or the pupils to choose from. */

import { art, h, rich } from "../dom.js";
import { button, named, options, pressing, spoken } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { jumpingByLetter } from "../widgets/letters.js";
import { bar, guide, picture, stars, trophy } from "../widgets/pictures.js";
import { thumbnail } from "../widgets/thumbnail.js";

/** With more pupils their cards shrink, so that two classes find their names without scrolling. */
const ROOMY = 24;

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createCards(shell) {
  const element = h("div", { class: "page cards" });
  const draw = redrawing(element);
  return {
    element,
    leave: jumpingByLetter(element),
    update(frame) {
      const page = /** @type {Wire.Cards} */ (frame.page);
      draw(page, () => [
        page.filters.length > 0 && h("div", { class: "row filters" }, options(shell, page.filters)),
        ...page.banners.map((it, at) => banner(shell, it, at === 0)),
        ...page.sections.map((it) => section(shell, it)),
      ]);
    },
  };
}

/**
 * @param {Shell} shell
 * @param {Wire.Banner} it
 * @param {boolean} isFirst
 */
function banner(shell, it, isFirst) {
  return h(
    "div",
    { class: isFirst ? "banner first" : "banner" },
    picture(it.picture),
    h("div", {}, h("p", {}, rich(it.lead)), h("h2", {}, rich(it.line))),
    button(shell, it.button, { "aria-label": spoken([it.button.label, it.line]) }),
  );
}

/**
 * @param {Shell} shell
 * @param {Wire.Section} it
 */
function section(shell, { title, cards, guide: mood }) {
  const tiles = cards.length > ROOMY && "piece" in cards[0].picture ? "tiles crowded" : "tiles";
  const kind = !cards[0]?.key ? tiles : cards.every((it) => it.figure) ? "posters figures" : "posters boards";
  const item = (/** @type {Wire.Card} */ it) => h("li", {}, it.key ? poster(shell, it, it.key) : tile(shell, it));
  return h(
    "section",
    {},
    title && h("h2", {}, mood && guide(mood), h("span", {}, rich(title))),
    cards.length > 0 && h("ul", { class: kind, "data-count": String(cards.length) }, cards.map(item)),
  );
}

/**
 * @param {Shell} shell
 * @param {Wire.Card} card
 */
function tile(shell, card) {
  const { emphasis, label } = card.button;
  const figure = card.figure ? h("span", { class: "trophy" }, art("figures", card.figure)) : picture(card.picture);
  const standing = [
    card.stars !== null && stars(card.stars),
    card.share !== null && bar(card.share),
    emphasis === "known" && art("icons", "yes"),
    card.note && h("span", {}, rich(card.note)),
  ];
  const isPupil = "piece" in card.picture;
  return h(
    "button",
    {
      ...pressing(shell, card.button),
      class: "button tile",
      "data-emphasis": emphasis,
      "aria-label": named([label, card.note], card.spoken),
    },
    emphasis === "gold" ? trophy(card.picture) : figure,
    h(
      "span",
      { class: "label" },
      isPupil ? h("span", { "data-name": true }, label) : h("span", {}, rich(label)),
      " ",
      standing.some(Boolean) && h("span", { class: "standing" }, standing),
    ),
  );
}

/**
 * The whole card is the button, and its key only shows what a press does.
 * @param {Shell} shell
 * @param {Wire.Card} card
 * @param {Wire.Button} key
 */
function poster(shell, card, key) {
  const { emphasis, label } = card.button;
  return h(
    "button",
    {
      ...pressing(shell, card.button),
      class: "card poster",
      "data-emphasis": emphasis,
      "aria-label": named([label, card.line, card.note, key.label], card.spoken),
    },
    card.board ? thumbnail(card.board) : card.figure && art("figures", card.figure),
    h(
      "span",
      { class: "words" },
      h("span", { class: "name" }, rich(label), " "),
      h("span", {}, rich(card.line), " "),
      card.note && h("span", { class: "wins" }, art("icons", "prize", "won"), card.note, " "),
    ),
    h(
      "span",
      { class: `button ${key.emphasis}` },
      art("icons", key.icon ?? "next"),
      h("span", { class: "label" }, key.label),
    ),
  );
}
