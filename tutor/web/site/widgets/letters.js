/** Finding a pupil in a long list by typing. */

/** @param {string} text */
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * A letter moves the focus to the next button in the element whose `[data-name]` starts with it.
 * @param {Element} element
 * @returns {() => void} It stops listening.
 */
export function jumpingByLetter(element) {
  /** @param {KeyboardEvent} event */
  function jump(event) {
    if (!/^[\p{L}\d]$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const found = [...element.querySelectorAll("[data-name]")]
      .filter((it) => fold(it.textContent ?? "").startsWith(fold(event.key)))
      .map((it) => it.closest("button"));
    found[(found.findIndex((it) => it?.matches(":focus")) + 1) % found.length]?.focus();
  }
  document.addEventListener("keydown", jump);
  return () => document.removeEventListener("keydown", jump);
}
