// The title, the setter, the rules in words, and what is not enforced.

import { byId, element, onPause, paragraph, typed } from "./dom.js";
import { edit } from "./editing.js";
import { now, on, titleOf } from "./store.js";
import { sentence } from "./words.js";

const editors = ["title", "author", "ruleset"].map((name) => {
  const field = /** @type {HTMLInputElement} */ (byId(`edit-${name}`));
  onPause(field, () => {
    const { value } = field;
    edit(() => ({ [name]: value }));
  });
  return { name, field };
});

/** The characters that the end of a printed line wastes. */
const LINE_WASTE = 110;

/** What letters count as in a sum. */
function lettersInWords() {
  const { symbols, lowest } = now.view;
  const worth = symbols.map((symbol, index) => [symbol, index + lowest]).filter(([symbol, value]) => symbol !== String(value));
  const told = worth.map(([symbol, value]) => `${symbol} counts as ${value}`);
  return told.length > 0 ? [`${told.length > 3 ? `${told[0]}, and so on until ${told.at(-1)}` : told.join(", and ")}.`] : [];
}

const asRead = typed("as-read", HTMLInputElement);
asRead.onchange = () => edit(() => ({ as_read: asRead.checked }));

// They are lines of the text, which takes no edit while it cannot be read.
on(["text"], () => editors.forEach(({ field }) => (field.readOnly = now.text !== now.view.text)));

let shown = "";

on(["puzzle"], () => {
  const { fields, rules, notes, hasUnreadRules } = now.view;
  asRead.checked = "as-read" in fields;
  byId("whole").hidden = !hasUnreadRules && !asRead.checked;
  byId("title").textContent = byId("credits").title = titleOf(now.view);
  byId("byline").textContent = fields.author ? `by ${fields.author}` : "";
  document.title = `${byId("title").textContent} – sudoku-sat`;
  byId("notes").replaceChildren(...notes.map(sentence).filter(Boolean).map((note) => element("li", {}, note)));
  const all = [...rules.slice(0, 1), ...lettersInWords(), ...rules.slice(1)];
  byId("rules").replaceChildren(...all.map((rule) => paragraph(rule, "prose")));
  // Print shrinks the type by the side of the square that the text would fill. A short line takes a whole one.
  const characters = all.flatMap((rule) => rule.split("\n")).reduce((sum, line) => sum + line.length + LINE_WASTE, 0);
  byId("rules").style.setProperty("--rules-side", String(Math.sqrt(characters)));
  for (const { name, field } of editors) {
    if (field !== document.activeElement || now.id !== shown) field.value = fields[name] ?? "";
  }
  shown = now.id;
});
