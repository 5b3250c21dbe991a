/** A small board on a card. */

import { darkSquares, spotOf } from "../board/geometry.js";
import { art, s } from "../dom.js";

/** @param {Wire.Thumbnail} board */
export function thumbnail(board) {
  /** @param {string} square Gives its top left. */
  function corner(square) {
    const [x, y] = spotOf(square, board.black_below);
    return { x, y };
  }

  /** @param {readonly string[]} move */
  function arrow(move) {
    const [from, to] = move.map(corner);
    const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const tip = Math.hypot(to.x - from.x, to.y - from.y) - 0.3;
    return s("path", {
      class: "arrow",
      transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${turn})`,
      d: `M-.1 -.1H${tip - 0.45}V-.3L${tip} 0L${tip - 0.45} .3V.1H-.1z`,
    });
  }

  const pieces = Object.entries(board.pieces).map(([square, letter]) => {
    const piece = art("pieces", letter);
    const place = { ...corner(square), width: 1, height: 1 };
    for (const [name, value] of Object.entries(place)) piece.setAttribute(name, String(value));
    piece.removeAttribute("class");
    return piece;
  });
  return s(
    "svg",
    { class: "thumbnail", viewBox: "0 0 8 8", "aria-hidden": "true" },
    s("path", { d: darkSquares(false) }),
    board.move && arrow(board.move),
    pieces,
  );
}
