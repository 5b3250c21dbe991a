// The board page: it joins the board to the words round it, and has the cues, the keys and the focus.

import { h, hasCue, plain } from "../dom.js";
import { confetti } from "../widgets/confetti.js";
import { control } from "../widgets/focus.js";
import { ARROWS } from "../widgets/keys.js";
import { isReading, linesNeeded, Panel } from "./panel.js";
import { ROOMY } from "./places.js";
import { followPointer } from "./pointer.js";
import { pointAt } from "./pointing.js";
import { react } from "./speech.js";
import { Table } from "./table.js";
import { Typing } from "./typing.js";

// After this long with no answer, the hint button draws the eye.
const IDLE = 25_000;
const SCROLL = 40;

/** @param {Shell} shell @returns {Painter} */
export function createBoard(shell) {
  const element = h("div", { class: "board-page" });
  /** @type {BoardPage | undefined} */
  let page;
  return {
    element,
    update(frame) {
      if (frame.page.type !== "Board") return;
      page ??= new BoardPage(shell, element, frame, frame.page);
      page.update(frame, frame.page);
    },
    stillTrue: (frame, sentences) => page?.stillTrue(frame, sentences) ?? sentences,
    leave: () => page?.leave(),
  };
}

class BoardPage {
  #listening = new AbortController();
  #reactions = 0;
  /** What was last announced, by its kind. @type {Record<string, string>} */
  #announced = {};
  /** @type {Wire.Board | null} */
  #drawn = null;
  /** @type {readonly string[] | null} Where the pointing hand goes, once the shots are over. */
  #example = null;
  #stopPointing = () => {};
  #idleTimer = 0;
  #step = "";
  #said = "";
  #shell;
  #element;
  #frame;
  #table;
  #typing;
  #panel;

