// Measures how long the verdict takes to follow an edit, in both forms of the page.

import { forms, launch, sample, user } from "./harness.js";

const SAMPLES = ["classic", "thermo", "killer", "arrow", "sandwich", "medley", "jigsaw"];

/** Types a digit as a given, and returns the milliseconds up to the new verdict. */
const timeEdit = (key) =>
  new Promise((resolve) => {
    const [verdict, started] = [document.getElementById("verdict"), performance.now()];
    new MutationObserver(() => verdict.dataset.status && resolve(performance.now() - started)).observe(verdict, { attributes: true });
    document.getElementById("cells").dispatchEvent(new KeyboardEvent("keydown", { key }));
  });

const browser = await launch();
for (const [form, start] of Object.entries(forms)) {
  const [host, page, times] = [await start(), await browser.newPage(), []];
  await page.goto(host.address);
  await user(page).sees("#verdict", "One solution");
  await user(page).press("Set");
  for (const name of SAMPLES) {
    await user(page).paste(await sample(name));
    await page.waitForTimeout(500);
    for (const key of "123456789") {
      times.push(await page.evaluate(timeEdit, key));
      await page.waitForTimeout(300);
    }
  }
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.floor(share * (times.length - 1))]);
  console.log(`${form}: median ${at(0.5)} ms, nine in ten within ${at(0.9)} ms, longest ${at(1)} ms`);
  await page.close();
  host.stop();
}
await browser.close();
