// The list of a puzzle's clues, each of which can be changed or deleted.

/** @import {Cell, Clue} from "./types.js" */
import { tint } from "./board.js";
import { button, byId, element } from "./dom.js";
import { edit, replaceClues } from "./editing.js";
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

/** @param {string} words @param {Cell[]} cells @param {Record<string, () => unknown>} actions */
function item(words, cells, actions) {
  const buttons = Object.entries(actions).map(([label, act]) => Object.assign(button(label, act), { ariaLabel: `${label} ${words}` }));
  return pointing(element("li", {}, element("span", {}, words.replace(/^the /, "")), ...buttons), cells);
}

/** The button that had the focus is gone. */
const refocus = () => byId("clues").closest("details")?.querySelector("summary")?.focus({ preventScroll: true });

/** @param {Clue} clue */
const clueItem = (clue) =>
  item(clue.words, clue.cells, {
    Edit: () => redrawClue(clue) || findInText(clue.line.split(/[; ]/)[0]),
    Delete: () => replaceClues(() => [clue.line]).then(refocus),
  });

/** @param {[Cell, number[]]} limit */
const limitItem = ([cell, digits]) =>
  item(`the limit of ${cell} to ${digits.map((digit) => now.view.symbols[digit - 1]).join(" ")}`, [cell], {
    Delete: () => edit(() => ({ give: { [cell]: [] } })).then(refocus),
  });

on(["puzzle"], () => {
  const { clues } = now.view;
  const limits = Object.entries(now.view.givens).filter(([, digits]) => digits.length > 1);
  const count = clues.length + limits.length;
  const items = [...clues.slice(0, MOST_LISTED).map(clueItem), ...limits.slice(0, MOST_LISTED).map(limitItem)];
  const more = items.length < count ? [element("li", { className: "quiet" }, "The text pane has the rest.")] : [];
  byId("clue-count").textContent = String(count);
  byId("clues").replaceChildren(...items, ...more);
});
