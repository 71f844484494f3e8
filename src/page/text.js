// The puzzle as text, in step with the board in both directions.

/** @import {View} from "./types.js" */
import { button, byId, onPause, pointAt, typed } from "./dom.js";
import { load } from "./editing.js";
import { Refusal } from "./engine.js";
import { now, on } from "./store.js";
import { causeOf, sentence } from "./words.js";

const [field, problem] = [typed("text", HTMLTextAreaElement), byId("text-problem")];
/** The puzzle that was last typed here, whose text is not to be tidied under the setter's hands. @type {View | undefined} */
let typedView;
/** The last text that was in step with the board. */
let settled = "";

async function read() {
  const input = field.value;
  try {
    const { puzzles } = await load(() => ({ input }), (view) => ([typedView, settled] = [view, input]));
    if (puzzles > 1) problem.textContent = sentence(`this reads as ${puzzles} puzzles, and the board shows only the first`);
  } catch (error) {
    if (field.value !== input) return;
    problem.textContent = `${causeOf(error)}\nThe board and its answer still show the last text that could be read.\n`;
    if (error instanceof Refusal) problem.append(button("Go there", () => pointAt(field, error.record.line, error.record.column)));
  }
}

/** @param {string} line */
export function findInText(line) {
  typed("text-pane", HTMLDetailsElement).open = true;
  pointAt(field, field.value.split("\n").findIndex((other) => other.startsWith(line)) + 1 || 1);
}

const callOff = onPause(field, read);

on(["puzzle"], () => {
  problem.replaceChildren();
  if (now.view !== typedView) {
    const unread = field.value;
    const restore = () => ((field.value = unread), read());
    if (unread !== settled) problem.append("The board has replaced text that was not read.\n", button("Bring it back", restore));
    callOff();
    settled = field.value = now.view.text;
  }
  typedView = undefined;
});
