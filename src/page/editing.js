// Every change to the puzzle goes through the library, one after another.

/** @import {Edit, Ink, View} from "./types.js" */
import { byId } from "./dom.js";
import { Refusal, ask } from "./engine.js";
import { commit, now, on } from "./store.js";
import { causeOf, sentence } from "./words.js";

/** @typedef {{ink: () => Ink, gesture?: object}} Along The ink that changes with an edit, and what it is undone with. */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Waits for earlier changes, so that quick typing loses none. @template T @param {() => T | Promise<T>} change */
export function inTurn(change) {
  const done = queue.then(change);
  queue = done.catch(() => {});
  return done;
}

/** Says beside the board why something was not done. @param {unknown} error */
export function complain(error) {
  // The library leads with a clue's name in files, which the tool in hand makes needless.
  byId("problem").textContent = sentence(causeOf(error).replace(/^[\w-]+:r\d+c\d+: /, ""));
}

/**
 * Reads the text with an edit, and makes that the puzzle. It throws if the library refuses.
 * @param {(view: View) => Edit} change
 * @param {Along} [along]
 */
export const revise = (change, along) =>
  inTurn(async () => {
    // An edit that lists clues has to start from what has just been typed.
    for (let isRead = false; !isRead; ) {
      const { text, view: last } = now;
      const isBehind = last.text !== text;
      const view = await ask("view", { text, ...(isBehind ? {} : change(last)) });
      if (now.text !== text) continue;
      commit({ puzzle: { text: view.text, view }, ink: isBehind ? {} : along?.ink() }, along?.gesture);
      isRead = !isBehind || Object.keys(change(view)).length === 0;
    }
  });

/**
 * Says whether the library took the edit.
 * @param {(view: View) => Edit} change
 * @param {(error: unknown) => unknown} [refused]
 * @param {Along} [along]
 */
export const edit = (change, refused = complain, along) =>
  revise(change, along).then(
    () => true,
    (error) => {
      const isInText = error instanceof Refusal && now.text !== now.view.text;
      refused(isInText ? `the text cannot be read, so mend it or undo it first. ${causeOf(error)}` : error);
      return false;
    },
  );

/**
 * Takes out clues and adds others. A line stands for its clue, because names shift with each edit.
 * @param {(view: View) => (string | undefined)[]} gone
 * @param {string[]} added
 */
export const replaceClues = (gone, ...added) =>
  edit((view) => {
    const lines = view.clues.map((clue) => clue.line);
    const places = gone(view).map((line) => lines.indexOf(line ?? ""));
    return { constraints: [...lines.filter((_, index) => !places.includes(index)), ...added] };
  });

on(["progress", "mode"], () => byId("problem").replaceChildren());
