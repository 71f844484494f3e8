// The setter's tool for givens, and for pencilmarks that limit a cell.

/** @import {Tool} from "./types.js" */
import { byId } from "./dom.js";
import { edit } from "./editing.js";
import { blanks, toggled } from "./ink.js";
import { targets } from "./selection.js";

const pencil = byId("pencil");
const isPencilOn = () => pencil.ariaPressed === "true";
const togglePencil = () => (pencil.ariaPressed = String(!isPencilOn()));
pencil.onclick = togglePencil;

/** @type {Tool} */
export const giving = {
  advice: "Type the givens. Pencil, or Shift with a digit, limits a cell to some digits, which stand in black at its foot.",
  enter(digit, held) {
    const [cells, isPencil] = [targets(), isPencilOn() !== Boolean(held)];
    edit(({ givens }) => ({ give: toggled(givens, cells, digit, isPencil) }));
  },
  typed: (key) => key === " " && togglePencil(),
  erase() {
    const cells = targets();
    edit(() => ({ give: blanks(cells) }));
  },
};
