// Where the squares are on the screen.

/** @typedef {[number, number]} Spot A column and a row from the top left, whole at a square's middle. */

const FILES = "abcdefgh";
export const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {string} square @param {boolean} blackBelow @returns {Spot} */
export function spotOf(square, blackBelow) {
  const file = FILES.indexOf(square[0]);
  const rank = Number(square[1]) - 1;
  return blackBelow ? [7 - file, rank] : [file, 7 - rank];
}

/** Off the board it is "". @param {Spot} spot @param {boolean} blackBelow */
export function squareAt(spot, blackBelow) {
  const [column, row] = spot.map(Math.round);
  if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return "";
  return blackBelow ? FILES[7 - column] + (row + 1) : FILES[column] + (8 - row);
}

/** The path of the dark squares. @param {boolean} turned Whether the board is the wrong way round. */
export function darkSquares(turned) {
  const darkParity = turned ? 0 : 1;
  const rows = EIGHT.map((y) => EIGHT.filter((x) => (x + y) % 2 === darkParity).map((x) => `M${x} ${y}h1v1h-1z`));
  return rows.flat().join("");
}

/** The transform that takes something of a square's size from the corner to the spot. @param {Spot} spot */
export function placed([column, row]) {
  return `translate(${column * 100}%, ${row * 100}%)`;
}
