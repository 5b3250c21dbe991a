/** A stop: a disc in a ring of its parts, over its name and its stars. */

import { art, h, s } from "../dom.js";
import { named, pressing } from "../widgets/buttons.js";
import { guide, picture, stars, tick } from "../widgets/pictures.js";

const RADIUS = 46;

/**
 * @param {Shell} shell
 * @param {Wire.Stop} it
 * @param {string | null} mood The guide's, if it is shown. It stands by the stop that comes next.
 */
export function stop(shell, it, mood) {
  const { emphasis, label } = it.button;
  const isNext = emphasis === "gold";
  const isKnown = emphasis === "known";
  const name = named([label, it.stars ? "" : it.note], [...it.spoken, isKnown && !it.stars ? shell.words.done : ""]);
  const disc = h(
    "span",
    { class: "disc" },
    it.figure ? art("figures", it.figure) : picture(it.picture),
    isKnown && !it.stars && tick(),
  );
  return h(
    "li",
    { class: it.parts.length ? "stop" : "stop wayside" },
    h(
      "button",
      { ...pressing(shell, it.button), "aria-label": name, "aria-current": isNext && "step" },
      h(
        "span",
        { class: "post" },
        it.parts.length > 0 && ring(it.parts),
        disc,
        isNext && mood && guide(mood, "reacts"),
      ),
      h("span", { class: "signpost" }, label, " ", it.stars ? stars(it.stars) : it.note && h("small", {}, it.note)),
    ),
  );
}

/** @param {readonly boolean[]} parts An arc for each, clockwise from the top. One still to do is thin. */
function ring(parts) {
  const turn = (2 * Math.PI) / parts.length;
  const gap = parts.length > 1 ? Math.min(0.12, turn / 4) : 0.001;
  const point = (/** @type {number} */ angle) => `${RADIUS * Math.sin(angle)} ${-RADIUS * Math.cos(angle)}`;
  const arcs = parts.map((isDone, at) => {
    const bend = `A${RADIUS} ${RADIUS} 0 ${Number(turn - 2 * gap > Math.PI)} 1`;
    return s("path", {
      class: isDone && "done",
      d: `M${point(at * turn + gap)}${bend} ${point((at + 1) * turn - gap)}`,
    });
  });
  return s("svg", { class: "parts", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, arcs);
}
