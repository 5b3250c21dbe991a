// Speaks with the device's own voices. One that works over the network would tell its maker what is being read.

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** A browser may list its voices only some time after it is first asked. */
const LISTING = 2000;

/** @param {string} tag */
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];
const localVoices = () => (synthesis?.getVoices() ?? []).filter((it) => it.localService);

export class Voice {
  #turn = 0;
  #pending = 0;
  #isListed = false;

  /**
   * @param {(sentences: readonly string[]) => Promise<string[]>} spell The words for the voice, as for notation.
   * @param {() => void} onChange
   */
  constructor(spell, onChange) {
    this.spell = spell;
    synthesis?.addEventListener?.("voiceschanged", onChange);
    setTimeout(() => {
      this.#isListed = true;
      onChange();
    }, LISTING);
  }

  /** Those that it can speak, or null if that is not known yet. */
  languages() {
    const found = [...new Set(localVoices().map((it) => languageOf(it.lang)))].sort();
    return found.length || this.#isListed ? found : null;
  }

  isSpeaking() {
    return this.#pending > 0 || Boolean(synthesis?.speaking);
  }

  stop() {
    this.#turn++;
    if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
  }

  /**
   * After what is being said.
   * @param {readonly string[]} sentences
   * @param {string} tag
   */
  async say(sentences, tag) {
    const voices = localVoices().filter((it) => languageOf(it.lang) === languageOf(tag));
    const ofTheRegion = voices.filter((it) => it.lang.replace("_", "-").toLowerCase() === tag.toLowerCase());
    const choice = ofTheRegion.length ? ofTheRegion : voices;
    const voice = choice.find((it) => it.default) ?? choice[0];
    const turn = this.#turn;
    if (!voice || !sentences.length) return;
    this.#pending++;
    const pieces = await this.spell(sentences).finally(() => this.#pending--);
    if (turn !== this.#turn) return;
    for (const piece of pieces) {
      synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(piece), { voice, lang: voice.lang }));
    }
  }
}
