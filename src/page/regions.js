// Paints jigsaw regions. The puzzle takes them once each has the right number of cells.

/** @import {Cell, Tool} from "./types.js" */
import { tint } from "./board.js";
import { complain, edit } from "./editing.js";
import { blanks } from "./ink.js";
import { advise, chosen, targets, use } from "./selection.js";
import { commit, now } from "./store.js";
import { counted } from "./words.js";

/** Whether some painting is not in force yet. */
export const isPainting = () => now.ink.painting?.length === now.view.cells.length;

/** By cell, row by row. */
const painted = () => (isPainting() ? now.ink.painting : now.view.regions);

/** @param {number[]} regions */
function faultsOf(regions) {
  const regionCount = Math.max(...now.view.regions);
  const each = Math.ceil(regions.length / regionCount);
  const faults = Array.from({ length: regionCount }, (_, index) => {
    const count = regions.filter((other) => other === index + 1).length;
    return count === each ? [] : [`region ${now.view.symbols[index] ?? index + 1} has ${counted(count, "cell")}`];
  }).flat();
  return faults.length > 0 ? `Not in force yet: ${faults.join(", ")}. Each needs ${each}.` : "";
}

/** @param {Cell[]} cells @param {number} region */
function paint(cells, region) {
  const regions = painted().map((old, index) => (cells.includes(now.view.cells[index]) ? region : old));
  if (String(regions) === String(painted())) return;
  commit({ ink: { painting: regions } }, regions);
  // The painting may have gone on by the time that the library has answered.
  const ink = () => (now.ink.painting === regions ? blanks(["painting"]) : {});
  if (!faultsOf(regions)) edit(() => ({ regions }), complain, { ink, gesture: regions });
}

/** @type {Tool} */
const painting = {
  advice:
    "Drag from a region over the cells that are to join it, or type a region's number. Regions count in reading order. Erase brings back the boxes.",
  isDrawing: true,
  picked(wasDrag) {
    if (wasDrag) paint(chosen, painted()[now.view.cells.indexOf(chosen[0])]);
  },
  enter: (region) => paint(targets(), region),
  erase: () => edit(() => ({ regions: [] }), complain, { ink: () => blanks(["painting"]) }),
  follow() {
    tint("tool", now.view.cells, painted());
    advise(faultsOf(painted()) || painting.advice);
  },
  leave: () => tint("tool"),
};

export function paintRegions() {
  use(painting);
  painting.follow?.();
}
