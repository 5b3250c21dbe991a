// Paints the board: squares, marks, stars and pieces. What is in place already is left alone.

import { art, h, s } from "../dom.js";
import { arrow, liesAlong } from "./arrows.js";
import { darkSquares, EIGHT, placed, spotOf, squareAt } from "./geometry.js";
import { GLIDE } from "./stage.js";

/** @typedef {import("./geometry.js").Spot} Spot */

// These go round a piece, and under it. No mark hides a piece's face, or the colour of its square.
const FRAMES = ["lit", "check", "ring", "gone", "circle", "touch"];
// These stand in the middle of an empty square, and in the corner of one that is not.
const BADGES = ["cross", "chosen", "found"];
const CHALK_GIRTH = 1.35;
const REBOUND = 360;
const POP = 400;

/** @param {boolean} turned */
function chequer(turned) {
  return s("svg", { class: "board-chequer", viewBox: "0 0 8 8" }, s("path", { d: darkSquares(turned) }));
}

/** @param {boolean} blackBelow */
function coordinates(blackBelow) {
  const labels = EIGHT.flatMap((n) => [
    s("text", { x: n * 100 + (n < 7 ? 97 : 94), y: 795, "text-anchor": "end" }, squareAt([n, 7], blackBelow)[0]),
    s("text", { x: 4, y: n * 100 + 3, dy: "0.9em" }, squareAt([0, n], blackBelow)[1]),
  ]);
  return s("svg", { class: "board-coordinates", viewBox: "0 0 800 800" }, labels);
}

/** The coordinates round a projected board, which a whole room can read. @param {boolean} blackBelow */
function lettersRound(blackBelow) {
  return EIGHT.flatMap((n) => [
    s("text", { x: n * 100 + 50, y: 852 }, squareAt([n, 7], blackBelow)[0]),
    s("text", { x: -33, y: n * 100 + 70 }, squareAt([0, n], blackBelow)[1]),
  ]);
}

export class Drawing {
  element = h("div", { class: "board-drawing", "aria-hidden": "true" });
  rim = s("svg", { class: "board-rim", viewBox: "0 0 800 800", "aria-hidden": "true" });
  /** @type {Wire.Glyph | null} What the teacher is drawing. */
  sketch = null;
  /** @type {Map<string, Element>} By all that their look depends on. The style sheet stacks them. */
  #shown = new Map();
  /** @type {Map<string, () => Element>} */
  #wanted = new Map();
  #blackBelow = false;

  /**
   * @param {Wire.Board} board
   * @param {import("./stage.js").Stage} stage
   * @param {import("./hand.js").Hand} hand
   * @param {string} lifted The square of the piece that is being dragged.
   */
  draw(board, stage, hand, lifted) {
    const { shot } = stage;
    this.#blackBelow = board.black_below;
    if (board.chalk) this.rim.replaceChildren(...(board.turned ? [] : lettersRound(board.black_below)));
    this.#wanted = new Map([[`chequer ${board.turned}`, () => chequer(board.turned)]]);
    if (!board.turned) this.#wanted.set(`coordinates ${board.black_below}`, () => coordinates(board.black_below));
    // A refusal is explained at once. The hand belongs to the last shot, so it stays out of those before.
    const marks = stage.isGliding && !shot.refused ? [] : shot.glyphs;
    const holds = !stage.hasMore && !stage.isAhead;
    const having = (/** @type {string} */ shape) => marks.filter((it) => it.shape === shape).map((it) => it.square);
    const dots = [...(holds ? hand.targets : []), ...having("dot")];
    const filled = [...Object.keys(shot.pieces), ...shot.stars];
    if (shot.move) {
      const busy = [...dots, ...filled, ...marks.map((it) => it.square)];
      if (!busy.includes(shot.move[0])) this.#mark("left", shot.move[0]);
      if (!stage.isGliding) this.#mark("landed", shot.move[1]);
    }
    if (holds && hand.selected) this.#mark("picked", hand.selected);
    for (const square of dots) this.#mark(filled.includes(square) ? "take" : "dot", square);
    for (const square of shot.stars) this.#put("icons", "prize", square, "board-star");
    // Round a king in check, the check itself is the loudest mark, and the squares that are closed to it are quieter.
    const closed = having("check").length && !shot.refused ? having("cross") : [];
    for (const mark of marks) {
      const { shape, square } = mark;
      if (FRAMES.includes(shape)) this.#mark(shape, square);
      if (BADGES.includes(shape)) {
        const size = square in shot.pieces ? "board-corner" : closed.includes(square) ? "board-small" : "";
        this.#mark(shape, square, `board-badge ${size}`);
      }
      if (shape === "touch") this.#mark("pointer", square);
      if (shape === "gone") this.#put("pieces", square[1] === "4" ? "P" : "p", square, "board-piece board-faint");
      if (mark.origin && mark.origin !== square && !marks.some((other) => liesAlong(mark, other))) {
        const stopsShort = filled.includes(square) || having("cross").includes(square);
        /** @type {Parameters<typeof arrow>} */
        const how = [mark, board.black_below, stopsShort, closed.includes(square) ? 0.5 : 1];
        this.#wanted.set(JSON.stringify(how), () => arrow(...how));
      }
    }
    for (const mark of [...(board.chalk?.strokes ?? []), ...(this.sketch ? [this.sketch] : [])]) {
      /** @type {Parameters<typeof arrow>} */
      const how = [mark, board.black_below, filled.includes(mark.square), CHALK_GIRTH];
      if (mark.origin && mark.origin !== mark.square) this.#wanted.set(JSON.stringify(how), () => arrow(...how));
      else this.#mark("chalk", mark.square);
    }
    for (const [square, piece] of Object.entries(shot.pieces)) {
      this.#put("pieces", piece, square, square === lifted ? "board-piece board-faint" : "board-piece");
    }
    if (hand.promotion) this.#wanted.set("veil", () => h("div", { class: "board-veil" }));
    for (const [square, piece] of Object.entries(hand.offered)) this.#put("pieces", piece, square, "board-offer");
    this.#settle();
  }

