// Opens what is pasted, dropped or picked from the gallery.

/** @import {Catalogue, View} from "./types.js" */
import { grid } from "./board.js";
import { button, byId, drawing, element, isInField, pointAt, typed } from "./dom.js";
import { complain, load } from "./editing.js";
import { Refusal, ask } from "./engine.js";
import { now, on } from "./store.js";
import { causeOf } from "./words.js";

/** @typedef {{input?: string, file?: string, title?: string}} Source */

const [dialog, pasted] = [typed("open-dialog", HTMLDialogElement), typed("pasted", HTMLTextAreaElement)];
const [picker, pager] = [typed("file", HTMLInputElement), byId("pager")];

/** Where each puzzle stands in its file, which undo has to bring back too. @type {WeakMap<View, [Source, number]>} */
const places = new WeakMap();

/** @param {Source} source @param {number} index @param {number} count */
function offerOthers(source, index, count) {
  /** @param {string} label @param {number} step */
  const turn = (label, step) =>
    button(label, async () => {
      await open(source, (index + step + count) % count);
      pager.querySelectorAll("button")[step > 0 ? 1 : 0].focus();
    });
  pager.hidden = count < 2;
  pager.replaceChildren(turn("Previous", -1), `Puzzle ${index + 1} of ${count}`, turn("Next", 1));
}

/** For a short link, the library names the address of its puzzle, which the page never fetches. @param {string} problem */
function tell(problem) {
  const [address] = problem.match(/https:\/\/sudokupad\.app\/api\/puzzle\/[\w%./-]+(?= \|)/) ?? [];
  byId("open-problem").textContent = address ? problem.replace(/ \([^(]*curl .*\)/, "") : problem;
  byId("short-link").hidden = !address;
  typed("download", HTMLAnchorElement).href = address ?? "";
}

/** @param {Source} source */
export async function open(source, index = 0) {
  try {
    await load(() => ({ ...source, index }), (view) => places.set(view, [source, index]));
  } catch (error) {
    const { puzzles = 0, line, column } = error instanceof Refusal ? error.record : {};
    if (puzzles < 2) {
      if (!dialog.open) dialog.showModal();
      pasted.value = source.input ?? "";
      tell(causeOf(error));
      return pointAt(pasted, line, column);
    }
    offerOthers(source, index, puzzles);
    complain(`puzzle ${index + 1} cannot be read, so the board has not changed. ${causeOf(error)}`);
  }
  if (!dialog.open) return;
  dialog.close();
  grid.focus();
}

/** A file goes as bytes, since the library knows more encodings than UTF-8. @param {File} file */
function openFile(file) {
  const reader = new FileReader();
  reader.onload = () => open({ file: String(reader.result).split("base64,")[1] ?? "" });
  reader.onerror = () => complain(`${file.name} could not be read`);
  reader.readAsDataURL(file);
}

/** @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  const [file, input] = [data?.files[0], data?.getData("text")];
  if (!file && (!input || isInField(event))) return;
  event.preventDefault();
  // A spreadsheet also puts a picture of its cells on the clipboard.
  if (input && (event.type === "paste" || !file)) open({ input });
  else if (file) openFile(file);
}

/** @param {Catalogue} catalogue */
export function buildGallery({ gallery }) {
  const thumbnails = gallery.map(() => element("span", { className: "thumbnail", ariaHidden: "true" }));
  gallery.forEach(({ name, text }, index) => {
    const card = button(name, () => open({ input: text, title: name }));
    card.prepend(thumbnails[index]);
    byId("gallery").append(card);
  });
  byId("open").onclick = async () => {
    tell("");
    dialog.showModal();
    for (const [index, thumbnail] of thumbnails.entries()) {
      if (!thumbnail.firstChild) thumbnail.replaceChildren(drawing((await ask("view", { input: gallery[index].text })).svg));
    }
  };
}

on(["puzzle"], () => {
  const place = places.get(now.view);
  if (place) offerOthers(...place, now.view.puzzles);
  else pager.hidden = true;
});

byId("read").onclick = () => open({ input: pasted.value });
byId("browse").onclick = () => picker.click();
picker.onchange = () => {
  if (picker.files?.[0]) openFile(picker.files[0]);
  picker.value = "";
};
document.addEventListener("paste", (event) => isInField(event) || receive(event, event.clipboardData));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("dragover", (event) => event.preventDefault());
