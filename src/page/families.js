// The setter's drawings by family, each with what it is taken for and a way to say otherwise.

/** @import {Catalogue, Family, Meaning} from "./types.js" */
import { pointing } from "./clues.js";
import { byId, element } from "./dom.js";
import { edit } from "./editing.js";
import { now, on } from "./store.js";
import { capitalised, causeOf } from "./words.js";

/** The meanings that are no kind, with their labels. */
const PLAIN = { "": "Not read", decoration: "No rule", listed: "As in the list of clues" };

/** @type {Meaning[]} */
let kinds = [];

/** A meaning as a file has it. @param {string} name @param {string} typed */
function meaningOf(name, typed) {
  const kind = kinds.find((own) => own.name === name);
  const needsQuotes = kind?.example && typed && !/^["']/.test(typed);
  return kind?.asks ? `${name} ${needsQuotes ? `"${typed}"` : typed}`.trim() : name;
}

/** @param {Family} family */
function item({ name, count, cells, meaning, isOpen, kinds: fitting }) {
  // Several rules are one choice, so that none is lost when they are accepted.
  const isSeveral = meaning.includes(";");
  const [kindName, ...rest] = isSeveral ? [meaning] : meaning.split(" ");
  const offered = kinds.filter((kind) => fitting.includes(kind.name) || kind.name === kindName);
  const choice = element("select", { ariaLabel: `Meaning of the ${name}` }, ...Object.entries(PLAIN).map(([value, label]) => new Option(label, value)));
  if (isSeveral) choice.append(new Option(capitalised(meaning.replaceAll(";", " and")), meaning));
  choice.append(...offered.map((kind) => Object.assign(new Option(capitalised(kind.noun), kind.name), { title: kind.rule })));
  choice.value = kindName;
  const numbers = element("input", { value: rest.join(" "), size: 12, autocomplete: "off", ariaLabel: `Number or formula for the ${name}` });
  const ask = () => {
    const kind = kinds.find((own) => own.name === choice.value);
    numbers.hidden = !kind?.asks;
    numbers.placeholder = kind?.example?.replace(/.*such as/, "such as") ?? "as drawn, or as usual";
  };
  choice.onchange = ask;
  ask();
  const standing = !meaning ? "not read" : isOpen ? "a guess" : "settled";
  const problem = element("p", { className: "error", role: "alert" });
  const form = element("form", { className: "row" }, choice, numbers, element("button", { ariaLabel: `Apply to the ${name}` }, "Apply"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const said = `${name}: ${meaningOf(choice.value, numbers.value.trim())}`;
    edit(() => ({ meaning: said }), (error) => (problem.textContent = causeOf(error)));
  };
  const heading = element("span", {}, element("b", {}, capitalised(name)), element("span", { className: "quiet" }, ` ${count}, ${standing}`));
  return pointing(element("li", {}, heading, form, problem), cells);
}

/** @param {Catalogue} catalogue */
export function offerMeanings(catalogue) {
  kinds = [...catalogue.kinds, ...catalogue.customs];
}

on(["puzzle"], () => {
  byId("drawings").hidden = now.view.families.length === 0;
  byId("families").replaceChildren(...now.view.families.map(item));
});
