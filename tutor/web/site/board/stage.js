// Plays a board's shots in time.

/** @typedef {import("./geometry.js").Spot} Spot */
/**
 * @typedef {object} Audience
 * @property {(shot: Wire.Shot) => void} tell Sounds and says it.
 * @property {(shot: Wire.Shot, drop: Spot | null) => void} animate Draws the stage, with that shot's motion.
 * @property {() => void} draw
 * @property {() => boolean} isCalm
 * @property {() => boolean} isListening Whether the next shot has to wait for the voice.
 */

export const GLIDE = 200;
/** @type {Record<string, number>} */
const PAUSES = { none: 0, beat: 650, study: 3200 };
const LISTEN_EVERY = 100;

export class Stage {
  /** @type {Wire.Shot | null} A move that is shown before it has been judged. */
  #ahead = null;
  /** How many shots are still to come. */
  #left = 0;
  #nextTimer = 0;
  #glideTimer = 0;
  #audience;
  /** Marks wait for the pieces to arrive. */
  isGliding = false;

  /** @param {readonly Wire.Shot[]} shots @param {Audience} audience */
  constructor(shots, audience) {
    /** They may be replaced by the same ones in another language. */
    this.shots = shots;
    this.#audience = audience;
  }

  get shot() {
    return this.#ahead ?? this.shots[Math.max(0, this.shots.length - 1 - this.#left)];
  }

  get hasMore() {
    return this.#left > 0;
  }

  get isAhead() {
    return this.#ahead !== null;
  }

  /** @param {Spot | null} drop Where the learner let go of the piece that moves first. */
  play(drop) {
    const [first, ahead] = [this.shots[0], this.#ahead];
    this.#ahead = null;
    this.#left = this.shots.length - 1;
    if (ahead && String(ahead.move) === String(first.move) && !first.cut && !first.refused) {
      // The piece is on its way. What else moves, such as the rook in castling, joins it.
      const others = (/** @type {Record<string, string>} */ bySquare) =>
        Object.fromEntries(Object.entries(bySquare).filter(([square]) => !(square in ahead.travels)));
      const sound = first.sound === ahead.sound ? null : first.sound;
      this.#enter({ ...first, sound, travels: others(first.travels), taken: others(first.taken), collected: [] }, null);
    } else {
      this.#enter(first, drop);
    }
  }

  /** @param {string} origin @param {string} target @param {string} promotion @param {Spot | null} drop */
  moveAhead(origin, target, promotion, drop) {
    this.skip();
    const shot = this.shot;
    const { [origin]: piece, ...others } = shot.pieces;
    const collected = shot.stars.filter((square) => square === target);
    this.#ahead = {
      ...shot,
      pieces: { ...others, [target]: promotion || piece },
      stars: shot.stars.filter((square) => square !== target),
      glyphs: [],
      move: [origin, target],
      refused: null,
      cut: false,
      told: [],
      travels: { [target]: origin },
      taken: target in others ? { [target]: others[target] } : {},
      collected,
      sound: collected.length ? "star" : target in others ? "capture" : "move",
    };
    this.#enter(this.#ahead, drop);
  }

  /** Jumps to the end, because the learner is ready before the animation is. */
  skip() {
    clearTimeout(this.#nextTimer);
    clearTimeout(this.#glideTimer);
    this.#left = 0;
    this.#ahead = null;
    this.isGliding = false;
  }

  /** @param {Wire.Shot} shot @param {Spot | null} drop */
  #enter(shot, drop) {
    clearTimeout(this.#nextTimer);
    if (Object.keys(shot.travels).length && !this.#audience.isCalm()) {
      clearTimeout(this.#glideTimer);
      this.isGliding = true;
      this.#glideTimer = setTimeout(() => this.#land(), drop ? GLIDE / 3 : GLIDE);
    }
    if (this.hasMore) this.#nextTimer = setTimeout(() => this.#advance(), GLIDE + PAUSES[shot.pause]);
    this.#audience.tell(shot);
    this.#audience.animate(shot, drop);
  }

  #land() {
    this.isGliding = false;
    this.#audience.draw();
  }

  #advance() {
    if (this.#audience.isListening()) {
      this.#nextTimer = setTimeout(() => this.#advance(), LISTEN_EVERY);
      return;
    }
    this.#left -= 1;
    this.#enter(this.shot, null);
  }
}
