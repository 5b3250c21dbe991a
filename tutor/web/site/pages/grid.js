/** The table of pupils by rule. Each state has a shape of its own, so colour never carries it alone. */

import { art, h } from "../dom.js";
import { pressing } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { jumpingByLetter } from "../widgets/letters.js";
import { picture } from "../widgets/pictures.js";

/** The numbers that the key shows, in the order of its states. */
const EXAMPLES = [9, 5, 2, 0];

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createGrid(shell) {
  const key = h("div", { class: "grid-key" });
  const table = h("table", { "aria-describedby": "grid-note" });
  const scroller = h("div", { class: "card", tabindex: "0", "data-scrolls": true }, table);
  const element = h("div", { class: "class-grid" }, key, scroller);
  const [drawKey, drawTable] = [redrawing(key), redrawing(table)];
  return {
    element,
    leave: jumpingByLetter(element),
    update(frame) {
      const page = /** @type {Wire.Grid} */ (frame.page);
      drawKey([page.key, page.note], () => {
        const states = Object.entries(page.key).map(([state, name], at) =>
          h("li", {}, h("span", { "aria-hidden": "true" }, mark(state, EXAMPLES[at])), name),
        );
        return [h("ul", {}, states), h("p", { id: "grid-note", class: "quiet" }, page.note)];
      });
      drawTable(page, () => {
        const titles = [shell.words.pupil, ...page.rules, page.exam];
        const heads = titles.map((it) => h("th", { scope: "col", title: it }, h("span", {}, it)));
        const rows = page.rows.map((it) => row(shell, page, it));
        return [h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)];
      });
    },
  };
}

/**
 * @param {Shell} shell
 * @param {Wire.Grid} page
 * @param {Wire.GridRow} it
 */
function row(shell, page, { pupil, cells, passed }) {
  const cell = (/** @type {Node} */ shown, /** @type {string} */ words) =>
    h("td", {}, shown, h("span", { class: "visually-hidden" }, ` ${words}`));
  const name = h("span", { "data-name": true }, pupil.button.label);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("button", pressing(shell, pupil.button), picture(pupil.picture), name)),
    cells.map(([state, right]) => cell(mark(state, right), page.key[state])),
    passed === null
      ? cell(mark("untried", 0), page.key.untried)
      : cell(art("icons", passed ? "exam" : "no", passed ? "passed" : ""), shell.words[passed ? "passed" : "failed"]),
  );
}

/**
 * @param {string} state
 * @param {number} right
 */
function mark(state, right) {
  return h("span", { class: "grasp", "data-state": state }, state !== "untried" && String(right));
}
