// Plays the notes of `tutor/app/sounds.py`.

const LOUDNESS = 0.21;

/** @type {AudioContext | undefined} */
let context;

/** A browser lets sound begin only from a gesture, and a phone suspends it again when it sleeps. */
export function wakeSound() {
  context ??= window.AudioContext && new AudioContext();
  if (context?.state !== "running") context?.resume().catch(() => {});
}

/** @param {[start: number, pitch: number, length: number][]} notes */
export function playNotes(notes) {
  if (context?.state !== "running") return;
  for (const [start, pitch, length] of notes) {
    const at = context.currentTime + start;
    const [wave, level] = [new OscillatorNode(context, { frequency: pitch }), new GainNode(context, { gain: 0 })];
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(LOUDNESS, at + 0.004);
    level.gain.setTargetAtTime(0, at + 0.004, length / 5);
    wave.connect(level).connect(context.destination);
    wave.start(at);
    wave.stop(at + length);
  }
}
