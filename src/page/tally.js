// How many solutions a puzzle has while it is being set. It runs beside the other questions, so it delays none.

import { byId } from "./dom.js";
import { input } from "./store.js";
import { Task } from "./task.js";

/** Up to this many are counted one by one. */
const LIMIT = 1000;
/** Seconds of work. Less only widens the interval. */
const WORK = 4;
const POWERS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const [task, tally] = [new Task(byId("tallying")), byId("tally")];

/** Two figures are all that an estimate can vouch for. @param {number} number */
function rounded(number) {
  if (number < 1e6) return number.toLocaleString("en", { maximumSignificantDigits: 2 });
  const [figures, power] = number.toExponential(1).split("e+");
  return `${figures}\u00a0×\u00a010${power.replace(/\d/g, (digit) => POWERS[Number(digit)])}`;
}

export function clearTally() {
  task.cancel();
  tally.textContent = "";
}

export function countSolutions() {
  task.run(async (step) => {
    const question = { input: input(), estimate: true, limit: LIMIT, work: WORK };
    const { status, exact, count, estimate, low, high } = await step("Counting the solutions", "count", question);
    if (status === "timeout") tally.textContent = "Its solutions take too long to count.";
    else if (exact) tally.textContent = `${count} solutions.`;
    else tally.textContent = `About ${rounded(estimate)} solutions, and most likely ${rounded(low)} to ${rounded(high)}.`;
  });
}
