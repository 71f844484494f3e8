// The player's pen, for shading, for borders, and for lines between cells.

/** @import {Cell, Tool} from "./types.js" */
import { REACH, moved, placeAt } from "./cells.js";
import { button, byId } from "./dom.js";
import { APART, SHADED, TOGETHER, WHITE, blanks, pairKey } from "./ink.js";
import { advise, choose, cursor, targets } from "./selection.js";
import { commit, now } from "./store.js";
import { capitalised } from "./words.js";

const ADVICE = {
  shade: "Tap a cell to shade it, again to ring it as white, and again to clear it. Drag to do the same to many. With the keyboard, press Enter.",
  border: "Tap a side of a cell, or drag along the grid lines. With the keyboard, hold Shift and press an arrow.",
  line: "Drag from cell to cell, to show that they belong together. With the keyboard, hold Shift and press an arrow.",
};

/** @type {keyof typeof ADVICE} */
let nib = "shade";

/** @param {Cell} cell */
const nextShade = (cell) => ({ [SHADED]: [WHITE], [WHITE]: [] })[now.ink[`shade ${cell}`]?.[0]] ?? [SHADED];

/** What a pair gets: the nib's mark, or none if it has that already. @param {string} key */
function nextMark(key) {
  const value = nib === "line" ? TOGETHER : APART;
  return now.ink[key]?.[0] === value ? [] : [value];
}

/** The two cells that a short step between two points crosses or runs between. @param {number[]} from @param {number[]} to */
function pairAlong([x, y], [toX, toY]) {
  const [across, down] = [toX - x, toY - y];
  if (Math.max(Math.abs(across), Math.abs(down)) > 1 || (nib === "border" && across && down)) return [];
  const side = (/** @type {number} */ sign) => placeAt(x + across / 2 + (sign * down) / 2, y + down / 2 + (sign * across) / 2);
  return nib === "border" ? [side(1), side(-1)] : [placeAt(x, y), placeAt(toX, toY)];
}

/** The two cells on the side that is nearest to a point. @param {number} x @param {number} y */
function pairNear(x, y) {
  const [right, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
  const other = Math.abs(right) > Math.abs(down) ? placeAt(x + Math.sign(right), y) : placeAt(x, y + Math.sign(down));
  return [placeAt(x, y), other];
}

/** One stroke. Its first mark decides whether it draws or rubs out. @type {NonNullable<Tool["stroke"]>} */
function stroke(startX, startY) {
  /** @type {number[] | undefined} */
  let values;
  /** @type {number[] | undefined} */
  let last;
  /** @param {Cell[]} cells */
  const mark = (cells) => {
    if (cells.length === 0 || !cells.every((cell) => now.view.cells.includes(cell))) return;
    const key = nib === "shade" ? `shade ${cells[0]}` : pairKey(cells[0], cells[1]);
    values ??= nib === "shade" ? nextShade(cells[0]) : nextMark(key);
    commit({ ink: { [key]: values } }, mark);
  };
  /** @param {number} x @param {number} y */
  const move = (x, y) => {
    const point = [x, y].map((own) => (nib === "border" ? Math.round(own) : Math.floor(own) + 0.5));
    if (String(point) === String(last) || (last && Math.hypot(x - point[0], y - point[1]) > REACH)) return;
    mark(nib === "shade" ? [placeAt(x, y)] : last ? pairAlong(last, point) : []);
    last = point;
  };
  if (now.view.cells.includes(placeAt(startX, startY))) choose([], placeAt(startX, startY));
  move(startX, startY);
  return { move, end: () => values ?? (nib !== "shade" && mark(pairNear(startX, startY))) };
}

/** @type {Tool} */
export const pen = {
  get advice() {
    return ADVICE[nib];
  },
  pad: "nibs",
  stroke,
  reach(step) {
    const other = moved(cursor, step, now.view);
    if (other) commit({ ink: { [pairKey(cursor, other)]: nextMark(pairKey(cursor, other)) } });
  },
  typed(key) {
    if (key === "Enter") commit({ ink: Object.fromEntries(targets().map((cell) => [`shade ${cell}`, nextShade(cursor)])) });
  },
  erase() {
    const isOwn = (/** @type {string} */ key) => /^(shade|pair|settled)/.test(key) && key.split(/\W/).some((cell) => targets().includes(cell));
    commit({ ink: blanks(Object.keys(now.ink).filter(isOwn)) });
  },
};

const names = /** @type {(typeof nib)[]} */ (Object.keys(ADVICE));
const buttons = names.map((name) => button(capitalised(name), () => (takeUp(name), advise(pen.advice))));

/** @param {typeof nib} next */
function takeUp(next) {
  nib = next;
  buttons.forEach((own, index) => (own.ariaPressed = String(names[index] === nib)));
}

byId("nibs").append(...buttons);
takeUp(nib);
