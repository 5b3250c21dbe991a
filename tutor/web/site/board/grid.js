// The 64 buttons over the drawing, for the keyboard and for screen readers.

import { h, plain } from "../dom.js";
import { ARROWS } from "../widgets/keys.js";
import { EIGHT, spotOf, squareAt } from "./geometry.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { ...ARROWS, Home: [-7, 0], End: [7, 0], PageUp: [0, -7], PageDown: [0, 7] };

/**
 * A screen reader may speak again for an attribute that is only set again.
 * @param {Element} element @param {string} name @param {string | null} value
 */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class Grid {
  /** The one square that Tab stops at. */
  cursor = "e4";
  #blackBelow = false;
  #rows = EIGHT.map(() => EIGHT.map(() => h("button", { type: "button", tabindex: "-1" })));

  /** @param {Shell} shell */
  constructor(shell) {
    const cell = (/** @type {HTMLElement} */ button) => h("div", { role: "gridcell" }, button);
    const rows = this.#rows.map((row) => h("div", { role: "row" }, row.map(cell)));
    this.element = h("div", { class: "board-grid", role: "grid" }, rows);
    this.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.square) this.point(target.dataset.square);
    });
    this.element.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const from = spotOf(this.cursor, this.#blackBelow);
      const [column, row] = STEPS[event.key].map((step, axis) => Math.max(0, Math.min(7, from[axis] + step)));
      this.focus(squareAt([column, row], this.#blackBelow));
      shell.say([this.button(this.cursor).getAttribute("aria-label") ?? ""]);
    });
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** @param {string} square */
  button(square) {
    const [column, row] = spotOf(square, this.#blackBelow);
    return this.#rows[row][column];
  }

  /** @param {string} square */
  point(square) {
    this.button(this.cursor).tabIndex = -1;
    this.cursor = square;
    this.button(square).tabIndex = 0;
  }

  focus(square = this.cursor) {
    this.point(square);
    this.button(square).focus({ preventScroll: true });
  }

  /** Takes the cursor to the nearest of those squares. @param {string[]} squares */
  approach(squares) {
    const [column, row] = spotOf(this.cursor, false);
    const steps = squares.map((it) => spotOf(it, false)).map(([x, y]) => Math.hypot(x - column, y - row));
    const nearest = squares[steps.indexOf(Math.min(...steps))] ?? this.cursor;
    if (this.hasFocus) this.focus(nearest);
    else this.point(nearest);
  }

  /** @param {Wire.Board} board @param {import("./hand.js").Hand} hand */
  draw({ black_below, grips, names, vocabulary }, { offered, selected, targets }) {
    const followsTurn = this.#blackBelow !== black_below && this.hasFocus;
    this.#blackBelow = black_below;
    set(this.element, "aria-label", vocabulary.board);
    for (const [square, name] of Object.entries(names)) {
      const button = this.button(square);
      const label = vocabulary.pieces[offered[square]] ?? name;
      set(button, "data-square", square);
      set(button, "aria-label", plain(targets.includes(square) ? `${label} ${vocabulary.reach}` : label));
      set(button, "aria-pressed", square in grips && !(square in offered) ? String(square === selected) : null);
      set(button, "tabindex", square === this.cursor ? "0" : "-1");
    }
    if (followsTurn) this.focus();
  }
}
