// What lies on the puzzle: a player's ink and the step of a hint, or a setter's true candidates.

/** @import {Cell, Ink, Marks, Scene} from "./types.js" */
import { showsSolution, squares } from "./board.js";
import { digitIn, eachVisible, isGiven, peersOf, visible } from "./game.js";
import { SHADED, TOGETHER, layerOf } from "./ink.js";
import * as paint from "./painter.js";
import { isOn } from "./settings.js";
import { mode, now, on } from "./store.js";

/** @param {number} digit */
const symbolOf = (digit) => now.view.symbols[digit - 1];

/** @param {Cell} cell @param {number | undefined} digit */
const clashes = (cell, digit) => digit !== undefined && isOn("clashes") && peersOf(cell).some((peer) => digitIn(peer) === digit);

/** @param {Cell} cell @param {number[]} digits */
const asMarks = (cell, digits) => digits.map((digit) => ({ symbol: symbolOf(digit), isClash: clashes(cell, digit) }));

/** @param {Marks} shades @param {Marks} pairs */
const penWork = (shades, pairs, name = "") => [
  ...Object.entries(shades).map(([cell, [value]]) => paint.shade(cell, value, name)),
  ...Object.entries(pairs).flatMap(([cells, [value]]) => paint.pair(cells.split(" "), value, name)),
];

/** The candidates that a step is about, in place of the player's own. @param {Scene} scene */
function stepMarks({ marks, roles }) {
  return Object.entries(marks).flatMap(([cell, digits]) => {
    const roleOf = (/** @type {number} */ digit) => roles.findLast((own) => own[0] === cell && own[1] === digit)?.[2];
    const placed = digits.find((digit) => roleOf(digit) === "placed");
    if (placed) return [paint.digit(cell, symbolOf(placed), "placed")];
    // Beside a digit that is placed, what is left reads better than all that goes.
    if (roles.some((own) => own[2] === "placed")) digits = digits.filter((digit) => roleOf(digit) !== "removed");
    // Where all of a cell counts, its tint says enough.
    const isAlike = digits.every((digit) => roleOf(digit) === "fact") && digits.length > 3;
    return paint.centre(cell, digits.map((digit) => ({ symbol: symbolOf(digit), role: isAlike ? undefined : roleOf(digit) })));
  });
}

/** Draws the player's ink, perhaps with a step and the ink that it settles. @param {Scene} [scene] @param {Ink} [settled] */
export function drawGame(scene, settled = {}) {
  if (showsSolution() || mode === "set") return paint.layerById("ink").replaceChildren();
  const isFree = (/** @type {[Cell, unknown]} */ [cell]) => !scene?.marks[cell];
  const sums = new Set(now.view.clues.filter(({ kind }) => ["cage", "sum"].includes(kind)).map(({ cells }) => cells[0]));
  const clashing = now.view.cells.filter((cell) => clashes(cell, digitIn(cell)));
  const hidden = Object.keys(visible("settled")).map((entry) => entry.match(/^(\w+)\.(\w+)(=.*)/) ?? []);
  const all = [
    ...eachVisible("colour").flatMap(([cell, numbers]) => paint.colours(cell, numbers)),
    ...penWork(visible("shade"), visible("pair")),
    ...penWork(layerOf(settled, "shade"), layerOf(settled, "pair"), "new"),
    ...clashing.map((cell) => paint.square(cell, "clash")),
    ...eachVisible("digit").map(([cell, [digit]]) => paint.digit(cell, symbolOf(digit), clashing.includes(cell) ? "clash" : "")),
    ...eachVisible("centre").filter(isFree).flatMap(([cell, digits]) => paint.centre(cell, asMarks(cell, digits))),
    ...eachVisible("corner").filter(isFree).flatMap(([cell, digits]) => paint.corner(cell, asMarks(cell, digits), sums.has(cell))),
    ...hidden.flatMap(([, layer, cell, value]) => (cell ? [paint.footnote(cell, layer + value)] : [])),
    ...(scene ? stepMarks(scene) : []),
  ];
  paint.layerById("ink").replaceChildren(...all);
}

/** A cell that has one in all solutions shows it large. @param {Marks} candidates @param {boolean} areAll */
export function drawCandidates(candidates, areAll) {
  const drawn = Object.entries(candidates).filter(([cell, digits]) => !isGiven(cell) && digits.length > 0);
  const one = (/** @type {[Cell, number[]]} */ [cell, digits]) =>
    areAll && digits.length === 1 ? [paint.digit(cell, symbolOf(digits[0]))] : paint.centre(cell, digits.map((digit) => ({ symbol: symbolOf(digit) })));
  paint.layerById("ink").replaceChildren(...drawn.flatMap(one));
}

/** The picture says nothing to a screen reader, so each cell tells what it holds. */
function describe() {
  /** @type {Map<Cell, string[]>} */
  const words = new Map(now.view.cells.map((cell) => [cell, [cell]]));
  /** @param {Marks} marks @param {(values: number[], other: Cell) => string} say */
  const add = (marks, say) => {
    for (const [[cell, other], values] of Object.entries(marks).map(([cells, own]) => /** @type {const} */ ([cells.split(" "), own]))) {
      words.get(cell)?.push(say(values, other));
    }
  };
  const spelled = (/** @type {string} */ how) => (/** @type {number[]} */ digits) => `${how} ${digits.map(symbolOf).join(" ")}`;
  add(now.view.givens, spelled("given"));
  if (mode === "play") {
    add(visible("digit"), spelled("entered"));
    add(visible("centre"), spelled("pencilled"));
    add(visible("corner"), spelled("corner"));
    add(visible("colour"), (numbers) => `colour ${numbers.join(" ")}`);
    add(visible("shade"), ([value]) => (value === SHADED ? "shaded" : "white"));
    add(visible("pair"), ([value], other) => `${value === TOGETHER ? "line to" : "border with"} ${other}`);
  }
  for (const [cell, square] of squares) square.ariaLabel = words.get(cell)?.join(", ") ?? "";
}

on(["progress", "mode"], describe);
on(["puzzle", "mode"], () => paint.layerById("ink").replaceChildren());
