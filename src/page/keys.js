// The keyboard, and the keypad that stands in for it.

/** @import {Way} from "./types.js" */
import { grid } from "./board.js";
import { ray } from "./cells.js";
import { button, byId, isInField, typed } from "./dom.js";
import { inTurn } from "./editing.js";
import { COLOURS } from "./painter.js";
import { choose, chosen, cursor, extend, toggle, tool } from "./selection.js";
import { canRedo, canUndo, now, on, redo, size, undo } from "./store.js";
import { bringIntoView } from "./zoom.js";

/** @type {Record<string, number[] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const WIDEST_KEYPAD = 9;

/** @param {number[]} step @param {boolean} selects */
function move(step, selects) {
  if (selects && tool.reach) return tool.reach(step);
  const next = ray(cursor, step, now.view).at(1);
  if (!next) return;
  bringIntoView(next);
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
function press({ key, code, shiftKey, ctrlKey, metaKey }) {
  const [step, hasControl] = [STEPS[key], ctrlKey || metaKey];
  // Some keyboards need Shift to type a digit at all.
  const isShifted = shiftKey && (hasControl || !/\d/.test(key));
  const digit = digitOf((isShifted || hasControl) && /^(Digit|Numpad)\d/.test(code) ? code.slice(-1) : key);
  /** @type {Way | undefined} */
  const held = hasControl ? (isShifted ? "colour" : "centre") : isShifted ? "corner" : undefined;
  // Ctrl with a letter belongs to the browser, whatever digit the letter is.
  if (hasControl && key === "a") choose(tool.gathers ? chosen : now.view.cells);
  else if (hasControl && !step && !(digit && /\d$/.test(code))) return false;
  else if (step) move(step, shiftKey || hasControl);
  else if (tool.enter && digit) tool.enter(digit, held);
  else if (["Backspace", "Delete"].includes(key) || (tool.enter && key === "0")) tool.erase();
  else if (key === " " && tool.gathers) {
    toggle(cursor);
    tool.picked?.(false);
  } else {
    if (key === "Escape") choose([]);
    tool.typed?.(key);
    // A digit goes on to the field that the tool has just focused.
    return ["Enter", "/", " "].includes(key);
  }
  return true;
}

grid.onkeydown = (event) => {
  if (!event.altKey && press(event)) event.preventDefault();
};

const takeBack = () => tool.undo?.() || inTurn(undo);

document.addEventListener("keydown", (event) => {
  const [key, isOwnField] = [event.key?.toLowerCase(), ["text", "numbers"].some((id) => event.target === byId(id))];
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || (isInField(event) && !isOwnField)) return;
  if (document.querySelector("dialog[open], [data-damaged]")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) inTurn(redo);
  else takeBack();
});

byId("erase").onclick = () => tool.erase();
byId("undo").onclick = takeBack;
byId("redo").onclick = () => inTurn(redo);

// A click on these leaves the keyboard with the board.
for (const id of ["keypad", "nibs", "ways", "pencil", "actions", "fill", "zoom"]) {
  byId(id).onmousedown = (event) => (event.preventDefault(), grid.focus({ preventScroll: true }));
}

on(["puzzle"], () => {
  const [keypad, { symbols }] = [byId("keypad"), now.view];
  if (keypad.textContent === symbols.join("")) return;
  keypad.style.setProperty("--across", String(Math.ceil(size() / Math.ceil(size() / WIDEST_KEYPAD))));
  const keys = symbols.map((symbol, index) => button(symbol, () => tool.enter?.(index + 1)));
  keys.forEach((key, index) => key.style.setProperty("--colour", COLOURS[index % COLOURS.length]));
  keypad.replaceChildren(...keys);
});

on(["progress", "mode"], () => {
  typed("undo", HTMLButtonElement).disabled = !canUndo();
  typed("redo", HTMLButtonElement).disabled = !canRedo();
});
