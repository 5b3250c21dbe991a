/** What the keyboard and the mouse do on every page. A painter keeps a key for itself by preventing its default. */

import { control } from "./focus.js";

/** @type {Record<string, string>} F11 is left to the browser, which does the same with it. */
const SHORTCUTS = { F1: "show-keys", F3: "show-position", F4: "next-language", F5: "say", F6: "toggle-voice" };
/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FIELDS = "input, textarea, select";

/**
 * @param {HTMLElement} app
 * @param {Shell} shell
 * @param {{frame: () => Wire.Frame | null, scroller: () => Element, dismiss: () => boolean}} view
 */
export function listen(app, shell, view) {
  /** @param {KeyboardEvent} event Says whether the key has been used. */
  function use({ key, target, repeat }) {
    const frame = view.frame();
    if (!frame || !(target instanceof Element)) return false;
    if (key in SHORTCUTS) {
      if (!repeat) shell.send({ type: "Press", id: SHORTCUTS[key] });
    } else if (key === "Escape") {
      if (!repeat && !view.dismiss() && frame.header.back) shell.send({ type: "Go", value: "back" });
    } else if (key === "Enter" && frame.obvious && !target.closest(`button, a, ${FIELDS}`)) {
      const obvious = control(app, frame.obvious);
      if (repeat) return true;
      if (obvious) obvious.click();
      else shell.send({ type: "Press", id: frame.obvious });
    } else if ((key === "PageUp" || key === "PageDown") && frame.page.type !== "Board") {
      const scroller = view.scroller();
      scroller.scrollBy(0, scroller.clientHeight * (key === "PageUp" ? -0.8 : 0.8));
    } else if (key in ARROWS && !target.matches(FIELDS)) {
      const next = neighbour(app, target, ARROWS[key]);
      if (next) next.focus();
      else if (view.scroller().contains(target)) return false;
      else view.scroller().scrollBy(0, 60 * ARROWS[key][1]);
    } else {
      return false;
    }
    return true;
  }

  // On the window, so that the painters' listeners come first.
  window.addEventListener("keydown", (event) => {
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.isComposing;
    if (!event.defaultPrevented && !isModified && use(event)) event.preventDefault();
  });

  window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isInField = event.target instanceof Element && event.target.matches(FIELDS);
    if (text && !event.defaultPrevented && !isInField) shell.send({ type: "Clipboard", text });
  });

  nameControlsAloud(app, shell);
  ignoreStrayDoubleClicks(app);
}

/**
 * The nearest control in that direction, in which being out of line counts for more than being far.
 * @param {Element} app
 * @param {Element} from
 * @param {[number, number]} direction
 */
function neighbour(app, from, [right, down]) {
  const start = from.getBoundingClientRect();
  const costs = [...app.querySelectorAll("button:enabled, input")].flatMap((it) => {
    const box = it.getBoundingClientRect();
    const across = Math.max(box.left - start.right, start.left - box.right, 0);
    const along = Math.max(box.top - start.bottom, start.top - box.bottom, 0);
    const [x, y] = [box.left + box.right - start.left - start.right, box.top + box.bottom - start.top - start.bottom];
    const isAhead = right ? right * x > start.width : down * y > start.height;
    if (!(it instanceof HTMLElement) || it.tabIndex < 0 || !box.width || !isAhead) return [];
    // What has scrolled under the header or the tabs comes before them.
    const leaves = it.closest("main") === from.closest("main") ? 0 : 10_000;
    return [{ it, cost: leaves + (right ? across + 4 * along : along + 2 * across) + Math.hypot(x, y) / 20 }];
  });
  return costs.sort((one, other) => one.cost - other.cost)[0]?.it;
}

/**
 * The voice, if it is on, names the button to which a key has moved the focus. The board names its own squares.
 * @param {HTMLElement} app
 * @param {Shell} shell
 */
function nameControlsAloud(app, shell) {
  let isMoving = false;
  window.addEventListener("keydown", ({ key }) => (isMoving = key === "Tab" || key in ARROWS), true);
  for (const kind of ["keyup", "pointerdown"]) window.addEventListener(kind, () => (isMoving = false), true);
  app.addEventListener("focusin", ({ target }) => {
    if (!isMoving || !(target instanceof HTMLElement) || !target.matches("button[data-id]")) return;
    shell.say([target.getAttribute("aria-label") ?? target.textContent ?? ""]);
  });
}

/**
 * The second half of a double click does nothing if the first has put another button under the pointer.
 * @param {HTMLElement} app
 */
function ignoreStrayDoubleClicks(app) {
  /** @type {string | null | undefined} */
  let last;
  let isMouse = false;
  app.addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), true);
  app.addEventListener(
    "click",
    (event) => {
      const id = event.target instanceof Element ? event.target.closest("[data-id]")?.getAttribute("data-id") : null;
      if (isMouse && event.detail > 1 && id && id !== last) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = id;
      }
    },
    true,
  );
}
