// Draws a clue of any kind, by the form that the library gives for it.

/** @import {Cell, Clue, Draft, Kind, Tool, View} from "./types.js" */
import { grid, tint } from "./board.js";
import { across, heading, moved } from "./cells.js";
import { byId, typed } from "./dom.js";
import { complain, replaceClues } from "./editing.js";
import { choose, chosen, cursor, tool as inHand, use } from "./selection.js";
import { keep } from "./storage.js";
import { now, size } from "./store.js";

const STROKES = {
  none: "",
  cell: "Tap a cell.",
  pair: "Drag from one cell to the other, or tap both.",
  area: "Drag over the cells, or tap each.",
  line: "Drag along the cells in order, or tap each.",
  side: "Start in the cell next to the clue, and drag inward.",
  diagonal: "Start in the cell next to the clue, and drag along the diagonal.",
};
const LISTS = {
  one: "",
  any: "",
  several: "It has two or more lists of cells: press Next list between them.",
  led: "The first cell leads. For more than one, or for several lines, tap the cells and press Next list.",
};
const KEYS = "With the keyboard, Space takes a cell and Enter adds the clue.";

const numbers = typed("numbers", HTMLInputElement);

/** An outside clue needs only its first cell and, where that leaves a choice, its second. @param {Kind} kind @param {Cell[]} cells */
function completed({ stroke }, cells) {
  const [first, second] = cells;
  // A drag that overshoots still meant the first two.
  if (stroke === "pair") return cells.slice(0, 2);
  if (!first || (stroke !== "side" && stroke !== "diagonal")) return cells;
  const steps = stroke === "side" ? [[0, 1], [0, -1], [1, 0], [-1, 0]] : [[1, 1], [1, -1], [-1, 1], [-1, -1]];
  const inward = steps.filter(([down, right]) => !moved(first, [-down, -right], now.view));
  const step = second ? heading(first, second) : inward.length === 1 && inward[0];
  return step ? across(first, step, now.view) : cells;
}

