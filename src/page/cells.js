// Cell names, rows and columns.

/** @import {Cell, View} from "./types.js" */

/** Rows and columns count from 1. @param {number} row @param {number} column @returns {Cell} */
export const cellAt = (row, column) => `r${row}c${column}`;

/** @param {Cell} cell */
export const placeOf = (cell) => cell.slice(1).split("c").map(Number);

/** Row by row. @param {number} size */
export const allCells = (size) =>
  Array.from({ length: size * size }, (_, index) => cellAt(Math.floor(index / size) + 1, (index % size) + 1));

/** The cell one step away, if the grid has one. @param {Cell} cell @param {number[]} step @param {number} size */
export function moved(cell, [down, right], size) {
  const [row, column] = placeOf(cell);
  const place = [row + down, column + right];
  return place.every((line) => line >= 1 && line <= size) ? cellAt(place[0], place[1]) : undefined;
}

/** The step that leads from one cell toward another. @param {Cell} from @param {Cell} to */
export const heading = (from, to) => placeOf(to).map((line, axis) => Math.sign(line - placeOf(from)[axis]));

/** The cells from `first` to the edge. @param {Cell} first @param {number[]} step @param {number} size @returns {Cell[]} */
export function ray(first, step, size) {
  const next = moved(first, step, size);
  return next && next !== first ? [first, ...ray(next, step, size)] : [first];
}

/** Reads an answer's "r1c2=4", whose number is the digit's value. @param {string} text @param {View} view */
export function placement(text, view) {
  const [cell, value] = text.split("=");
  return { cell, digit: Number(value) - view.lowest + 1 };
}
