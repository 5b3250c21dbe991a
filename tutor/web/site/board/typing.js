// The line for typed answers. It is out of sight until it has the focus, unless the step is about writing.

import { art, h, plain } from "../dom.js";

// Enough for a position that is pasted.
const LONGEST = 120;

export class Typing {
  input = h("input", {
    type: "text",
    maxlength: String(LONGEST),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    "aria-describedby": "board-how",
  });
  #send = h("button", { type: "submit", class: "board-step" }, art("icons", "next"));
  #how = h("p", { id: "board-how" });
  element = h("form", { class: "board-typing" }, this.input, this.#send, this.#how);

  /** @param {(line: string) => void} submit */
  constructor(submit) {
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.input.value.normalize("NFC").replaceAll("*", "").trim();
      this.input.value = "";
      submit(line);
    });
    // Safari gives a pressed button no focus, and the line would go before the press has ended.
    this.#send.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** @param {Wire.Frame} frame @param {Wire.Board} board @param {Shell["words"]} words */
  draw(frame, board, words) {
    this.element.toggleAttribute("data-wanted", board.mode === "write" && board.choices.length > 0);
    this.input.setAttribute("aria-label", words.typeHere);
    this.input.placeholder = words.typeHere;
    this.#send.setAttribute("aria-label", words.send);
    this.#how.textContent = plain([...frame.how, board.also].join(" "));
  }
}
