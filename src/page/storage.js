// What the browser keeps. Each mark of each puzzle is an item of its own, so that no tab ever
// writes over what another has written.

/** @import {Draft, Ink, Kept, Visit} from "./types.js" */
import { byId } from "./dom.js";

/** @typedef {{puzzle: Kept, visit: Visit, seconds: number, draft: Draft | undefined}} Parts */

const PREFIX = "sudoku-sat/2/";

/** What a full or forbidden storage would not take. It lasts as long as the tab. @type {Map<string, string | null>} */
const unsaved = new Map();

/** @template T @param {() => T} use */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const read = (key) => ifAllowed(() => JSON.parse((unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key)) ?? "null")) ?? undefined;

/** @param {string} key @param {unknown} value Nothing removes the item. */
function write(key, value) {
  const json = value === undefined ? null : JSON.stringify(value);
  unsaved.set(key, json);
  // A removal may have made room for what was refused before.
  for (const [waiting, text] of json === null ? [...unsaved].reverse() : [[key, json]]) {
    ifAllowed(() => {
      if (text === null) localStorage.removeItem(PREFIX + waiting);
      else localStorage.setItem(PREFIX + waiting, text);
      unsaved.delete(waiting);
    });
  }
  byId("unsaved").hidden = isAllSaved();
}

export const isAllSaved = () => unsaved.size === 0;

function keys() {
  const stored = (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

/** @template {keyof Parts} P @param {string} id @param {P} part @returns {Parts[P] | undefined} */
export const partOf = (id, part) => read(`${id}/${part}`);

/** @template {keyof Parts} P @param {string} id @param {P} part @param {Parts[P]} value */
export const keep = (id, part, value) => write(`${id}/${part}`, value);

/** @param {string} id @returns {Ink} */
export function inkOf(id) {
  const start = `${id}/ink/`;
  const items = keys().filter((key) => key.startsWith(start)).map((key) => [key.slice(start.length), read(key)]);
  return Object.fromEntries(items.filter(([, values]) => Array.isArray(values)));
}

/** @param {string} id @param {Ink} changes */
export function keepInk(id, changes) {
  for (const [key, values] of Object.entries(changes)) write(`${id}/ink/${key}`, values.length > 0 ? values : undefined);
}

/** Adds to my puzzles, and returns the id. @param {Kept} puzzle @param {Ink} ink */
export function add(puzzle, ink = {}, seconds = 0) {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join("");
  keep(id, "puzzle", puzzle);
  keep(id, "visit", { at: Date.now() - 1, mode: "play" });
  keep(id, "seconds", seconds);
  keepInk(id, ink);
  return id;
}

/** @param {string} id */
export function remove(id) {
  for (const key of keys()) if (key.startsWith(`${id}/`)) write(key, undefined);
}

/** My puzzles, the latest first, each with the number of digits that were entered. */
export function works() {
  const all = keys().map((key) => key.split("/"));
  /** @type {Map<string, number>} */
  const digits = new Map();
  for (const [id, , mark] of all) if (mark?.startsWith("digit ")) digits.set(id, (digits.get(id) ?? 0) + 1);
  const found = all.flatMap(([id, part]) => {
    const puzzle = part === "puzzle" && partOf(id, "puzzle");
    return puzzle ? [{ id, puzzle, visit: partOf(id, "visit"), digits: digits.get(id) ?? 0 }] : [];
  });
  return found.sort((a, b) => (b.visit?.at ?? 0) - (a.visit?.at ?? 0));
}

/** @param {string} name @returns {boolean | undefined} */
export const setting = (name) => read(`settings/${name}`);

/** @param {string} name @param {boolean} isOn */
export const keepSetting = (name, isOn) => write(`settings/${name}`, isOn);

/** Calls back when another tab has changed a puzzle's text or its ink. @param {(id: string) => void} listener */
export function watch(listener) {
  window.addEventListener("storage", ({ key }) => {
    const [id, part] = key?.startsWith(PREFIX) ? key.slice(PREFIX.length).split("/") : [];
    if (part === "puzzle" || part === "ink") listener(id);
  });
}
