import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { launch, tool } from "./harness.js";

const PIXELS_PER_MM = 96 / 25.4;
const PAPERS = { A4: [190, 274], Letter: [196, 256] };

for (const [options, sheets, leastMm] of [
  ["--level easy,medium --count 6", 3, 72],
  ["--invent cage --count 4", 3, 112],
  ["--invent thermo,sandwich --count 1", 2, 185],
]) {
  test(`a book from ${options} fills its sheets and spills onto no others`, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.setContent(execFileSync(tool, `generate --seed 1 --format html ${options}`.split(" "), { encoding: "utf8" }));
    await page.emulateMedia({ media: "print" });
    for (const [format, room] of Object.entries(PAPERS)) {
      assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, sheets);
      const [width, height] = room.map((mm) => Math.floor(mm * PIXELS_PER_MM));
      await page.setViewportSize({ width, height });
      const grid = await page.locator("svg").first().boundingBox();
      assert.ok(Math.min(grid.width, grid.height) > leastMm * PIXELS_PER_MM, `${format}: ${grid.height / PIXELS_PER_MM} mm`);
    }
  });
}
