// The board itself: what a press on it does, and when. The words round it are the painter's.

import { h, hasCue, plain } from "../dom.js";
import { Drawing } from "./drawing.js";
import { squareAt } from "./geometry.js";
import { Grid } from "./grid.js";
import { Hand } from "./hand.js";
import { Mistakes } from "./mistakes.js";
import { Stage } from "./stage.js";

/** @typedef {import("./geometry.js").Spot} Spot */

// An instant reply from the computer would be over before a beginner has seen their own move land.
const COURTESY = 450;

export class Table {
  /** Whether the last thing used was the keyboard. */
  byKeyboard = false;
  mistakes = new Mistakes();
  #drawing = new Drawing();
  /** @type {(() => void)[]} What has been done while the application was answering. */
  #deeds = [];
  #unanswered = 0;
  /** @type {Spot | null} Where the piece of the move being judged was let go. */
  #drop = null;
  /** The square of the piece that is being dragged. */
  #lifted = "";
  #courtesy = 0;
  #hasLeft = false;
  #shell;
  #frame;
  #whole;
  #changed;

  /** @param {Shell} shell @param {Wire.Frame} frame @param {Wire.Board} page @param {() => void} changed */
  constructor(shell, frame, page, changed) {
    this.#shell = shell;
    this.#frame = frame;
    this.#changed = changed;
    this.#whole = page;
    /** The page as it is shown, which may leave out an old mistake. */
    this.page = page;
    this.hand = new Hand(page);
    this.grid = new Grid(shell);
    this.stage = new Stage(page.shots, {
      tell: (shot) => this.#tell(shot),
      animate: (shot, drop) => {
        this.#draw();
        if (!shell.isCalm()) this.#drawing.animate(shot, drop);
      },
      draw: () => this.#draw(),
      isCalm: () => shell.isCalm(),
      isListening: () => this.byKeyboard && shell.isSpeaking(),
    });
    this.element = h("div", { class: "board-table" }, this.#drawing.element, this.#drawing.rim, this.grid.element);
    this.grid.approach(Object.keys(page.grips));
  }

  get isWaiting() {
    return this.#unanswered > 0 || this.page.pending;
  }

  /** @param {Wire.Frame} frame @param {Wire.Board} page */
  update(frame, page) {
    const performs = hasCue(frame, "perform");
    this.#frame = frame;
    this.#whole = page;
    if (performs) this.mistakes.note(page);
    this.#show();
    if (performs) {
      this.hand = new Hand(page, this.hand);
      this.stage.play(this.#drop);
      this.#drop = null;
      if (page.shots[0].cut) this.grid.approach(Object.keys(page.grips));
      return;
    }
    for (const cue of frame.cues) {
      if (cue.type !== "PickUp") continue;
      this.hand.letGo();
      this.hand.selected = cue.square;
      this.grid.point(cue.square);
      this.#pick();
      this.#shell.announce(plain(cue.text));
    }
    this.#draw();
  }

  leave() {
    this.#hasLeft = true;
    this.stage.skip();
    clearTimeout(this.#courtesy);
  }

  /** Whatever is done on the board before that answer has come waits its turn. @param {Promise<void> | void} answer */
  async waitFor(answer) {
    this.#unanswered += 1;
    this.#changed();
    try {
      await answer;
    } finally {
      this.#unanswered -= 1;
    }
    if (this.#hasLeft) return;
    // A move that got no answer is taken back.
    if (this.stage.isAhead && !this.#unanswered) this.stage.skip();
    while (!this.isWaiting && this.#deeds.length) this.#deeds.shift()?.();
    this.#draw();
  }

  /** @param {string} square @param {boolean} isUnseen Whether it comes from a key or a screen reader. */
  press(square, isUnseen = false) {
    if (this.page.chalk?.has_pen) return this.#stroke(square, square);
    this.#inTurn(() => {
      const { hand, stage, page } = this;
      const { selected, keeps } = hand;
      const canGrip = Object.keys(page.grips).length > 0;
      // A press that cuts an animation short was aimed at another position, so it can only pick a piece up.
      const interrupts = !isUnseen && stage.hasMore && canGrip && !(square in page.grips) && !keeps;
      stage.skip();
      const intent = interrupts ? null : hand.press(square);
      if (square === hand.selected || selected !== hand.selected) this.#pick();
      if (isUnseen && hand.promotion) this.#say(page.vocabulary.promote);
      else if (isUnseen && hand.isPressed && !hand.dropsIt)
        this.#say(page.vocabulary.picked[stage.shot.pieces[square]]);
      // A stray tap on an empty square should not wipe an explanation that is being read.
      const isStray = intent?.type === "TouchSquare" && canGrip && this.page.remark && !(square in stage.shot.pieces);
      this.#answer(isStray ? null : intent, null);
    });
  }

  /** @param {string} piece From the tray. */
  take(piece) {
    this.#inTurn(() => this.hand.take(piece));
  }

  /** The piece that a drag carries, if any. It does not wait its turn. @param {string} square Where it began. */
  lift(square) {
    // Until the application has said which pieces can move, any can be carried.
    const holds = this.#deeds.length > 0 || this.hand.isPressed;
    const lifted = holds ? square : "";
    if (lifted !== this.#lifted) {
      this.#lifted = lifted;
      this.#draw();
    }
    return holds ? (square ? (this.stage.shot.pieces[square] ?? "") : this.hand.trayPiece) : "";
  }

  /** @param {Spot | null} drop Where a drag has ended. A tap has none. */
  release(drop) {
    const square = drop && squareAt(drop, this.page.black_below);
    this.#lifted = "";
    this.#inTurn(() => {
      const { selected } = this.hand;
      const intent = this.hand.release(square);
      if (selected !== this.hand.selected) this.#pick();
      this.#answer(intent, drop);
      if (!drop || !selected || this.stage.isAhead || this.hand.promotion || this.#shell.isCalm()) return;
      // It does not wait to be told why.
      this.#draw();
      this.#drawing.slideBack(this.stage.shot, selected, drop);
    });
  }

  /** Shows what is being drawn. Off the board it is nothing. @param {string} origin @param {Spot} spot */
  sketch(origin, spot) {
    const square = squareAt(spot, this.page.black_below);
    this.#drawing.sketch = square ? { type: "Glyph", shape: "chalk", square, origin, turn: null } : null;
    this.#draw();
  }

  /** Keeps what has been sketched. */
  finishSketch() {
    const { sketch } = this.#drawing;
    this.#drawing.sketch = null;
    if (sketch?.origin) this.#stroke(sketch.origin, sketch.square);
  }

  /** @param {string} origin @param {string} target */
  #stroke(origin, target) {
    this.#shell.send({ type: "Draw", origin, target });
  }

  /** Puts the piece down, and says whether there was one. */
  letGo() {
    if (this.isWaiting || !this.hand.letGo()) return false;
    this.#pick();
    this.#draw();
    return true;
  }

  /** @param {string} text */
  submit(text) {
    this.#inTurn(() => {
      this.stage.skip();
      this.waitFor(this.#shell.send({ type: "Typed", text, held: this.hand.selected || null }));
    });
  }

  /** @param {() => void} deed */
  #inTurn(deed) {
    if (this.isWaiting) this.#deeds.push(deed);
    else deed();
    this.#draw();
  }

