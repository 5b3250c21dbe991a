/** How far a long job has come. It lies over the page, and is seen only while somebody waits for an answer. */

import { h, plain } from "../dom.js";

export function createHeadway() {
  const words = h("p", { id: "headway-words" });
  // A screen reader follows the bar at its own pace, where a live region would say every step.
  const bar = h("progress", { max: "1", "aria-labelledby": "headway-words" });
  const element = h("div", { class: "headway" }, words, bar);

  return {
    element,

    /** @param {[words: string, share: number | null] | null} headway Null puts it away. */
    show(headway) {
      if (!headway) element.removeAttribute("data-shown");
      // The last words stay until the next stage, so that nothing flickers.
      if (!headway?.[0]) return;
      const [text, share] = headway;
      words.textContent = plain(text);
      if (share === null) bar.removeAttribute("value");
      else bar.setAttribute("value", String(share));
      element.toggleAttribute("data-shown", true);
    },
  };
}
