// The page on a phone, and on paper.

import assert from "node:assert/strict";
import { inBothForms, sample } from "./harness.js";

const places = (page) =>
  page.evaluate(() => [...document.querySelectorAll("#board, #say, #screen :is(.bar, #keypad) > *")].map((own) => own.getBoundingClientRect().toJSON()));

inBothForms({
  async "a finger draws on a phone, where nothing is wider than the screen"(you) {
    await you.startEmpty("6 × 6");
    await you.page.selectOption("#tool", "whisper");
    const touch = await you.page.context().newCDPSession(you.page);
    for (const [type, cell] of [["touchStart", "r2c2"], ["touchMove", "r3c3"], ["touchMove", "r3c4"], ["touchEnd"]]) {
      const [x, y] = cell ? await you.middle(cell) : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: cell ? [{ x, y }] : [] });
    }
    await you.states("whisper r2c2 r3c3 r3c4");
    assert.equal(await you.page.evaluate(() => document.documentElement.scrollWidth), 390);
  },

  async "on a phone the board, the keys and a step are in view together, and none of them moves"(you) {
    await you.opens(await sample("sandwich"), "9 × 9");
    const before = await places(you.page);
    assert.ok(before.every(({ top, bottom, right }) => top >= 0 && bottom <= 720 && right <= 390));
    assert.ok(before[0].width > 340);
    for (const name of ["Hint", "Show", "Place", "Check", "Colour", "Pen"]) {
      await you.press(name);
      if (name === "Hint" || name === "Check") await you.sees("#lesson p");
      assert.deepEqual(await places(you.page), before);
    }
  },

  async "on a phone the second tap of a double one does not go through a dialog"(you) {
    await you.press("Open");
    const { x, y, width } = await you.page.locator("#keypad button").nth(2).boundingBox();
    const tap = () => you.page.touchscreen.tap(x + width / 2, y + 20);
    await tap();
    await you.page.locator("#open-dialog").waitFor({ state: "hidden" });
    await tap();
    assert.equal(await you.page.locator("[aria-label*=entered]").count(), 0);
  },

  async "on a phone a large board is zoomed inside its frame"(you) {
    await you.opens(await sample("16x16"), "16 × 16");
    const width = async () => (await you.page.locator("#r1c1").boundingBox()).width;
    const [before, keys] = [await width(), (await places(you.page)).slice(1)];
    await you.press("Zoom");
    await you.press("Zoom");
    assert.ok((await width()) > 1.9 * before);
    assert.deepEqual((await places(you.page)).slice(1), keys);
    await you.tap("r16c16");
    await you.sees("#r16c16[aria-selected=true]");
  },

  async "printing gives the puzzle and all its rules on one sheet"(you) {
    const ruleset = "A long rule of the setter's own, which goes on and on.\n".repeat(40);
    for (const input of [await sample("medley"), JSON.stringify({ puzzle: ".".repeat(36), ruleset })]) {
      await you.opens(input, input.startsWith("{") ? "6 × 6" : "9 × 9");
      const pdf = await you.page.pdf({ format: "A4" });
      assert.equal(String(pdf).match(/\/Type \/Page\b/g).length, 1);
      await you.page.setViewportSize({ width: 703, height: 1031 });
      await you.page.emulateMedia({ media: "print" });
      const [board, rules] = await Promise.all(["#board", "#rules"].map((id) => you.page.locator(id).boundingBox()));
      assert.ok(board.height > 400 && board.y + board.height <= rules.y && rules.y + rules.height <= 1031);
      assert.equal(await you.page.locator("button:visible").count(), 0);
      await you.page.emulateMedia({ media: null });
    }
  },

  async "clear cells lie on those of the picture, on a board that is wider than tall"(you) {
    await you.paste("[board]\nshogun\n[puzzle]\n" + ".".repeat(782) + "7");
    await you.holds("r21c45", "given 7");
    const [x, y] = await you.middle("r21c45");
    const digit = await you.page.locator("#picture text").boundingBox();
    assert.ok(Math.hypot(digit.x + digit.width / 2 - x, digit.y + digit.height / 2 - y) < 3);
  },
});
