// The library's picture of the board, under a grid of clear cells that take input and tints.

/** @import {Cell} from "./types.js" */
import { cellAt } from "./cells.js";
import { byId, drawing, element } from "./dom.js";
import { complain } from "./editing.js";
import { ask } from "./engine.js";
import { input, mode, now, on } from "./store.js";

/** The side of a cell in the library's pictures. */
const CELL_UNITS = 48;

export const grid = byId("cells");
/** @type {Map<Cell, HTMLElement>} */
export const squares = new Map();
let drawn = new AbortController();

/** @param {string} svg */
export function show(svg) {
  drawn.abort();
  const picture = drawing(svg);
  // Clues outside the grid widen the margin.
  const [width, height] = ["width", "height"].map((name) => Number(picture.getAttribute(name)));
  const margin = (width - CELL_UNITS * now.view.columns) / 2;
  grid.style.inset = `${(100 * margin) / height}% ${(100 * margin) / width}%`;
  byId("board").style.setProperty("--ratio", String(width / height));
  byId("picture").replaceChildren(picture);
}

/** Shows the puzzle, and in play what the player has written. */
export function redraw() {
  if (mode === "set") return show(now.view.svg);
  drawn.abort();
  const { signal } = (drawn = new AbortController());
  ask("draw", { input: input(), ...now.progress }, signal).then(
    ({ svg }) => show(svg),
    (error) => signal.aborted || complain(error),
  );
}

/** The tints of each part of the page. A later one covers an earlier one. */
const layers = { answer: new Map(), pointed: new Map(), tool: new Map() };

/**
 * A tint is a name from the style sheet, or a region's number.
 * @param {keyof typeof layers} layer
 * @param {Cell[]} cells
 * @param {string | number[]} tints One for all the cells, or one for each.
 */
export function tint(layer, cells = [], tints = "look") {
  layers[layer] = new Map(cells.map((cell, index) => [cell, typeof tints === "string" ? tints : tints[index]]));
  for (const [cell, square] of squares) {
    const name = layers.tool.get(cell) ?? layers.pointed.get(cell) ?? layers.answer.get(cell);
    if (name === undefined) delete square.dataset.tint;
    else square.dataset.tint = String(name);
    if (typeof name === "number") square.style.setProperty("--tint", String(name));
  }
}

let laidOut = "";

function layOut() {
  const { rows, columns, cells } = now.view;
  const outline = String([rows, columns, cells]);
  if (outline === laidOut) return;
  laidOut = outline;
  squares.clear();
  for (const cell of cells) squares.set(cell, element("div", { id: cell, role: "gridcell" }));
  const places = (/** @type {number} */ row) =>
    Array.from({ length: columns }, (_, column) => squares.get(cellAt(row + 1, column + 1)) ?? element("div", { role: "none" }));
  grid.replaceChildren(...Array.from({ length: rows }, (_, row) => element("div", { role: "row" }, ...places(row))));
}

/** The picture says nothing to a screen reader, so each cell tells what it holds. */
function describe() {
  const { view, progress } = now;
  const all = Object.entries({ given: view.givens, entered: progress.digits, pencilled: progress.marks });
  const sources = mode === "play" ? all : all.slice(0, 1);
  for (const [cell, square] of squares) {
    const held = sources.flatMap(([how, marks]) =>
      marks[cell] ? [`${how} ${marks[cell].map((digit) => view.symbols[digit - 1]).join(" ")}`] : [],
    );
    square.ariaLabel = [cell, ...held].join(", ");
  }
}

on(["puzzle"], () => {
  layOut();
  show(now.view.svg);
  tint("pointed");
});
on(["progress", "mode"], () => {
  describe();
  redraw();
  tint("answer");
});
