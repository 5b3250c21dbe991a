/** The focus, which outlives the elements that have it. */

/**
 * @param {Element} element
 * @param {string} id
 * @returns {HTMLElement | null}
 */
export function control(element, id) {
  return element.querySelector(`[data-id="${CSS.escape(id)}"]`);
}

/**
 * If the focus is inside the element, it goes to whatever has the same `data-id` afterwards.
 * @param {Element} element
 * @param {() => void} redraw
 */
function keepingFocus(element, redraw) {
  const focused = document.activeElement;
  const id = element.contains(focused) && focused?.getAttribute("data-id");
  redraw();
  if (id && document.activeElement !== focused) control(element, id)?.focus({ preventScroll: true });
}

/**
 * Gives a function that fills the element anew, unless it is given what it was given last time. A frame that changes
 * nothing so leaves alone a press that is under way, and a screen reader's place.
 * @param {Element} element
 * @returns {(shown: unknown, draw: () => (Node | false | null | undefined | "")[]) => boolean} Whether it drew.
 */
export function redrawing(element) {
  let last = "";
  return (shown, draw) => {
    const now = JSON.stringify(shown);
    if (now === last) return false;
    last = now;
    keepingFocus(element, () => element.replaceChildren(...draw().filter((it) => it instanceof Node)));
    return true;
  };
}
