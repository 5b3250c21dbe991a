/** The header of every page, with home's tabs. */

import { art, h, plain } from "../dom.js";
import { button, named, pressing, spoken } from "./buttons.js";
import { redrawing } from "./focus.js";
import { picture } from "./pictures.js";
import { steps } from "./steps.js";

/** In letters: a phone's room for the title and the buttons, and a button's share. A longer title gets its own row. */
const [ROOM, BUTTON] = [23, 6];

/** @param {Shell} shell */
export function createHeader(shell) {
  // These two stay, so that a title keeps the focus, and a step redraws only its pips.
  const title = h("h1", { tabindex: "-1" });
  const progress = h("div", { class: "progress" });
  const [before, after] = [h("div", { class: "before" }), h("div", { class: "after" })];
  const element = h("header", { class: "header" }, before, title, progress, after);
  const [drawBefore, drawProgress, drawAfter] = [redrawing(before), redrawing(progress), redrawing(after)];

  /** @param {Wire.Frame} frame */
  function update({ header, page, phrases }) {
    const { back, learner, subtitle, pips, trophies, buttons, languages } = header;
    const tabs = "tabs" in page ? page.tabs : [];
    const text = plain(header.title || phrases.product);
    if (title.textContent !== text) title.textContent = text;
    const isActivity = page.type === "Board" || page.type === "Finale";
    element.dataset.kind = !languages.length ? "bare" : tabs.length ? "home" : isActivity ? "activity" : "titled";
    element.classList.toggle("untitled", !header.title);
    const letters = buttons.reduce((sum, it) => sum + (it.bare ? BUTTON : it.label.length), back ? BUTTON : 0);
    element.classList.toggle("long", header.title.length + letters > ROOM);
    element.classList.toggle("has-pips", pips !== null);
    element.classList.toggle("has-learner", learner !== null);
    drawBefore([back, learner], () => [back && button(shell, back), learner && learnerBadge(shell, learner)]);
    drawProgress([subtitle, pips, tabs], () => [
      subtitle && subtitleButton(shell, subtitle),
      pips && steps(shell, pips),
      tabs.length > 0 && tabBar(shell, tabs),
    ]);
    drawAfter([trophies, buttons, languages], () => [
      trophies && trophiesButton(shell, trophies),
      ...buttons.map((it) =>
        button(shell, it, it.bare ? {} : { class: `button ${it.emphasis} worded`, "aria-label": it.label }),
      ),
      languages.length > 0 && languageSwitch(shell, languages),
    ]);
  }

  return { element, title, update };
}

/**
 * @param {Shell} shell
 * @param {Wire.Card} card
 */
function learnerBadge(shell, card) {
  return h(
    "button",
    { ...pressing(shell, card.button), class: "button plain learner", "aria-label": spoken(card.spoken) },
    picture(card.picture),
    h("span", { class: "label" }, card.button.label),
    art("icons", "swap"),
  );
}

/**
 * @param {Shell} shell
 * @param {Wire.Button} it
 */
function subtitleButton(shell, it) {
  return h(
    "button",
    { ...pressing(shell, it), class: "subtitle", "aria-label": plain(it.label) },
    art("icons", it.icon ?? "down", "short"),
    h("span", { class: "label" }, plain(it.label)),
    art("icons", "down", "more"),
  );
}

/**
 * @param {Shell} shell
 * @param {Wire.Card} card
 */
function trophiesButton(shell, { button: it, stars, spoken: name }) {
  return h(
    "button",
    {
      ...pressing(shell, it),
      class: `button ${it.emphasis} tally`,
      "aria-label": named([String(stars)], name),
      title: it.label,
    },
    art("icons", "prize", "won"),
    String(stars),
    art("icons", "trophy", "cup"),
  );
}

/**
 * @param {Shell} shell
 * @param {readonly Wire.Button[]} tabs
 */
function tabBar(shell, tabs) {
  const tab = (/** @type {Wire.Button} */ it) =>
    button(shell, it, {
      class: it.emphasis,
      "aria-pressed": false,
      "aria-current": it.emphasis === "chosen" && "page",
    });
  return h("nav", { class: "segments tabs" }, tabs.map(tab));
}

/**
 * @param {Shell} shell
 * @param {readonly Wire.Button[]} languages
 */
function languageSwitch(shell, languages) {
  const segment = (/** @type {Wire.Button} */ it) => {
    const code = it.id.replace("to-", "");
    const state = {
      "aria-label": `${it.label}, ${code.toUpperCase()}`,
      "aria-pressed": String(it.emphasis === "chosen"),
    };
    return h(
      "button",
      { ...pressing(shell, it), ...state, class: it.emphasis, lang: code },
      art("icons", "globe"),
      h("span", { class: "short" }, code.toUpperCase()),
      h("span", { class: "label" }, it.label),
    );
  };
  const attributes = { class: "segments languages", role: "group", "aria-label": shell.words.language };
  return h("div", attributes, languages.map(segment));
}
