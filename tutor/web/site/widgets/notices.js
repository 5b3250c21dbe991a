/** Notices. They take room of their own under the page, so that they cover nothing. */

import { art, h, hasCue, rich } from "../dom.js";

/** @typedef {{label: string, run: () => void}} Action */

/** Keys that only move about, so that a notice can be reached and read. */
const QUIET_KEYS = /^(Tab|Shift|Control|Alt|Meta|CapsLock|Insert|Escape|Page.*|Arrow.*)$/;

/** @param {() => void} refocus Called when the focus has gone with a notice. */
export function createNotices(refocus) {
  // A live region must be in the page before its words are.
  const polite = h("div", { role: "status", "aria-atomic": "false" });
  const urgent = h("div", { role: "alert", "aria-atomic": "false" });
  const element = h("footer", { class: "notices" }, urgent, polite);
  /** @type {HTMLElement | null} The one that the next press closes. */
  let passing = null;
  /** @type {HTMLElement | null} */
  let pressedOver = null;
  let closeLabel = "";

  /** @param {HTMLElement | null} notice */
  function close(notice) {
    const hadFocus = notice?.contains(document.activeElement);
    notice?.remove();
    if (notice === passing) passing = null;
    if (hadFocus) refocus();
  }

  /**
   * @param {string} text
   * @param {string} kind
   * @param {Action} [action]
   */
  function add(text, kind, action) {
    const dismiss = () => close(notice);
    const act = () => {
      dismiss();
      action?.run();
    };
    const closing = { type: "button", class: "button plain bare", "data-id": "dismiss", "aria-label": closeLabel };
    /** @type {HTMLElement} */
    const notice = h(
      "div",
      { class: `notice ${kind}` },
      h("p", { tabindex: "0" }, rich(text)),
      action && h("button", { type: "button", class: "button gold", "data-id": "act", onclick: act }, action.label),
      h("button", { ...closing, onclick: dismiss }, art("icons", "no")),
    );
    (kind === "news" ? polite : urgent).append(notice);
    return notice;
  }

  // The page takes back the room, so a press closes the notice only as it ends: nothing moves under a finger.
  document.addEventListener("pointerdown", () => (pressedOver = passing), true);
  document.addEventListener("click", (event) => {
    const isInside = event.composedPath().includes(element);
    if (!isInside && (pressedOver === passing || event.detail === 0)) close(passing);
  });
  document.addEventListener("keydown", (event) => {
    if (!QUIET_KEYS.test(event.key) && !event.composedPath().includes(element)) close(passing);
  });

  return {
    element,

    /** @param {Wire.Frame} frame */
    update(frame) {
      closeLabel = frame.phrases.close;
      for (const it of element.querySelectorAll("[data-id=dismiss]")) it.setAttribute("aria-label", closeLabel);
      const told = frame.cues.flatMap((cue) => {
        if (cue.type === "Notice") return [cue];
        if (cue.type === "Describe") return [{ text: cue.shot.words, kind: "news" }];
        return cue.type === "Signal" && cue.value === "help" ? [{ text: frame.how.join(" "), kind: "news" }] : [];
      });
      if (told.length || hasCue(frame, "arrive")) close(passing);
      const text = told.map((it) => it.text).join(" ");
      if (text.trim()) passing = add(text.trim(), told.find((it) => it.kind !== "news")?.kind ?? "news");
    },

    /**
     * Trouble with the browser is told only once, so it stays until it is closed.
     * @param {string} text
     * @param {string} kind
     * @param {Action} [action]
     */
    notify(text, kind, action) {
      for (const it of element.querySelectorAll(".notice p")) if (it.textContent === text) close(it.parentElement);
      const notice = add(text, kind, action);
      if (kind === "trouble") return;
      close(passing);
      passing = notice;
    },

    /** Closes one, and says whether there was any. */
    dismiss() {
      const notice = passing ?? element.querySelector(".notice");
      close(/** @type {HTMLElement | null} */ (notice));
      return notice !== null;
    },
  };
}
