// Copies, saves and prints the puzzle in any of the library's formats.

/** @import {Catalogue} from "./types.js" */
import { button, byId, save, typed } from "./dom.js";
import { asEntries } from "./game.js";
import { input, now } from "./store.js";
import { Task } from "./task.js";
import { sentence } from "./words.js";

/** A file in any other format ends in .txt. */
const EXTENSIONS = ["svg", "html", "json", "csv"];

const [dialog, format] = [typed("share-dialog", HTMLDialogElement), typed("format", HTMLSelectElement)];
const [solved, written] = [typed("solved", HTMLInputElement), typed("written", HTMLTextAreaElement)];
const task = new Task(byId("writing"));

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    byId("shared").textContent = "Copied.";
  } catch {
    byId("shared").textContent = "The browser did not allow copying. Select the text and copy it yourself.";
  }
}

/** @param {string[]} solvedFormats */
function write(solvedFormats) {
  solved.disabled = !solvedFormats.includes(format.value);
  written.value = "";
  byId("takeaways").replaceChildren();
  byId("shared").replaceChildren();
  task.run(async (step) => {
    const options = { input: input(), format: format.value, solved: solved.checked && !solved.disabled };
    const { text, notes } = await step("Writing", "write", options);
    const extension = EXTENSIONS.includes(format.value) ? format.value : "txt";
    written.value = text;
    byId("shared").textContent = notes.map(sentence).join(" ");
    byId("takeaways").append(
      button("Copy", () => copy(text)),
      button("Save", () => save(`puzzle.${extension}`, text)),
    );
  });
}

/** @param {Catalogue} catalogue */
export function listFormats({ formats, solvedFormats }) {
  format.append(...formats.map((name) => new Option(name)));
  format.onchange = solved.onchange = () => write(solvedFormats);
  byId("share").onclick = () => {
    solved.checked = false;
    dialog.showModal();
    write(solvedFormats);
  };
}

byId("save-work").onclick = () =>
  task.run(async (step) => {
    const isRead = now.text === now.view.text;
    save("puzzle.txt", isRead ? (await step("Writing", "game", { text: now.text, entries: asEntries().entries })).text : now.text);
  });
byId("print").onclick = () => (dialog.close(), window.print());
dialog.onclose = () => task.cancel();
byId("copy-address").onclick = () => copy(location.href);
