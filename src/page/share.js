// Copies, saves and prints the puzzle in any of the library's formats.

/** @import {Catalogue} from "./types.js" */
import { button, byId, element, save, typed } from "./dom.js";
import { input } from "./store.js";
import { Task } from "./task.js";
import { sentence } from "./words.js";

/** The rest are text. */
const MARKUP = ["svg", "html"];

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

/** @param {string} text */
function print(text) {
  const srcdoc = MARKUP.includes(format.value) ? text : element("pre", {}, text).outerHTML;
  const frame = element("iframe", { srcdoc, tabIndex: -1, onload: () => frame.contentWindow?.print() });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  document.querySelector("iframe")?.remove();
  document.body.append(frame);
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
    const extension = [...MARKUP, "json"].includes(format.value) ? format.value : "txt";
    written.value = text;
    byId("shared").textContent = notes.map(sentence).join(" ");
    byId("takeaways").append(
      button("Copy", () => copy(text)),
      button("Save", () => save(`puzzle.${extension}`, text)),
      button("Print", () => print(text)),
    );
  });
}

/** @param {Catalogue} catalogue */
export function listFormats({ formats, solvedFormats }) {
  format.append(...formats.map((name) => new Option(name)));
  format.onchange = solved.onchange = () => write(solvedFormats);
  byId("share").onclick = () => {
    dialog.showModal();
    write(solvedFormats);
  };
}

dialog.onclose = () => task.cancel();
byId("copy-address").onclick = () => copy(location.href);