  /** @param {Shell} shell @param {HTMLElement} element @param {Wire.Frame} frame @param {Wire.Board} board */
  constructor(shell, element, frame, board) {
    const table = new Table(shell, frame, board, () => this.#follow());
    const press = (/** @type {Wire.Button} */ button) => table.waitFor(shell.press(button));
    this.#shell = /** @type {Shell} */ (Object.create(shell, { press: { value: press } }));
    this.#element = element;
    this.#frame = frame;
    this.#table = table;
    this.#typing = new Typing((line) =>
      line || !this.#frame.obvious ? table.submit(line) : this.#use(this.#frame.obvious),
    );
    this.#panel = new Panel(this.#shell, this.#typing.element, (to) => table.waitFor(shell.send({ type: "Jump", to })));
    const { task, foot } = this.#panel;
    element.append(h("div", { class: "board-layout" }, task.element, table.element, this.#panel.element, foot.element));
    element.toggleAttribute("data-projected", board.chalk !== null);
    followPointer(element, table);
    this.#typing.outlastPresses(element);
    const options = { capture: true, signal: this.#listening.signal };
    window.addEventListener("keydown", (event) => this.#key(event), options);
    window.addEventListener("pointerdown", () => this.#touch(false), options);
    window.addEventListener("resize", () => this.#stopPointing(), options);
    window.addEventListener("resize", () => this.#yieldToWords(), options);
    ROOMY.addEventListener("change", () => this.#draw(), options);
  }

  /** @param {Wire.Frame} frame @param {Wire.Board} board */
  update(frame, board) {
    const performs = hasCue(frame, "perform");
    const hadFocus = this.#element.contains(document.activeElement);
    const said = JSON.stringify([board.remark?.title, board.remark?.text, board.remark?.help]);
    const reacts = performs && board.remark && (said !== this.#said || board.shots[0].refused);
    this.#said = said;
    this.#frame = frame;
    if (reacts) this.#reactions += 1;
    if (performs) this.#touch(this.#table.byKeyboard);
    for (const cue of frame.cues) if (cue.type === "Guide") this.#example = cue.places;
    this.#makeRoom(board);
    this.#table.update(frame, board);
    this.#announce(board);
    if (reacts && !this.#shell.isCalm()) {
      if (board.guide) react(this.#panel.guide.element.firstElementChild, board.guide);
      if (board.remark?.celebrates) confetti(this.#element);
    }
    this.#focus(hadFocus);
  }

  /** @param {Wire.Frame} frame @param {readonly string[]} sentences */
  stillTrue({ page }, sentences) {
    return page.type === "Board" ? this.#table.mistakes.stillTrue(page, sentences) : sentences;
  }

  leave() {
    this.#listening.abort();
    this.#table.leave();
    this.#stopPointing();
    clearTimeout(this.#idleTimer);
  }

  /**
   * On a short screen the board yields to the answers. Only as a step begins, so never under a finger.
   * @param {Wire.Board} board
   */
  #makeRoom(board) {
    const step = `${this.#frame.header.pips?.step} ${board.switches.length > 0}`;
    const isAfresh = hasCue(this.#frame, "perform") && board.shots[0].cut && !board.remark;
    if (step === this.#step && !isAfresh) return;
    this.#element.style.setProperty("--lines", String(linesNeeded(board)));
    this.#element.toggleAttribute("data-menu", board.switches.length > 0 && !board.tray.length);
    this.#step = step;
  }

  #draw() {
    const { page } = this.#table;
    this.#drawn = page;
    this.#panel.draw(this.#frame, page, this.#reactions);
    this.#typing.draw(this.#frame, page, this.#shell.words);
    this.#yieldToWords();
  }

  /** While the learner reads, the board gives up as much as the words lack. */
  #yieldToWords() {
    const [{ style }, panel] = [this.#element, this.#panel.element];
    style.removeProperty("--lacking");
    if (!isReading(this.#table.page, this.#frame.obvious)) return;
    // Setting it styles the whole page afresh, so that is not done for nothing.
    const lacking = panel.scrollHeight - panel.clientHeight;
    if (lacking > 0) style.setProperty("--lacking", `${lacking}px`);
  }

  /** Keeps up with the board, which also changes between frames. */
  #follow() {
    const { page, stage, hand, element, isWaiting } = this.#table;
    if (page !== this.#drawn) this.#draw();
    this.#panel.follow(stage.shot.meter, hand.trayPiece);
    this.#element.toggleAttribute("data-playing", stage.hasMore || isWaiting);
    if (this.#example && !stage.hasMore) {
      this.#stopPointing();
      this.#stopPointing = pointAt(this.#element, element, this.#example, this.#shell.isCalm());
      this.#example = null;
    }
  }

  /** Tells a screen reader of a new task. The feedback has a live region of its own. @param {Wire.Board} board */
  #announce(board) {
    if (board.pending) return;
    const texts = {
      task: [board.prompt, ...board.points].join(" "),
      scales: board.scales?.words,
      status: board.status,
    };
    const isNewStep = hasCue(this.#frame, "perform") && board.shots[0].cut;
    for (const [kind, text = ""] of Object.entries(texts)) {
      if (text && (isNewStep || text !== this.#announced[kind])) this.#shell.announce(plain(text));
      this.#announced[kind] = text;
    }
  }

  /** Leads the keyboard to what comes next. Whoever is typing goes on typing. @param {boolean} hadFocus */
  #focus(hadFocus) {
    const frame = this.#frame;
    const { grid, byKeyboard } = this.#table;
    if (this.#typing.hasFocus) return;
    const isLost = hasCue(frame, "arrive") || (hadFocus && !this.#element.contains(document.activeElement));
    if (hasCue(frame, "focus-board") && (byKeyboard || grid.hasFocus)) grid.focus();
    else if (isLost || hasCue(frame, "focus-nothing")) {
      // A new task is read before its buttons, and Enter does the obvious from there too.
      const onward = this.#table.page.remark && frame.obvious ? control(this.#element, frame.obvious) : null;
      (onward ?? this.#panel.task.element).focus({ preventScroll: true });
    }
  }

  /** @param {string} id */
  #use(id) {
    control(this.#element, id)?.click();
  }

  /** The learner is at work, and needs no prompting. @param {boolean} byKeyboard */
  #touch(byKeyboard) {
    this.#table.byKeyboard = byKeyboard;
    this.#element.toggleAttribute("data-keys", byKeyboard);
    this.#example = null;
    this.#stopPointing();
    this.#element.removeAttribute("data-idle");
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#element.toggleAttribute("data-idle", !this.#frame.obvious), IDLE);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.target instanceof Element && event.target.closest("dialog")) return;
    this.#touch(true);
    if (!event.altKey && !event.isComposing && this.#takes(event)) event.preventDefault();
  }

  /** Says whether the page has used the key. @param {KeyboardEvent} event */
  #takes({ key, ctrlKey, metaKey, repeat, target }) {
    const { grid, page } = this.#table;
    const { input } = this.#typing;
    const isFree = !(target instanceof Element && target.closest("button, input"));
    if (key === "Escape" && target === input) {
      if (!input.value) grid.focus();
      input.value = "";
    } else if (key === "Escape") return this.#table.letGo();
    else if (key === "F2") this.#use("hint");
    else if (ctrlKey || metaKey) {
      if (key !== "z" || input.value) return false;
      this.#use("undo");
    } else if (key in ARROWS && this.#scrolls(target)) {
      /** @type {Element} */ (target).scrollBy(0, SCROLL * ARROWS[key][1]);
    } else if (key in ARROWS && isFree && !page.choices.length) grid.focus();
    else {
      // The letter then goes into the line, which has just taken the focus.
      if (/^[\p{L}\p{N}?]$/u.test(key)) input.focus({ preventScroll: true });
      // A key that is held would go on to press whatever gets the focus next.
      return key === "Enter" && repeat;
    }
    return true;
  }

  /** @param {EventTarget | null} target */
  #scrolls(target) {
    const box = [this.#panel.task.element, this.#panel.element].find((it) => it === target);
    return box !== undefined && box.scrollHeight > box.clientHeight;
  }
}
