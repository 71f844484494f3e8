// Paints jigsaw regions. The puzzle takes them once each has the right number of cells.

/** @import {Cell, Tool} from "./types.js" */
import { tint } from "./board.js";
import { edit } from "./editing.js";
import { advise, chosen, targets, use } from "./selection.js";
import { now } from "./store.js";
import { counted } from "./words.js";

/** By cell, row by row. @type {number[]} */
let painted = [];
let paintedOver = "";

/** @param {Cell[]} cells @param {number} region */
function paint(cells, region) {
  const all = now.view.cells;
  painted = painted.map((old, index) => (cells.includes(all[index]) ? region : old));
  tint("tool", all, painted);
  const regionCount = Math.max(...now.view.regions);
  const each = Math.ceil(all.length / regionCount);
  const faults = Array.from({ length: regionCount }, (_, index) => {
    const count = painted.filter((other) => other === index + 1).length;
    return count === each ? [] : [`region ${now.view.symbols[index] ?? index + 1} has ${counted(count, "cell")}`];
  }).flat();
  advise(faults.length > 0 ? `Not in force yet: ${faults.join(", ")}. Each needs ${each}.` : painting.advice);
  const regions = painted;
  if (faults.length > 0 || String(regions) === String(now.view.regions)) return;
  // The library numbers regions in its own order, so the painting is over even if they come back unchanged.
  paintedOver = "";
  edit(() => ({ regions }));
}

/** @type {Tool} */
const painting = {
  advice:
    "Drag from a region over the cells that are to join it, or type a region's number. Regions count in reading order. Erase brings back the boxes.",
  picked(wasDrag) {
    if (wasDrag) paint(chosen, painted[now.view.cells.indexOf(chosen[0])]);
  },
  enter: (region) => paint(targets(), region),
  erase() {
    painted = [];
    edit(() => ({ regions: [] }));
  },
  follow: resume,
  leave: () => tint("tool"),
};

/** Unfinished painting lasts until the puzzle's own regions change. */
function resume() {
  if (painted.length === 0 || String(now.view.regions) !== paintedOver) painted = now.view.regions;
  paintedOver = String(now.view.regions);
  paint([], 0);
}

export function paintRegions() {
  use(painting);
  resume();
}
