// The puzzle, the player's progress and the mode, with undo and redo.

/** @import {Progress, View} from "./types.js" */

/** @typedef {{view: View, progress: Progress}} Snapshot */
/** @typedef {"puzzle" | "progress" | "mode"} Change A new puzzle is also a change of progress. */

const MOST_UNDONE = 500;

const changes = new EventTarget();
/** @type {Snapshot[]} */
const past = [];
/** @type {Snapshot[]} */
const future = [];

/** Set before any listener is called. @type {Snapshot} */
export let now;
/** @type {"play" | "set"} */
export let mode = "play";

/** @param {Change[]} kinds @param {() => unknown} listener */
export function on(kinds, listener) {
  for (const kind of kinds) changes.addEventListener(kind, listener);
}

/** The puzzle as the input of a question. */
export const input = () => JSON.stringify(now.view.fields);
export const size = () => now.view.symbols.length;
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** @param {Snapshot} next */
function become(next) {
  const isNewPuzzle = next.view !== now?.view;
  now = next;
  if (isNewPuzzle) changes.dispatchEvent(new Event("puzzle"));
  changes.dispatchEvent(new Event("progress"));
}

/** @param {Partial<Snapshot>} change */
export function commit(change) {
  if (now) past.push(now);
  if (past.length > MOST_UNDONE) past.shift();
  future.length = 0;
  become({ ...now, ...change });
}

/** @param {Snapshot[]} from @param {Snapshot[]} to */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(now);
  become(next);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** @param {typeof mode} next */
export function setMode(next) {
  mode = next;
  changes.dispatchEvent(new Event("mode"));
}
