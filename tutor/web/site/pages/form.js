/** A form. Its one field is never made anew, so what is typed outlives the frames, and a phone's keyboard stays up. */

import { art, h, rich } from "../dom.js";
import { button, options, pressing } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { picture } from "../widgets/pictures.js";

const LETTERS_TO_A_ROW = 35;

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createForm(shell) {
  const [line, lines] = [document.createElement("input"), document.createElement("textarea")];
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  let input = line;
  for (const it of [line, lines]) {
    it.id = it.dataset.id = "field";
    it.autocomplete = "off";
    it.spellcheck = it === lines;
    it.enterKeyHint = "done";
  }
  const label = h("label", { for: input.id });
  const field = h("div", { class: "field" }, label, input);
  const [above, below] = [h("div", { class: "above" }), h("div", { class: "below" })];
  const element = h("form", { onsubmit: submit }, above, field, below);
  const [drawAbove, drawBelow] = [redrawing(above), redrawing(below)];
  /** @type {Wire.Form | null} */
  let shown = null;

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    shell.send({ type: "Submit", text: input.value.normalize().trimStart() });
  }

  lines.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) submit(event);
  });
  line.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!shown?.field?.takes_lists || !/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    shell.send({ type: "Clipboard", text });
  });
  input.addEventListener("input", () => {
    if (shown?.layout === "keypad") input.value = input.value.replace(/\D/g, "");
  });

  /** @param {KeyboardEvent} event There is only one field, so typing needs no focus. */
  function typeAnywhere(event) {
    if (/^(\S|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey) input.focus();
  }
  document.addEventListener("keydown", typeAnywhere);

  /**
   * @param {Wire.Form} page
   * @param {Wire.Field} asked
   */
  function begin(page, { text, longest }) {
    above.after(field);
    if (page.layout === "text") {
      line.replaceWith(lines);
      input = lines;
      lines.rows = Math.ceil(longest / LETTERS_TO_A_ROW);
    }
    input.value = text;
    input.maxLength = longest;
    input.autocapitalize = input === lines ? "sentences" : "words";
    // The page has its own keys for digits, which a phone's would cover.
    input.inputMode = page.layout === "keypad" ? "none" : "text";
    // Over a list or pictures, the keyboard would come up before they have been seen.
    const isOverSomething = [page.lines, page.pickers, page.groups, page.ticks].some((it) => it.length);
    input.toggleAttribute("data-start", input === lines || !isOverSomething);
    if (page.heading) input.setAttribute("aria-describedby", "form-heading");
  }

  /** @param {Wire.Form} page The last button sends the form. */
  function buttons(page) {
    const sending = { type: "submit", onclick: null };
    return page.buttons.map((it, at) => button(shell, it, at === page.buttons.length - 1 ? sending : {}));
  }

  /** @param {Wire.Form} page */
  function keypad(page) {
    const digits = [..."1234567890"].map((digit) => {
      const onclick = () => (input.value = (input.value + digit).slice(0, input.maxLength));
      return h("button", { type: "button", class: "button", "data-id": `digit-${digit}`, onclick }, digit);
    });
    const erase = button(shell, page.buttons[0], { onclick: () => (input.value = input.value.slice(0, -1)) });
    return [...digits.slice(0, 9), erase, digits[9], buttons(page)[1]];
  }

  return {
    element,
    leave: () => document.removeEventListener("keydown", typeAnywhere),
    update(frame) {
      const page = /** @type {Wire.Form} */ (frame.page);
      element.className = `page form-${page.layout}`;
      if (!page.field) field.remove();
      else if (!shown?.field) begin(page, page.field);
      shown = page;
      label.textContent = page.field?.label ?? "";
      drawAbove(page, () => [
        page.portrait && picture(page.portrait),
        page.heading && h("h2", { id: "form-heading" }, rich(page.heading)),
        ...page.warnings.map((it) => h("p", { class: "warning" }, rich(it))),
      ]);
      drawBelow(page, () => {
        if (page.layout === "keypad") return keypad(page);
        const isList = page.layout !== "text";
        const items = page.lines.map((it) => (isList ? h("li", {}, it) : h("p", {}, rich(it))));
        return [
          ...(isList && items.length > 0 ? [h("ol", { class: "card" }, items)] : items),
          ...page.groups.map((it) => choices(shell, it)),
          ...page.ticks.map((it) => ticks(shell, it)),
          ...page.pickers.map((it) => picker(shell, it)),
          h("div", { class: "row" }, buttons(page)),
        ];
      });
    },
  };
}

/**
 * @param {Shell} shell
 * @param {Wire.Section} section
 */
function picker(shell, { title, cards }) {
  const choice = (/** @type {Wire.Card} */ { button: it, picture: drawn }) => {
    const state = { "aria-label": it.label, "aria-pressed": String(it.emphasis === "chosen") };
    return h("button", { ...pressing(shell, it), ...state }, picture(drawn));
  };
  return h("fieldset", {}, h("legend", {}, title), h("div", {}, cards.map(choice)));
}

/**
 * @param {Shell} shell
 * @param {Wire.Group} group
 */
function choices(shell, { title, buttons, notes }) {
  const said = notes.map((it) => h("p", {}, rich(it)));
  const row = buttons.length > 0 && h("div", {}, options(shell, buttons));
  return h("fieldset", { class: "choices" }, title && h("legend", {}, rich(title)), said, row);
}

/**
 * @param {Shell} shell
 * @param {Wire.Group} group
 */
function ticks(shell, { title, buttons }) {
  const rows = buttons.map((it) => {
    const state = { role: "checkbox", "aria-checked": String(it.emphasis === "chosen") };
    const box = h("span", { class: "box" }, it.icon && art("icons", it.icon));
    return h("button", { ...pressing(shell, it), ...state }, box, h("span", {}, it.label));
  });
  return h("fieldset", { class: "ticks" }, title && h("legend", {}, rich(title)), h("div", { class: "card" }, rows));
}
