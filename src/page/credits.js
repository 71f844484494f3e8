// The title, the setter, the rules in words, and what is not enforced.

import { byId, element, onPause, paragraph, typed } from "./dom.js";
import { edit } from "./editing.js";
import { CREDITS } from "./keeping.js";
import { now, on } from "./store.js";
import { sentence } from "./words.js";

const editors = CREDITS.map((name) => {
  const field = /** @type {HTMLInputElement} */ (byId(`edit-${name}`));
  onPause(field, () => {
    const { value } = field;
    edit(() => ({ [name]: value }));
  });
  return { name, field };
});

const asRead = typed("as-read", HTMLInputElement);
asRead.onchange = () => edit(() => ({ as_read: asRead.checked }));

on(["puzzle"], () => {
  const { fields, rules, notes, hasUnreadRules } = now.view;
  asRead.checked = "as-read" in fields;
  byId("whole").hidden = !hasUnreadRules && !asRead.checked;
  byId("title").textContent = fields.title ?? `Sudoku ${now.view.rows} × ${now.view.columns}`;
  byId("byline").textContent = fields.author ? `by ${fields.author}` : "";
  document.title = `${byId("title").textContent} – sudoku-sat`;
  byId("notes").replaceChildren(...notes.map((note) => element("li", {}, sentence(note))));
  byId("rules").replaceChildren(...rules.map((rule) => paragraph(rule, "prose")));
  for (const { name, field } of editors) {
    if (field !== document.activeElement) field.value = fields[name] ?? "";
  }
});
