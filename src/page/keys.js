// The keyboard, and the keypad that stands in for it.

import { grid } from "./board.js";
import { ray } from "./cells.js";
import { button, byId, isInField, typed } from "./dom.js";
import { inTurn } from "./editing.js";
import { choose, chosen, cursor, extend, toggle, tool } from "./selection.js";
import { canRedo, canUndo, now, on, redo, size, undo } from "./store.js";

/** @type {Record<string, number[] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const WIDEST_KEYPAD = 9;

const pencil = byId("pencil");
const isPencilOn = () => pencil.ariaPressed === "true";
const togglePencil = () => (pencil.ariaPressed = String(!isPencilOn()));

/** @param {number[]} step @param {boolean} selects */
function move(step, selects) {
  const next = ray(cursor, step, now.view).at(1);
  if (!next) return;
  if (!selects) return choose(tool.gathers ? chosen : [next], next);
  if (!chosen.includes(cursor)) extend(cursor);
  extend(next);
}

/** The digit of a key, or 0. Letters stand for 10 and up where the symbols are numbers. @param {string} key */
function digitOf(key) {
  const { symbols } = now.view;
  const spellings = [key, key.toUpperCase(), key.toLowerCase(), String(parseInt(key, 36))];
  return key.length === 1 ? (spellings.map((text) => symbols.indexOf(text) + 1).find(Boolean) ?? 0) : 0;
}

/** Says whether the key is used up. @param {KeyboardEvent} event */
function press({ key, code, shiftKey }) {
  const step = STEPS[key];
  // Some keyboards need Shift to type a digit at all.
  const isShifted = shiftKey && !/\d/.test(key);
  const digit = digitOf(isShifted && code.startsWith("Digit") ? code.slice(-1) : key);
  if (step) move(step, shiftKey);
  else if (tool.enter && digit) tool.enter(digit, isPencilOn() !== isShifted);
  else if (["Backspace", "Delete"].includes(key) || (tool.enter && key === "0")) tool.erase();
  else if (key === " " && tool.gathers) {
    toggle(cursor);
    tool.picked?.(false);
  } else if (key === " ") togglePencil();
  else {
    if (key === "Escape") choose([]);
    tool.typed?.(key);
    // A digit goes on to the field that the tool has just focused.
    return ["Enter", "/"].includes(key);
  }
  return true;
}

grid.onkeydown = (event) => {
  if (!(event.ctrlKey || event.metaKey || event.altKey) && press(event)) event.preventDefault();
};

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInField(event)) return;
  event.preventDefault();
  inTurn(key === "y" || event.shiftKey ? redo : undo);
});

pencil.onclick = togglePencil;
byId("erase").onclick = () => tool.erase();
byId("undo").onclick = () => inTurn(undo);
byId("redo").onclick = () => inTurn(redo);

// A click on these leaves the keyboard with the board.
for (const id of ["keypad", "pencil", "erase", "undo", "redo", "hint", "check", "restart"]) {
  byId(id).onmousedown = (event) => event.preventDefault();
}

on(["puzzle"], () => {
  const [keypad, { symbols }] = [byId("keypad"), now.view];
  if (keypad.textContent === symbols.join("")) return;
  keypad.style.setProperty("--across", String(Math.ceil(size() / Math.ceil(size() / WIDEST_KEYPAD))));
  keypad.replaceChildren(...symbols.map((symbol, index) => button(symbol, () => tool.enter?.(index + 1, isPencilOn()))));
});

on(["progress"], () => {
  typed("undo", HTMLButtonElement).disabled = !canUndo();
  typed("redo", HTMLButtonElement).disabled = !canRedo();
});
