// Joins the view to the application, and follows the cues that need the browser.

import { h, hasCue, plain } from "./dom.js";
import { asIntent, download, receiveFiles } from "./host/files.js";
import { dress, watchSystem } from "./host/looks.js";
import { playNotes, wakeSound } from "./host/sounds.js";
import { Trail } from "./host/trail.js";
import { Turns } from "./host/turns.js";
import { Voice } from "./host/voice.js";
import { createView } from "./view.js";
import { askToPaste } from "./widgets/pasting.js";

const root = document.documentElement;

/**
 * Resolves once the first frame is in view.
 * @param {import("./host/engine.js").Engine} engine
 * @param {import("./host/vault.js").Vault} vault
 * @param {import("./host/vault.js").Stored} stored
 * @param {(error: unknown) => void} stop
 */
export async function run(engine, vault, stored, stop) {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const news = h("div", { id: "announcements", "aria-live": "polite" });
  const address = location.href;
  const sounds = await engine.call("sounds");
  /** @type {Wire.Frame} */
  let frame;

  /** @type {Shell} */
  const shell = {
    words: /** @type {Wire.Words} */ ({}),
    send(intent) {
      const screen = frame.trail.at(-1);
      return turns.take(() => (frame.trail.at(-1) === screen ? handle(intent) : null));
    },
    press: async (button) => (button.chooses_file ? chooseFiles() : shell.send({ type: "Press", id: button.id })),
    play: (sound) => frame.preferences.sound && playNotes(sounds[sound] ?? []),
    say(sentences, { after = false } = {}) {
      if (frame.preferences.voice) speak(sentences, after);
    },
    isSpeaking: () => voice.isSpeaking(),
    announce(text) {
      news.append(h("p", null, plain(text)));
      while (news.childElementCount > 4) news.firstElementChild?.remove();
    },
    isCalm: () => !frame.preferences.motion,
  };
  const view = createView(app, shell);
  engine.onHeadway = view.showHeadway;
  const turns = new Turns(engine, vault, { show, stop, warn: (text) => view.notify(text, "trouble") });
  const voice = new Voice((sentences) => engine.call("spoken", JSON.stringify(sentences)), adapt);
  const system = watchSystem(adapt);
  const device = () => JSON.stringify({ ...system(), voices: voice.languages() });
  let known = device();
  const trail = new Trail(
    () => turns.take(() => handle({ type: "Go", value: "back" })),
    (fragment) => turns.take(() => engine.call("follow", fragment)),
  );
  const chooseFiles = receiveFiles(async (files) => {
    for (const file of files) {
      const intent = await asIntent(file).catch(() => view.notify(shell.words.unreadable, "complaint"));
      if (intent) await turns.take(() => handle(intent));
    }
  });

  /** @param {Wire.Intent} intent */
  function handle(intent) {
    return engine.call("handle", JSON.stringify(intent));
  }

  function adapt() {
    if (known !== device()) turns.take(() => engine.call("adapt", known));
    known = device();
  }

  /**
   * @param {readonly string[]} sentences
   * @param {boolean} after
   */
  function speak(sentences, after) {
    if (!after) voice.stop();
    voice.say(sentences, root.lang).catch(stop);
  }

  /** @param {Reply} reply */
  function show(reply) {
    frame = /** @type {Wire.Frame} */ (reply.frame);
    if (reply.language) shell.words = reply.language.words;
    dress(frame, reply.language?.tag);
    if (root.dataset.state === "loading") {
      root.dataset.state = "running";
      app.hidden = false;
    }
    if (hasCue(frame, "arrive")) voice.stop();
    // Before the view, which has the moves told after it.
    for (const cue of frame.cues) if (cue.type === "Say") speak(view.stillTrue(frame, cue.sentences), false);
    view.show(frame);
    trail.keepUp(frame.trail.length, reply.isLinkWaiting);
    frame.cues.forEach(follow);
  }

  /** @param {Wire.Cue} cue */
  async function follow(cue) {
    if (cue.type === "Play") shell.play(cue.sound);
    else if (cue.type === "HandOver") handOver(cue);
    else if (cue.type === "Copy") {
      const copied = async () => navigator.clipboard.writeText(cue.text);
      view.notify(
        await copied().then(
          () => cue.notice,
          () => shell.words.copyByHand,
        ),
        "news",
      );
    } else if (cue.type === "Signal" && cue.value === "paste") {
      const pasted = async () => navigator.clipboard.readText();
      const text = await pasted().catch(() => askToPaste(shell.words, frame.phrases.close));
      if (typeof text === "string") shell.send({ type: "Clipboard", text });
    } else if (cue.type === "Signal" && cue.value === "quit") shell.send({ type: "Go", value: "back" });
  }

  /** @param {Wire.HandOver} cue */
  function handOver(cue) {
    const share = download(cue);
    const notice = frame.cues.flatMap((it) => (it.type === "Notice" && it.text ? [it.text] : [])).join(" ");
    // Some browsers offer to share any file, and then refuse a kind that they do not know.
    const refused = (/** @type {Error} */ error) =>
      error.name === "AbortError" || view.notify(shell.words.shareByHand, "complaint");
    if (share) view.notify(notice || cue.name, "news", { label: shell.words.share, run: () => share().catch(refused) });
  }

  /** @param {import("./host/vault.js").Stored} from */
  function start({ checkpoint, ...rest }) {
    const launch = JSON.stringify({ ...rest, address, device: JSON.parse(known) });
    return engine.call("start", launch, ...(checkpoint ? [checkpoint] : []));
  }

  document.body.append(news);
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(gesture, () => frame?.preferences.sound && wakeSound());
  await turns.take(async () => (await start(stored)) ?? start(await vault.read(false)));
}
