// Setting a puzzle on the board.

import assert from "node:assert/strict";
import { SMALL, inBothForms, sample } from "./harness.js";

inBothForms({
  async "a setter draws, edits and deletes each form of clue"(you) {
    await you.startEmpty("9 × 9");
    for (const [tool, cells, keys, line] of [
      ["Thermometer", "r1c1 r2c2 r2c3", "", "thermo r1c1 r2c2 r2c3"],
      ["Arrow", "r4c1 r4c2 r5c3", "", "arrow r4c1 / r4c2 r5c3"],
      ["Black dot", "r9c1 r9c2", "", "ratio r9c1 r9c2"],
      ["Odd cell", "r7c7", "", "odd r7c7"],
      ["Sandwich", "r6c9", "Enter 1 0 Enter", "sandwich 10 r6c9-r6c1"],
      ["Little killer", "r1c7 r2c8", "9 Enter", "little-killer 9 r1c7-r3c9"],
      ["Cage", "r8c4 r8c5", "1 2 Enter", "cage 12 r8c4 r8c5"],
    ]) {
      await you.press(tool);
      await you.drag(cells);
      if (keys) await you.keys(keys);
      await you.states(line);
    }
    await you.press("Edit the thermometer from r1c1 to r2c3");
    await you.tap("r3c3");
    await you.press("Save");
    await you.states("thermo r1c1 r2c2 r2c3 r3c3");
    await you.states("thermo r1c1 r2c2 r2c3", false);
    await you.press("Delete the arrow from r4c1");
    await you.states("arrow r4c1 / r4c2 r5c3", false);
    await you.page.getByText("Whole-grid rules").click();
    await you.page.getByLabel("Anti-king rule").click();
    await you.states("anti-king");
  },

  async "regions come into force once each has its size"(you) {
    await you.startEmpty("4 × 4");
    await you.press("Regions");
    await you.drag("r1c2 r1c3");
    await you.sees("#advice", "region 1 has 5 cells");
    await you.press("Givens");
    await you.press("Regions");
    await you.drag("r2c3 r2c2");
    await you.states("[regions]");
  },

  async "regions that only swap their numbers are one edit"(you) {
    await you.startEmpty("4 × 4");
    await you.press("Regions");
    for (const [cells, region] of [["r1c1 r1c2 r2c2 r2c1", "2"], ["r1c3 r1c4 r2c4 r2c3", "1"]]) {
      await you.drag(cells);
      await you.keys(region);
    }
    await you.sees("#r1c1[data-tint='1']");
    await you.keys("Control+z");
    await you.sees("#advice", "region 2 has 8 cells");
  },

  async "a 16x16 is set by hand, with letters and through a clash"(you) {
    await you.startEmpty("16 × 16");
    await you.tap("r1c1");
    await you.keys("a ArrowRight g");
    await you.holds("r1c2", "given G");
    await you.keys("1 ArrowLeft 1");
    await you.sees("#verdict", "No solution");
    await you.keys("Backspace");
    await you.sees("#verdict", "Several solutions");
  },

  async "a sum ends its cage without Enter, and an edit does not outlive its puzzle"(you) {
    await you.startEmpty("9 × 9");
    await you.press("Cage");
    await you.drag("r4c1 r4c2");
    await you.keys("5");
    await you.drag("r6c1 r6c2");
    await you.keys("7 Enter");
    await you.states("cage 5 r4c1 r4c2");
    await you.states("cage 7 r6c1 r6c2");
    await you.press("Edit the 5 cage at r4c1");
    await you.paste(SMALL);
    await you.sees("#title", "4 × 4");
    await you.states("[constraints]", false);
    await you.page.getByText("Title and notes").click();
    await you.page.getByLabel("Title").pressSequentially("Mine");
    await you.sees("#title", "Mine");
  },

  async "the keyboard alone sets a puzzle"(you) {
    await you.startEmpty("4 × 4");
    await you.page.getByRole("button", { name: "Givens" }).press("Enter");
    await you.keys("1 ArrowRight 2 ArrowRight 3");
    await you.holds("r1c1", "given 1");
    await you.holds("r1c3", "given 3");
    await you.page.getByRole("button", { name: "Renban line" }).press("Enter");
    await you.keys("Space ArrowDown ArrowLeft Space Shift+ArrowDown Enter");
    await you.states("renban r1c3 r2c2 r3c2");
  },

  async "the number of solutions is counted, or estimated where there are too many"(you) {
    await you.startEmpty("6 × 6");
    await you.page.locator("#tally", { hasText: /^About [23]\.\d\s×\s10⁷ solutions/ }).waitFor({ timeout: 60_000 });
    await you.paste("1..4..1..1..4..1");
    await you.sees("#tally", "2 solutions.");
    await you.page.getByRole("button", { name: /^Give r/ }).click();
    await you.sees("#verdict", "One solution");
    assert.equal(await you.page.locator("#tally").textContent(), "");
  },

  async "a click mends a broken puzzle, and another an ambiguous one"(you) {
    await you.press("Set");
    await you.paste(await sample("typo"));
    await you.sees("[data-tint=wrong]");
    await you.page.getByRole("button", { name: /^Make r/ }).first().click();
    await you.sees("#answer", "with a score of");
    await you.paste("..343412..434321");
    await you.sees("#ink text");
    await you.page.getByRole("button", { name: /^Give r/ }).click();
    await you.sees("#verdict", "One solution");
    await you.sees("[data-tint=spare]");
  },

  async "a person says what a family of drawings means, and the drawings outlast edits"(you) {
    await you.paste((await sample("sudokupad")).replace(/,solution:\d+/, ""));
    await you.sees("#verdict", "Undecided");
    await you.page.click("#drawings summary");
    const say = async (family, kind, typed) => {
      await you.page.getByLabel(`Meaning of the ${family}`).selectOption(kind);
      if (typed) await you.page.getByLabel(`Number or formula for the ${family}`).fill(typed);
      await you.press(`Apply to the ${family}`);
    };
    await say("red squares", "formula", "a <");
    await you.sees("#families .error:not(:empty)");
    await say("red squares", "formula", "a < 2");
    await you.states('formula "a < 2" r4c4');
    for (const [family, kind] of [["green lines", "whisper"], ["grey thermometers", "thermo"], ["black dots", "ratio"]]) {
      await say(family, kind);
      await you.sees("#families li", new RegExp(`${family} 1, settled`, "i"));
    }
    await you.sees("#verdict", "One solution");
    await you.press("Set");
    await you.tap("r1c1");
    await you.keys("1");
    await you.holds("r1c1", "given 1");
    await you.page.reload();
    await you.sees("#verdict", "One solution");
    assert.equal(await you.page.locator('#picture polyline[stroke="#67f067"]').count(), 1);
  },

  async "several guesses are accepted or rejected together"(you) {
    const meanings = "red lines: renban; thermo?\nrules text: anti-king?";
    await you.paste(`[puzzle]\n${".".repeat(81)}\n[constraints]\nanti-king\nrenban r1c1 r1c2\nthermo r1c1 r1c2\n[meanings]\n${meanings}\n[drawings]\nline r1c1 r1c2 stroke=red\n`);
    await you.page.click("#drawings summary");
    await you.press("Apply to the red lines");
    await you.sees("#families li", /red lines 1, settled/i);
    await you.page.getByLabel("Meaning of the rules text").selectOption("decoration");
    await you.press("Apply to the rules text");
    await you.sees("#verdict", "Several solutions");
    await you.states("anti-king", false);
    await you.states("thermo r1c1 r1c2");
    assert.equal(await you.page.locator("#families li").count(), 1);
  },

  async "a clue is redrawn, retyped and drawn twice as one would expect"(you) {
    await you.startEmpty("9 × 9");
    await you.press("Cage");
    await you.drag("r1c1 r1c2");
    await you.keys("1 4");
    await you.press("Thermometer");
    await you.states("cage 14 r1c1 r1c2");
    await you.drag("r3c1 r3c2 r3c3");
    await you.press("Edit the thermometer from r3c1 to r3c3");
    await you.drag("r3c3 r3c2 r3c1");
    await you.press("Save");
    await you.states("thermo r3c3 r3c2 r3c1");
    await you.press("Edit the 14 cage at r1c1");
    await you.keys("9 Enter");
    await you.states("cage 9 r1c1 r1c2");
    await you.press("White dot");
    for (const cells of ["r5c1 r5c2 r5c3", "r5c2 r5c1", "r5c1 r6c1"]) await you.drag(cells);
    await you.sees("#clues", "white dot between r5c1 and r6c1");
    assert.equal(await you.page.locator("#clues li", { hasText: "white dot" }).count(), 2);
  },

  async "a setter's pencilmarks stand apart from true candidates, and are listed"(you) {
    await you.startEmpty("4 × 4");
    await you.tap("r2c2");
    await you.keys("Shift+Digit1 Shift+Digit3");
    await you.sees("#setters text", "13");
    await you.press("Delete the limit of r2c2 to 1 3");
    await you.holds("r2c2");
  },

  async "a wrong sum is offered the right one, even beside rules in prose"(you) {
    await you.press("Set");
    await you.paste(JSON.stringify({ puzzle: "..34341221434321", constraints: "cage 4 r1c1 r1c2", ruleset: "Cages add up." }));
    await you.sees("#answer button", "add up to 3");
  },

  async "a stray tap on Set does not give a game away"(you) {
    await you.tap("r1c1");
    await you.keys("4");
    await you.press("Set");
    await you.sees("#answer", "with a score of");
    assert.equal(await you.page.locator("#picture text[font-size='28.0']").count(), 0);
  },
});
