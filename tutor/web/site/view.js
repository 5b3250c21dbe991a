/** Shows frames: the header, the notices, and a painter for the kind of page. It keeps each open screen's place. */

import { createBoard } from "./board/painter.js";
import { h, hasCue } from "./dom.js";
import { createCards } from "./pages/cards.js";
import { createFinale } from "./pages/finale.js";
import { createForm } from "./pages/form.js";
import { createGrid } from "./pages/grid.js";
import { createPath } from "./pages/path.js";
import { createSheet } from "./pages/sheet.js";
import { createTrophies } from "./pages/trophies.js";
import { control } from "./widgets/focus.js";
import { createHeader } from "./widgets/header.js";
import { createHeadway } from "./widgets/headway.js";
import { listen } from "./widgets/keys.js";
import { createNotices } from "./widgets/notices.js";

/** @type {Record<Wire.Frame["page"]["type"], (shell: Shell) => Painter>} */
const PAINTERS = {
  Board: createBoard,
  Cards: createCards,
  Finale: createFinale,
  Form: createForm,
  Grid: createGrid,
  Path: createPath,
  Sheet: createSheet,
  Trophies: createTrophies,
};

/**
 * @param {HTMLElement} root
 * @param {Shell} shell
 */
export function createView(root, shell) {
  const header = createHeader(shell);
  const main = h("main");
  const notices = createNotices(focusStart);
  const headway = createHeadway();
  const app = h("div", { class: "app" }, header.element, main, notices.element, headway.element);
  /** @type {Map<number, {scroll: number, focused: string | null | undefined}>} The screens under the one in view. */
  const places = new Map();
  /** @type {Wire.Frame | null} */
  let shown = null;
  /** @type {Painter | null} */
  let painter = null;

  /** A page that keeps its buttons in view says which part of it scrolls. */
  const scroller = () => main.querySelector("[data-scrolls]") ?? main;

  /** Where a screen reader starts. It is no control, so Enter does the obvious. */
  function focusStart() {
    const start = main.querySelector("[data-start]");
    (start instanceof HTMLElement ? start : header.title).focus({ preventScroll: true });
  }

  /** @param {Wire.Frame} frame */
  function changePainter(frame) {
    const left = shown?.trail.at(-1);
    if (left !== undefined && left !== frame.trail.at(-1) && frame.trail.includes(left)) {
      // After a tap, Enter is to do the obvious next thing, and not to open the same page again.
      const focused = app.querySelector(":focus-visible")?.getAttribute("data-id");
      places.set(left, { scroll: scroller().scrollTop, focused });
    }
    painter?.leave?.();
    painter = PAINTERS[frame.page.type](shell);
    main.dataset.page = frame.page.type;
    main.replaceChildren(painter.element);
    if (frame.page.type !== "Board") main.scrollTop = 0;
  }

  /**
   * @param {Wire.Frame} frame
   * @param {boolean} isNew Whether another painter had the last frame.
   * @param {boolean} hadFocus
   */
  function settle(frame, isNew, hadFocus) {
    const place = places.get(frame.trail.at(-1) ?? -1);
    for (const number of places.keys()) if (!frame.trail.slice(0, -1).includes(number)) places.delete(number);
    const isLost = (isNew || hadFocus) && !app.contains(document.activeElement);
    if (frame.page.type === "Board") {
      if (isLost) focusStart();
      return;
    }
    // The path finds its own place, at the stop that comes next.
    if (frame.page.type !== "Path") {
      if (hasCue(frame, "perform") || hasCue(frame, "celebrate")) scroller().scrollTop = 0;
      else if (place) scroller().scrollTop = place.scroll;
    }
    const back = place?.focused && frame.page.type !== "Path" && control(app, place.focused);
    const isEnding = frame.page.type === "Finale" && (isNew || hasCue(frame, "perform"));
    if (back) back.focus({ preventScroll: true });
    else if (hasCue(frame, "arrive") || isLost || isEnding || hasCue(frame, "focus-nothing")) focusStart();
  }

  /** @param {Wire.Frame} frame */
  function show(frame) {
    if (!shown) root.replaceChildren(app);
    const hadFocus = app.contains(document.activeElement);
    const isNew = frame.trail.at(-1) !== shown?.trail.at(-1) || frame.page.type !== shown?.page.type;
    if (isNew) changePainter(frame);
    shown = frame;
    main.dataset.screen = frame.name;
    header.update(frame);
    notices.update(frame);
    painter?.update(frame);
    settle(frame, isNew, hadFocus);
  }

  /** @param {Wire.Frame} frame @param {readonly string[]} sentences */
  function stillTrue(frame, sentences) {
    const isAfresh = hasCue(frame, "arrive") || hasCue(frame, "perform");
    return isAfresh ? sentences : (painter?.stillTrue?.(frame, sentences) ?? sentences);
  }

  listen(app, shell, { frame: () => shown, scroller, dismiss: notices.dismiss });
  return { show, stillTrue, notify: notices.notify, showHeadway: headway.show };
}
