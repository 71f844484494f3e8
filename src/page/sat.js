// What the formula and the search cost, and the files for other SAT tools.

/** @import {Catalogue} from "./types.js" */
import { button, byId, element, paragraph, save, typed } from "./dom.js";
import { input, on } from "./store.js";
import { Task } from "./task.js";

const [pane, encoding] = [typed("sat", HTMLDetailsElement), typed("encoding", HTMLSelectElement)];
const [measuring, proving] = [new Task(byId("measuring")), new Task(byId("proving"))];

const question = () => ({ input: input(), encoding: encoding.value });

function measure() {
  measuring.cancel();
  proving.cancel();
  byId("costs").replaceChildren();
  byId("proof").replaceChildren();
  if (!pane.open) return;
  measuring.run(async (step) => {
    const { stats } = await step("Checking", "check", { ...question(), stats: true });
    // A check may build several formulas, so the size is that of the one that is saved.
    const { dimacs } = await step("Encoding", "encode", question());
    const [, variables, clauses] = dimacs.match(/^p cnf (\d+) (\d+)/m) ?? [];
    const rows = Object.entries({
      Variables: Number(variables),
      Clauses: Number(clauses),
      Conflicts: stats?.conflicts,
      "Calls of the engine": stats?.calls,
      Milliseconds: stats && Math.round(stats.seconds * 1e4) / 10,
    });
    byId("costs").append(...rows.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value?.toLocaleString() ?? "")]));
  });
}

byId("dimacs").onclick = () =>
  proving.run(async (step) => save("puzzle.cnf", (await step("Encoding", "encode", question())).dimacs));

byId("prove").onclick = () =>
  proving.run(async (step) => {
    const { status, dimacs, proof } = await step("Proving", "prove", question());
    if (status === "undecided") {
      return byId("proof").replaceChildren(paragraph("Not all of its rules were read, so a proof would be about another puzzle."));
    }
    if (dimacs === undefined || proof === undefined) {
      return byId("proof").replaceChildren(paragraph("It has several solutions, so there is nothing to refute."));
    }
    const claim = status === "unique" ? "The formula asks for a second solution" : "The formula asks for a solution";
    byId("proof").replaceChildren(
      paragraph(`${claim}, and the proof shows that there is none. Any DRAT checker can confirm it.`),
      element("div", { className: "row" }, button("Save formula.cnf", () => save("formula.cnf", dimacs)), button("Save proof.drat", () => save("proof.drat", proof))),
    );
  });

/** @param {Catalogue} catalogue */
export function listEncodings({ encodings }) {
  encoding.append(...encodings.map((name) => new Option(name, name, false, name === "standard")));
}

pane.ontoggle = encoding.onchange = measure;
on(["puzzle"], measure);
