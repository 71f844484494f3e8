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

/** @param {Layer} layer */
export const eachVisible = (layer) => Object.entries(visible(layer));

/** The digits that a cell's houses, cages and limits leave for it. @param {Cell} cell */
export function candidatesOf(cell) {
  const seen = new Set(peersOf(cell).map(digitIn));
  return (now.view.givens[cell] ?? now.view.symbols.map((_, index) => index + 1)).filter((digit) => !seen.has(digit));
}

const MARKS = ["centre", "corner"];

/**
 * The ink that enters or erases digits. One that comes clears the marks that it rules out, if the
 * player likes that, and one that goes gives them back.
 * @param {Marks} digits @returns {Ink}
 */
export function entering(digits, ink = now.ink) {
  const [changes, { cells }] = [inked("digit", digits), now.view];
  const marksAt = (/** @type {string} */ key) => changes[key] ?? ink[key] ?? [];
  /** A mark's cell and layer as one number. @param {number} place */
  const keyAt = (place) => `${MARKS[place % MARKS.length]} ${cells[Math.floor(place / MARKS.length)]}`;
  for (const [cell, [digit]] of Object.entries(digits)) {
    const [old, ...cleared] = ink[`cleared ${cell}`] ?? [];
    for (const key of cleared.map(keyAt)) {
      const isStillSeen = peersOf(key.split(" ")[1]).some((peer) => (digits[peer] ?? [digitIn(peer)])[0] === old);
      // Alone, it would pass for the only candidate of a cell whose marks the player has wiped.
      const isWiped = key.startsWith("centre") && marksAt(key).length === 0;
      if (!isStillSeen && !isWiped) changes[key] = [...new Set([...marksAt(key), old])].sort((a, b) => a - b);
    }
    const peers = digit && isOn("tidy") ? [...new Set(peersOf(cell))] : [];
    const places = peers.flatMap((peer) => MARKS.map((_, layer) => cells.indexOf(peer) * MARKS.length + layer));
    const hit = places.filter((place) => marksAt(keyAt(place)).includes(digit));
    for (const key of hit.map(keyAt)) changes[key] = marksAt(key).filter((other) => other !== digit);
    changes[`cleared ${cell}`] = hit.length > 0 ? [digit, ...hit] : [];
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
  const entries = [
    ...eachVisible("digit").map(([cell, [digit]]) => `${cell}=${symbols[digit - 1]}`),
    ...eachVisible("centre").flatMap(([cell, marks]) => symbols.filter((_, index) => !marks.includes(index + 1)).map((symbol) => `${cell}<>${symbol}`)),
    ...(hasShading ? eachVisible("shade") : []).map(([cell, [value]]) => `shade.${cell}=${value}`),
    ...(hasUnknownRegions ? eachVisible("pair") : []).map(([cells, [value]]) => cells.replace(" ", value === TOGETHER ? "~" : "|")),
    ...Object.keys(visible("settled")),
  ];
  return { entries: entries.join(","), corners: visible("corner") };
}
