// What a projector adds to the board: coordinates that a whole room can read, and what the teacher draws.

import { art, h, s } from "../dom.js";
import { arrow } from "./arrows.js";
import { EIGHT, placed, spotOf, squareAt } from "./geometry.js";

const GIRTH = 1.35;

/** @param {boolean} blackBelow */
function rim(blackBelow) {
  const labels = EIGHT.flatMap((n) => [
    s("text", { x: n * 100 + 50, y: 852 }, squareAt([n, 7], blackBelow)[0]),
    s("text", { x: -33, y: n * 100 + 70 }, squareAt([0, n], blackBelow)[1]),
  ]);
  return s("svg", { class: "board-rim", viewBox: "0 0 800 800" }, labels);
}

export class Chalk {
  element = h("div", { class: "board-chalk", "aria-hidden": "true" });
  /** @type {Wire.Glyph | null} What is being drawn. */
  sketch = null;
  #drawn = "";

  /** @param {Wire.Board} board */
  draw({ chalk, black_below, turned, shots }) {
    if (!chalk) return;
    const strokes = this.sketch ? [...chalk.strokes, this.sketch] : chalk.strokes;
    const state = JSON.stringify([strokes, black_below, turned]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const shapes = strokes.map((it) => {
      if (it.origin && it.origin !== it.square) {
        return arrow(it, black_below, it.square in shots[shots.length - 1].pieces, GIRTH);
      }
      const style = { transform: placed(spotOf(it.square, black_below)) };
      return h("div", { class: "board-sprite", style }, art("marks", "chalk"));
    });
    this.element.replaceChildren(...(turned ? [] : [rim(black_below)]), ...shapes);
  }
}
