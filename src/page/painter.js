// Draws over the library's picture, in its units.

/** @import {Cell, Marks, Role, View} from "./types.js" */
import { placeOf } from "./cells.js";
import { SHADED, TOGETHER } from "./ink.js";

/** The side of a cell in the library's pictures. */
export const CELL = 48;
export const COLOURS = ["#8c8c8c", "#e6452f", "#f59a23", "#f2da2e", "#4dbb4a", "#2cc4c4", "#3d7ff0", "#9a5ce0", "#f272b6"];

/** Where corner marks go, from the middle of their cell. The first is kept free beside a cage's sum. */
const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1], [0, -1], [0, 1], [-0.5, -1], [0.5, -1], [-0.5, 1], [0.5, 1]];
const CORNER_REACH = 14.5;
const MARK_SIZE = 13;
/** The width that a row of marks may take, and a character's share of its height. */
const [MARKS_WIDTH, CHARACTER] = [39, 0.6];

/** @param {string} id */
export const layerById = (id) => /** @type {SVGElement} */ (document.querySelector(`#${id}`));

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** @param {Cell} cell */
const middleOf = (cell) => placeOf(cell).reverse().map((line) => (line - 0.5) * CELL);

/** @param {number[]} point @param {number} size @param {string} text */
const label = ([x, y], size, text, name = "") => shape("text", { x, y: y + size * 0.36, "font-size": size, class: name }, text);

/** @param {number[]} point @param {number} width @param {number} height @param {string} name */
const box = ([x, y], width, height, name) => shape("rect", { x: x - width / 2, y: y - height / 2, width, height, class: name });

/** @param {Cell} cell @param {string} name */
export const square = (cell, name) => box(middleOf(cell), CELL, CELL, name);

/** @param {Cell} cell @param {string} symbol */
export const digit = (cell, symbol, name = "") => label(middleOf(cell), symbol.length > 1 ? 21 : 28, symbol, name);

/** A stripe for each colour. @param {Cell} cell @param {number[]} numbers */
export function colours(cell, numbers) {
  const [[x, y], width] = [middleOf(cell), CELL / numbers.length];
  return numbers.map((number, index) => {
    const stripe = box([x - CELL / 2 + (index + 0.5) * width, y], width, CELL, "colour");
    stripe.setAttribute("fill", COLOURS[(number - 1) % COLOURS.length]);
    return stripe;
  });
}

/** @param {Cell} cell @param {number} value */
export function shade(cell, value, name = "") {
  const [cx, cy] = middleOf(cell);
  return value === SHADED ? square(cell, `shade ${name}`) : shape("circle", { cx, cy, r: CELL * 0.44, class: `white ${name}` });
}

/** A border or a line between two cells that touch. Of others, nothing shows. @param {Cell[]} cells @param {number} value */
export function pair(cells, value, name = "") {
  const [[x, y], [toX, toY]] = cells.map(middleOf);
  const [across, down] = [toX - x, toY - y];
  if (Math.max(Math.abs(across), Math.abs(down)) > CELL || (value !== TOGETHER && across && down)) return [];
  // A line stops short of the digits, and a border is that line turned a quarter.
  const [dx, dy] = value === TOGETHER ? [across / 5, down / 5] : [down / 2, across / 2];
  const [midX, midY] = [x + across / 2, y + down / 2];
  return [shape("line", { x1: midX - dx, y1: midY - dy, x2: midX + dx, y2: midY + dy, class: `${value === TOGETHER ? "join" : "border"} ${name}` })];
}

/**
 * Marks in the middle of a cell, in as many rows as makes them largest.
 * @param {Cell} cell @param {{symbol: string, role?: Role, isClash?: boolean}[]} marks
 */
export function centre(cell, marks) {
  const letters = Math.max(...marks.map(({ symbol }) => symbol.length + (symbol.length > 1 ? 0.4 : 0)));
  const sizeIn = (/** @type {number} */ rows) => Math.min(MARK_SIZE, MARKS_WIDTH / (Math.ceil(marks.length / rows) * letters * CHARACTER), 36 / rows);
  const rows = [1, 2, 3, 4, 5, 6].reduce((best, own) => (sizeIn(own) > sizeIn(best) ? own : best));
  const [[x, y], size, perRow] = [middleOf(cell), sizeIn(rows), Math.ceil(marks.length / rows)];
  const pitch = size * letters * CHARACTER;
  return marks.flatMap(({ symbol, role, isClash }, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, marks.length - row * perRow);
    const at = [x + ((index % perRow) - (inRow - 1) / 2) * pitch, y + (row - (rows - 1) / 2) * size];
    const slash = { x1: at[0] - pitch / 2, y1: at[1] + size / 2, x2: at[0] + pitch / 2, y2: at[1] - size / 2, class: "removed" };
    const text = label(at, size, symbol, role ? "told" : isClash ? "clash" : "");
    return [...(role ? [box(at, pitch, size, role)] : []), text, ...(role === "removed" ? [shape("line", slash)] : [])];
  });
}

/** @param {Cell} cell @param {{symbol: string, isClash?: boolean}[]} marks @param {boolean} hasSum */
export function corner(cell, marks, hasSum) {
  const [[x, y], places] = [middleOf(cell), CORNERS.slice(hasSum ? 1 : 0)];
  return marks.slice(0, places.length).map(({ symbol, isClash }, index) => {
    const [right, down] = places[index];
    return label([x + right * CORNER_REACH, y + down * CORNER_REACH], 12.5, symbol, isClash ? "clash" : "");
  });
}

/** Small text along the foot of a cell. @param {Cell} cell @param {string} text */
export function footnote(cell, text) {
  const [x, y] = middleOf(cell);
  return label([x, y + 16], Math.min(11, 42 / (text.length * CHARACTER)), text);
}

/** The digits to which the setter limits a cell. @param {View | undefined} view */
export function drawSetters(view) {
  /** @type {Marks} */
  const givens = view?.givens ?? {};
  const spelled = (/** @type {number[]} */ digits) => digits.map((own) => view?.symbols[own - 1]).join(view?.symbols.at(-1)?.length === 1 ? "" : ",");
  const limited = Object.entries(givens).filter(([, digits]) => digits.length > 1);
  layerById("setters").replaceChildren(...limited.map(([cell, digits]) => footnote(cell, spelled(digits))));
}

/** @param {View} view @param {number} edge Where they stand, above and left of the grid. */
export function drawLabels({ rows, columns }, edge) {
  const numbers = (/** @type {number} */ count) => Array.from({ length: count }, (_, index) => index + 1);
  layerById("labels").replaceChildren(
    ...numbers(rows).map((row) => label([edge, (row - 0.5) * CELL], 12, String(row))),
    ...numbers(columns).map((column) => label([(column - 0.5) * CELL, edge], 12, String(column))),
  );
}
