// The library's picture of the board, under a grid of clear cells that take input and tints.

/** @import {Cell} from "./types.js" */
import { cellAt } from "./cells.js";
import { byId, drawing, element } from "./dom.js";
import { CELL, drawLabels, drawSetters, layerById } from "./painter.js";
import { isOn } from "./settings.js";
import { now, on } from "./store.js";

/** Room for the numbers of the rows and columns, beyond the picture's own margin. */
const GUTTER = 7;

export const grid = byId("cells");
/** @type {Map<Cell, HTMLElement>} */
export const squares = new Map();
let shown = "";

/** Shows the puzzle, or a solution of it. @param {string} svg */
export function show(svg) {
  if (svg === shown) return;
  shown = svg;
  const picture = drawing(svg);
  // Clues outside the grid widen the margin.
  const [width, height] = ["width", "height"].map((name) => Number(picture.getAttribute(name)) + GUTTER);
  const margin = (width - GUTTER - CELL * now.view.columns) / 2;
  const [near, far] = [margin + GUTTER, margin];
  grid.style.inset = [near / height, far / width, far / height, near / width].map((share) => `${100 * share}%`).join(" ");
  byId("board").style.setProperty("--ratio", String(width / height));
  layerById("canvas").setAttribute("viewBox", `${-near} ${-near} ${width} ${height}`);
  layerById("picture").setAttribute("transform", `translate(${-margin} ${-margin})`);
  layerById("picture").replaceChildren(picture);
  drawLabels(now.view, GUTTER + 2 - near);
  drawSetters(svg === now.view.svg ? now.view : undefined);
}

/** Whether the picture has a solution's digits in it. */
export const showsSolution = () => shown !== now.view.svg;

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

on(["puzzle"], () => {
  layOut();
  shown = "";
  show(now.view.svg);
  tint("pointed");
});
on(["puzzle", "mode"], () => tint("answer"));
on(["puzzle", "settings"], () => (layerById("labels").style.visibility = isOn("labels") ? "" : "hidden"));