  /** @param {Wire.Intent | null} intent @param {Spot | null} drop */
  #answer(intent, drop) {
    if (!intent) return;
    const answer = this.#shell.send(intent);
    this.#drop = drop;
    if (intent.type === "MovePiece" && this.page.grips[intent.origin].targets.includes(intent.target)) {
      this.#drop = null;
      this.hand.letGo();
      this.stage.moveAhead(intent.origin, intent.target, intent.promotion ?? "", drop);
    }
    this.waitFor(answer);
  }

  #show() {
    this.page = this.mistakes.shown(this.#whole);
    this.stage.shots = this.page.shots;
  }

  /** What was wrong with one piece's move is not left standing beside another's, or when it is put down. */
  #pick() {
    if (!this.#frame.obvious && this.mistakes.pick(this.#whole, this.hand.selected)) this.#show();
  }

  /** @param {string} sentence */
  #say(sentence) {
    this.#shell.say([sentence]);
    this.#shell.announce(plain(sentence));
  }

  /** The voice tells moves to whoever uses the keyboard, who may not see them. @param {Wire.Shot} shot */
  #tell(shot) {
    if (shot.sound) this.#shell.play(shot.sound);
    // So that a screen reader has the task first.
    queueMicrotask(() => {
      if (this.byKeyboard && shot.told.length) this.#shell.say(shot.told, { after: true });
      if (shot.cut || shot.told.length) this.#shell.announce(plain(shot.cut ? shot.words : shot.told.join(" ")));
    });
  }

  #draw() {
    this.#drawing.draw(this.page, this.stage, this.hand, this.#lifted);
    this.grid.draw(this.page, this.hand);
    this.#changed();
    if (!this.page.pending || this.stage.hasMore || this.#courtesy) return;
    this.#courtesy = setTimeout(async () => {
      if (this.page.pending) await this.waitFor(this.#shell.send({ type: "Go", value: "proceed" }));
      this.#courtesy = 0;
      if (!this.#hasLeft) this.#draw();
    }, COURTESY);
  }
}
