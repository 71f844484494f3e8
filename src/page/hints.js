// Help for a player: checking the entries, and hints that come a step at a time.

/** @import {Cell, Lesson, Verdict} from "./types.js" */
import { redraw, show, tint } from "./board.js";
import { placement } from "./cells.js";
import { byId, element, paragraph } from "./dom.js";
import { commit, input, mode, now, on } from "./store.js";
import { Task } from "./task.js";
import { capitalised, remarks } from "./words.js";
import { write } from "./writing.js";

const task = new Task(byId("thinking"));
const [hint, said] = [byId("hint"), byId("lesson")];

function position() {
  const entries = Object.entries(now.progress.digits).map(([cell, [digit]]) => `${cell}=${now.view.symbols[digit - 1]}`);
  return { input: input(), entries: entries.join(",") };
}

/** @param {string} label @param {() => unknown} action */
function offer(label, action) {
  hint.textContent = label;
  hint.onclick = action;
}

function reset() {
  task.cancel();
  said.replaceChildren();
  tint("answer");
  offer("Hint", () =>
    task.run(async (step) => {
      const lesson = await step("Looking for the next step", "lesson", position());
      if (lesson.scenes.length > 0) nudge(lesson, 0);
      else judge(lesson);
    }),
  );
}

/** @param {Verdict & {wrong?: Cell[]}} verdict */
function judge({ status, as_read, wrong, note }) {
  /** @type {Record<string, string | undefined>} */
  const words = {
    solved: "Solved! Every digit is right.",
    partial: "Right so far.",
    wrong: `Take back what is tinted red: ${wrong?.join(", ")}.`,
    unsolvable: "This puzzle has no solution, so no entry is to blame. Choose Set to see why.",
  };
  if (as_read) {
    words.unsolvable = "The rules on the board have no solution, so your digits cannot be judged.";
    if (!now.view.fields.solution) words.solved = words.partial = "Your digits fit the rules on the board. The others could not be checked.";
  }
  said.replaceChildren(paragraph(words[as_read ?? status] ?? (remarks(note) || "There is no step to show.")));
  tint("answer", wrong, "wrong");
}

/** @param {Lesson} lesson @param {number} count */
const told = ({ steps }, count) =>
  steps
    .slice(0, count)
    .map(({ technique, text }) => element("p", {}, element("b", {}, `${capitalised(technique.replaceAll("-", " "))}. `), text));

/** @param {Lesson} lesson @param {number} index */
function nudge(lesson, index) {
  const { steps, scenes } = lesson;
  const count = steps.length > 1 ? `Step ${index + 1} of ${steps.length}. ` : "";
  const technique = steps[index].technique.replaceAll("-", " ");
  said.replaceChildren(...told(lesson, index), paragraph(`${count}Look at the tinted cells. The technique: ${technique}.`));
  redraw();
  tint("answer", scenes[index].look);
  said.scrollIntoView({ block: "nearest" });
  offer("Show the step", () => explain(lesson, index));
}

/** @param {Lesson} lesson @param {number} index */
function explain(lesson, index) {
  const { steps, scenes } = lesson;
  said.replaceChildren(...told(lesson, index + 1));
  said.scrollIntoView({ block: "nearest" });
  show(scenes[index].svg);
  tint("answer");
  if (index + 1 < steps.length) return offer("Next step", () => nudge(lesson, index + 1));
  const places = steps.flatMap((step) => step.places).map((text) => placement(text, now.view));
  if (places.length === 0) said.append(paragraph(remarks(lesson.note ?? "no digit follows")));
  offer(places.length > 0 ? "Place the digit" : "Close the hint", () => {
    reset();
    redraw();
    write("digits", Object.fromEntries(places.map(({ cell, digit }) => [cell, [digit]])));
  });
}

function check() {
  reset();
  redraw();
  if (position().entries === "") said.append(paragraph("You have entered no digit yet."));
  else task.run(async (step) => judge(await step("Checking", "verify", position())));
}

byId("check").onclick = check;
byId("restart").onclick = () => commit({ progress: { digits: {}, marks: {} } });

on(["progress", "mode"], () => {
  reset();
  const isFull = now.view.cells.every((cell) => now.progress.digits[cell] || now.view.givens[cell]?.length === 1);
  if (mode === "play" && isFull) check();
});
