// Where each of the board page's buttons goes: in the foot's row, in the bubble, or under it.

/** Whether there is a tall column beside the board. */
export const ROOMY = matchMedia("(min-width: 700px) and (min-height: 560px) and (min-aspect-ratio: 11/10)");
// How many buttons the foot of a phone holds. The obvious one counts as two.
const PLACES = 5;

/**
 * The obvious action has the right end of the foot, where a press too many must neither answer nor give up.
 * @param {Wire.Board} board @param {string | null} obvious
 */
export function arrange({ buttons, tools, remark }, obvious) {
  const onward = buttons.filter((it) => it.id === obvious && !it.id.startsWith("choice-"));
  const extras = buttons.filter((it) => !onward.includes(it));
  const asides = remark?.buttons ?? [];
  // A claim is the answer to its step, so it must be in view.
  const claims = extras.filter((it) => it.id === "claim");
  const first = [...claims, ...tools.filter((it, index) => index === 0 || it.id === "skip")];
  const among = (/** @type {readonly Wire.Button[]} */ others) => [...new Set([...first, ...others, ...tools])];
  // What is under the bubble may be out of view. If a tool answers a question, the other answer must not be.
  const isAsked = tools.some((it) => it.id === obvious);
  const wanted = extras.filter((it) => isAsked || it.id === "replay");
  const wishes = [[...asides, ...wanted], asides, []]
    .map(among)
    .flatMap((all) => [all, all.filter((it) => it.enabled)]);
  const fitting = wishes.find((it) => it.length + 2 * onward.length <= PLACES);
  const row = ROOMY.matches ? among([]) : (fitting ?? tools.filter((it) => it.id !== "skip"));
  const isLeft = (/** @type {Wire.Button} */ it) => !row.includes(it);
  return {
    onward,
    keepsPlace: onward.length > 0 || (row.length <= 2 && row.some((it) => it.id === "skip")),
    row,
    asides: asides.filter(isLeft),
    extras: [...extras, ...tools.filter((it) => it.enabled)].filter(isLeft),
  };
}
