// Starts the page.

import "./pointer.js";
import "./taps.js";
import "./keys.js";
import "./playing.js";
import "./hints.js";
import "./credits.js";
import "./answer.js";
import "./mine.js";
import "./timer.js";
import "./zoom.js";
import { byId } from "./dom.js";
import { complain } from "./editing.js";
import { ask } from "./engine.js";
import { offerMeanings } from "./families.js";
import { offerNewPuzzles } from "./fresh.js";
import { take } from "./library.js";
import { migrate } from "./migration.js";
import { buildGallery, openAddress } from "./open.js";
import { buildPalette } from "./palette.js";
import { listEncodings } from "./sat.js";
import { listFormats } from "./share.js";
import { mode, now, on, setMode } from "./store.js";

async function start() {
  const catalogue = await ask("catalogue");
  for (const build of [buildPalette, buildGallery, offerNewPuzzles, offerMeanings, listEncodings, listFormats]) build(catalogue);
  for (const name of /** @type {const} */ (["play", "set"])) {
    on(["mode"], () => (byId(name).ariaPressed = String(mode === name)));
    byId(name).onclick = () => now && (setMode(name), byId("cells").focus({ preventScroll: true }));
  }
  on(["mode"], () => (document.body.dataset.mode = mode));

  migrate();
  const failure = await openAddress().catch((error) => error);
  const [{ name, text }] = catalogue.gallery;
  if (!now) await take({ input: text, title: name }, { isStep: false });
  setMode(mode);
  if (failure) complain(failure);
  if (!document.querySelector("dialog[open]")) byId("cells").focus({ preventScroll: true });
  window.onpopstate = () => openAddress().catch(complain);
}

start().catch(complain);
