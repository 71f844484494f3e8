// The tools that write digits: a player's, and a setter's givens.

/** @import {Cell, Marks, Tool} from "./types.js" */
import { edit } from "./editing.js";
import { targets } from "./selection.js";
import { commit, now } from "./store.js";

const KEYS = "Arrows move, and Shift with an arrow selects. Space, or Shift with a digit, pencils.";

/**
 * What the cells hold once a digit is written, or taken back if they all have it.
 * @param {Marks} marks @param {Cell[]} cells @param {number} digit @param {boolean} keepsOthers
 * @returns {Marks}
 */
function toggled(marks, cells, digit, keepsOthers) {
  const has = cells.every((cell) => marks[cell]?.includes(digit) && (keepsOthers || marks[cell].length === 1));
  const others = (/** @type {Cell} */ cell) => (keepsOthers ? (marks[cell] ?? []) : []).filter((other) => other !== digit);
  return Object.fromEntries(cells.map((cell) => [cell, has ? others(cell) : [...others(cell), digit].sort((a, b) => a - b)]));
}

/** @param {Cell[]} cells @returns {Marks} */
export const blanks = (cells) => Object.fromEntries(cells.map((cell) => [cell, []]));

/** Changes the player's work, where no digits make a blank. @param {"digits" | "marks"} layer @param {Marks} changes */
export function write(layer, changes) {
  const merged = Object.entries({ ...now.progress[layer], ...changes }).filter(([, digits]) => digits.length > 0);
  const progress = { ...now.progress, [layer]: Object.fromEntries(merged) };
  if (JSON.stringify(progress) !== JSON.stringify(now.progress)) commit({ progress });
}

const openTargets = () => targets().filter((cell) => now.view.givens[cell]?.length !== 1);

/** @type {Tool} */
export const playing = {
  advice: `Choose a cell and type a digit. ${KEYS}`,
  enter(digit, isPencil) {
    const layer = isPencil ? "marks" : "digits";
    const cells = openTargets().filter((cell) => !(isPencil && now.progress.digits[cell]));
    write(layer, toggled(now.progress[layer], cells, digit, isPencil));
  },
  erase() {
    const cells = openTargets();
    write(cells.some((cell) => now.progress.digits[cell]) ? "digits" : "marks", blanks(cells));
  },
};

/** @type {Tool} */
export const giving = {
  advice: `Type the givens. Pencilmarks limit a cell to those digits. ${KEYS}`,
  enter(digit, isPencil) {
    const cells = targets();
    edit(({ givens }) => ({ give: toggled(givens, cells, digit, isPencil) }));
  },
  erase() {
    const cells = targets();
    edit(() => ({ give: blanks(cells) }));
  },
};
