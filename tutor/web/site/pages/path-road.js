/**
 * The ground, with a road that winds up from the bottom.
 *
 * The browser lays out the stops, whose names take what room they need. The road and the props are then drawn round them.
 */

import { art, h, s } from "../dom.js";
import { redrawing } from "../widgets/focus.js";
import { stop } from "./path-stops.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** In rem: the least width of a stop in a row, and the room that the two bends take. */
const [STRIDE, BENDS] = [9, 5];
/** A landscape has three props, from the largest to the smallest: how many of each there are to a screen. */
const PROPS = [4, 2, 5];
const SCREEN = 900 * 450;
const TRIES = 70;

/** @param {Shell} shell */
export function createRoad(shell) {
  const list = h("ol");
  const scenery = h("div", { class: "scenery" });
  const ground = h("div", { class: "ground" }, scenery, list);
  const element = h("div", { class: "road", "data-scrolls": true }, ground);
  const draw = redrawing(list);
  let [landscape, place, lastWidth, isLost] = ["", "", 0, true];

  function layOut() {
    const stops = [...list.children].filter((it) => it instanceof HTMLElement);
    if (!stops.length || !element.clientWidth) return;
    const rem = Number.parseFloat(getComputedStyle(element).fontSize);
    const columns = arrange(stops, Math.floor((list.offsetWidth / rem - BENDS) / STRIDE));
    list.classList.toggle("zigzag", columns === 0);

    const { x, y, width, height } = ground.getBoundingClientRect();
    /** @param {string} selector */
    const boxes = (selector) =>
      [...list.querySelectorAll(selector)].map((it) => {
        const { left, top, right, bottom } = it.getBoundingClientRect();
        return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
      });
    const centres = boxes(".post").map((it) => ({ x: (it.left + it.right) / 2, y: (it.top + it.bottom) / 2 }));
    const curves = columns ? rows(centres, columns, width, list.offsetWidth) : zigzag(centres, height);
    const taken = [...boxes(".post, .signpost, .guide"), ...curves.flatMap(covered)];
    scenery.replaceChildren(terrain(curves, width, height), ...props(landscape, taken, list.offsetWidth, height));

    const next = centres[stops.findIndex((it) => it.querySelector("[aria-current]"))] ?? centres[0];
    if (isLost) element.scrollTop = next.y + 20 - element.clientHeight / 2;
    isLost = false;
  }

  // It is told after the layout and before the paint, so a frame forces no layout, and nothing is seen to move.
  const observer = new ResizeObserver(([{ contentRect }]) => {
    isLost ||= contentRect.width !== lastWidth;
    lastWidth = contentRect.width;
    layOut();
  });

  return {
    element,
    leave: () => observer.disconnect(),

    /**
     * @param {Wire.Path} page
     * @param {boolean} fromStart
     */
    update(page, fromStart) {
      const now = [page.ladder.rungs, page.stops].map((all) => all.map(({ button }) => button.emphasis)).join();
      isLost ||= fromStart || now !== place;
      [landscape, place] = [page.landscape, now];
      const drew = draw([page.stops, page.guide], () => page.stops.map((it) => stop(shell, it, page.guide)));
      if (drew || isLost) {
        // Observing afresh asks for one report, though the size is the same.
        observer.unobserve(element);
        observer.observe(element);
      }
    },
  };
}

/**
 * Puts the stops in rows that go to and fro, or in a zigzag if a row would be too short.
 * @param {HTMLElement[]} stops
 * @param {number} most In a row.
 * @returns {number} The stops in a row, or 0 for a zigzag.
 */
function arrange(stops, most) {
  const count = stops.length;
  const height = Math.max(Math.ceil(count / Math.max(most, 1)), count > 3 ? 2 : 1);
  const columns = most < 3 ? 0 : Math.ceil(count / height);
  stops.forEach((it, at) => {
    const [row, along] = columns ? [Math.floor(at / columns), at % columns] : [at, at % 2];
    const column = columns && row % 2 ? columns - along : along + 1;
    it.style.setProperty(
      "grid-area",
      columns ? `${height - row} / ${column}` : `${count - row} / ${column} / span ${at ? 2 : 1}`,
    );
  });
  return columns;
}

