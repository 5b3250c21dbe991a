// Making elements. Text only ever goes in as text nodes.

const SVG = "http://www.w3.org/2000/svg";
// A name that runs from right to left. A mark after it keeps it from drawing in the class or the number that follows.
const BACKWARDS = /[\u0590-\u08ff]+(?:[ '\u2019-]+[\u0590-\u08ff]+)*/g;

/**
 * @typedef {Node | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {Record<string, Value | ((event: any) => unknown) | Record<string, Value>>} Attributes
 */

/**
 * An attribute that is a function is a listener, and `style` is an object of properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {Children} children
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * As `h`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {Children} children
 */
export function s(tag, attributes, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes | null | undefined} attributes
 * @param {Children} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === null || value === undefined) continue;
    else if (typeof value !== "object") element.setAttribute(name, value === true ? "" : String(value));
    else for (const [key, it] of Object.entries(value)) element.style.setProperty(key, String(it ?? ""));
  }
  append(element, children);
  return element;
}

/**
 * @param {Element} element
 * @param {Children} children
 */
function append(element, children) {
  for (const child of children) {
    if (Array.isArray(child)) append(element, child);
    else if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child).replace(BACKWARDS, "$&\u200e"));
  }
}

/** As in `tutor/text.py`. */
const BOLD = "\x02";

/**
 * A frame's text, with what is between two marks in bold.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function rich(text) {
  return text.split(BOLD).map((part, at) => (at % 2 ? h("strong", null, part) : part));
}

/** @param {string} text */
export function plain(text) {
  return text.replaceAll(BOLD, "");
}

/**
 * A drawing from `assets/`. A piece goes by its FEN letter.
 * @param {string} folder
 * @param {string} name
 * @param {string} [className]
 */
export function art(folder, name, className = "") {
  const id = `${folder}-${name}`;
  const viewBox = document.getElementById(id)?.getAttribute("viewBox");
  return s("svg", { class: `art ${className}`.trim(), viewBox, "aria-hidden": "true" }, s("use", { href: `#${id}` }));
}

/**
 * @param {Wire.Frame} frame
 * @param {Wire.Signal["value"]} signal
 */
export function hasCue(frame, signal) {
  return frame.cues.some((cue) => cue.type === "Signal" && cue.value === signal);
}
