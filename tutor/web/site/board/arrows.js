// A move's arrow is dashed, and the others are solid. Lengths are in squares.

import { s } from "../dom.js";
import { spotOf } from "./geometry.js";

const HALF_WIDTH = 0.07;
const DASH = 0.36;
const GAP = 0.11;

/**
 * Whether it is an attack that a longer one, by the same piece, draws already.
 * @param {Wire.Glyph} mark @param {Wire.Glyph} other
 */
export function liesAlong(mark, other) {
  if (!mark.origin || mark.turn || mark.origin !== other.origin) return false;
  if (mark.shape !== "attack" || other.shape !== "attack") return false;
  const [x, y] = spotOf(mark.origin, false);
  const [[a, b], [c, d]] = [mark, other].map((it) => spotOf(it.square, false)).map(([i, j]) => [i - x, j - y]);
  return a * d === b * c && a * c + b * d > 0 && Math.hypot(a, b) < Math.hypot(c, d);
}

/**
 * @param {Wire.Glyph} mark
 * @param {boolean} blackBelow
 * @param {boolean} stopsShort Of what stands on its target.
 * @param {number} girth
 */
export function arrow(mark, blackBelow, stopsShort, girth) {
  const points = [mark.origin, mark.turn, mark.square].flatMap((it) => (it ? [spotOf(it, blackBelow)] : []));
  const legs = points.slice(1).map(([toX, toY], index) => {
    const [x, y] = points[index];
    const length = Math.hypot(toX - x, toY - y);
    const isLast = index === points.length - 2;
    // Two legs meet edge to edge at the turn, so that their colour does not add up there.
    const start = index ? HALF_WIDTH * girth : length > 1.2 ? 0.36 : 0.2;
    const tip = stopsShort ? length - (length > 1.2 ? 0.32 : 0.28) : length + 0.05;
    const end = isLast ? tip - 0.3 * girth : length + HALF_WIDTH * girth;
    const count = mark.shape !== "path" ? 1 : Math.max(1, Math.round((end - start) / DASH));
    const stride = (end - start + GAP) / count;
    const dashes = Array.from({ length: count }, (_, n) => {
      const head = isLast && n === count - 1 ? `V-.21L${tip} 0L${end} .21` : "";
      const left = start + n * stride;
      return `M${left} -${HALF_WIDTH}H${left + stride - GAP}${head}V${HALF_WIDTH}H${left}z`;
    });
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${angle}) scale(1 ${girth})`;
    return s("path", { d: dashes.join(""), transform });
  });
  return s("svg", { class: `board-arrow board-arrow-${mark.shape}`, viewBox: "0 0 8 8" }, legs);
}
