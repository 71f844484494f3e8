// What outlasts a reload: the puzzle in the address, and the progress in the browser's storage.

/** @import {Progress, View} from "./types.js" */
import { mode, now, on } from "./store.js";

export const CREDITS = ["title", "author", "ruleset"];

/** A puzzle is the same whatever these say. */
const EXTRAS = [...CREDITS, "ignored", "as-read", "solution", "drawings", "meanings"];
const PREFIX = "sudoku-sat:";

/** @param {[string, string][]} fields */
const keyFor = (fields) => `${PREFIX}${new URLSearchParams(fields.filter(([name]) => !EXTRAS.includes(name)))}`;

/** @param {View} view */
const keyOf = (view) => keyFor(Object.entries(view.fields));

/** Version 1 also had `ignored` in its keys. */
function migrate() {
  for (const old of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
    const key = keyFor([...new URLSearchParams(old.slice(PREFIX.length))]);
    if (localStorage.getItem(key) !== null) continue;
    localStorage.setItem(key, localStorage.getItem(old) ?? "");
    localStorage.removeItem(old);
  }
}

/**
 * A browser may refuse storage, and the page still works without it.
 * @template T @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

ifAllowed(migrate);

/** @param {Progress} progress */
const isBegun = ({ digits, marks }) => Object.keys({ ...digits, ...marks }).length > 0;

/** A game that came with the puzzle, or else what was last played on it here. @param {View} view @returns {Progress} */
export const progressOn = (view) =>
  (!isBegun(view.saved) && ifAllowed(() => JSON.parse(localStorage.getItem(keyOf(view)) ?? "null"))) || view.saved;

export const lastMode = () => (ifAllowed(() => sessionStorage.getItem("mode")) === "set" ? "set" : "play");

/** The puzzle of the address as an input, if it has one. */
export const addressed = () =>
  location.hash.length > 1 ? JSON.stringify(Object.fromEntries(new URLSearchParams(location.hash.slice(1)))) : undefined;

on(["puzzle"], () => history.replaceState(null, "", `#${new URLSearchParams(now.view.fields)}`));
on(["mode"], () => ifAllowed(() => sessionStorage.setItem("mode", mode)));
/** @type {View | undefined} */
let shown;
on(["progress"], () => {
  // Merely coming back to a puzzle writes nothing, because another tab may have played on it.
  const isPlayed = now.view === shown || (now.progress === now.view.saved && isBegun(now.progress));
  shown = now.view;
  if (!isPlayed) return;
  ifAllowed(() => {
    if (isBegun(now.progress)) localStorage.setItem(keyOf(now.view), JSON.stringify(now.progress));
    else localStorage.removeItem(keyOf(now.view));
  });
});
