// Moves between my puzzles. Each has an entry in the browser's history, and an address that holds it.

/** @import {Kept, Opened} from "./types.js" */
import { complain, inTurn } from "./editing.js";
import { ask } from "./engine.js";
import { isLikely, oldKey } from "./migration.js";
import { add, inkOf, keep, partOf, watch, works } from "./storage.js";
import { addressOf, asKept, begin, mode, now, on, setMode } from "./store.js";

/** @param {string} address */
export const asInput = (address) => JSON.stringify(Object.fromEntries(new URLSearchParams(address)));

/** @param {string} address */
const untitled = (address) => address.replace(/&(title|author)=[^&]*/g, "");

/** @param {Kept} kept */
async function puzzleOf({ text, read, address }) {
  if (text === undefined) return ask("open", { input: asInput(address) }).then((view) => ({ text: view.text, view }));
  // The tab that typed it may not have read it yet, and only that tab is to write it.
  const view = await ask("view", { text }).catch((error) => (read === undefined ? Promise.reject(error) : ask("view", { text: read })));
  return { text, view };
}

/** @param {string} id */
function enterHistory(id) {
  if (now && id !== now.id) history.pushState({ id }, "");
}

/** Goes back to one of my puzzles, in the mode in which it was left. @param {string} id */
export const resume = (id, isStep = true) =>
  inTurn(async () => {
    const [kept, visit] = [partOf(id, "puzzle"), partOf(id, "visit")];
    if (!kept) throw new Error("that puzzle has been removed");
    const puzzle = await puzzleOf(kept);
    if (kept.text === undefined) keep(id, "puzzle", { ...kept, text: puzzle.text });
    if (isStep) enterHistory(id);
    begin(id, puzzle);
    setMode(visit?.mode ?? "play");
  });

/** The id of a puzzle that has just been read, which joins my puzzles unless it is among them. @param {Opened} view */
function idFor(view, isBlank = false) {
  const [kept, all] = [{ ...asKept({ text: view.text, view }), isOwn: isBlank }, works()];
  const same = all.filter(({ puzzle }) => puzzle.address === kept.address);
  if (isBlank) return same.find(({ id, puzzle }) => puzzle.text === view.text && Object.keys(inkOf(id)).length === 0)?.id ?? add(kept);
  // A file may bring comments or a solution that the stored text lacks.
  const extras = view.text.match(/(^|\s)(#|\/\/).*|^\[solution\]/gm) ?? [];
  const known = same.find(({ puzzle }) => !puzzle.isOld && !puzzle.read && extras.every((own) => puzzle.text?.includes(own.trim())));
  if (known) return known.id;
  const old = all.find(({ puzzle }) => puzzle.isOld && oldKey(puzzle.address) === oldKey(kept.address));
  if (old) return keep(old.id, "puzzle", kept), old.id;
  const twin = all.find(({ puzzle }) => untitled(puzzle.address) === untitled(kept.address) || (puzzle.isOld && isLikely(puzzle.address, kept.address)));
  return twin ? add(kept, inkOf(twin.id), partOf(twin.id, "seconds")) : add(kept);
}

/**
 * Reads a puzzle and takes it up. It throws if the library cannot read it.
 * @param {object} request
 * @param {{isStep?: boolean, isBlank?: boolean}} how Whether Back is to lead here, and whether it is an empty grid to set.
 */
export const take = (request, { isStep = true, isBlank = false }) =>
  inTurn(async () => {
    const view = await ask("open", request);
    const id = idFor(view, isBlank);
    const kept = partOf(id, "puzzle");
    const puzzle = !kept || kept.text === view.text ? { text: view.text, view } : await puzzleOf(kept);
    if (isStep) enterHistory(id);
    begin(id, puzzle);
    return view;
  });

/** Takes in what other tabs have done to the puzzle in hand. */
const catchUp = () =>
  inTurn(async () => {
    const kept = now && partOf(now.id, "puzzle");
    if (!kept) return;
    const { id, text, view } = now;
    const isSame = kept.text === text;
    const puzzle = isSame ? { text, view } : await puzzleOf(kept);
    const isInked = JSON.stringify(Object.entries(inkOf(id)).sort()) !== JSON.stringify(Object.entries(now.ink).sort());
    if (now.text !== text || (isSame && !isInked)) return;
    begin(id, puzzle);
    if (mode === "play" && addressOf(view) !== addressOf(puzzle.view)) complain("another tab has changed this puzzle");
  }).catch(complain);

watch((id) => id === now?.id && catchUp());
// A tab that was asleep hears of nothing.
document.addEventListener("visibilitychange", () => document.hidden || catchUp());

/** @param {boolean} [isSolved] */
export function visit(isSolved = partOf(now.id, "visit")?.isSolved) {
  keep(now.id, "visit", { at: Date.now(), mode, isSolved });
}

on(["puzzle"], () => history.replaceState({ id: now.id }, "", `#${addressOf(now.view)}`));
on(["progress", "mode"], () => document.hidden || visit());
