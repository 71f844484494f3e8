// What the engine says about the puzzle, asked anew after every edit.

/** @import {Step} from "./task.js" */
import { show, tint } from "./board.js";
import { byId, paragraph, typed } from "./dom.js";
import { cellsOf, findings, mendings } from "./findings.js";
import { played } from "./ink.js";
import { drawCandidates } from "./overlay.js";
import { input, mode, now, on } from "./store.js";
import { clearTally, countSolutions } from "./tally.js";
import { Task } from "./task.js";
import { remarks, sentence } from "./words.js";

/** @type {Record<string, string | undefined>} */
const VERDICTS = { unique: "One solution", multiple: "Several solutions", unsolvable: "No solution", undecided: "Undecided" };

const task = new Task(byId("answering"));
const [verdict, answer, reveal] = [byId("verdict"), byId("answer"), typed("reveal", HTMLInputElement)];

/** @param {string} status */
function announce(status) {
  verdict.dataset.status = status;
  verdict.textContent = VERDICTS[status] ?? "No verdict yet";
}

/** The quickest answers come first. @param {Step} step */
async function inquire(step) {
  const puzzle = { input: input() };
  answer.replaceChildren();
  clearTally();
  announce("");
  if (mode === "set") show(now.view.svg);
  const { status, as_read = "", note } = await step("Checking", "check", puzzle);
  announce(status);
  if (mode === "play") return;
  if (status === "multiple") countSolutions();
  if (status === "undecided") {
    const known = `By the rules on the board: ${VERDICTS[as_read]?.toLowerCase()}. ${remarks(note)}`;
    const { faults = [], fields } = now.view;
    const advice = faults.length > 0 ? "Mend what is marked under Text." : "Draw any rule that is missing. Then tick “No rule is missing from the board”.";
    answer.append(paragraph(known), paragraph(advice));
    // With only prose unread, a change that makes it unique would also settle it.
    if (as_read !== "unsolvable" || fields.ignored || fields.solution) return;
    return answer.prepend(...mendings(await step("Looking at each clue", "explain", { ...puzzle, "as-read": true })));
  }

  if (status !== "unsolvable" && reveal.checked) {
    const { svg, marks = {}, complete } = await step("Finding the true candidates", "candidates", puzzle);
    show(svg ?? now.view.svg);
    drawCandidates(marks, complete);
    if (!complete) answer.append(paragraph("The search was cut short, so some candidates may be missing.", "warning"));
  }
  const explanation = await step("Looking at each clue", "explain", puzzle);
  answer.append(...findings(explanation));
  if (status === "unsolvable") tint("answer", cellsOf(explanation.conflict), "wrong");
  if (status !== "unique") return;

  tint("answer", explanation.redundant, "spare");
  const { level, score, techniques } = await step("Grading", "grade", puzzle);
  const needs = techniques.join(", ").replaceAll("-", " ") || "no step";
  answer.prepend(paragraph(sentence(`${level}, with a score of ${score.toFixed(1)}. It takes ${needs}`)));
}

// A stray tap on Set must not give a game away.
on(["work", "mode"], () => (reveal.checked = played(now.ink).length === 0));
on(["puzzle", "mode"], () => task.run(inquire));

reveal.onchange = () => {
  drawCandidates({}, true);
  task.run(inquire);
};
