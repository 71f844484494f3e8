// Cell names, rows and columns.

/** @import {Cell, View} from "./types.js" */

/** Rows and columns count from 1. @param {number} row @param {number} column @returns {Cell} */
export const cellAt = (row, column) => `r${row}c${column}`;

/** The place under a point, which is given in cells from the top left corner. @param {number} x @param {number} y */
export const placeAt = (x, y) => cellAt(Math.floor(y) + 1, Math.floor(x) + 1);

/** A drag reaches a corner or the middle of a cell only from this near, so that it can pass diagonally. */
export const REACH = 0.42;

/** @param {Cell} cell */
export const placeOf = (cell) => cell.slice(1).split("c").map(Number);

/** The place one step away, whether or not it has a cell. @param {Cell} cell @param {number[]} step */
function stepped(cell, [down, right]) {
  const [row, column] = placeOf(cell);
  return cellAt(row + down, column + right);
}

/** @param {Cell} cell @param {[Cell, Cell]} corners */
const isWithin = (cell, [first, last]) =>
  placeOf(cell).every((line, axis) => line >= placeOf(first)[axis] && line <= placeOf(last)[axis]);

/** The cell one step away, if the board has one. @param {Cell} cell @param {number[]} step @param {View} view */
export const moved = (cell, step, view) => (view.cells.includes(stepped(cell, step)) ? stepped(cell, step) : undefined);

/**
 * The cells from `first` on, across any gaps, as far as they lie between two corners.
 * @param {Cell} first @param {number[]} step @param {View} view @param {[Cell, Cell]} [corners]
 */
export function ray(first, step, view, corners = ["r1c1", cellAt(view.rows, view.columns)]) {
  const places = new Set([first]);
  for (let next = stepped(first, step); isWithin(next, corners) && !places.has(next); next = stepped(next, step)) places.add(next);
  return [...places].filter((place) => view.cells.includes(place));
}

/** The cells from `first` to the far edge of the grid that it starts. @param {Cell} first @param {number[]} step @param {View} view */
export function across(first, step, view) {
  const before = stepped(first, [-step[0], -step[1]]);
  return ray(first, step, view, view.grids.find((grid) => isWithin(first, grid) && !isWithin(before, grid)));
}

/** The step that leads from one cell toward another. @param {Cell} from @param {Cell} to */
export const heading = (from, to) => placeOf(to).map((line, axis) => Math.sign(line - placeOf(from)[axis]));

/** Reads an answer's "r1c2=4", whose number is the digit's value. @param {string} text @param {View} view */
export function placement(text, view) {
  const [cell, value] = text.split("=");
  return { cell, digit: Number(value) - view.lowest + 1 };
}
