/** The table of pupils by rule. Each state has a shape of its own, so colour never carries it alone. */

import { art, h, rich } from "../dom.js";
import { button, options, pressing } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { jumpingByLetter } from "../widgets/letters.js";
import { picture } from "../widgets/pictures.js";

/** The numbers that the key shows, in the order of its states. */
const EXAMPLES = [90, 70, 30, 0];

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createGrid(shell) {
  const lead = h("div", { class: "grid-lead" });
  const key = h("div", { class: "grid-key" });
  const table = h("table", { "aria-describedby": "grid-note" });
  const scroller = h("div", { class: "card", tabindex: "0", "data-scrolls": true }, table);
  const element = h("div", { class: "class-grid" }, lead, scroller, key);
  const [drawLead, drawKey, drawTable] = [redrawing(lead), redrawing(key), redrawing(table)];
  return {
    element,
    leave: jumpingByLetter(element),
    update(frame) {
      const page = /** @type {Wire.Grid} */ (frame.page);
      element.style.setProperty("--rows", String(page.rows.length));
      drawLead([page.lead, page.orders], () => [
        h(
          "section",
          { "data-held": page.lead.buttons.length > 0 },
          h("h2", {}, page.lead.title),
          h(
            "div",
            {},
            page.lead.notes.map((it) => h("p", {}, rich(it))),
          ),
          page.lead.buttons.map((it) => button(shell, it)),
        ),
        h("div", { class: "orders" }, options(shell, page.orders)),
      ]);
      drawKey([page.key, page.note], () => {
        const states = Object.entries(page.key).map(([state, name], at) =>
          h("li", {}, h("span", { "aria-hidden": "true" }, mark(state, EXAMPLES[at])), name),
        );
        return [h("ul", {}, states), h("p", { id: "grid-note", class: "quiet" }, page.note)];
      });
      drawTable(page, () => {
        const titles = [page.group || shell.words.pupil, ...page.rules, page.exam];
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
    cells.map(([state, percent]) => cell(mark(state, percent), page.key[state])),
    passed === null
      ? cell(mark("untried", 0), page.key.untried)
      : cell(art("icons", passed ? "exam" : "no", passed ? "passed" : ""), shell.words[passed ? "passed" : "failed"]),
  );
}

/**
 * @param {string} state
 * @param {number} percent
 */
function mark(state, percent) {
  return h("span", { class: "grasp", "data-state": state }, state !== "untried" && String(percent));
}
