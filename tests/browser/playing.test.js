// Playing, checking and hints.

import assert from "node:assert/strict";
import { SMALL, inBothForms, sample } from "./harness.js";

inBothForms({
  async "a player writes digits, marks and colours, takes back, and loses nothing on reloading"(you) {
    await you.opens(SMALL, "4 × 4");
    await you.tap("r1c2");
    await you.keys("3 ArrowRight ArrowRight Shift+Digit2 Control+Digit1 Control+Digit4 Control+Shift+Digit3");
    await you.holds("r1c4", "pencilled 1 4, corner 2, colour 3");
    await you.keys("Control+z");
    await you.holds("r1c4", "pencilled 1 4, corner 2");
    await you.press("Redo");
    await you.press("Corner");
    await you.press("Erase");
    await you.page.reload();
    await you.holds("r1c4", "pencilled 1 4, colour 3");
    await you.press("Check");
    await you.sees("#r1c2[data-tint=wrong]");
  },

  async "candidates are filled in, cleared by a digit, and shown if they clash"(you) {
    await you.opens(`[puzzle]\n${SMALL}\n[constraints]\ncage r1c1 r3c2\n`, "4 × 4");
    await you.press("Fill in candidates");
    await you.holds("r3c2", "pencilled 2 3 4");
    await you.tap("r1c1");
    await you.keys("2");
    await you.holds("r3c2", "pencilled 3 4");
    await you.keys("3");
    await you.holds("r3c2", "pencilled 2 4");
    await you.keys("Backspace");
    await you.holds("r3c2", "pencilled 2 3 4");
    await you.page.getByLabel("Clear marks").uncheck();
    await you.tap("r1c1");
    await you.keys("2");
    await you.sees("#ink text.clash", "2");
    await you.holds("r3c2", "pencilled 2 3 4");
    for (const aid of ["Show clashes", "Show the timer", "Number the rows"]) await you.page.getByLabel(aid).uncheck();
    await you.page.reload();
    await you.holds("r1c1", "entered 2");
    assert.equal(await you.page.locator(":is(#ink .clash, #timer, #labels text):visible").count(), 0);
  },

  async "hints nudge, then tell, and lead to the solution"(you) {
    await you.opens(SMALL, "4 × 4");
    for (let blank = 0; blank < SMALL.split(".").length - 1; blank++) {
      await you.press("Hint");
      await you.sees("[data-tint=look]");
      assert.doesNotMatch(await you.page.textContent("#lesson"), /r\dc\d/);
      await you.press("Show");
      await you.sees("#lesson", /r\dc\d/);
      await you.press("Place");
    }
    await you.sees("#lesson", "Solved!");
    await you.press("My puzzles");
    await you.sees("#works li", "solved");
  },

  async "a wrong elimination comes first, in either sort of mark"(you) {
    await you.opens(SMALL, "4 × 4");
    await you.tap("r1c2");
    for (const [keys, words] of [["Control+Digit3", "centre marks of r1c2 leave out"], ["Shift+Digit3", "corner marks of r1c2"]]) {
      await you.keys(keys);
      for (const asking of ["Check", "Hint"]) {
        await you.press(asking);
        await you.sees("#lesson", words);
      }
      await you.keys("Control+z");
    }
  },

  async "a step is applied to the marks, and is not told again"(you) {
    await you.opens("3.72...1.....7.38.....13.....859.234...3.....9437..165.341......2963..41651..9723", "9 × 9");
    await you.press("Hint");
    await you.sees("#lesson", "Step 1 of 2: pointing");
    await you.press("Show");
    await you.press("Apply");
    await you.holds("r4c1", "pencilled 1");
    await you.page.reload();
    await you.holds("r4c1", "pencilled 1");
    await you.press("Hint");
    await you.sees("#lesson", /^(Hidden|Naked) single/);
  },

  async "a yin-yang is shaded with the pen, judged, and shown with its shading"(you) {
    await you.opens(await sample("yin-yang-gentle"), "6 × 6");
    await you.press("Pen");
    await you.drag("r3c4 r3c3");
    await you.holds("r3c3", "shaded");
    await you.press("Check");
    await you.sees("#lesson", "Take back the shade of r3c3.");
    await you.tap("r3c3");
    await you.holds("r3c3", "white");
    await you.press("Hint");
    await you.press("Show");
    await you.sees("#lesson", /is (shaded|white)/);
    await you.press("Draw");
    await you.fill("yin-yang-gentle");
    await you.sees("#lesson", "Solved!");
    await you.sees("#picture rect[fill='#c9ced6']");
  },

  async "borders and lines are drawn, undone by the stroke, and judged in a chaos"(you) {
    await you.opens(await sample("chaos-gentle"), "6 × 6");
    const lines = () => you.page.locator("#picture path[stroke=black]").first().getAttribute("d");
    const before = await lines();
    await you.press("Pen");
    await you.press("Border");
    const { x, y, width } = await you.page.locator("#r2c2").boundingBox();
    await you.dragThrough([[x, y - width + 3], [x, y], [x - width + 3, y]]);
    await you.holds("r1c1", "given 3, border with r1c2, border with r2c1");
    await you.press("Check");
    await you.sees("#lesson", "Take back the border or line between r1c1 and");
    await you.press("Undo");
    await you.holds("r1c1", "given 3");
    await you.press("Line");
    await you.drag("r6c1 r6c2");
    await you.holds("r6c1", "line to r6c2");
    await you.keys("Delete");
    await you.fill("chaos-gentle");
    await you.sees("#lesson", "Solved!");
    assert.notEqual(await lines(), before);
  },

  async "a puzzle with unread rules is undecided, and its player goes by the stored solution"(you) {
    const misread = { puzzle: "1234341221434...", constraints: "odd r4c3", ruleset: "Grey cells are even.", solution: "1234341221434321" };
    await you.paste(JSON.stringify(misread));
    await you.sees("#verdict", "Undecided");
    await you.tap("r4c3");
    await you.keys("2");
    await you.page.reload();
    await you.holds("r4c3", "entered 2");
    await you.press("Check");
    await you.sees("#lesson", "Right so far.");
    await you.press("Set");
    await you.sees("#answer", "stored solution breaks");
    assert.equal(await you.page.locator("#answer button").count(), 0);
    await you.page.check("#as-read");
    await you.sees("#verdict", "No solution");
  },

  async "digits that obey only the rules that were read are not called right"(you) {
    await you.paste(JSON.stringify({ puzzle: "123434122.4.4.2.", ruleset: "Row 3 ends low." }));
    await you.sees("#verdict", "Undecided");
    await you.tap("r3c2");
    await you.keys("1");
    await you.press("Check");
    await you.sees("#lesson", "Your digits fit the rules on the board");
  },

  async "a new puzzle is one click, and the gallery opens others"(you) {
    await you.press("Medium");
    await you.sees("#title", "Classic, medium");
    assert.equal(await you.page.evaluate(() => document.activeElement.id), "cells");
    await you.page.selectOption("#new-size", { label: "6 × 6" });
    await you.page.selectOption("#new-kind", "cage");
    await you.press("Easy");
    await you.sees("#rules", "Digits in a cage");
    await you.press("Open");
    await you.sees("#gallery svg");
    await you.page.locator("#gallery").getByText("16x16").click();
    await you.sees("#keypad", "G");
    await you.sees("#rules", "A counts as 10");
  },

  async "a Samurai is made, played and set, and its gaps take no input"(you) {
    await you.page.selectOption("#new-size", { label: "Samurai" });
    await you.press("Easy");
    await you.sees("#rules", "overlapping 9x9 grids");
    await you.sees("#verdict", "One solution");
    await you.startEmpty("Samurai");
    assert.equal(await you.page.locator("[role=gridcell]").count(), 369);
    await you.tap("r1c9");
    await you.keys("ArrowRight 5");
    await you.holds("r1c13", "given 5");
    await you.press("Sandwich");
    await you.drag("r7c1 r7c2");
    await you.keys("7 Enter");
    await you.states("sandwich 7 r7c1-r7c9");
    await you.press("Play");
    await you.tap("r21c21");
    await you.keys("3");
    await you.page.reload();
    await you.holds("r21c21", "entered 3");
  },
});
