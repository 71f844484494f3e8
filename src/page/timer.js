// The time spent on a puzzle. It runs while the puzzle is in view to be played, until it is solved.

import { byId } from "./dom.js";
import { isOn } from "./settings.js";
import { keep, partOf } from "./storage.js";
import { mode, now, on } from "./store.js";
import { clock } from "./words.js";

export const seconds = () => partOf(now.id, "seconds") ?? 0;

function showTime() {
  byId("timer").hidden = !isOn("timer");
  byId("timer").textContent = clock(seconds());
}

setInterval(() => {
  if (!now || mode !== "play" || document.hidden || document.querySelector("dialog[open], [data-damaged]")) return;
  const visit = partOf(now.id, "visit");
  if (visit && !visit.isSolved) keep(now.id, "seconds", seconds() + 1);
  showTime();
}, 1000);

on(["progress", "settings"], showTime);