  /** Sets going what is new in the shot that has just been drawn. @param {Wire.Shot} shot @param {Spot | null} drop */
  animate(shot, drop) {
    const at = (/** @type {string} */ square) => spotOf(square, this.#blackBelow);
    for (const [square, origin] of Object.entries(shot.travels)) {
      const from = square === shot.move?.[1] ? drop : null;
      this.#glide(shot, square, [from ?? at(origin)], from ? GLIDE / 3 : GLIDE);
    }
    if (shot.refused && !drop) this.#glide(shot, shot.refused[0], shot.refused.map(at), REBOUND);
    for (const [square, piece] of Object.entries(shot.taken)) {
      this.#fade(this.#sprite("pieces", piece, square, "board-taken"), 1, GLIDE);
    }
    for (const square of shot.collected) this.#fade(this.#sprite("icons", "prize", square, "board-star"), 2, POP);
  }

  /** @param {Wire.Shot} shot @param {string} square @param {Spot} drop */
  slideBack(shot, square, drop) {
    this.#glide(shot, square, [drop], GLIDE);
  }

  /** @param {Wire.Shot} shot @param {string} square @param {Spot[]} way @param {number} duration */
  #glide(shot, square, way, duration) {
    const home = spotOf(square, this.#blackBelow);
    const sprite = this.#shown.get(`${shot.pieces[square]} ${home} board-piece`);
    if (!sprite) return;
    // Only the transform is animated, which the browser then does off the main thread.
    const steps = [...way, home].map((spot) => ({ transform: placed(spot), easing: "ease-out" }));
    sprite.classList.add("board-gliding");
    sprite.animate(steps, duration).onfinish = () => sprite.classList.remove("board-gliding");
  }

  /** @param {HTMLElement} sprite @param {number} growth @param {number} duration */
  #fade(sprite, growth, duration) {
    this.element.append(sprite);
    const end = { opacity: 0, transform: `${sprite.style.transform} scale(${growth})` };
    sprite.animate([end], { duration, fill: "forwards" }).onfinish = () => sprite.remove();
  }

  /** @param {string} name @param {string} square */
  #mark(name, square, look = "") {
    this.#put("marks", name, square, `board-${name} ${look}`);
  }

  /** @param {string} folder @param {string} name @param {string} square @param {string} look */
  #put(folder, name, square, look) {
    const key = `${name} ${spotOf(square, this.#blackBelow)} ${look}`;
    this.#wanted.set(key, () => this.#sprite(folder, name, square, look));
  }

  /** @param {string} folder @param {string} name @param {string} square @param {string} look */
  #sprite(folder, name, square, look) {
    const style = { transform: placed(spotOf(square, this.#blackBelow)) };
    return h("div", { class: `board-sprite ${look}`, style }, art(folder, name));
  }

  #settle() {
    for (const [key, element] of this.#shown) {
      if (this.#wanted.has(key)) continue;
      element.remove();
      this.#shown.delete(key);
    }
    for (const [key, make] of this.#wanted) {
      if (!this.#shown.has(key)) this.#shown.set(key, this.element.appendChild(make()));
    }
  }
}
