// All that is round the board: the task, the ways to answer it, the guide with its feedback, and the buttons.

import { art, h, plain } from "../dom.js";
import { button, options } from "../widgets/buttons.js";
import { redrawing } from "../widgets/focus.js";
import { meter, moveList, scales, tray } from "./exhibits.js";
import { remarkWords, toneOf } from "./speech.js";
import { details, task } from "./task.js";

// Where the screen is smaller, the guide stands beside its bubble, and the bubble's buttons go among the tools.
export const ROOMY = matchMedia("(min-width: 700px) and (min-height: 560px)");
// Answers with more letters than this, all together, do not fit on one row of a phone.
const ONE_ROW = 40;

/** A box that is filled again only when what it shows has changed. @param {string} name */
function slot(name, attributes = {}) {
  const element = h("div", { class: `board-${name}`, ...attributes });
  return { element, fill: redrawing(element) };
}

/** @param {Wire.Board} board */
function choiceColumns({ choices, mode }) {
  const letters = choices.reduce((sum, it) => sum + it.label.length, 0);
  if (mode === "write") return 4;
  return choices.length <= 3 && letters <= 2 * ONE_ROW ? choices.length : 2;
}

/** About how many lines a phone needs under the board, besides the feedback. @param {Wire.Board} board */
export function linesNeeded(board) {
  const rows = board.choices.length && Math.ceil(board.choices.length / choiceColumns(board));
  const trays = Math.ceil(new Set(board.tray).size / 6);
  const exhibits = (board.scales ? 4.5 : 0) + (board.shots.some((shot) => shot.meter) ? 2.5 : 0);
  return 3.2 * (rows + trays) + exhibits + (board.switches.length ? 4.4 * board.switches.length : 0);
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
    const [above, below] = [
      [this.#details, this.#meter, this.#answers],
      [this.#extras, this.#moves],
    ].map((slots) => slots.map((slot) => slot.element));
    this.element = h("div", { class: "board-panel", role: "group", tabindex: "0" }, above, typing, this.#speech, below);
  }

  /** @param {Wire.Frame} frame @param {Wire.Board} board @param {number} reactions A remark made again is read again. */
  draw(frame, board, reactions) {
    const { words } = this.#shell;
    const { remark, guide, moves, vocabulary } = board;
    // When the coach asks, the opponent's face would claim the question.
    const figure = frame.obvious === "undo" ? null : board.figure;
    this.task.element.setAttribute("aria-label", words.task);
    this.element.setAttribute("aria-label", words.answers);
    this.task.fill([board.prompt, board.picture, figure], () => task(board, figure));
    this.task.element.toggleAttribute("data-long", plain(board.prompt).length > 2 * ONE_ROW);
    this.#details.fill([board.prompt, board.points, board.status, board.pace], () => details(board));
    this.guide.fill(guide, () => [guide && art("figures", guide)]);
    this.#speech.toggleAttribute("data-guided", Boolean(guide));
    this.#speech.dataset.tone = remark ? toneOf(remark) : "";
    const said = [remark && { ...remark, buttons: [] }, reactions];
    const isSaid = this.#remark.fill(said, () => (remark ? remarkWords(remark) : []));
    this.#drawAnswers(board, frame.language);
    this.#drawButtons(board, frame.obvious);
    const hasMoved = this.#moves.fill([moves, words.moves], () => [
      moves && moveList(moves, vocabulary, words.moves, this.#jump),
    ]);
    // Measured when the browser lays the page out anyway.
    if (isSaid || hasMoved) requestAnimationFrame(() => this.#reveal(Boolean(remark)));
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
    const isWordy = choices.reduce((sum, it) => sum + it.label.length, 0) > ONE_ROW;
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

  /** The obvious action has a place of its own. @param {Wire.Board} board @param {string | null} obvious */
  #drawButtons({ buttons, tools, remark }, obvious) {
    // An answer stays out of that place, even when Enter gives it: a press too many would give it unmeant.
    const onward = buttons.filter((it) => it.id === obvious && !it.id.startsWith("choice-"));
    const extras = buttons.filter((it) => !onward.includes(it));
    const isInBubble = ROOMY.matches || (onward.length > 0 && tools.length > 1);
    const [asides, moved] = isInBubble ? [remark?.buttons ?? [], []] : [[], remark?.buttons ?? []];
    const row = [...tools.slice(0, 1), ...moved, ...tools.slice(1)];
    this.#asides.fill(asides, () => this.#buttons(asides));
    this.#extras.fill(extras, () => this.#buttons(extras));
    this.foot.element.toggleAttribute("data-crowded", row.length + 2 * onward.length > 3);
    this.foot.fill([row, onward], () => [
      h("div", { class: "board-tools" }, this.#buttons(row)),
      onward.length > 0 && h("div", { class: "board-onward" }, this.#buttons(onward)),
    ]);
  }

  /** Scrolls to the move in view, and to the feedback if there is any. @param {boolean} hasRemark */
  #reveal(hasRemark) {
    const list = this.#moves.element.querySelector("ol");
    const move = list?.querySelector("[aria-current]");
    if (list && move instanceof HTMLElement) {
      const left = move.offsetLeft + (move.offsetWidth - list.clientWidth) / 2;
      list.scrollTo(left, move.offsetTop + (move.offsetHeight - list.clientHeight) / 2);
    }
    const [box, bubble] = [this.element, this.#bubble].map((it) => it.getBoundingClientRect());
    const hidden = this.element.scrollTop + Math.min(bubble.bottom - box.bottom + 4, bubble.top - box.top - 4);
    this.element.scrollTop = hasRemark ? hidden : 0;
  }
}
