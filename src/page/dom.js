// Building elements. Strings always become text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} text */
export const paragraph = (text, className = "") => element("p", { className }, text);

/** @param {string} label @param {() => unknown} onclick */
export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** A picture from the library, which escapes any text in it. @param {string} svg */
export const drawing = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** Whether keys and pastes belong to a field. @param {Event} event */
export const isInField = (event) =>
  event.target instanceof Element && event.target.matches("textarea:not([readonly]), input:not([type=checkbox])");

/** Asks before something is thrown away. @param {string} question @param {string} label @returns {Promise<boolean>} */
export function confirmed(question, label) {
  const dialog = typed("confirm-dialog", HTMLDialogElement);
  [byId("question").textContent, byId("confirm").textContent, dialog.returnValue] = [question, label, ""];
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

const PAUSE_MS = 250;

/**
 * Reads a field whenever the typing stops, or the focus leaves it before that.
 * @param {HTMLElement} field @param {() => unknown} read
 */
export function onPause(field, read) {
  let timer = 0;
  field.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => ((timer = 0), read()), PAUSE_MS);
  };
  field.onblur = () => {
    clearTimeout(timer);
    if (timer) read();
    timer = 0;
  };
}

/** Puts a field's caret at a place that counts from 1. @param {HTMLTextAreaElement} field */
export function pointAt(field, line = 1, column = 1) {
  const lines = field.value.split("\n").slice(0, line);
  const start = [...lines.slice(0, -1), [...(lines.at(-1) ?? "")].slice(0, column - 1).join("")].join("\n").length;
  field.focus();
  field.setSelectionRange(start, start + 1);
}

/** @param {string} name @param {string} text */
export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
