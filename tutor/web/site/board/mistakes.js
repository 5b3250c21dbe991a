// A mistake's words and marks stand until the learner picks up another piece, or puts that one down.

const CORRECTING = ["refusal", "miss", "note"];
// The marks that go with a hint.
const HELPING = ["touch", "path", "lit"];

/** @param {Wire.Board} board */
function lastShot(board) {
  return board.shots[board.shots.length - 1];
}

/** @param {Wire.Shot} shot */
function position(shot) {
  return Object.entries(shot.pieces).sort().join();
}

/** The application is not told of a piece that is picked up, so the page puts the old mistake away itself. */
export class Mistakes {
  /** @type {Wire.Shot | null} The board as it last stood with no mistake on it. */
  #before = null;
  #isPassing = false;
  #isPutAway = false;

  /** For each new state of the activity. Only what left the position as it was can go. @param {Wire.Board} board */
  note(board) {
    const isUnchanged = this.#before !== null && position(this.#before) === position(lastShot(board));
    this.#isPassing = isUnchanged && CORRECTING.includes(board.remark?.tone ?? "");
    this.#isPutAway = false;
    if (!this.#isPassing) this.#before = lastShot(board);
  }

  /** Says whether this puts the mistake away. @param {Wire.Board} board @param {string} square */
  pick(board, square) {
    if (this.#isPutAway) return false;
    const tried = board.shots[0].refused ?? (board.shots.length > 1 ? board.shots[0].move : null);
    this.#isPutAway = this.#isPassing && tried?.[0] !== square;
    return this.#isPutAway;
  }

  /**
   * What the application would say again, without the mistake that has been put away.
   * @param {Wire.Board} board
   * @param {readonly string[]} sentences
   */
  stillTrue({ remark }, sentences) {
    if (!this.#isPutAway || !remark) return sentences;
    return sentences.filter((it) => ![remark.title, remark.text, remark.more].includes(it));
  }

  /** Help that came with the mistake outlasts it. @param {Wire.Board} board @returns {Wire.Board} */
  shown(board) {
    const { remark, guide, shots } = board;
    if (!this.#isPutAway || !this.#before || !remark) return board;
    const last = lastShot(board);
    const helping = last.glyphs.filter((glyph) => remark.help && HELPING.includes(glyph.shape));
    const help = { ...remark, tone: "hint", title: "", text: "", more: "", stars: 0, buttons: [] };
    return {
      ...board,
      shots: [...shots.slice(0, -1), { ...last, glyphs: [...this.#before.glyphs, ...helping], refused: null }],
      remark: remark.help ? help : null,
      guide: guide && (remark.help ? "guide-pointing" : "guide-calm"),
    };
  }
}
