// The list of a puzzle's clues, each of which can be changed or deleted.

/** @import {Cell, Clue} from "./types.js" */
import { tint } from "./board.js";
import { button, byId, element } from "./dom.js";
import { replaceClue } from "./editing.js";
import { redrawClue } from "./palette.js";
import { now, on } from "./store.js";
import { findInText } from "./text.js";

/** An imported puzzle can have thousands, and the text pane has them all. */
const MOST_LISTED = 300;

/**
 * Tints the cells while the pointer or the focus is on the element.
 * @template {HTMLElement} T @param {T} target @param {Cell[]} cells
 */
export function pointing(target, cells) {
  for (const type of ["pointerenter", "focusin"]) target.addEventListener(type, () => tint("pointed", cells));
  for (const type of ["pointerleave", "focusout"]) target.addEventListener(type, () => tint("pointed"));
  return target;
}

/** @param {Clue} clue */
function item(clue) {
  const named = (/** @type {HTMLElement} */ made) => Object.assign(made, { ariaLabel: `${made.textContent} ${clue.words}` });
  const change = button("Edit", () => redrawClue(clue) || findInText(clue.line.split(";")[0]));
  const remove = button("Delete", async () => {
    await replaceClue(clue.line);
    byId("clues").closest("details")?.querySelector("summary")?.focus();
  });
  const words = element("span", { title: clue.line }, clue.words.replace(/^the /, ""));
  return pointing(element("li", {}, words, named(change), named(remove)), clue.cells);
}

on(["puzzle"], () => {
  const { clues } = now.view;
  const more = clues.length > MOST_LISTED ? [element("li", { className: "quiet" }, "The text pane has the rest.")] : [];
  byId("clue-count").textContent = String(clues.length);
  byId("clues").replaceChildren(...clues.slice(0, MOST_LISTED).map(item), ...more);
});
