/** The ladder from pawn to queen: a file of the board, with a landscape on each square. */

import { art, h } from "../dom.js";
import { pressing, spoken } from "../widgets/buttons.js";
import { tick } from "../widgets/pictures.js";

/**
 * @param {Shell} shell
 * @param {Wire.Ladder} it
 * @param {boolean} hasGuide
 */
export function ladder(shell, { title, rungs, rank, is_queen, rose_from }, hasGuide) {
  /** @param {Wire.Rung} it */
  function mark(it) {
    if (it.rank === rank) {
      const piece = hasGuide && !is_queen ? art("figures", "guide-calm") : art("pieces", is_queen ? "Q" : "P");
      return h("span", { class: "climber", style: { "--risen": String(rank - (rose_from ?? rank)) } }, piece);
    }
    if (it.is_finished) return tick();
    if (it === rungs.at(-1)) return art("pieces", "Q", "promised");
    return it.rank === 1
      ? art("icons", "people", "teacher")
      : h("span", { class: "number", "data-number": it.rank - 1 });
  }

  /** @param {Wire.Rung} it */
  function rung(it) {
    const ground = it.rank === rank && rose_from ? "reached" : it.rank % 2 ? "dark" : "light";
    const state = { "aria-label": spoken(it.spoken), "aria-current": it.button.emphasis === "chosen" && "true" };
    return h(
      "li",
      {},
      h(
        "button",
        { ...pressing(shell, it.button), ...state, title: it.button.label },
        h("span", { class: "rung", "data-ground": ground, "aria-hidden": "true" }, mark(it)),
        h("span", { class: "label" }, it.button.label),
      ),
    );
  }

  return [h("h2", {}, title), h("ol", {}, rungs.map(rung))];
}
