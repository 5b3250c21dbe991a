/** A small board on a card. */

import { art, s } from "../dom.js";

const DARK_SQUARES = Array.from({ length: 32 }, (_, at) => {
  const row = Math.floor(at / 4);
  return `M${2 * (at % 4) + 1 - (row % 2)} ${row}h1v1h-1z`;
}).join("");

/** @param {Wire.Thumbnail} board */
export function thumbnail(board) {
  /** @param {string} square Gives its top left. */
  function corner(square) {
    const [file, row] = ["abcdefgh".indexOf(square[0]), 8 - Number(square[1])];
    return board.black_below ? { x: 7 - file, y: 7 - row } : { x: file, y: row };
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
    s("path", { d: DARK_SQUARES }),
    board.move && arrow(board.move),
    pieces,
  );
}
