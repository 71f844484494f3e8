// Hints, which come a step at a time and can be applied to the player's marks.

/** @import {Ink, Lesson} from "./types.js" */
import { show, tint } from "./board.js";
import { placement } from "./cells.js";
import { byId, element, paragraph, typed } from "./dom.js";
import { asEntries, digitIn, entering, settling } from "./game.js";
import { doubt, judge, say } from "./judging.js";
import { visit } from "./library.js";
import { drawGame } from "./overlay.js";
import { commit, input, mode, now, on } from "./store.js";
import { Task } from "./task.js";
import { capitalised, remarks } from "./words.js";
import { bringIntoView } from "./zoom.js";

const task = new Task(byId("thinking"));
const [hint, apply] = [byId("hint"), typed("apply", HTMLButtonElement)];
/** The rules that a step has said of this puzzle. @type {Set<string>} */
const said = new Set();

/** @param {string} label @param {() => unknown} action @param {() => unknown} [applying] */
function offer(label, action, applying) {
  Object.assign(hint, { textContent: label, onclick: action });
  Object.assign(apply, { disabled: !applying, onclick: applying ?? null });
}

const isFull = () => now.view.cells.every(digitIn) && asEntries().entries !== "";

function reset() {
  task.cancel();
  say();
  offer("Hint", () => (isFull() ? check() : task.run(async (step) => begin(await step("Looking for the next step", "lesson", { input: input(), ...asEntries() })))));
  if (mode === "set") return;
  tint("answer");
  show(now.view.svg);
  drawGame();
}

/** @param {Lesson} lesson */
function begin(lesson) {
  if (lesson.scenes.length === 0) return judge(lesson, remarks(lesson.note) || "There is no step to show.");
  if (lesson.doubts.length === 0) return nudge(lesson, 0);
  doubt(lesson.doubts);
  offer("Next", () => nudge(lesson, 0));
}

/** @param {Lesson} lesson @param {number} index @param {string} words */
function tell({ steps, scenes }, index, words) {
  const count = steps.length > 1 ? `Step ${index + 1} of ${steps.length}: ` : "";
  say(element("p", {}, element("b", {}, `${capitalised(count + scenes[index].title)}. `), words));
  tint("answer", scenes[index].look);
}

/** @param {Lesson} lesson @param {number} index */
function nudge(lesson, index) {
  tell(lesson, index, "Look at the tinted cells.");
  drawGame();
  bringIntoView(lesson.scenes[index].look[0]);
  offer("Show", () => explain(lesson, index));
}

/** @param {Lesson} lesson @param {number} index */
function explain(lesson, index) {
  const [step, scene, isLast] = [lesson.steps[index], lesson.scenes[index], index + 1 === lesson.steps.length];
  const repeated = scene.rules.filter((rule) => said.has(rule));
  scene.rules.forEach((rule) => said.add(rule));
  tell(lesson, index, repeated.reduce((text, rule) => text.replace(`${rule} `, ""), step.text));
  const ending = step.places.length > 0 ? "Place" : step.settles && "Draw";
  if (isLast && !ending) byId("lesson").append(paragraph(remarks(lesson.note ?? "no digit follows")));
  drawGame(scene, settling(step.settles ?? []));
  bringIntoView(scene.roles.at(-1)?.[0]);
  const goOn = () => (isLast ? reset() : nudge(lesson, index + 1));
  const applying = () => {
    commit({ ink: inkOf(lesson, index) });
    if (!isLast) goOn();
  };
  if (isLast && ending) offer(ending, applying, applying);
  else offer(isLast ? "Close" : "Next", goOn, applying);
}

/** A cell that had no marks gets the candidates that the step leaves. @param {Lesson} lesson @param {number} index */
function inkOf({ steps, scenes }, index) {
  const { removes, places, settles = [] } = steps[index];
  /** @type {Ink} */
  const ink = settling(settles);
  for (const { cell, digit } of removes.map((text) => placement(text, now.view))) {
    for (const [key, marks] of Object.entries({ [`centre ${cell}`]: scenes[index].marks[cell], [`corner ${cell}`]: now.ink[`corner ${cell}`] })) {
      if (marks) ink[key] = (ink[key] ?? marks).filter((other) => other !== digit);
    }
  }
  const digits = places.map((text) => placement(text, now.view)).map(({ cell, digit }) => [cell, [digit]]);
  return { ...ink, ...entering(Object.fromEntries(digits), { ...now.ink, ...ink }) };
}

function check() {
  reset();
  const { entries, corners } = asEntries();
  if (entries === "" && Object.keys(corners).length === 0) return say(paragraph("You have written nothing that can be checked yet."));
  task.run(async (step) => judge(await step("Checking", "judge", { input: input(), entries, corners }), entries ? "Right so far." : "No mistake was found."));
}

byId("check").onclick = check;

on(["work"], () => said.clear());
on(["progress", "mode", "settings"], () => {
  reset();
  if (mode === "set") return;
  if (isFull()) check();
  else visit(false);
});
