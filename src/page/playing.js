// What a player's keys write: digits, corner marks, centre marks and colours.

/** @import {Tool, Way} from "./types.js" */
import { button, byId, confirmed } from "./dom.js";
import { candidatesOf, digitIn, entering, isGiven, visible } from "./game.js";
import { blanks, inked, layerOf, played, toggled } from "./ink.js";
import { pen } from "./pen.js";
import { targets, use } from "./selection.js";
import { keep } from "./storage.js";
import { commit, mode, now, on } from "./store.js";
import { capitalised } from "./words.js";

/** In the order of their buttons, and of their keys along the keyboard's bottom row. */
const [WAYS, KEYS] = [/** @type {const} */ (["digit", "corner", "centre", "colour", "pen"]), "zxcvb"];

const ADVICE = {
  digit: "Choose cells and type a digit.",
  corner: "Corner marks say where in its box a digit can go.",
  centre: "Centre marks say which digits a cell can hold.",
  colour: "Colours are your own notes, and a cell can have several.",
};
const SHORTCUTS = matchMedia("(pointer: coarse)").matches ? "" : " Hold Shift for a corner mark, Ctrl for a centre mark, and both for a colour. Space goes to the next way of writing.";

/** @type {typeof WAYS[number]} */
let way = "digit";

/** @type {NonNullable<Tool["enter"]>} */
function enter(digit, held) {
  const layer = held ?? (way === "pen" ? "digit" : way);
  const cells = targets().filter((cell) => layer === "colour" || (layer === "digit" ? !isGiven(cell) : !digitIn(cell)));
  const marks = toggled(layerOf(now.ink, layer), cells, digit, layer !== "digit");
  commit({ ink: layer === "digit" ? entering(marks) : inked(layer, marks) });
}

/** Takes the layer in use if the cells show any of it, and else the topmost that they do. */
function erase() {
  /** @type {Way[]} */
  const layers = [way === "pen" ? "digit" : way, "digit", "centre", "corner", "colour"];
  const cells = new Set(targets());
  const layer = layers.find((own) => Object.keys(visible(own)).some((cell) => cells.has(cell)));
  if (layer) commit({ ink: layer === "digit" ? entering(blanks(targets())) : inked(layer, blanks(targets())) });
}

/** @param {string} key */
function typed(key) {
  const next = key === " " ? WAYS[(WAYS.indexOf(way) + 1) % WAYS.length] : key.length === 1 && WAYS[KEYS.indexOf(key.toLowerCase())];
  if (next) takeUp(next);
}

/** @param {typeof way} next */
function takeUp(next) {
  way = next;
  buttons.forEach((own, index) => (own.ariaPressed = String(WAYS[index] === way)));
  byId("pad").dataset.way = way;
  const own = way === "pen" ? pen : { advice: ADVICE[way] + SHORTCUTS, erase };
  use({ enter, ...own, typed: (key) => (typed(key), way === "pen" && pen.typed?.(key)) }, { keepsChoice: true });
}

const buttons = WAYS.map((own) => button(capitalised(own), () => takeUp(own)));
byId("ways").append(...buttons);

byId("fill").onclick = () => {
  const open = now.view.cells.filter((cell) => !digitIn(cell));
  const marks = visible("centre");
  // What the player has ruled out stays out.
  const left = (/** @type {string} */ cell) => candidatesOf(cell).filter((digit) => marks[cell]?.includes(digit) ?? true);
  commit({ ink: inked("centre", Object.fromEntries(open.map((cell) => [cell, left(cell)]).filter(([, own]) => own.length > 0))) });
};

byId("restart").onclick = async () => {
  if (!(await confirmed("Clear all that you have written on this puzzle? Undo brings it back.", "Clear it"))) return;
  keep(now.id, "seconds", 0);
  commit({ ink: blanks(played(now.ink)) });
};

on(["mode"], () => (mode === "play" ? takeUp(way) : delete byId("pad").dataset.way));
