// The aids that a player can switch off.

import { byId, element } from "./dom.js";
import { keepSetting, setting } from "./storage.js";
import { announce } from "./store.js";

const LABELS = {
  tidy: "Clear marks when a digit is placed",
  clashes: "Show clashes",
  labels: "Number the rows and columns",
  timer: "Show the timer",
};

const boxes = Object.fromEntries(
  Object.entries(LABELS).map(([name, words]) => {
    const box = element("input", { type: "checkbox", checked: setting(name) ?? true });
    box.onchange = () => (keepSetting(name, box.checked), announce("settings"));
    byId("settings").append(element("label", { className: "tick" }, box, words));
    return [name, box];
  }),
);

/** @param {keyof typeof LABELS} name */
export const isOn = (name) => boxes[name].checked;
