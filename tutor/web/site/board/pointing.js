// A hand that shows how an exercise is answered, the first time that the learner meets its kind.

import { art, h } from "../dom.js";
import { placed } from "./geometry.js";

const LAP = 2400;
const LAPS = 3;

/**
 * The hand taps where the answer starts, goes to where it ends, and taps again. Gives the way to end it early.
 * @param {HTMLElement} page @param {HTMLElement} board @param {readonly string[]} places @param {boolean} isCalm
 */
export function pointAt(page, board, places, isCalm) {
  const box = board.getBoundingClientRect();
  const stops = places.flatMap((place) => {
    const selector = `[data-square="${place}"], [data-id="${place}"], [data-piece="${place.replace("tray-", "")}"]`;
    const rect = page.querySelector(selector)?.getBoundingClientRect();
    if (!rect) return [];
    const [x, y] = [rect.x + rect.width / 2 - box.x, rect.y + rect.height / 2 - box.y];
    return [placed([(x / box.width) * 8 - 0.5, (y / box.height) * 8 - 0.5])];
  });
  const [from, to] = [stops[0], stops[stops.length - 1]];
  const touch = art("marks", "touch", "board-touch");
  const hand = h("div", { class: "board-sprite board-example" }, touch, art("marks", "pointer", "board-finger"));
  // A hand on an answer would seem to choose it. So there is none, and a frame goes round them all.
  page.toggleAttribute("data-asking", !places.length);
  if (to) {
    hand.style.setProperty("transform", to);
    board.append(hand);
  }
  if (to && !isCalm) {
    const timing = { duration: LAP, iterations: LAPS };
    hand.animate({ transform: [from, from, to, to], offset: [0, 0.25, 0.65, 1], easing: "ease-in-out" }, timing);
    touch.animate({ opacity: [0, 1, 0, 1, 0, 0], offset: [0, 0.05, 0.25, 0.65, 0.9, 1], easing: "step-end" }, timing);
  }
  const timer = setTimeout(stop, LAP * LAPS);
  function stop() {
    clearTimeout(timer);
    hand.remove();
    page.removeAttribute("data-asking");
  }
  return stop;
}
