// Turns presses and drags on the board into intents. Tap-tap and drag end in the same call.

/** What the learner has picked up. A new position gets a new hand. */
export class Hand {
  /** @param {Wire.Board} board @param {{selected: string, trayPiece: string}} [before] */
  constructor(board, before) {
    const movers = Object.keys(board.grips);
    const had = before?.selected ?? "";
    this.board = board;
    /** The only piece that can move is picked already, so that its squares are lit. */
    this.only = movers.length === 1 && board.dots ? movers[0] : "";
    /** Whether it still has a piece whose move was refused. The next tap may be on a square, or on it again. */
    this.keeps = had in board.grips && board.shots.some((shot) => shot.refused?.[0] === had);
    this.selected = this.keeps ? had : this.only;
    this.trayPiece = before && board.tray.includes(before.trayPiece) ? before.trayPiece : (board.tray[0] ?? "");
    /** The target of a move that waits for its new piece to be chosen. */
    this.promotion = "";
    /** Whether a press that is still down can become a drag. */
    this.isPressed = false;
    this.dropsIt = false;
  }

  get targets() {
    return this.selected && this.board.dots && !this.promotion ? this.board.grips[this.selected].targets : [];
  }

  /** The promotion picker: the pieces to choose from, by the squares on which they are shown. */
  get offered() {
    return this.promotion ? this.board.grips[this.selected].promotions[this.promotion] : {};
  }

  /** @param {string} square @returns {Wire.Intent | null} */
  press(square) {
    const { grips, mode } = this.board;
    if (this.promotion) {
      const [origin, target, promotion] = [this.selected, this.promotion, this.offered[square]];
      this.letGo();
      return promotion ? { type: "MovePiece", origin, target, promotion } : null;
    }
    if (mode === "put" && this.trayPiece) return { type: "PlacePiece", piece: this.trayPiece, square };
    if (this.selected && (!(square in grips) || grips[this.selected].rooks.includes(square))) {
      return this.#attempt(square);
    }
    if (!(square in grips)) return { type: "TouchSquare", square };
    this.dropsIt = square === this.selected && !this.keeps;
    this.keeps = false;
    this.selected = square;
    this.isPressed = true;
    return null;
  }

  /** Picks a piece from the tray. @param {string} piece */
  take(piece) {
    this.isPressed = this.board.tray.includes(piece);
    if (this.isPressed) this.trayPiece = piece;
  }

  /**
   * @param {string | null} square Where a drag has ended, which is "" off the board. A tap has none.
   * @returns {Wire.Intent | null}
   */
  release(square) {
    if (!this.isPressed) return null;
    this.isPressed = false;
    if (square === null && this.dropsIt) this.selected = this.only;
    if (!square || square === this.selected) return null;
    return this.selected ? this.#attempt(square) : { type: "PlacePiece", piece: this.trayPiece, square };
  }

  /** Puts everything down, and says whether there was anything. */
  letGo() {
    const had = Boolean(this.promotion) || this.selected !== this.only || this.isPressed;
    this.selected = this.only;
    this.promotion = "";
    this.keeps = false;
    this.isPressed = false;
    return had;
  }

  /** @param {string} target @returns {Wire.Intent | null} */
  #attempt(target) {
    if (target in this.board.grips[this.selected].promotions) {
      this.promotion = target;
      return null;
    }
    return { type: "MovePiece", origin: this.selected, target, promotion: "" };
  }
}
