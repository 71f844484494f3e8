// The setter's tools and whole-grid rules, built from the library's list of kinds.

/** @import {Catalogue, Clue, Kind} from "./types.js" */
import { grid } from "./board.js";
import { button, byId, element, typed } from "./dom.js";
import { edit } from "./editing.js";
import { giving } from "./givens.js";
import { isPainting, paintRegions } from "./regions.js";
import { use } from "./selection.js";
import { sketch } from "./sketch.js";
import { partOf } from "./storage.js";
import { mode, now, on } from "./store.js";
import { capitalised } from "./words.js";

const SHELVES = { Cells: ["area", "cell"], Pairs: ["pair"], Lines: ["line"], Outside: ["side", "diagonal"] };

/** @type {Map<string, HTMLElement>} */
const chips = new Map();
/** @type {Kind[]} */
let drawable = [];
/** The same tools beside the board, for where the palette is out of view. */
const menu = typed("tool", HTMLSelectElement);
menu.onchange = () => chips.get(menu.value)?.click();

/** @param {string} name */
function press(name) {
  for (const [other, chip] of chips) chip.ariaPressed = String(other === name);
  menu.value = name;
  typed("pencil", HTMLButtonElement).disabled = name !== "givens";
}

/** @param {string} name @param {string} label @param {() => void} takeUp */
function chip(name, label, takeUp) {
  const made = button(capitalised(label), () => {
    press(name);
    takeUp();
    grid.focus({ preventScroll: true });
  });
  chips.set(name, made);
  menu.append(new Option(capitalised(label), name));
  return made;
}

/** @param {string} name @param {HTMLElement[]} tools */
const shelf = (name, tools) =>
  element("div", { className: "chips shelf", role: "group", ariaLabel: name }, element("span", { className: "quiet" }, name), ...tools);

/** @param {Kind} kind */
function ruleSwitch(kind) {
  const box = element("input", { type: "checkbox" });
  const update = () => (box.checked = now.view.clues.some((clue) => clue.kind === kind.name));
  box.onchange = () => {
    const added = box.checked ? [kind.name] : [];
    const others = () => now.view.clues.filter((clue) => clue.kind !== kind.name).map((clue) => clue.line);
    edit(() => ({ constraints: [...others(), ...added] })).then(update);
  };
  on(["puzzle"], update);
  return element("label", { className: "tick", title: kind.rule }, box, capitalised(kind.noun));
}

/** Puts a clue back on the board to be changed, and says whether it can be drawn. @param {Clue} clue */
export function redrawClue(clue) {
  const kind = drawable.find(({ name }) => name === clue.kind);
  if (!kind || !clue.lists) return false;
  press(kind.name);
  sketch(kind, clue);
  grid.focus();
  return true;
}

/** @param {Catalogue} catalogue */
export function buildPalette({ kinds }) {
  drawable = kinds.filter((kind) => kind.stroke !== "none");
  const tools = (/** @type {Kind[]} */ some) =>
    some.map((kind) => Object.assign(chip(kind.name, kind.noun, () => sketch(kind)), { title: kind.rule }));
  const common = (/** @type {string[]} */ strokes) => tools(drawable.filter((kind) => kind.common && strokes.includes(kind.stroke)));
  byId("tools").append(
    shelf("Grid", [chip("givens", "givens", () => use(giving)), chip("regions", "regions", paintRegions)]),
    ...Object.entries(SHELVES).map(([name, strokes]) => shelf(name, common(strokes))),
  );
  byId("more-tools").append(shelf("", tools(drawable.filter((kind) => !kind.common))));
  byId("switches").append(...kinds.filter((kind) => kind.stroke === "none").map(ruleSwitch));
}

on(["mode", "work"], () => {
  if (mode === "play") return;
  const draft = partOf(now.id, "draft");
  const kind = drawable.find(({ name }) => name === draft?.kind);
  press(kind?.name ?? (isPainting() ? "regions" : "givens"));
  if (kind) sketch(kind, now.view.clues.find(({ line }) => line === draft?.replaced), draft);
  else if (isPainting()) paintRegions();
  else use(giving);
});
