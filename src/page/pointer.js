// Taps and drags on the board, by mouse, pen or finger.

/** @import {Cell, Tool} from "./types.js" */
import { grid, squares } from "./board.js";
import { REACH, placeAt } from "./cells.js";
import { choose, chosen, cursor, extend, toggle, tool } from "./selection.js";
import { now } from "./store.js";

/** What follows the pointer. @type {ReturnType<NonNullable<Tool["stroke"]>> | undefined} */
let stroke;
let last = { x: 0, y: 0 };

/** In cells from the top left corner. @param {PointerEvent} event */
function position(event) {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * now.view.columns, y: ((event.clientY - top) / height) * now.view.rows };
}

/** @param {number} x @param {number} y */
function cellUnder(x, y) {
  const place = placeAt(x, y);
  return squares.has(place) ? place : undefined;
}

/** A stroke that chooses cells. @param {Cell} first @param {boolean} adds */
function choosing(first, adds) {
  tool.touched?.();
  const wasChosen = adds && chosen.includes(first);
  let isDrag = false;
  choose(wasChosen ? chosen : [...(adds ? chosen : []), first], first);
  return {
    /** @param {number} x @param {number} y */
    move(x, y) {
      const cell = cellUnder(x, y);
      if (!cell || cell === cursor || Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) >= REACH) return;
      if (!isDrag && tool.redraws?.()) choose([first], first);
      isDrag = true;
      extend(cell);
    },
    end() {
      if (wasChosen && !isDrag) toggle(first);
      tool.picked?.(isDrag);
    },
  };
}

grid.onpointerdown = (event) => {
  const { x, y } = (last = position(event));
  const first = cellUnder(x, y);
  stroke = undefined;
  if (event.button !== 0 || !event.isPrimary || !first) return;
  grid.setPointerCapture(event.pointerId);
  stroke = tool.stroke?.(x, y) ?? choosing(first, Boolean(tool.gathers) || event.shiftKey || event.ctrlKey || event.metaKey);
};

grid.onpointermove = (event) => {
  if (!stroke || !event.isPrimary) return;
  const to = position(event);
  // A quick hand skips cells between two events.
  const samples = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) * 4);
  for (let sample = 1; sample <= samples; sample++) {
    stroke.move(last.x + ((to.x - last.x) * sample) / samples, last.y + ((to.y - last.y) * sample) / samples);
  }
  last = to;
};

grid.onpointerup = (event) => {
  if (event.isPrimary) stroke?.end();
  stroke = undefined;
};

grid.onpointercancel = () => (stroke = undefined);
