// What the panel can show besides words: a counter, a balance, a tray of pieces, and a game's score.

import { art, h, plain, rich, s } from "../dom.js";

const BY_VALUE = "KQRBNP";
const MOST_DISCS = 5;

/** @param {Wire.Meter} meter */
export function meter({ label, reached, limit, is_notation }) {
  const count = `${reached} / ${limit}`;
  const share = { "--share": String(Math.min(1, reached / limit)) };
  const discs = Array.from({ length: limit > MOST_DISCS ? 0 : limit }, (_, index) =>
    h("span", { class: "board-disc", "data-reached": index < reached }, String(index + 1)),
  );
  const gauge = limit > MOST_DISCS ? [h("span", { class: "board-bar", style: share }), count] : discs;
  return h(
    "p",
    { class: "board-meter", "data-full": reached >= limit, "data-notation": is_notation },
    h("span", {}, rich(label)),
    limit > 0 && h("span", { class: "board-gauge", role: "img", "aria-label": count }, gauge),
  );
}

/** @param {Wire.Scales} scales */
export function scales({ pans, weights, words }) {
  const lean = weights.length ? Math.max(-2, Math.min(2, weights[0] - weights[1])) : 0;
  const drop = Math.sign(lean) * (4 + 2.5 * Math.abs(lean));
  const sides = pans.map((pan, index) => {
    const side = index ? 1 : -1;
    const [x, y] = [160 + side * 80, 52 - side * drop];
    const size = Math.min(44, 134 / (0.62 * pan.length + 0.38));
    const pieces = pan.map((piece, place) => {
      const left = x + (place - (pan.length - 1) / 2) * size * 0.62 - size / 2;
      return s("svg", { x: left, y: y - size * 0.92, width: size, height: size }, art("pieces", piece));
    });
    const weight = weights.length > 0 && s("text", { x: x + side * 36, y: y + 26 }, String(weights[index]));
    return s("g", {}, s("path", { d: `M${x - 67} ${y}h134m-67 0v22` }), pieces, weight);
  });
  return s(
    "svg",
    { class: "board-scales", viewBox: "0 0 320 100", role: "img", "aria-label": plain(words) },
    s("polygon", { points: "160,74 176,94 144,94" }),
    s("path", { d: `M80 ${74 + drop}L240 ${74 - drop}` }),
    sides,
  );
}

/** @param {Wire.Board} board @param {string} name */
export function tray({ tray: pieces, vocabulary }, name) {
  const buttons = [...new Set(pieces)].map((piece) => {
    const count = pieces.filter((it) => it === piece).length;
    const label = count > 1 ? `${vocabulary.pieces[piece]}: ${count}` : vocabulary.pieces[piece];
    return h(
      "button",
      { type: "button", "data-piece": piece, "data-id": `tray-${piece}`, "aria-label": label },
      art("pieces", piece),
      count > 1 && h("span", {}, String(count)),
    );
  });
  return h("div", { class: "board-tray", role: "group", "aria-label": name }, buttons);
}

/**
 * Black's losses from the left, and White's from the right.
 * @param {readonly string[]} captured @param {Wire.Vocabulary} words
 */
function losses(captured, words) {
  const sides = [BY_VALUE.toLowerCase(), BY_VALUE].map((order) =>
    [...order].flatMap((kind) => captured.filter((piece) => piece === kind)),
  );
  const label = sides.flat().map((piece) => words.pieces[piece]);
  const rows = sides.map((side) => side.map((piece) => h("span", {}, art("pieces", piece))));
  const attributes = { class: "board-captured", role: "img", "aria-label": label.join(", ") };
  return h("div", attributes, h("div", {}, rows[0]), h("div", {}, rows[1]));
}

/**
 * The captured pieces, and the moves with buttons to step through them.
 * @param {Wire.MoveList} score @param {Wire.Vocabulary} words @param {string} name @param {(to: number) => void} jump
 */
export function moveList({ moves, first_ply, shown, captured, repeated }, words, name, jump) {
  const [back, next] = ["back", "next"].map((icon, index) => {
    const to = shown + (index ? 1 : -1);
    const isPossible = to >= 0 && to <= moves.length;
    const attributes = { type: "button", class: "board-step", "data-id": `move-${icon}` };
    const state = { "aria-label": words.steps[index], "aria-disabled": !isPossible && "true" };
    return h("button", { ...attributes, ...state, onclick: () => isPossible && jump(to) }, art("icons", icon));
  });
  const items = moves.map((move, index) => {
    const [ply, to] = [first_ply + index, index + 1];
    const number = (ply % 2 === 0 || index === 0) && `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."}`;
    // Tab stops at one move only, since a game has dozens.
    const state = { "aria-current": to === shown && "step", tabindex: to === Math.max(1, shown) ? "0" : "-1" };
    const attributes = { type: "button", "data-id": `move-${to}`, "data-repeated": repeated.includes(to) };
    const button = h("button", { ...attributes, ...state, onclick: () => jump(to) }, move);
    return h("li", { "data-black": ply % 2 === 1 }, number && h("span", {}, number), button);
  });
  return h(
    "div",
    { class: "board-score", role: "group", "aria-label": name },
    captured.length > 0 && losses(captured, words),
    moves.length > 0 && [back, h("ol", {}, items), next],
  );
}
