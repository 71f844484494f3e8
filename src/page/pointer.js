// Taps and drags on the board, by mouse, pen or finger.

/** @import {Cell} from "./types.js" */
import { grid, squares } from "./board.js";
import { cellAt } from "./cells.js";
import { choose, chosen, cursor, extend, toggle, tool } from "./selection.js";
import { now } from "./store.js";

/** A drag enters a cell only this near its middle, so that it can pass a corner diagonally. */
const REACH = 0.42;

/** @type {{first: Cell, wasChosen: boolean, isDrag: boolean, x: number, y: number} | undefined} */
let stroke;

/** In cells from the top left corner. @param {PointerEvent} event */
function position(event) {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * now.view.columns, y: ((event.clientY - top) / height) * now.view.rows };
}

/** @param {number} x @param {number} y */
function cellUnder(x, y) {
  const place = cellAt(Math.floor(y) + 1, Math.floor(x) + 1);
  return squares.has(place) ? place : undefined;
}

grid.onpointerdown = (event) => {
  const { x, y } = position(event);
  const first = cellUnder(x, y);
  if (event.button !== 0 || !event.isPrimary || !first) return;
  grid.setPointerCapture(event.pointerId);
  tool.touched?.();
  const adds = Boolean(tool.gathers) || event.shiftKey || event.ctrlKey || event.metaKey;
  stroke = { first, wasChosen: adds && chosen.includes(first), isDrag: false, x, y };
  choose(stroke.wasChosen ? chosen : [...(adds ? chosen : []), first], first);
};

grid.onpointermove = (event) => {
  if (!stroke || !event.isPrimary) return;
  const to = position(event);
  // A quick hand skips cells between two events.
  const samples = Math.ceil(Math.hypot(to.x - stroke.x, to.y - stroke.y) * 4);
  for (let sample = 1; sample <= samples; sample++) {
    const x = stroke.x + ((to.x - stroke.x) * sample) / samples;
    const y = stroke.y + ((to.y - stroke.y) * sample) / samples;
    const cell = cellUnder(x, y);
    if (cell && cell !== cursor && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH) {
      stroke.isDrag = true;
      extend(cell);
    }
  }
  Object.assign(stroke, to);
};

grid.onpointerup = (event) => {
  if (!stroke || !event.isPrimary) return;
  const { first, wasChosen, isDrag } = stroke;
  stroke = undefined;
  if (wasChosen && !isDrag) toggle(first);
  tool.picked?.(isDrag);
};

grid.onpointercancel = () => (stroke = undefined);
