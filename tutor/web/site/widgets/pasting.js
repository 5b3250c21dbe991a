/** A box to paste into, for a browser that does not let the page read the clipboard. */

import { h } from "../dom.js";

/**
 * @param {Shell["words"]} words
 * @param {string} closeLabel
 * @returns {Promise<string | null>}
 */
export function askToPaste(words, closeLabel) {
  const box = h("textarea", { id: "pasted", rows: 5, spellcheck: "false" });
  const buttons = [
    h("button", { class: "button plain", value: "" }, closeLabel),
    h("button", { class: "button gold", value: "send", "data-id": "pasted" }, words.send),
  ];
  const form = h("form", { method: "dialog" }, h("label", { for: box.id }, words.pasteHere), box, buttons);
  // Its keys are not the page's.
  const onkeydown = (/** @type {Event} */ event) => event.stopPropagation();
  const dialog = h("dialog", { class: "card pasting", "aria-label": words.pasteHere, onkeydown }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue ? box.value : null);
    };
  });
}
