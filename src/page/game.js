// The player's ink as it bears on the puzzle, which may have been edited under it.

/** @import {Cell, Ink, Layer, Marks} from "./types.js" */
import { APART, TOGETHER, inked, layerOf, pairKey } from "./ink.js";
import { isOn } from "./settings.js";
import { now, on, size } from "./store.js";

/** The sets of different digits that each cell is in. @type {Map<Cell, Cell[][]>} */
let sets = new Map();

on(["puzzle"], () => {
  sets = new Map(now.view.cells.map((cell) => [cell, []]));
  for (const set of now.view.distinct) for (const cell of set) sets.get(cell)?.push(set);
});

/** @param {Cell} cell */
export const isGiven = (cell) => now.view.givens[cell]?.length === 1;

/** @param {Cell} cell */
export const peersOf = (cell) => (sets.get(cell) ?? []).flat().filter((other) => other !== cell);

/** The digit that is given or entered. @param {Cell} cell @returns {number | undefined} */
export const digitIn = (cell) => (isGiven(cell) ? now.view.givens[cell] : now.ink[`digit ${cell}`]?.filter((own) => own <= size()))?.[0];

/** Whether the puzzle still has the hidden cell and the value of an entry such as "@total<>3". @param {string} entry */
function isInRange(entry) {
  const [cell, value] = entry.split(/=|<>/);
  const [least, most] = now.view.hidden[cell] ?? [];
  return Number(value) >= least && Number(value) <= most;
}

/** What shows of a layer. Marks stay under a digit, and come back when it is erased. @param {Layer} layer @returns {Marks} */
export function visible(layer) {
  const all = Object.entries(layerOf(now.ink, layer));
  if (layer === "settled") return Object.fromEntries(all.filter(([entry]) => isInRange(entry)));
  const onBoard = all.filter(([cells]) => cells.split(" ").every((cell) => sets.has(cell)));
  if (!["digit", "centre", "corner"].includes(layer)) return Object.fromEntries(onBoard);
  const open = onBoard.filter(([cell, digits]) => (layer === "digit" ? !isGiven(cell) : !digitIn(cell)) && digits.every((own) => own <= size()));
  return Object.fromEntries(open);
}

/** The digits that a cell's houses, cages and limits leave for it. @param {Cell} cell */
export function candidatesOf(cell) {
  const seen = new Set(peersOf(cell).map(digitIn));
  return (now.view.givens[cell] ?? now.view.symbols.map((_, index) => index + 1)).filter((digit) => !seen.has(digit));
}

/** The ink that enters digits, and clears the marks that they rule out if the player likes that. @param {Marks} digits @returns {Ink} */
export function entering(digits, ink = now.ink) {
  const changes = inked("digit", digits);
  for (const [cell, [digit]] of isOn("tidy") ? Object.entries(digits) : []) {
    for (const key of peersOf(cell).flatMap((peer) => [`centre ${peer}`, `corner ${peer}`])) {
      if (ink[key]?.includes(digit)) changes[key] = (changes[key] ?? ink[key]).filter((other) => other !== digit);
    }
  }
  return changes;
}

/** The ink for what a step settles. @param {string[]} settles @returns {Ink} */
export function settling(settles) {
  const one = (/** @type {string} */ entry) => {
    const [, a, sign, b] = entry.match(/^(\w+)([|~])(\w+)$/) ?? [];
    const [, cell, value] = (now.view.hasShading && entry.match(/^shade\.(\w+)=(\d)$/)) || [];
    return a ? [pairKey(a, b), [sign === "~" ? TOGETHER : APART]] : cell ? [`shade ${cell}`, [Number(value)]] : [`settled ${entry}`, [1]];
  };
  return Object.fromEntries(settles.map(one));
}

/** All that the library can judge, as a question has it. */
export function asEntries() {
  const { symbols, hasShading, hasUnknownRegions } = now.view;
  const each = (/** @type {Layer} */ layer) => Object.entries(visible(layer));
  const entries = [
    ...each("digit").map(([cell, [digit]]) => `${cell}=${symbols[digit - 1]}`),
    ...each("centre").flatMap(([cell, marks]) => symbols.filter((_, index) => !marks.includes(index + 1)).map((symbol) => `${cell}<>${symbol}`)),
    ...(hasShading ? each("shade") : []).map(([cell, [value]]) => `shade.${cell}=${value}`),
    ...(hasUnknownRegions ? each("pair") : []).map(([cells, [value]]) => cells.replace(" ", value === TOGETHER ? "~" : "|")),
    ...Object.keys(visible("settled")),
  ];
  return { entries: entries.join(","), corners: visible("corner") };
}