/** A clue as its line in a file. @param {Kind} kind @param {Cell[][]} lists */
function lineOf(kind, lists) {
  const [first] = lists;
  const parts = kind.lists === "led" && lists.length === 1 ? [first.slice(0, 1), first.slice(1)] : lists;
  const isRunTogether = kind.asks === "Digits" && size() <= 9;
  const text = isRunTogether ? numbers.value.replace(/\d(?=\d)/g, "$& ").trim() : numbers.value.trim();
  const needsQuotes = kind.example && !/^["']/.test(text) && !(kind.asks === "Formula" && /^[\d ]*$/.test(text));
  return `${kind.name} ${needsQuotes ? `"${text}"` : text} ${parts.map((cells) => cells.join(" ")).join(" / ")}`;
}

/** The clues of a kind on just these cells. A new one there would hide them, so it takes their place. @param {Kind} kind @param {Cell[][]} lists @param {View} view */
function underneath(kind, lists, { clues }) {
  const isOrdered = kind.stroke === "side" || kind.stroke === "diagonal";
  const spelled = (/** @type {Cell[][]} */ all) => String(isOrdered ? all.flat() : all.flat().sort());
  // Several counts or formulas may share their cells.
  const isSame = (/** @type {Clue} */ clue) => clue.kind === kind.name && clue.lists && spelled(clue.lists) === spelled(lists);
  return kind.common ? clues.filter(isSame).map((clue) => clue.line) : [];
}

/** Takes up the tool for a kind, perhaps to change a clue of it. @param {Kind} kind @param {Clue} [clue] @param {Draft} [draft] */
export function sketch(kind, clue, draft) {
  /** The lists before the one that is being chosen. @type {Cell[][]} */
  let earlier = [];
  let replaced = clue?.line;
  let awaitsNumbers = false;
  const work = now.id;

  /** @param {Cell[][]} lists */
  function show(lists) {
    earlier = lists.slice(0, -1);
    tint("tool", earlier.flat(), "drawn");
    choose(lists.at(-1) ?? []);
    byId("add").textContent = replaced ? "Save" : "Add";
    remember();
  }

  /** A half-drawn clue outlasts a reload, and a visit to another puzzle. */
  function remember() {
    const isBegun = chosen.length + earlier.length > 0;
    keep(work, "draft", isBegun ? { kind: kind.name, lists: [...earlier, chosen], numbers: numbers.value, replaced } : undefined);
  }

  function discard() {
    [replaced, awaitsNumbers] = [undefined, false];
    if (!kind.optional && !kind.example) numbers.value = "";
    show([]);
  }

  async function add() {
    const lists = [...earlier, completed(kind, chosen)].filter((cells) => cells.length > 0);
    if (lists.length === 0) return complain("choose its cells on the board first");
    const [face, old, typedText] = [replaced ? (clue?.face ?? "") : "", replaced, numbers.value];
    const lines = kind.stroke === "cell" ? lists[0].map((cell) => [[cell]]) : [lists];
    const added = lines.map((own) => lineOf(kind, own) + face);
    // The next stroke may begin before the library has answered.
    discard();
    grid.focus({ preventScroll: true });
    if (await replaceClues((view) => [old, ...lines.flatMap((own) => underneath(kind, own, view))], ...added)) return;
    if (inHand !== tool || ["cell", "pair"].includes(kind.stroke)) return;
    [replaced, numbers.value] = [old, typedText];
    show(lists);
  }

  function nextList() {
    if (kind.lists !== "one" && chosen.length > 0) show([...earlier, chosen, []]);
  }

  const lacksNumbers = () => !kind.optional && numbers.value.trim() === "";

  /** @type {Tool} */
  const tool = {
    advice: [kind.rule, STROKES[kind.stroke], LISTS[kind.lists], KEYS].join(" "),
    gathers: kind.stroke === "area" ? "area" : "line",
    pad: "draft",
    redraws: () => Boolean(replaced),
    undo() {
      const isBegun = chosen.length + earlier.length > 0;
      discard();
      grid.focus({ preventScroll: true });
      return isBegun;
    },
    picked(wasDrag) {
      const isWhole = chosen.length >= ({ cell: 1, pair: 2 }[/** @type {string} */ (kind.stroke)] ?? Infinity);
      if (wasDrag || !replaced) choose(completed(kind, chosen));
      remember();
      if (replaced || !(isWhole || (wasDrag && chosen.length > 1))) return;
      if (kind.lists === "several") nextList();
      else if (lacksNumbers()) {
        awaitsNumbers = true;
        numbers.focus({ preventScroll: true });
      } else if (earlier.length === 0) add();
    },
    touched() {
      // A number that was typed belongs to the stroke before, with or without Enter.
      if (awaitsNumbers && !lacksNumbers()) add();
    },
    follow() {
      if (replaced && !now.view.clues.some((other) => other.line === replaced)) discard();
    },
    typed(key) {
      if (key === "Escape") discard();
      else if (key === "/") nextList();
      else if (/^\d$/.test(key) || (key === "Enter" && lacksNumbers())) numbers.focus({ preventScroll: true });
      else if (key === "Enter") add();
    },
    erase() {
      const at = chosen.at(-1) ?? cursor;
      const found = replaced ?? now.view.clues.findLast((other) => other.kind === kind.name && other.cells.includes(at))?.line;
      discard();
      if (found) replaceClues(() => [found]);
    },
    leave() {
      // A clue whose number has been typed is finished, even without Enter.
      if (now.id === work && chosen.length > 0 && kind.asks && numbers.value.trim() !== (replaced ? clue?.numbers : "") && !lacksNumbers()) add();
      if (now.id === work) keep(work, "draft", undefined);
      tint("tool");
    },
  };

  use(tool);
  byId("draft").onsubmit = (event) => (event.preventDefault(), add());
  byId("numbers-label").hidden = !kind.asks;
  byId("asks").textContent = kind.asks;
  byId("next-list").hidden = kind.lists === "one";
  byId("next-list").onclick = nextList;
  byId("discard").onclick = discard;
  // Typing replaces the number that is there.
  numbers.onfocus = () => numbers.select();
  numbers.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    discard();
    grid.focus();
  };
  numbers.oninput = remember;
  numbers.value = draft?.numbers ?? clue?.numbers ?? "";
  numbers.inputMode = kind.example || kind.asks.endsWith("s") ? "text" : "numeric";
  numbers.placeholder = kind.example?.replace(/.*such as/, "such as") ?? (kind.optional ? "as usual" : "");
  show(draft?.lists ?? clue?.lists ?? []);
}
