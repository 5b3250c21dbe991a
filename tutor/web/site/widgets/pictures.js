/** Stars, bars, a lesson's picture, a portrait, a trophy and the guide. All are hidden from screen readers. */

import { art, h } from "../dom.js";

/**
 * A portrait; or pieces by their FEN letters, and an icon that is a badge beside them or stands alone.
 * It is a square as wide as `--picture`.
 * @param {readonly string[] | Wire.Portrait} it
 */
export function picture(it) {
  if ("piece" in it) {
    return h("span", { class: "picture portrait", style: { "background-color": it.color } }, art("pieces", it.piece));
  }
  const pieces = it.filter((word) => word.length === 1);
  const role = pieces.length ? "badge" : "alone";
  return h(
    "span",
    { class: "picture", "data-pieces": String(Math.min(pieces.length, 3)) },
    pieces.map((piece) => h("span", { class: "slot" }, art("pieces", piece))),
    it.filter((word) => word.length > 1).map((name) => art("icons", name, name === "prize" ? `${role} won` : role)),
  );
}

/**
 * One still to win is an outline, which shows on every ground.
 * @param {number} count
 * @param {number} [of]
 */
export function stars(count, of = 3) {
  const star = (/** @type {number} */ at) => (at < count ? art("icons", "prize", "won") : art("icons", "star-to-come"));
  return h(
    "span",
    { class: "stars" },
    Array.from({ length: of }, (_, at) => star(at)),
  );
}

/** @param {number} share */
export function bar(share) {
  return h("span", { class: "bar" }, share > 0 && h("span", { style: { width: `${100 * share}%` } }));
}

/**
 * The one in view is taller, so that its colour does not carry it alone.
 * @param {readonly boolean[]} done
 * @param {number} current
 */
export function pips(done, current) {
  return h(
    "span",
    { class: done.length > 12 ? "pips many" : "pips" },
    done.map((isDone, at) => h("span", { class: at === current ? "current" : isDone && "done" })),
  );
}

export function tick() {
  return art("icons", "yes", "tick");
}

/** @param {readonly string[] | Wire.Portrait} it The name of a trophy, and maybe of an opponent who stands on it. */
export function trophy(it) {
  if ("piece" in it) return picture(it);
  return h(
    "span",
    { class: "trophy" },
    it.map((name, at) => art(at ? "figures" : "trophies", name)),
  );
}

/**
 * With the class `reacts`, it tilts to think, and else it hops.
 * @param {string} name
 * @param {string} [className]
 */
export function guide(name, className = "") {
  return h("span", { class: `guide ${className}`, "data-mood": name }, art("figures", name));
}
