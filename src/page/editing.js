// Every change to the puzzle goes through the library, one after another.

/** @import {Edit, View} from "./types.js" */
import { byId } from "./dom.js";
import { ask } from "./engine.js";
import { progressOn } from "./keeping.js";
import { commit, input, now, on } from "./store.js";
import { causeOf, sentence } from "./words.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Waits for earlier changes, so that quick typing loses none. @template T @param {() => T | Promise<T>} change */
export function inTurn(change) {
  const done = queue.then(change);
  queue = done.catch(() => {});
  return done;
}

/** Says under the board why something was not done. @param {unknown} error */
export function complain(error) {
  // The library leads with a clue's name in files, which the tool in hand makes needless.
  byId("problem").textContent = sentence(causeOf(error).replace(/^[\w-]+:r\d+c\d+: /, ""));
}

/**
 * Makes a puzzle the current one. It throws if the library cannot read it.
 * @param {() => object} request
 * @param {(view: View) => void} [before] Sees the puzzle before the page does.
 */
export const load = (request, before) =>
  inTurn(async () => {
    const view = await ask("view", request());
    before?.(view);
    commit({ view, progress: progressOn(view) });
    return view;
  });

/**
 * Says whether the library took the edit.
 * @param {(view: View) => Edit} change
 * @param {(error: unknown) => unknown} [refused]
 */
export const edit = (change, refused = complain) =>
  load(() => ({ input: input(), ...change(now.view) })).then(
    () => true,
    (error) => (refused(error), false),
  );

/**
 * Takes out a clue and adds others. A line stands for its clue, because names shift with each edit.
 * @param {string | undefined} line
 * @param {string[]} added
 */
export const replaceClue = (line, ...added) =>
  edit(({ clues }) => {
    const lines = clues.map((clue) => clue.line);
    return { constraints: [...lines.filter((_, index) => index !== lines.indexOf(line ?? "")), ...added] };
  });

on(["progress", "mode"], () => byId("problem").replaceChildren());
