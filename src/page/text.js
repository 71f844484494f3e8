// The setter's text. It is the puzzle, and the board shows how it reads.

import { button, byId, element, onPause, pointAt, typed } from "./dom.js";
import { revise } from "./editing.js";
import { Refusal } from "./engine.js";
import { partOf } from "./storage.js";
import { commit, keepCopy, now, on } from "./store.js";
import { causeOf } from "./words.js";

const [field, problem] = [typed("text", HTMLTextAreaElement), byId("text-problem")];
/** Typing without a pause is undone at once. */
let burst = {};

/** @param {unknown} error @param {string} effect */
function fault(error, effect) {
  const { line = 0, column } = error instanceof Refusal ? error.record : {};
  return element("div", {}, `${causeOf(error)} ${effect} `, line ? button("Go there", () => pointAt(field, line, column)) : "");
}

function read() {
  burst = {};
  if (now.text === now.view.text) return;
  const { text } = now;
  revise(() => ({})).catch((error) => {
    if (now.text === text) problem.replaceChildren(fault(error, "The board and its answer still show the last text that could be read."));
  });
}

/** @param {string} line */
export function findInText(line) {
  typed("text-pane", HTMLDetailsElement).open = true;
  pointAt(field, field.value.split("\n").findIndex((other) => other.trimStart().startsWith(line)) + 1 || 1);
}

// What is typed or pasted over most of a setter's own text may be another puzzle.
field.addEventListener("beforeinput", () => {
  if (partOf(now.id, "puzzle")?.isOwn && field.selectionEnd - field.selectionStart > field.value.length / 2) keepCopy();
});
field.addEventListener("input", () => commit({ puzzle: { text: field.value, view: now.view } }, burst));
onPause(field, read);

on(["text"], () => {
  byId("verdict").toggleAttribute("data-stale", now.text !== now.view.text);
  if (now.text === now.view.text) {
    problem.replaceChildren(...(now.view.faults ?? []).map((record) => fault(new Refusal(record), "The board leaves that out.")));
  }
  if (field.value === now.text) return;
  // The caret goes to where the two texts part.
  const caret = [...Array(now.text.length).keys()].find((index) => now.text[index] !== field.value[index]) ?? now.text.length;
  field.value = now.text;
  if (field === document.activeElement) field.setSelectionRange(caret, caret);
  read();
});
