/** The path. */

import { h } from "../dom.js";
import { button } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createPath(shell) {
  const element = h("div", { class: "page row" });
  const draw = redrawing(element);
  return {
    element,
    update(frame) {
      const page = /** @type {Wire.Path} */ (frame.page);
      const buttons = [page.today, ...page.stops, ...page.ladder.rungs].map((it) => it.button);
      draw(page, () => [...buttons, ...page.today.others].map((it) => button(shell, it)));
    },
  };
}
