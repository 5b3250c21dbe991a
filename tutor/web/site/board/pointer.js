// Fingers, pens and mice on the board and its tray, and the clicks that come with no pointer.

import { art, h } from "../dom.js";
import { placed } from "./geometry.js";

// A press that strays less than this many squares is a tap, even across the edge of a square.
const SHAKE = 0.3;
// A click that comes this soon after a release is that release over again.
const ECHO = 500;

/** The square or the tray's piece that an event is aimed at. @param {Event} event */
function aim({ target }) {
  const button = target instanceof Element ? target.closest("[data-square], [data-piece]") : null;
  return button instanceof HTMLElement ? { square: button.dataset.square ?? "", piece: button.dataset.piece } : null;
}

/** @param {HTMLElement} page @param {import("./table.js").Table} table */
export function followPointer(page, table) {
  const under = h("div", { class: "board-sprite board-under" });
  const held = h("div", { class: "board-sprite board-held" });
  /** @type {{down: PointerEvent, box: DOMRect, square: string, isDrag: boolean, draws: boolean} | null} */
  let press = null;
  let releasedAt = Number.NEGATIVE_INFINITY;

  /** @param {PointerEvent} event @param {DOMRect} box @returns {import("./geometry.js").Spot} */
  const spotAt = ({ clientX, clientY }, box) => [
    ((clientX - box.left) / box.width) * 8 - 0.5,
    ((clientY - box.top) / box.height) * 8 - 0.5,
  ];

  /** @param {PointerEvent} event */
  function move(event) {
    if (press?.down.pointerId !== event.pointerId) return;
    const { down, box } = press;
    if (press.draws) return table.sketch(press.square, spotAt(event, box));
    press.isDrag ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > (SHAKE * box.width) / 8;
    if (!press.isDrag) return;
    const piece = table.lift(press.square);
    if (held.dataset.holds !== piece) {
      held.dataset.holds = piece;
      held.dataset.by = event.pointerType;
      held.replaceChildren(...(piece ? [art("pieces", piece)] : []));
      table.element.append(under, held);
    }
    const spot = spotAt(event, box);
    held.style.setProperty("transform", placed(spot));
    under.style.setProperty("transform", placed([Math.round(spot[0]), Math.round(spot[1])]));
    under.hidden = !piece || spot.some((it) => it < -0.5 || it >= 7.5);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (press?.down.pointerId !== event.pointerId) return;
    if (event.type === "pointerup") move(event);
    const { box, isDrag, draws } = press;
    press = null;
    releasedAt = event.timeStamp;
    if (draws) {
      if (event.type !== "pointerup") table.sketch("", [-1, -1]);
      return table.finishSketch();
    }
    delete held.dataset.holds;
    held.remove();
    under.remove();
    // A press that is called off is like a drag that ends off the board.
    table.release(event.type !== "pointerup" ? [-1, -1] : isDrag ? spotAt(event, box) : null);
  }

  page.addEventListener("pointerdown", (event) => {
    const at = aim(event);
    const { chalk } = table.page;
    const draws = Boolean(chalk && at?.square && (event.button === 2 || (chalk.has_pen && event.button === 0)));
    if (!at || (event.button !== 0 && !draws) || (press && !event.isPrimary)) return;
    if (press) end(new PointerEvent("pointercancel", { pointerId: press.down.pointerId }));
    press = { down: event, box: table.element.getBoundingClientRect(), square: at.square, isDrag: false, draws };
    // By the page, since a frame may replace the tray's button in the middle of the drag.
    if (event.isTrusted) page.setPointerCapture(event.pointerId);
    if (draws) move(event);
    else if (at.piece) table.take(at.piece);
    else table.press(at.square);
  });
  page.addEventListener("pointermove", move);
  page.addEventListener("pointerup", end);
  page.addEventListener("pointercancel", end);
  // A mouse leaves the focus where it is, and a finger that rests opens no menu.
  page.addEventListener("mousedown", (event) => aim(event) && event.preventDefault());
  // After a stroke with the right button, Windows aims the menu at the page, which has captured the pointer.
  page.addEventListener("contextmenu", (event) => (aim(event) || table.page.chalk) && event.preventDefault());
  // A finger clicks nothing on a page that its answer has brought.
  page.addEventListener("touchend", (event) => !page.isConnected && event.cancelable && event.preventDefault());
  page.addEventListener("keydown", () => (releasedAt = Number.NEGATIVE_INFINITY));
  page.addEventListener("click", (event) => {
    const at = aim(event);
    const isEcho = event.timeStamp - releasedAt < ECHO;
    releasedAt = Number.NEGATIVE_INFINITY;
    if (!at || isEcho) return;
    if (at.piece) table.take(at.piece);
    else table.press(at.square, true);
    table.release(null);
  });
}
