// The line for typed answers. It is out of sight until it has the focus, unless it is wanted for a step about writing.

import { art, h, plain } from "../dom.js";
import { ROOMY } from "./places.js";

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
      const line = this.input.value.normalize("NFC").trim();
      this.input.value = "";
      submit(line);
    });
  }

  /** It keeps the focus until a press has ended, or what is pressed would move as it goes. @param {HTMLElement} page */
  outlastPresses(page) {
    page.addEventListener(
      "mousedown",
      (event) => this.hasFocus && event.target !== this.input && event.preventDefault(),
    );
    page.addEventListener("click", (event) => {
      if (event.detail > 0 && !event.composedPath().includes(this.element)) this.input.blur();
    });
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** @param {Wire.Frame} frame @param {Wire.Board} board @param {Shell["words"]} words */
  draw(frame, board, words) {
    // On a phone the tiles do the writing, and need the room.
    this.element.toggleAttribute("data-wanted", ROOMY.matches && board.mode === "write" && board.choices.length > 0);
    this.input.setAttribute("aria-label", words.typeHere);
    this.input.placeholder = words.typeHere;
    this.#send.setAttribute("aria-label", words.send);
    this.#how.textContent = plain([...frame.how, board.also].join(" "));
  }
}
