/** The path: a landscape with its stops, the button for today, and the ladder that leads to the other landscapes. */

import { art, h, hasCue, rich } from "../dom.js";
import { button, pressing, spoken } from "../widgets/buttons.js";
import { confetti } from "../widgets/confetti.js";
import { redrawing } from "../widgets/focus.js";
import { pips, trophy } from "../widgets/pictures.js";
import { ladder } from "./path-ladder.js";
import { createRoad } from "./path-road.js";

/**
 * @param {Shell} shell
 * @returns {Painter}
 */
export function createPath(shell) {
  const road = createRoad(shell);
  const sky = h("div", { class: "sky" });
  const land = h("section", { class: "landscape" }, sky, road.element);
  const [now, rungs] = [h("section", { class: "today card" }), h("section", { class: "ladder card" })];
  const element = h("div", { class: "journey" }, now, land, rungs);
  const [drawSky, drawToday, drawLadder] = [redrawing(sky), redrawing(now), redrawing(rungs)];

  // Where the ladder has to scroll, it shows the rung that is chosen.
  const observer = new ResizeObserver(() => {
    const chosen = rungs.querySelector("[aria-current]");
    if (chosen instanceof HTMLElement) rungs.scrollTop = chosen.offsetTop - rungs.clientHeight / 2;
  });
  observer.observe(rungs);

  return {
    element,
    leave() {
      observer.disconnect();
      road.leave();
    },
    update(frame) {
      const page = /** @type {Wire.Path} */ (frame.page);
      const { landscape, lead, title, news } = page;
      if (hasCue(frame, "celebrate")) {
        element.classList.add("celebrates");
        confetti(element);
      } else if (hasCue(frame, "perform")) {
        element.classList.remove("celebrates");
      }
      land.dataset.landscape = landscape;
      drawToday(page.today, () => today(shell, page.today));
      drawLadder([page.ladder, page.guide], () => ladder(shell, page.ladder, page.guide !== null));
      drawSky([landscape, lead, title, news], () => [
        skyline(landscape),
        h("div", { class: "region" }, h("h2", {}, title), lead && h("p", {}, lead)),
        news && newsButton(shell, news),
      ]);
      road.update(page, hasCue(frame, "perform"));
    },
  };
}

/** @param {string} landscape Its landmark stays at the right, and what does not fit is cut from the left. */
function skyline(landscape) {
  return h("div", { class: "skyline" }, art("landscapes", landscape));
}

/**
 * @param {Shell} shell
 * @param {Wire.Today} it
 */
function today(shell, { button: go, lead, line, parts, part, others }) {
  // What follows is quieter than a button, so that there is one obvious thing to do.
  const other = (/** @type {Wire.Button} */ it) => button(shell, it, it.emphasis === "plain" ? {} : { class: "aside" });
  return [
    h(
      "div",
      { class: "promise" },
      h("h2", {}, rich(line)),
      h("p", { class: "quiet" }, lead),
      parts.length > 1 && pips(parts, part),
    ),
    button(shell, go, { "aria-label": spoken([go.label, line]) }),
    others.length > 0 && h("div", { class: "others" }, others.map(other)),
  ];
}

/**
 * @param {Shell} shell
 * @param {Wire.Card} card
 */
function newsButton(shell, card) {
  return h(
    "button",
    { ...pressing(shell, card.button), class: "button study news", "aria-label": spoken(card.spoken) },
    trophy(card.picture),
    h("span", { class: "label" }, h("span", {}, card.button.label, " "), h("strong", {}, card.note)),
  );
}
