// New puzzles: one of a level to play, or an empty grid to set.

/** @import {Catalogue} from "./types.js" */
import { button, byId, typed } from "./dom.js";
import { open } from "./open.js";
import { on } from "./store.js";
import { Task } from "./task.js";
import { capitalised } from "./words.js";

const USUAL_BOXES = "3x3";

const task = new Task(byId("making"));
const [newKind, newSize, emptySize] = ["new-kind", "new-size", "empty-size"].map((id) => typed(id, HTMLSelectElement));

/** @param {string} level */
function generate(level) {
  task.run(async (step) => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const kind = newKind.selectedOptions[0].text;
    const made = await step("Making a puzzle", "generate", { level, seed, invent: newKind.value || null, ...JSON.parse(newSize.value), format: "grid" });
    if (made.status !== "unique") throw new Error(`no ${level} puzzle of this kind was found`);
    await open({ input: JSON.stringify(made), title: `${kind}, ${level}` });
  });
}

// A puzzle that comes late must not replace what was opened or set meanwhile.
on(["puzzle", "mode"], () => task.cancel());

/** @param {Catalogue} catalogue */
export function offerNewPuzzles({ boards, levels, inventions }) {
  newKind.append(new Option("Classic", ""), ...inventions.map(({ name, words }) => new Option(capitalised(words), name)));
  const option = (/** @type {Catalogue["boards"][0]} */ { words, options }) =>
    new Option(words, JSON.stringify(options), false, options.box === USUAL_BOXES);
  // A prime size has no boxes, so it waits for a setter's regions.
  newSize.append(...boards.filter(({ hasBoxes }) => hasBoxes).map(option));
  emptySize.append(...boards.map(option));
  byId("levels").append(...levels.map((level) => button(capitalised(level), () => generate(level))));
  byId("empty").onclick = () => {
    const { cells, options } = boards[emptySize.selectedIndex];
    open({ input: JSON.stringify({ puzzle: ".".repeat(cells), ...options }) }, { isBlank: true });
  };
}
