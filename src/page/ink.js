// The names of what is written on a puzzle. Each is a layer and its cells, as in "centre r1c2".

/** @import {Cell, Ink, Layer, Marks} from "./types.js" */
import { placeOf } from "./cells.js";

export const [APART, TOGETHER] = [0, 1];
export const [WHITE, SHADED] = [0, 1];

/** @param {Layer} layer @param {Marks} marks @returns {Ink} */
export const inked = (layer, marks) => Object.fromEntries(Object.entries(marks).map(([cell, values]) => [`${layer} ${cell}`, values]));

/** @param {Ink} ink @param {Layer} layer @returns {Marks} */
export function layerOf(ink, layer) {
  const own = Object.entries(ink).filter(([key]) => key.startsWith(`${layer} `));
  return Object.fromEntries(own.map(([key, values]) => [key.slice(layer.length + 1), values]));
}

/** @param {string[]} keys @returns {Record<string, number[]>} */
export const blanks = (keys) => Object.fromEntries(keys.map((key) => [key, []]));

/** All that a player has written, which is all but a setter's painting. @param {Ink} ink */
export const played = (ink) => Object.keys(ink).filter((key) => key !== "painting");

/** @param {Cell} a @param {Cell} b */
export function pairKey(a, b) {
  const [[row, column], [otherRow, otherColumn]] = [placeOf(a), placeOf(b)];
  return (row - otherRow || column - otherColumn) < 0 ? `pair ${a} ${b}` : `pair ${b} ${a}`;
}

/**
 * What the cells hold once a digit is written, or taken back if they all have it.
 * @param {Marks} marks @param {Cell[]} cells @param {number} digit @param {boolean} keepsOthers
 * @returns {Marks}
 */
export function toggled(marks, cells, digit, keepsOthers) {
  const has = cells.every((cell) => marks[cell]?.includes(digit) && (keepsOthers || marks[cell].length === 1));
  const others = (/** @type {Cell} */ cell) => (keepsOthers ? (marks[cell] ?? []) : []).filter((other) => other !== digit);
  return Object.fromEntries(cells.map((cell) => [cell, has ? others(cell) : [...others(cell), digit].sort((a, b) => a - b)]));
}
