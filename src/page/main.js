// Starts the page.

import "./pointer.js";
import "./keys.js";
import "./hints.js";
import "./credits.js";
import "./answer.js";
import { byId } from "./dom.js";
import { complain, load } from "./editing.js";
import { ask } from "./engine.js";
import { offerMeanings } from "./families.js";
import { offerNewPuzzles } from "./fresh.js";
import { addressed, lastMode } from "./keeping.js";
import { buildGallery, open } from "./open.js";
import { buildPalette } from "./palette.js";
import { listEncodings } from "./sat.js";
import { listFormats } from "./share.js";
import { mode, now, on, setMode } from "./store.js";

async function openAddress() {
  const input = addressed();
  if (input) await open({ input });
}

async function start() {
  const catalogue = await ask("catalogue");
  for (const build of [buildPalette, buildGallery, offerNewPuzzles, offerMeanings, listEncodings, listFormats]) build(catalogue);
  await openAddress();
  const [{ name, text }] = catalogue.gallery;
  if (!now) await load(() => ({ input: text, title: name }));

  for (const name of /** @type {const} */ (["play", "set"])) {
    byId(name).onclick = () => setMode(name);
    on(["mode"], () => (byId(name).ariaPressed = String(mode === name)));
  }
  on(["mode"], () => (document.body.dataset.mode = mode));
  setMode(lastMode());
  if (!document.querySelector("dialog[open]")) byId("cells").focus({ preventScroll: true });
  window.onhashchange = openAddress;
}

start().catch(complain);
