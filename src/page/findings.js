// An explanation as sentences, and as fixes to click.

/** @import {Cell, Explanation} from "./types.js" */
import { placement } from "./cells.js";
import { pointing } from "./clues.js";
import { button, byId, element, paragraph } from "./dom.js";
import { edit, replaceClues } from "./editing.js";
import { blanks } from "./ink.js";
import { now } from "./store.js";
import { counted } from "./words.js";

/** An answer names a given by its cell, and any other clue by its name. @param {string} name */
const clueNamed = (name) => now.view.clues.find((clue) => clue.name === name);

/** @param {string[]} names @returns {Cell[]} */
export const cellsOf = (names = []) => names.flatMap((name) => clueNamed(name)?.cells ?? [name]);

/** @param {string} name */
const inWords = (name) => clueNamed(name)?.words ?? name;

/** @param {string} label @param {string[]} names @param {() => unknown} apply */
function fix(label, names, apply) {
  const made = button(label, () => {
    // Every other fix is for the puzzle as it was.
    byId("answer").replaceChildren();
    byId("reveal").focus({ preventScroll: true });
    apply();
  });
  return pointing(made, cellsOf(names));
}

/** @param {string[]} names */
function removal(names) {
  const constraints = now.view.clues.filter((clue) => !names.includes(clue.name)).map((clue) => clue.line);
  const give = blanks(names.filter((name) => !clueNamed(name)));
  return fix(`Remove ${names.map(inWords).join(" and ")}`, names, () => edit(() => ({ constraints, give })));
}

/** @param {string} verb @param {string[]} placements */
function giving(verb, placements) {
  const places = placements.map((text) => placement(text, now.view));
  const shown = places.map(({ cell, digit }) => `${cell} = ${now.view.symbols[digit - 1]}`);
  const give = Object.fromEntries(places.map(({ cell, digit }) => [cell, [digit]]));
  const label = `${verb} ${shown.length > 3 ? counted(shown.length, "digit") : shown.join(", ")}`;
  return fix(label, Object.keys(give), () => edit(() => ({ give })));
}

/** A new digit for a given, or a new sum for a cage. @param {string} text */
function change(text) {
  const [name, sum] = text.split("=");
  const cage = clueNamed(name);
  if (!cage) return giving("Make", [text]);
  return fix(`Make ${cage.words} add up to ${sum}`, [name], () => replaceClues(() => [cage.line], cage.line.replace(cage.numbers, sum)));
}

/** @param {string} lead @param {HTMLElement[]} fixes */
const offered = (lead, fixes) => (fixes.length > 0 ? [paragraph(lead), element("div", { className: "chips" }, ...fixes)] : []);

/** @param {Explanation} explanation */
export const mendings = ({ fixes = [] }) => offered("Any one of these changes gives it exactly one solution:", fixes.map(change));

/** @param {Explanation} explanation */
export function findings(explanation) {
  const { status, complete, conflict = [], suspects = [], remove = [], add = [] } = explanation;
  const spare = [...(explanation.redundant ?? []), ...(explanation.redundant_constraints ?? [])];
  const singly = (/** @type {string[]} */ names) => names.map((name) => removal([name]));
  const leads = {
    unique: spare.length === 0 && complete ? "Every clue is needed." : "",
    multiple: "The clues leave more than one solution.",
    unsolvable:
      conflict.length > 0
        ? `${conflict.length > 1 ? "These cannot hold together, and are" : "This cannot hold, and is"} tinted red: ${conflict.map(inWords).join(", ")}.`
        : "No clue is at fault: no grid meets these rules.",
  }[status];
  return [
    ...(leads ? [paragraph(leads)] : []),
    ...offered("This makes it unique:", add.length > 0 ? [giving("Give", add)] : []),
    ...mendings(explanation),
    ...offered("Without any one of these it can be solved:", singly(suspects)),
    ...offered("No single clue is at fault, but this makes it solvable:", suspects.length === 0 && remove.length > 0 ? [removal(remove)] : []),
    ...offered(`It stays unique without any one of these${explanation.redundant?.length ? ". Spare givens are tinted green." : ":"}`, singly(spare)),
    ...(complete ? [] : [paragraph("Some questions took too long to settle, so this may not be all.", "quiet")]),
  ];
}