/**
 * Each curve is a cubic's four points. The road comes in from one edge, and goes on to another.
 * @param {Point[]} centres
 * @param {number} columns
 * @param {number} width
 * @param {number} free The part of the width that the ladder does not cover.
 * @returns {Point[][]}
 */
function rows(centres, columns, width, free) {
  const last = centres[centres.length - 1];
  const endsLeft = Math.floor((centres.length - 1) / columns) % 2;
  const points = [{ x: -40, y: centres[0].y }, ...centres, { x: endsLeft ? -40 : width + 40, y: last.y }];
  return points.slice(1).map((to, at) => {
    const from = points[at];
    if (Math.abs(to.x - from.x) < 1) {
      const room = to.x > free / 2 ? free - to.x - 26 : 26 - to.x;
      const x = to.x + (Math.sign(room) * Math.min(Math.abs(room), 130) * 4) / 3;
      return [from, { x, y: from.y }, { x, y: to.y }, to];
    }
    const [lead, lift] = [(to.x - from.x) * 0.35, at % 2 ? 20 : -20];
    return [from, { x: from.x + lead, y: from.y + lift }, { x: to.x - lead, y: to.y + lift }, to];
  });
}

/**
 * @param {Point[]} centres
 * @param {number} height
 * @returns {Point[][]}
 */
function zigzag(centres, height) {
  const [first, last] = [centres[0], centres[centres.length - 1]];
  const points = [{ x: first.x + 110, y: height + 30 }, ...centres, { x: centres.at(-2)?.x ?? last.x, y: -40 }];
  return points.slice(1).map((to, at) => {
    const from = points[at];
    const lead = (from.y - to.y) * 0.6;
    return [from, { x: from.x, y: from.y - lead }, { x: to.x, y: to.y + lead }, to];
  });
}

/**
 * @param {Point[]} curve
 * @returns {Box[]}
 */
function covered(curve) {
  return Array.from({ length: 16 }, (_, at) => {
    const [t, u] = [at / 15, 1 - at / 15];
    const weights = [u ** 3, 3 * u * u * t, 3 * u * t * t, t ** 3];
    const along = (/** @type {"x" | "y"} */ axis) => curve.reduce((sum, it, n) => sum + it[axis] * weights[n], 0);
    return { left: along("x") - 18, top: along("y") - 18, right: along("x") + 18, bottom: along("y") + 18 };
  });
}

/**
 * @param {Point[][]} curves
 * @param {number} width
 * @param {number} height
 */
function terrain(curves, width, height) {
  const pair = (/** @type {Point} */ it) => `${it.x} ${it.y}`;
  const d = `M${pair(curves[0][0])}${curves.map((it) => `C${it.slice(1).map(pair).join(" ")}`).join("")}`;
  const near = height / 2;
  const slope = `M0 ${near}C${width * 0.3} ${near - 60} ${width * 0.6} ${near + 45} ${width} ${near - 25}V${height}H0z`;
  return s(
    "svg",
    { width, height, "aria-hidden": "true" },
    s("path", { class: "near", d: slope }),
    ["verge", "way", "dots"].map((name) => s("path", { class: name, d })),
  );
}

/**
 * Strewn evenly, and always alike, wherever they touch nothing else.
 * @param {string} landscape
 * @param {Box[]} taken
 * @param {number} width
 * @param {number} height
 */
function props(landscape, taken, width, height) {
  return PROPS.flatMap((share, at) => {
    const drawing = art("landscapes", `${landscape}-${at + 1}`);
    const [, , wide, high] = (drawing.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const most = Math.ceil((share * width * height) / SCREEN);
    const found = [];
    for (let step = at * TRIES; step < (at + 1) * TRIES && found.length < most; step++) {
      // The plastic number's sequence leaves no clumps and no rows.
      const left = 6 + ((step * 0.7549) % 1) * (width - wide - 12);
      const top = 4 + ((step * 0.5698) % 1) * (height - high - 8);
      const [right, bottom] = [left + wide, top + high];
      if (taken.some((it) => it.left < right && left < it.right && it.top < bottom && top < it.bottom)) continue;
      taken.push({ left: left - 35, top: top - 35, right: right + 35, bottom: bottom + 35 });
      const style = { left: `${left}px`, top: `${top}px`, width: `${wide}px` };
      found.push(h("span", { class: "prop", style }, drawing.cloneNode(true)));
    }
    return found;
  });
}
