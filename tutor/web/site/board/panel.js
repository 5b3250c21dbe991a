// All that is round the board: the task, the ways to answer it, the guide with its feedback, and the buttons.

import { art, h, plain } from "../dom.js";
import { button, options } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { meter, moveList, scales, tray } from "./exhibits.js";
import { arrange } from "./places.js";
import { remarkWords, toneOf } from "./speech.js";
import { details, task } from "./task.js";

// About how many letters a line of a phone holds.
const LINE = 36;

/** A box that is filled again only when what it shows has changed. @param {string} name */
function slot(name, attributes = {}) {
  const element = h("div", { class: `board-${name}`, ...attributes });
  return { element, fill: redrawing(element) };
}

/** @param {readonly Wire.Button[]} buttons */
function letters(buttons) {
  return buttons.reduce((sum, it) => sum + it.label.length, 0);
}

/** @param {Wire.Board} board */
function choiceColumns({ choices, mode }) {
  if (mode === "write") return 4;
  return choices.length <= 3 && letters(choices) <= 2.2 * LINE ? choices.length : 2;
}

/** About how many lines a phone needs under the board, besides those for feedback. @param {Wire.Board} board */
export function linesNeeded(board) {
  const { choices, tray, switches, scales, shots } = board;
  // Where there are switches, there is seldom feedback. With a tray the board is in use, and they scroll.
  if (switches.length) return tray.length ? 2.5 : 4.4 * switches.length + 1.8 * board.buttons.length - 6;
  const rows = choices.length ? Math.ceil(choices.length / choiceColumns(board)) : 0;
  return 3.3 * rows + (tray.length ? 2 : 0) + (scales ? 4.5 : 0) + (shots.some((shot) => shot.meter) ? 2.4 : 0);
}

/**
 * Whether the learner is reading, and has no finger on the board or on an answer.
 * @param {Wire.Board} board @param {string | null} obvious
 */
export function isReading({ points, remark, mode }, obvious) {
  return Boolean(points.length || remark?.more || (remark && obvious && mode === "watch"));
}

export class Panel {
  task = slot("task", { role: "group", tabindex: "0" });
  guide = slot("guide");
  foot = slot("foot");
  #details = slot("details");
  #meter = slot("exhibit");
  #answers = slot("answers");
  #remark = slot("remark", { role: "status" });
  #asides = slot("asides");
  #extras = slot("extras");
  #moves = slot("moves");
  #bubble = h("div", { class: "board-bubble" }, this.#remark.element, this.#asides.element);
  #speech = h("div", { class: "board-speech" }, this.#bubble, this.guide.element);
  #shell;
  #jump;

  /** @param {Shell} shell @param {HTMLElement} typing @param {(to: number) => void} jump */
  constructor(shell, typing, jump) {
    this.#shell = shell;
    this.#jump = jump;
    const above = [this.#details.element, this.#meter.element, this.#answers.element];
    const below = [this.#extras.element, this.#moves.element];
    this.element = h("div", { class: "board-panel", role: "group", tabindex: "0" }, above, typing, this.#speech, below);
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /**
   * @param {Wire.Frame} frame
   * @param {Wire.Board} board
   * @param {number} reactions A remark made again is read again.
   */
  draw(frame, board, reactions) {
    const { words } = this.#shell;
    const { remark, guide, moves, vocabulary } = board;
    // When the coach asks, the opponent's face would claim the question.
    const figure = frame.obvious === "undo" ? null : board.figure;
    this.task.element.setAttribute("aria-label", words.task);
    this.element.setAttribute("aria-label", words.answers);
    this.task.fill([board.prompt, board.picture, figure], () => task(board, figure));
    this.task.element.dataset.lines = String(Math.min(4, Math.ceil(plain(board.prompt).length / LINE)));
    this.#details.fill([board.prompt, board.points, board.status, board.pace], () => details(board));
    this.guide.fill(guide, () => [guide && art("figures", guide)]);
    const length = remark ? (remark.text + remark.more + remark.help).length : 0;
    this.#speech.toggleAttribute("data-long", length > 2 * LINE);
    this.#speech.dataset.tone = remark ? toneOf(remark) : "";
    const said = [remark && { ...remark, buttons: [] }, reactions];
    const isSaid = this.#remark.fill(said, () => (remark ? remarkWords(remark) : []));
    this.#drawAnswers(board, frame.language);
    this.#drawButtons(board, frame.obvious);
    const hasMoved = this.#moves.fill([moves, words.moves], () => [
      moves && moveList(moves, vocabulary, words.moves, this.#jump),
    ]);
    // Measured when the browser lays the page out anyway.
    if (isSaid || hasMoved) requestAnimationFrame(() => this.#reveal());
  }

  /** What changes between frames. @param {Wire.Meter | null} count @param {string} trayPiece */
  follow(count, trayPiece) {
    this.#meter.fill(count, () => [count && meter(count)]);
    for (const it of this.#answers.element.querySelectorAll("[data-piece]")) {
      it.setAttribute("aria-pressed", String(it.getAttribute("data-piece") === trayPiece));
    }
  }

  /** @param {readonly Wire.Button[]} buttons */
  #buttons(buttons) {
    return buttons.map((it) => button(this.#shell, it));
  }

  /** @param {Wire.Board} board @param {string} language */
  #drawAnswers(board, language) {
    const { choices, switches } = board;
    const isWordy = letters(choices) > LINE / 2;
    const style = { "--columns": String(choiceColumns(board)) };
    this.#answers.fill([board.scales, choices, board.tray, switches, language], () => [
      board.scales && scales(board.scales),
      choices.length > 0 && h("div", { class: "board-choices", "data-wordy": isWordy, style }, this.#buttons(choices)),
      board.tray.length > 0 && tray(board, this.#shell.words.tray),
      ...switches.map(({ title, buttons }) =>
        h("fieldset", { class: "board-switch" }, h("legend", {}, title), h("div", {}, options(this.#shell, buttons))),
      ),
    ]);
  }

  /** @param {Wire.Board} board @param {string | null} obvious */
  #drawButtons(board, obvious) {
    const { onward, keepsPlace, row, asides, extras } = arrange(board, obvious);
    this.#asides.fill(asides, () => this.#buttons(asides));
    this.#extras.fill(extras, () => this.#buttons(extras));
    this.foot.element.toggleAttribute("data-crowded", row.length > (keepsPlace ? 1 : 3));
    this.foot.fill([row, onward], () => [
      h("div", { class: "board-tools" }, this.#buttons(row)),
      keepsPlace && h("div", { class: "board-onward" }, this.#buttons(onward)),
    ]);
  }

  /** Scrolls to the move in view, and to the feedback if there is any. */
  #reveal() {
    const list = this.#moves.element.querySelector("ol");
    const move = list?.querySelector("[aria-current]");
    if (list && move instanceof HTMLElement) {
      const left = move.offsetLeft + (move.offsetWidth - list.clientWidth) / 2;
      list.scrollTo(left, move.offsetTop + (move.offsetHeight - list.clientHeight) / 2);
    }
    // Whoever has opened “Why?” has read what comes before it.
    const first = this.#bubble.querySelector(".board-more") ?? this.#bubble;
    const [box, bubble, start] = [this.element, this.#bubble, first].map((it) => it.getBoundingClientRect());
    const hidden = this.element.scrollTop + Math.min(bubble.bottom - box.bottom + 4, start.top - box.top - 4);
    this.element.scrollTop = this.#speech.dataset.tone ? hidden : 0;
  }
}
