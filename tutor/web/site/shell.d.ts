// The types that the parts of the page share. Those of frames and intents, `Wire`, are made from the Python.

/** What the view can ask of the page round it. */
interface Shell {
  /** It waits its turn, and is dropped if its screen has gone by then. Resolves once its frame has been shown. */
  send(intent: Wire.Intent): Promise<void>;
  press(button: Wire.Button): Promise<void>;
  /** From `tutor/web/words.py`, in the language in use. */
  words: Wire.Words;
  play(sound: string): void;
  /** If the voice is on. It cuts short what is being said, unless it is to come `after`. */
  say(sentences: readonly string[], options?: { after?: boolean }): void;
  isSpeaking(): boolean;
  /** For screen readers alone. */
  announce(text: string): void;
  isCalm(): boolean;
}

interface Painter {
  element: HTMLElement;
  update(frame: Wire.Frame): void;
  /** What a frame that is about to be shown would say again, without what the painter has put away meanwhile. */
  stillTrue?(frame: Wire.Frame, sentences: readonly string[]): readonly string[];
  leave?(): void;
}

/** Where the build has put things. */
interface Site {
  start: string;
  worker: string;
  /** What its lock file says of it. */
  pyodide: object;
  serviceWorker: string | null;
  /** Each is gzipped. With no `url`, it is in the page, in an element of that name. */
  cargo: Record<string, { url: string | null; size: number }>;
}

/** What `Bridge` in `tutor/web/bridge.py` replies. */
interface Reply {
  frame: Wire.Frame | null;
  batch: Batch | null;
  sinceCheckpoint: number;
  isLinkWaiting: boolean;
  language?: { tag: string; words: Wire.Words };
}

interface Batch {
  events: string;
  is_whole: boolean;
}
