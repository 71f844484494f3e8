// The library's judgement of a player's work, in words and tints.

/** @import {Cell, Lesson} from "./types.js" */
import { show, tint } from "./board.js";
import { byId, paragraph } from "./dom.js";
import { digitIn } from "./game.js";
import { blanks } from "./ink.js";
import { visit } from "./library.js";
import { drawGame } from "./overlay.js";
import { isOn } from "./settings.js";
import { commit, now } from "./store.js";
import { seconds } from "./timer.js";
import { clock } from "./words.js";

/** @param {HTMLElement[]} paragraphs */
export function say(...paragraphs) {
  byId("lesson").replaceChildren(...paragraphs);
  byId("say").scrollTop = 0;
}

/** @param {Cell[]} cells */
export function doubt(cells) {
  say(paragraph(`Look again at the corner marks of ${cells.join(", ")}. They miss where a digit goes in its box, and miss the cell's own digit too.`));
  tint("answer", cells, "wrong");
}

/** @param {string} name */
const isShade = (name) => now.view.hasShading && name.startsWith("shade.");

/** @param {string[]} wrong Cells, hidden cells, and pairs as "r1c1/r1c2". */
function faults(wrong) {
  /** @type {[(name: string) => unknown, (list: string) => string][]} */
  const sorts = [
    [(name) => /^\w+$/.test(name) && digitIn(name), (list) => `Take back the digit in ${list}.`],
    [(name) => /^\w+$/.test(name) && !digitIn(name), (list) => `The centre marks of ${list} leave out the right digit.`],
    [isShade, (list) => `Take back the shade of ${list.replaceAll("shade.", "")}.`],
    [(name) => /[.@]/.test(name) && !isShade(name), (list) => `What a hint found of ${list} no longer holds, and has been rubbed out.`],
    [(name) => name.includes("/"), (list) => `Take back the border or line between ${list.replaceAll("/", " and ")}.`],
  ];
  return sorts.flatMap(([isOfSort, words]) => (wrong.some(isOfSort) ? [words(wrong.filter(isOfSort).join(", "))] : [])).join(" ");
}

/** @param {Lesson} lesson @param {string} otherwise What to say if the work is sound, and unfinished. */
export function judge({ status, as_read, wrong = [], doubts, skipsCorners, svg }, otherwise) {
  // A player has no tool for these.
  commit({ ink: blanks(Object.keys(now.ink).filter((key) => wrong.includes(key.match(/^settled ([^=<]+)/)?.[1] ?? ""))) });
  /** @type {Record<string, string | undefined>} */
  const words = {
    solved: `Solved! Every digit is right${isOn("timer") ? `, in ${clock(seconds())}` : ""}.`,
    wrong: faults(wrong),
    unsolvable: "This puzzle has no solution, so no entry is to blame. Choose Set to see why.",
    timeout: "That took too long to settle.",
  };
  if (as_read) {
    words.unsolvable = "The rules on the board have no solution, and not all rules were read, so your work cannot be judged.";
    if (!now.view.fields.solution) {
      words.solved = words.partial = "Your digits fit the rules on the board. The others could not be checked.";
      words.wrong += " That goes by the rules on the board, and not all rules were read.";
    }
  }
  const found = as_read ?? status;
  if (doubts.length > 0 && !["wrong", "unsolvable"].includes(found)) return doubt(doubts);
  say(paragraph(words[found] ?? otherwise));
  if (skipsCorners) byId("lesson").append(paragraph("Corner marks are not checked in this puzzle.", "quiet"));
  tint("answer", wrong.flatMap((name) => name.match(/r\d+c\d+/g) ?? []), "wrong");
  if (found === "solved" || found === "wrong") visit(found === "solved");
  if (svg) (show(svg), drawGame());
}
