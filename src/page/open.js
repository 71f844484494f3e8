// Opens what is pasted, dropped, picked from the gallery or named by the address.

/** @import {Catalogue, Opened} from "./types.js" */
import { grid } from "./board.js";
import { button, byId, drawing, element, isInField, paragraph, pointAt, typed } from "./dom.js";
import { complain } from "./editing.js";
import { Refusal, ask } from "./engine.js";
import { blanks, inked, layerOf, played } from "./ink.js";
import { asInput, resume, take } from "./library.js";
import { partOf, works } from "./storage.js";
import { commit, now, on } from "./store.js";
import { causeOf, sentence } from "./words.js";

/** @typedef {{input?: string, file?: string, title?: string}} Source */
/** @typedef {{source: Source, index: number, puzzles: number, hasMore?: boolean}} Place */

const [dialog, pasted] = [typed("open-dialog", HTMLDialogElement), typed("pasted", HTMLTextAreaElement)];
const [picker, pager, offer] = [typed("file", HTMLInputElement), byId("pager"), byId("offer")];
const [previous, counter, next] = [button("Previous", () => {}), element("span", {}), button("Next", () => {})];
pager.append(previous, next, counter);

/** Where each of my puzzles stands in its file, which Back has to bring back too. @type {Map<string, Place>} */
const places = new Map();

/** @param {Place | undefined} place */
function offerOthers(place) {
  pager.hidden = !place || place.puzzles < 2;
  if (!place) return;
  const { source, index, puzzles, hasMore } = place;
  counter.textContent = `Puzzle ${index + 1} of ${hasMore ? "the first " : ""}${puzzles.toLocaleString("en")}`;
  previous.onclick = () => open(source, { index: (index + puzzles - 1) % puzzles, keepsFocus: true });
  next.onclick = () => open(source, { index: (index + 1) % puzzles, keepsFocus: true });
}

/** For a short link, the library names the address of its puzzle, which the page never fetches. @param {string} problem */
function tell(problem) {
  const [address] = problem.match(/https:\/\/sudokupad\.app\/api\/puzzle\/[\w%./-]+(?= \|)/) ?? [];
  byId("open-problem").textContent = address ? problem.replace(/ \([^(]*curl .*\)/, "") : problem;
  byId("short-link").hidden = !address;
  typed("download", HTMLAnchorElement).href = address ?? "";
}

/** A game that came with the puzzle is taken up, unless it would replace one or give the solution away. @param {Opened} view */
function offerGame({ saved, lostGame, cells, givens }) {
  offer.replaceChildren(...(lostGame ? [paragraph(sentence(lostGame), "warning")] : []));
  const theirs = { ...inked("digit", saved?.digits ?? {}), ...inked("centre", saved?.marks ?? {}) };
  if (Object.entries(theirs).every(([key, values]) => String(now.ink[key]) === String(values))) return;
  const mine = () => [...Object.keys(inked("digit", layerOf(now.ink, "digit"))), ...Object.keys(inked("centre", layerOf(now.ink, "centre")))];
  const use = () => (offer.replaceChildren(), commit({ ink: { ...blanks(mine()), ...theirs } }));
  const isFull = cells.every((cell) => saved?.digits[cell] || givens[cell]?.length === 1);
  if (played(now.ink).length === 0 && !isFull) return use();
  const words = isFull ? "This came with a digit in every cell." : "This came with a saved game, and you have played on it here. Yours is shown.";
  offer.append(paragraph(words), button("Use its digits", use));
}

const closeDialogs = () => document.querySelectorAll("dialog").forEach((own) => own.close());

/** @param {Source} source @param {string} cause @param {number} [line] @param {number} [column] */
function refuse({ input = "" }, cause, line, column) {
  closeDialogs();
  dialog.showModal();
  pasted.value = input;
  tell(cause);
  pointAt(pasted, line, column);
}

/** @param {Source} source @param {{index?: number, keepsFocus?: boolean, isStep?: boolean, isBlank?: boolean}} [how] */
export async function open(source, { index = 0, keepsFocus = false, ...how } = {}) {
  try {
    const view = await take({ ...source, index }, how);
    places.set(now.id, { source, index, puzzles: view.puzzles, hasMore: view.hasMore });
    showPlace();
    offerGame(view);
  } catch (error) {
    const { puzzles = 0, hasMore, line, column } = error instanceof Refusal ? error.record : {};
    if (puzzles < 2) return refuse(source, causeOf(error), line, column);
    offerOthers({ source, index, puzzles, hasMore });
    document.body.toggleAttribute("data-damaged", true);
    complain(`puzzle ${index + 1} cannot be read. ${causeOf(error)}`);
  }
  closeDialogs();
  if (keepsFocus) return;
  window.scrollTo(0, 0);
  grid.focus({ preventScroll: true });
}

function showPlace() {
  document.body.toggleAttribute("data-damaged", false);
  offerOthers(places.get(now.id));
}

/** The puzzle that the history has come to, or that of the address, or else the last one. */
export async function openAddress() {
  const id = history.state?.id;
  const isBare = location.hash.length <= 1;
  if (id && partOf(id, "puzzle")) await resume(id, false);
  else if (!isBare) await open({ input: asInput(location.hash.slice(1)) }, { isStep: false });
  if (!now && works().length > 0) await resume(works()[0].id, false);
}

/** A file goes as bytes, since the library knows more encodings than UTF-8. @param {File} file */
function openFile(file) {
  if (/^image\/(?!svg)/.test(file.type)) return refuse({}, "A photo or a screenshot cannot be read. Type its digits, or paste a link to the puzzle.");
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
    pasted.value = "";
    dialog.showModal();
    for (const [index, thumbnail] of thumbnails.entries()) {
      if (!thumbnail.firstChild) thumbnail.replaceChildren(drawing((await ask("open", { input: gallery[index].text })).svg));
    }
  };
}

on(["work"], () => offer.replaceChildren());
on(["puzzle", "mode"], showPlace);

byId("read").onclick = () => open({ input: pasted.value });
byId("browse").onclick = () => picker.click();
picker.onchange = () => {
  if (picker.files?.[0]) openFile(picker.files[0]);
  picker.value = "";
};
document.addEventListener("paste", (event) => isInField(event) || receive(event, event.clipboardData));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("dragover", (event) => event.preventDefault());
