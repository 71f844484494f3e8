import assert from "node:assert/strict";
import { inBothForms, sample } from "./harness.js";

const SMALL = ".....12...1....3";

async function startEmpty(you, label) {
  await you.press("Set");
  await you.page.selectOption("#empty-size", { label });
  await you.press("Start empty");
  await you.sees("#verdict", "Several solutions");
}

inBothForms({
  async "a player writes, takes back, checks, and loses nothing on reloading"(you) {
    await you.paste(SMALL);
    await you.sees("#title", "4 × 4");
    await you.tap("r1c2");
    await you.keys("3 ArrowRight ArrowRight Shift+Digit2 Shift+Digit4");
    await you.holds("r1c4", "pencilled 2 4");
    await you.keys("Control+z");
    await you.holds("r1c4", "pencilled 2");
    await you.press("Redo");
    await you.holds("r1c4", "pencilled 2 4");
    await you.page.reload();
    await you.holds("r1c4", "pencilled 2 4");
    await you.press("Check my entries");
    await you.sees("#r1c2[data-tint=wrong]");
  },

  async "a puzzle with unread rules is undecided, and its player goes by the stored solution"(you) {
    const misread = { puzzle: "1234341221434...", constraints: "odd r4c3", ruleset: "Grey cells are even.", solution: "1234341221434321" };
    await you.paste(JSON.stringify(misread));
    await you.sees("#verdict", "Undecided");
    await you.tap("r4c3");
    await you.keys("2");
    await you.page.reload();
    await you.holds("r4c3", "entered 2");
    await you.press("Check my entries");
    await you.sees("#lesson", "Right so far.");
    await you.press("Set");
    await you.sees("#answer", "stored solution breaks");
    assert.equal(await you.page.locator("#answer button").count(), 0);
    await you.page.check("#as-read");
    await you.sees("#verdict", "No solution");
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

async "a short link is answered with the address of its puzzle"(you) {
    await you.paste("https://sudokupad.app/someone/abc123");
    await you.sees("#short-link", "Get the puzzle");
    assert.doesNotMatch(await you.page.textContent("#open-problem"), /curl/);
    assert.equal(await you.page.getAttribute("#download", "href"), "https://sudokupad.app/api/puzzle/someone/abc123");
  },

async "progress that version 1 stored beside ignored keys still opens"(you) {
    const fields = new URLSearchParams({ puzzle: SMALL, ignored: '["line"]' });
    await you.page.evaluate((fields) => {
      localStorage.setItem(`sudoku-sat:${fields}`, JSON.stringify({ digits: { r1c2: [4] }, marks: {} }));
      history.replaceState(null, "", `#${fields}`);
    }, String(fields));
    await you.page.reload();
    await you.holds("r1c2", "entered 4");
  },

  async "digits that obey only the rules that were read are not called right"(you) {
    await you.paste(JSON.stringify({ puzzle: "123434122.4.4.2.", ruleset: "Row 3 ends low." }));
    await you.sees("#verdict", "Undecided");
    await you.tap("r3c2");
    await you.keys("1");
    await you.press("Check my entries");
    await you.sees("#lesson", "Your digits fit the rules on the board");
  },

  async "hints nudge, then tell, and lead to the solution"(you) {
    await you.paste(SMALL);
    await you.sees("#title", "4 × 4");
    for (let blank = 0; blank < SMALL.split(".").length - 1; blank++) {
      await you.press("Hint");
      await you.sees("[data-tint=look]");
      assert.doesNotMatch(await you.page.textContent("#lesson"), /r\dc\d/);
      await you.press("Show the step");
      await you.sees("#lesson", /r\dc\d/);
      await you.press("Place the digit");
    }
    await you.sees("#lesson", "Solved!");
  },

  async "a new puzzle is one click, and the gallery opens others"(you) {
    await you.press("Medium");
    await you.sees("#title", "Classic, medium");
    await you.page.selectOption("#new-size", { label: "6 × 6" });
    await you.page.selectOption("#new-kind", "cage");
    await you.press("Easy");
    await you.sees("#rules", "Digits in a cage");
    await you.press("Open");
    await you.sees("#gallery svg");
    await you.page.locator("#gallery").getByText("16x16").click();
    await you.sees("#keypad", "G");
  },

  async "a Samurai is made, played and set, and its gaps take no input"(you) {
    await you.page.selectOption("#new-size", { label: "Samurai" });
    await you.press("Easy");
    await you.sees("#rules", "overlapping 9x9 grids");
    await you.sees("#verdict", "One solution");
    await startEmpty(you, "Samurai");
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

  async "clear cells lie on those of the picture, on a board that is wider than tall"(you) {
    await you.paste("[board]\nshogun\n[puzzle]\n" + ".".repeat(782) + "7");
    await you.holds("r21c45", "given 7");
    const [x, y] = await you.middle("r21c45");
    const digit = await you.page.locator("#picture text").boundingBox();
    assert.ok(Math.hypot(digit.x + digit.width / 2 - x, digit.y + digit.height / 2 - y) < 3);
  },

  async "a setter draws, edits and deletes each form of clue"(you) {
    await startEmpty(you, "9 × 9");
    for (const [tool, cells, keys, line] of [
      ["Thermometer", "r1c1 r2c2 r2c3", "", "thermo r1c1 r2c2 r2c3"],
      ["Arrow", "r4c1 r4c2 r5c3", "", "arrow r4c1 / r4c2 r5c3"],
      ["Black dot", "r9c1 r9c2", "", "ratio r9c1 r9c2"],
      ["Odd cell", "r7c7", "", "odd r7c7"],
      ["Sandwich", "r6c9", "Enter 1 0 Enter", "sandwich 10 r6c9-r6c1"],
      ["Little killer", "r1c7 r2c8", "9 Enter", "little-killer 9 r1c7-r3c9"],
      ["Cage", "r8c4 r8c5", "1 2 Enter", "A=12"],
    ]) {
      await you.press(tool);
      await you.drag(cells);
      if (keys) await you.keys(keys);
      await you.states(line);
    }
    await you.press("Edit the thermometer at r1c1");
    await you.tap("r3c3");
    await you.press("Save");
    await you.states("thermo r1c1 r2c2 r2c3 r3c3");
    await you.states("thermo r1c1 r2c2 r2c3", false);
    await you.press("Delete the arrow at r4c1");
    await you.states("arrow r4c1 / r4c2 r5c3", false);
    await you.page.getByText("Whole-grid rules").click();
    await you.page.getByLabel("Anti-king rule").click();
    await you.states("anti-king");
  },

  async "regions come into force once each has its size"(you) {
    await startEmpty(you, "4 × 4");
    await you.press("Regions");
    await you.drag("r1c2 r1c3");
    await you.sees("#advice", "region 1 has 5 cells");
    await you.press("Givens");
    await you.press("Regions");
    await you.drag("r2c3 r2c2");
    await you.states("[regions]");
  },

  async "regions that only swap their numbers are one edit"(you) {
    await startEmpty(you, "4 × 4");
    await you.press("Regions");
    for (const [cells, region] of [["r1c1 r1c2 r2c2 r2c1", "2"], ["r1c3 r1c4 r2c4 r2c3", "1"]]) {
      await you.drag(cells);
      await you.keys(region);
    }
    await you.sees("#r1c1[data-tint='1']");
    await you.keys("Control+z Control+z");
    await you.sees("#title", "Killer");
  },

  async "a 16x16 is set by hand, with letters and through a clash"(you) {
    await startEmpty(you, "16 × 16");
    await you.tap("r1c1");
    await you.keys("a ArrowRight g");
    await you.holds("r1c2", "given G");
    await you.keys("1 ArrowLeft 1");
    await you.sees("#verdict", "No solution");
    await you.keys("Backspace");
    await you.sees("#verdict", "Several solutions");
  },

  async "a sum ends its cage without Enter, and an edit does not outlive its puzzle"(you) {
    await startEmpty(you, "9 × 9");
    await you.press("Cage");
    await you.drag("r4c1 r4c2");
    await you.keys("5");
    await you.drag("r6c1 r6c2");
    await you.keys("7 Enter");
    await you.states("A=5 B=7");
    await you.press("Edit the 5 cage at r4c1");
    await you.paste(SMALL);
    await you.sees("#add", "Add");
    await you.page.getByText("Title and notes").click();
    await you.page.getByLabel("Title").pressSequentially("Mine");
    await you.sees("#title", "Mine");
  },

  async "going back to a puzzle keeps what another tab played, and its place in its file"(you) {
    await you.paste(`${SMALL}\n${".".repeat(16)}\n`);
    await you.press("Next");
    await you.sees("#pager", "2 of 2");
    const key = `sudoku-sat:puzzle=${SMALL}`;
    await you.page.evaluate((key) => localStorage.setItem(key, '{"digits": {"r1c1": [2]}, "marks": {}}'), key);
    await you.press("Undo");
    await you.sees("#pager", "1 of 2");
    await you.page.reload();
    await you.sees("#r1c1[aria-label$=' 2']");
  },

  async "the keyboard alone sets a puzzle"(you) {
    await startEmpty(you, "4 × 4");
    await you.page.getByRole("button", { name: "Givens" }).press("Enter");
    await you.keys("1 ArrowRight 2 ArrowRight 3");
    await you.holds("r1c1", "given 1");
    await you.holds("r1c3", "given 3");
    await you.page.getByRole("button", { name: "Renban line" }).press("Enter");
    await you.keys("Space ArrowDown ArrowLeft Space Shift+ArrowDown Enter");
    await you.states("renban r1c3 r2c2 r3c2");
  },

  async "a finger draws on a phone, where nothing is wider than the screen"(you) {
    await startEmpty(you, "6 × 6");
    await you.press("Whisper line");
    const touch = await you.page.context().newCDPSession(you.page);
    for (const [type, cell] of [["touchStart", "r2c2"], ["touchMove", "r3c3"], ["touchMove", "r3c4"], ["touchEnd"]]) {
      const [x, y] = cell ? await you.middle(cell) : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: cell ? [{ x, y }] : [] });
    }
    await you.states("whisper r2c2 r3c3 r3c4");
    assert.equal(await you.page.evaluate(() => document.documentElement.scrollWidth), 360);
  },

  async "a click mends a broken puzzle, and another an ambiguous one"(you) {
    await you.press("Set");
    await you.paste(await sample("typo"));
    await you.sees("[data-tint=wrong]");
    await you.page.getByRole("button", { name: /^Make r/ }).first().click();
    await you.sees("#answer", "with a score of");
    await you.paste("..343412..434321");
    await you.sees("#picture text[fill='#333']");
    await you.page.getByRole("button", { name: /^Give r/ }).click();
    await you.sees("#verdict", "One solution");
    await you.sees("[data-tint=spare]");
  },

  async "the text pane and the board stay in step, and errors have a place"(you) {
    await you.press("Set");
    await you.page.locator("#text-pane summary").click();
    const text = `[puzzle]\n${SMALL}\n[constraints]\neither odd r1c2; or odd r2c1; end\n`;
    await you.page.fill("#text", text);
    await you.sees("#clues", "either/or rule");
    assert.equal(await you.page.inputValue("#text"), text);
    await you.page.fill("#text", `${text}termo r1c1 r1c2\n`);
    await you.sees("#text-problem", /^Line 5, column 1: (?!line).*did you mean thermo/);
    await you.tap("r4c1");
    await you.keys("4");
    await you.press("Bring it back");
    await you.states("termo r1c1 r1c2");
    await you.paste("12345");
    await you.sees("#open-problem", "Line 1, column 1");
  },

  async "a file opens in its own encoding, and one bad puzzle hides no other"(you) {
    const buffer = Buffer.from(`\ufeff${SMALL}\n${SMALL.slice(1)}\n${".".repeat(16)}\n`, "utf16le");
    await you.page.setInputFiles("#file", { name: "list.txt", mimeType: "text/plain", buffer });
    await you.sees("#pager", "1 of 3");
    await you.press("Next");
    await you.sees("#problem", "Line 2");
    await you.press("Next");
    await you.sees("#verdict", "Several solutions");
  },

  async "a setter's words stay text, and what is not enforced shows"(you) {
    const words = '<img src="x" onerror="alert(1)"></svg>';
    await you.paste(JSON.stringify({ puzzle: SMALL, title: words, author: words, ruleset: words, ignored: ["fog"], snake: [[0, 1]] }));
    await you.sees("#notes", "snake");
    await you.page.reload();
    for (const id of ["#title", "#byline", "#rules"]) await you.sees(id, words);
    for (const name of ["snake", "fog"]) await you.sees("#notes", name);
    assert.equal(await you.page.locator("main img").count(), 0);
  },

  async "the formula, the proof and each format can be saved"(you) {
    await you.paste(SMALL);
    await you.sees("#title", "4 × 4");
    await you.page.getByText("The SAT side").click();
    await you.sees("#costs", /Variables64Clauses\d+Conflicts\d+/);
    assert.match(await you.saved("Save DIMACS"), /^p cnf 64 /m);
    await you.press("Prove the verdict");
    assert.match(await you.saved("Save proof.drat"), /^0$/m);
    await you.press("Share");
    for (const [format, start] of [["line", SMALL], ["svg", "<svg"], ["fpuzzles", "https://"], ["html", "<!DOCTYPE"]]) {
      await you.page.selectOption("#format", format);
      assert.ok((await you.saved("Save")).startsWith(start));
    }
    await you.press("Print");
    await you.page.frameLocator("iframe").locator("svg").waitFor({ state: "attached" });
  },

  async "long work can be stopped, and holds nothing up"(you) {
    const slow = JSON.stringify({ puzzle: ".".repeat(256), rules: "windoku,non-consecutive,anti-knight,anti-king" });
    await you.paste(slow);
    await you.press("Stop");
    await you.press("Try again");
    await you.sees("#answering", "Checking");
    assert.equal(await you.page.textContent("#verdict"), "No verdict yet");
    await you.paste(SMALL);
    await you.sees("#verdict", "One solution");
  },
});
