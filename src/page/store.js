// The puzzle in hand: its text, how that reads, and the ink on it. Every change is kept at once,
// and can be undone.

/** @import {Ink, Kept, Mode, View} from "./types.js" */
import { add, inkOf, keep, keepInk, partOf } from "./storage.js";
import { capitalised } from "./words.js";

/** @typedef {{text: string, view: View}} Puzzle The view is of the last text that could be read. */
/** @typedef {{puzzle?: Puzzle, ink?: Ink}} Change */
/** @typedef {{puzzle?: Puzzle, ink: Ink, over: Ink}} Reversal Its ink goes only over what its change wrote. */
/** @typedef {{past: Reversal[], future: Reversal[]}} Trail */
/** @typedef {"work" | "text" | "puzzle" | "progress" | "mode" | "settings"} News Each of the first four brings those after it. */

const MOST_UNDONE = 500;
/** The list of my puzzles tells them apart by this many kinds of clue. */
const MOST_KINDS = 3;

const news = new EventTarget();
/** A game and the setting of its puzzle are undone apart. The second holds for the text that it ends at. @type {Map<string, Record<Mode, Trail> & {text: string}>} */
const histories = new Map();
/** What the latest change was a part of, such as a stroke of the pen. @type {unknown} */
let gesture;

/** Set before any listener is called. @type {Puzzle & {id: string, ink: Ink}} */
export let now;
/** @type {Mode} */
export let mode = "play";

/** @param {News[]} kinds @param {() => unknown} listener */
export function on(kinds, listener) {
  for (const kind of kinds) news.addEventListener(kind, listener);
}

/** @param {News} kind */
export const announce = (kind) => news.dispatchEvent(new Event(kind));

/** The puzzle as the input of a question. */
export const input = () => JSON.stringify(now.view.fields);
export const size = () => now.view.symbols.length;
export const canUndo = () => history()[mode].past.length > 0;
export const canRedo = () => history()[mode].future.length > 0;

/** @param {View} view */
export const titleOf = ({ fields, rows, columns }) => fields.title ?? (/^[a-z-]+$/.test(fields.board ?? "") ? capitalised(fields.board) : `Sudoku ${rows} × ${columns}`);

/** An address shows its fields to the player, so it has the solution only where a verdict rests on that. @param {View} view */
export function addressOf({ fields }) {
  const address = new URLSearchParams(fields);
  if (!fields.ruleset && !fields.ignored) address.delete("solution");
  return String(address);
}

/** @param {Puzzle} puzzle @returns {Kept} */
export const asKept = ({ text, view }) => ({
  text,
  read: view.text === text ? undefined : view.text,
  address: addressOf(view),
  title: titleOf(view),
  kinds: [...new Set(view.clues.map(({ kind }) => kind))].slice(0, MOST_KINDS).join(", "),
});

function history() {
  const own = histories.get(now.id) ?? { play: { past: [], future: [] }, set: { past: [], future: [] }, text: now.text };
  histories.set(now.id, own);
  return own;
}

/** @param {typeof now} next */
function become(next) {
  const before = now;
  now = next;
  if (next.id !== before?.id) announce("work");
  if (next.id !== before?.id || next.text !== before.text || next.view !== before.view) announce("text");
  if (next.view !== before?.view) announce("puzzle");
  announce("progress");
}

/** Takes up one of my puzzles as it is stored. @param {string} id @param {Puzzle} puzzle */
export function begin(id, puzzle) {
  const own = histories.get(id);
  // Another tab has changed the text, which undoing must not take back.
  if (own && own.text !== puzzle.text) histories.set(id, { ...own, set: { past: [], future: [] }, text: puzzle.text });
  gesture = undefined;
  become({ ...puzzle, id, ink: inkOf(id) });
}

/** Adds the puzzle in hand to my puzzles once more, as it is stored. */
export function keepCopy() {
  const stored = partOf(now.id, "puzzle");
  if (stored) add(stored, inkOf(now.id), partOf(now.id, "seconds"));
}

/** @param {Puzzle | undefined} puzzle */
function keepPuzzle(puzzle) {
  const stored = partOf(now.id, "puzzle");
  // The puzzle as it was opened stays in the list, and so does a text that this tab has not seen.
  if (stored && puzzle && (stored.text !== now.text || (!stored.isOwn && puzzle.text !== now.text))) keepCopy();
  if (!stored) keepInk(now.id, now.ink);
  if (!stored || puzzle) keep(now.id, "puzzle", { ...asKept(puzzle ?? now), isOwn: stored?.isOwn || (puzzle ?? now).text !== now.text });
}

/** Makes a change, and returns what takes it back. @param {Change} change @returns {Reversal} */
function apply({ puzzle, ink = {} }) {
  const reversal = {
    puzzle: puzzle && { text: now.text, view: now.view },
    ink: Object.fromEntries(Object.keys(ink).map((key) => [key, now.ink[key] ?? []])),
    over: ink,
  };
  keepPuzzle(puzzle);
  keepInk(now.id, ink);
  history().text = (puzzle ?? now).text;
  return reversal;
}

/** @param {Change} change */
function show({ puzzle, ink }) {
  const merged = Object.entries({ ...now.ink, ...ink }).filter(([, values]) => values.length > 0);
  become({ ...now, ...puzzle, ink: Object.fromEntries(merged) });
}

/** @param {string} key @param {number[]} values */
const holds = (key, values) => String(now.ink[key] ?? []) === String(values);

/** @param {Change} change @param {unknown} [partOfGesture] Changes that follow one another with the same one are undone together. */
export function commit({ puzzle, ink = {} }, partOfGesture) {
  const change = { puzzle, ink: Object.fromEntries(Object.entries(ink).filter(([key, values]) => !holds(key, values))) };
  const isNews = Object.keys(change.ink).length > 0 || (puzzle && puzzle.text !== now.text);
  if (!isNews && !puzzle) return;
  const { past, future } = history()[puzzle || ink.painting ? "set" : "play"];
  const reversal = apply(change);
  if (isNews) {
    const last = partOfGesture && partOfGesture === gesture ? past.pop() : undefined;
    past.push({ puzzle: last?.puzzle ?? reversal.puzzle, ink: { ...reversal.ink, ...last?.ink }, over: { ...last?.over, ...reversal.over } });
    past.splice(0, past.length - MOST_UNDONE);
    [future.length, gesture] = [0, partOfGesture];
  }
  show(change);
}

/** @param {Reversal[]} from @param {Reversal[]} to */
function travel(from, to) {
  const reversal = from.pop();
  if (!reversal) return;
  const ink = Object.fromEntries(Object.entries(reversal.ink).filter(([key]) => holds(key, reversal.over[key])));
  const change = { puzzle: reversal.puzzle, ink };
  gesture = undefined;
  to.push(apply(change));
  show(change);
}

export const undo = () => travel(history()[mode].past, history()[mode].future);
export const redo = () => travel(history()[mode].future, history()[mode].past);

/** @param {Mode} next */
export function setMode(next) {
  mode = next;
  announce("mode");
}
