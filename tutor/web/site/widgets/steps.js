/** How far an activity has got, and the way to its other steps. */

import { h } from "../dom.js";
import { spoken } from "./buttons.js";
import { pips, tick } from "./pictures.js";

/**
 * A pip is too small for a finger, so all are one button, which opens a list.
 * @param {Shell} shell
 * @param {Wire.Pips} it
 */
export function steps(shell, it) {
  const drawn = pips(it.done, it.step);
  if (!it.names.length) return h("div", { class: "steps", role: "img", "aria-label": it.caption }, drawn);

  const opener = h(
    "button",
    { type: "button", "data-id": "steps", "aria-label": it.caption, "aria-expanded": "false", onclick: toggle },
    drawn,
  );
  const element = h("div", { class: "steps", onkeydown: closeByKey }, opener);
  /** @type {HTMLElement | null} */
  let list = null;

  function toggle() {
    if (list) {
      list.remove();
      list = null;
    } else {
      list = h("ol", { class: "card" }, it.names.map(step));
      element.append(list);
      opener.focus();
    }
    opener.setAttribute("aria-expanded", String(list !== null));
    for (const kind of ["pointerdown", "focusin"]) {
      if (list) document.addEventListener(kind, closeFromOutside, true);
      else document.removeEventListener(kind, closeFromOutside, true);
    }
  }

  /** @param {Event} event */
  function closeFromOutside(event) {
    if (!event.composedPath().includes(element)) toggle();
  }

  /** @param {KeyboardEvent} event */
  function closeByKey(event) {
    if (event.key !== "Escape" || !list) return;
    event.preventDefault();
    event.stopPropagation();
    opener.focus();
    toggle();
  }

  /**
   * @param {string} name
   * @param {number} to
   */
  function step(name, to) {
    const jump = () => {
      opener.focus();
      toggle();
      shell.send({ type: "Jump", to });
    };
    const attributes = {
      type: "button",
      class: `button ${to === it.step ? "gold" : it.done[to] ? "known" : "plain"}`,
      "data-id": `step-${to}`,
      "aria-label": spoken([name, it.done[to] ? shell.words.done : ""]),
      "aria-current": to === it.step && "step",
      onclick: jump,
    };
    return h("li", {}, h("button", attributes, String(to + 1), it.done[to] && tick()));
  }

  return element;
}
