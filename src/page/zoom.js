// Enlarges the board inside its frame, so that the keys stay where they are.

import { squares } from "./board.js";
import { byId } from "./dom.js";
import { cursor } from "./selection.js";
import { now, on } from "./store.js";

/** The closest view still shows about this many cells across. */
const FEWEST_ACROSS = 6;
const STEPS = [1, 1.5, 2, 3, 5, 8];

let zoom = 1;

/** @param {number} next */
function zoomTo(next) {
  zoom = next;
  byId("zoom").textContent = `${zoom}×`;
  byId("board").style.setProperty("--zoom", String(zoom));
  byId("board").toggleAttribute("data-zoomed", zoom > 1);
  bringIntoView(cursor);
}

/** Scrolls the frame alone, and only if the cell is out of it. @param {string | undefined} cell */
export function bringIntoView(cell) {
  const [frame, own] = [byId("viewport"), squares.get(cell ?? "")?.getBoundingClientRect()];
  const { left, top, right, bottom } = frame.getBoundingClientRect();
  if (!own || (own.left >= left && own.right <= right && own.top >= top && own.bottom <= bottom)) return;
  frame.scrollBy((own.left + own.right - left - right) / 2, (own.top + own.bottom - top - bottom) / 2);
}

byId("zoom").onclick = () => {
  const closest = Math.max(STEPS[1], Math.max(now.view.rows, now.view.columns) / FEWEST_ACROSS);
  zoomTo(STEPS.find((step) => step > zoom && step <= closest) ?? 1);
};

on(["work"], () => zoomTo(1));
