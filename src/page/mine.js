// The list of my puzzles.

import { grid } from "./board.js";
import { button, byId, confirmed, element, typed } from "./dom.js";
import { complain } from "./editing.js";
import { resume } from "./library.js";
import { partOf, remove, works } from "./storage.js";
import { now } from "./store.js";
import { clock, counted } from "./words.js";

const dialog = typed("mine-dialog", HTMLDialogElement);

/** @param {ReturnType<typeof works>[number]} work */
function item({ id, puzzle, visit, digits }) {
  const progress = visit?.isSolved ? "solved" : digits > 0 ? `${counted(digits, "digit")} entered` : "";
  const when = new Date(visit?.at ?? 0).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const facts = [puzzle.kinds, puzzle.isOwn ? "set by you" : "", progress, progress && clock(partOf(id, "seconds") ?? 0), when];
  const opener = button(puzzle.title, async () => {
    await resume(id).catch(complain);
    dialog.close();
    grid.focus({ preventScroll: true });
  });
  opener.append(element("span", { className: "quiet" }, facts.filter(Boolean).join(" · ")));
  const remover = button("Remove", async () => {
    if (await confirmed(`Remove “${puzzle.title}” and your work on it? This cannot be undone.`, "Remove it")) remove(id);
    list();
  });
  Object.assign(remover, { ariaLabel: `Remove ${puzzle.title}`, disabled: id === now.id });
  if (id === now.id) opener.ariaCurrent = "true";
  return element("li", {}, opener, remover);
}

const list = () => byId("works").replaceChildren(...works().map(item));

byId("mine").onclick = () => {
  list();
  dialog.showModal();
};
