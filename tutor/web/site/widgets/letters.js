/** Finding a pupil in a long list by typing. */

const ALPHABET = new Intl.Collator("en", { sensitivity: "base" });

/**
 * Whatever its accents, and whatever signs come before its first letter.
 * @param {string} name
 * @param {string} letter
 */
function startsWith(name, letter) {
  return ALPHABET.compare(name.match(/[\p{L}\d]/u)?.[0] ?? "", letter) === 0;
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
      .filter((it) => startsWith(it.textContent ?? "", event.key))
      .map((it) => it.closest("button"));
    found[(found.findIndex((it) => it?.matches(":focus")) + 1) % found.length]?.focus();
  }
  document.addEventListener("keydown", jump);
  return () => document.removeEventListener("keydown", jump);
}
