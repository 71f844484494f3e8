// The tool in hand, the cursor, and the cells that are chosen, in order.

/** @import {Cell, Tool} from "./types.js" */
import { grid, squares } from "./board.js";
import { byId } from "./dom.js";
import { now, on } from "./store.js";

/** @type {Tool} */
export let tool = { advice: "", erase() {} };
/** @type {Cell} */
export let cursor = "r1c1";
/** @type {Cell[]} */
export let chosen = [];

/** @param {Cell[]} cells @param {Cell} [at] */
export function choose(cells, at = cursor) {
  [chosen, cursor] = [cells, at];
  grid.setAttribute("aria-activedescendant", cursor);
  for (const [cell, square] of squares) {
    const place = chosen.indexOf(cell);
    square.ariaSelected = String(place >= 0);
    square.classList.toggle("cursor", cell === cursor);
    if (place >= 0 && tool.gathers === "line") square.dataset.label = String(place + 1);
    else delete square.dataset.label;
  }
}

/** Goes on to a cell. A line can be drawn back, and can close on its first cell. @param {Cell} cell */
export function extend(cell) {
  const isLine = tool.gathers === "line";
  if (isLine && cell === chosen.at(-2)) return choose(chosen.slice(0, -1), cell);
  const closes = isLine && cell === chosen[0] && cell !== chosen.at(-1);
  choose(chosen.includes(cell) && !closes ? chosen : [...chosen, cell], cell);
}

/** @param {Cell} cell */
export function toggle(cell) {
  choose(chosen.includes(cell) ? chosen.filter((other) => other !== cell) : [...chosen, cell], cell);
}

/** The cells that a digit goes into. */
export const targets = () => (chosen.length > 0 ? chosen : [cursor]);

/** @param {string} advice */
export function advise(advice) {
  byId("advice").textContent = advice;
}

/** @param {Tool} next */
export function use(next, { keepsChoice = false } = {}) {
  if (next !== tool) tool.leave?.();
  const wasGathered = Boolean(tool.gathers);
  tool = next;
  byId("pad").dataset.shows = tool.pad ?? "keypad";
  grid.toggleAttribute("data-draws", Boolean(tool.gathers || tool.stroke || tool.isDrawing));
  advise(tool.advice);
  choose(keepsChoice && !wasGathered ? chosen : []);
}

on(["work"], () => (chosen = []));

on(["puzzle"], () => {
  choose(
    chosen.filter((cell) => squares.has(cell)),
    squares.has(cursor) ? cursor : now.view.cells[0],
  );
});
on(["progress"], () => tool.follow?.());
