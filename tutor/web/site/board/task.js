// The task: its picture, its words, and how it is going.

import { art, h, plain, rich } from "../dom.js";

const MOST_FOOTPRINTS = 12;

/** @param {Wire.Board} board @param {string | null} figure */
export function task({ picture, prompt }, figure) {
  const goal = picture.map((word) =>
    word.length === 1
      ? art("pieces", word, "board-goal-piece")
      : art("icons", word, `board-goal-icon board-goal-${word}`),
  );
  return [
    figure ? art("figures", figure, "board-figure") : goal.length > 0 && h("span", { class: "board-goal" }, goal),
    h("p", { class: "board-prompt" }, rich(prompt)),
  ];
}

/**
 * A footprint for each move: those still to make are hollow, and those too many are small.
 * @param {Wire.Board} board
 */
function footprints({ pace }) {
  const [made, fewest] = pace ?? [0, 0];
  const length = fewest <= MOST_FOOTPRINTS ? Math.min(Math.max(made, fewest), MOST_FOOTPRINTS) : 0;
  const prints = Array.from({ length }, (_, index) =>
    index < made
      ? art("icons", "footprints", index < fewest ? "board-made" : "board-too-many")
      : art("icons", "footprints-to-come"),
  );
  return length > 0 && h("span", { class: "board-pace" }, prints);
}

/** The status is left out if the task has the same words. @param {Wire.Board} board */
export function details(board) {
  const { points, prompt, status } = board;
  const isNew = !plain(prompt).toLowerCase().includes(status.toLowerCase());
  const items = points.map((point) => h("li", {}, rich(point)));
  return [
    items.length > 0 && h("ul", { class: "board-points" }, items),
    isNew && h("p", { class: "board-status" }, footprints(board), h("span", {}, rich(status))),
  ];
}
