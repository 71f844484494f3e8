// That no work is lost.

import assert from "node:assert/strict";
import { SMALL, inBothForms, sample, user } from "./harness.js";

const OTHER = "1..4..1..1..4..1";

inBothForms({
  async "Back and Forward move between puzzles, and the bare address returns to the last"(you) {
    await you.startEmpty("6 × 6");
    await you.tap("r1c1");
    await you.keys("5");
    await you.holds("r1c1", "given 5");
    await you.opens(`${SMALL}\n${OTHER}\n`, "4 × 4");
    await you.press("Play");
    await you.press("Next");
    await you.sees("#pager", "2 of 2");
    await you.page.goBack();
    await you.sees("#pager", "1 of 2");
    await you.page.goBack();
    await you.holds("r1c1", "given 5");
    await you.keys("Control+z");
    await you.holds("r1c1");
    await you.page.goForward();
    await you.holds("r2c2", "given 1");
    await you.tap("r1c1");
    await you.keys("2");
    await you.page.goto(you.page.url().split("#")[0]);
    await you.holds("r1c1", "entered 2");
    await you.press("My puzzles");
    assert.equal(await you.page.locator("#works li").count(), 4);
    await you.page.locator("#works button", { hasText: "6 × 6" }).click();
    await you.sees("#set[aria-pressed=true]");
  },

  async "a board edit changes only its own lines, and Undo covers the text"(you) {
    await you.startEmpty("4 × 4");
    await you.page.locator("#text-pane summary").click();
    await you.page.focus("#text");
    await you.keys("Control+End");
    const typed = "[constraints]\n# an idea\nthermo r1c1-r1c3  # short\ntermo r2c1 r2c2\n";
    await you.page.keyboard.insertText(typed);
    await you.sees("#text-problem", /^Line 12, column 1: (?!line).*did you mean thermo/);
    await you.sees("#clues", "thermometer");
    await you.sees("#verdict", "Undecided");
    await you.tap("r4c1");
    await you.keys("4 ArrowRight 3");
    await you.holds("r4c2", "given 3");
    await you.page.reload();
    await you.holds("r4c2", "given 3");
    assert.ok((await you.page.inputValue("#text")).endsWith(typed));
    await you.page.locator("#text-pane summary").click();
    await you.page.fill("#text", "[puzzle]\n12");
    await you.sees("#text-problem", "last text that could be read");
    await you.tap("r1c1");
    await you.keys("1");
    await you.sees("#problem", "mend it or undo it");
    await you.keys("Control+z");
    await you.states("# an idea");
  },

  async "text that cannot be read outlasts a reload"(you) {
    await you.startEmpty("4 × 4");
    await you.page.locator("#text-pane summary").click();
    await you.page.fill("#text", "[puzzle]\n12");
    await you.page.reload();
    await you.states("12");
    await you.holds("r4c4");
  },

  async "half-painted regions are undone by the stroke, and outlast a reload"(you) {
    await you.startEmpty("4 × 4");
    await you.keys("1");
    await you.holds("r1c1", "given 1");
    await you.press("Regions");
    await you.drag("r1c2 r1c3");
    await you.drag("r1c3 r1c4");
    await you.sees("#advice", "region 1 has 6 cells");
    await you.keys("Control+z");
    await you.sees("#advice", "region 1 has 5 cells");
    await you.page.reload();
    await you.sees("#advice", "region 1 has 5 cells");
    await you.holds("r1c1", "given 1");
  },

  async "Undo in Play stops at the start of the game"(you) {
    await you.startEmpty("4 × 4");
    await you.keys("1");
    await you.holds("r1c1", "given 1");
    await you.press("Play");
    await you.tap("r4c4");
    await you.keys("2 Control+z Control+z Control+z 3");
    await you.holds("r4c4", "entered 3");
    await you.holds("r1c1", "given 1");
  },

  async "a half-drawn cage outlasts a reload, and a text that is pasted over stays in the list"(you) {
    await you.startEmpty("4 × 4");
    await you.press("Cage");
    await you.drag("r1c1 r1c2");
    await you.keys("7");
    await you.page.reload();
    await you.press("Add");
    await you.states("cage 7 r1c1 r1c2");
    await you.page.locator("#text-pane summary").click();
    await you.page.fill("#text", SMALL);
    await you.holds("r2c2", "given 1");
    await you.press("My puzzles");
    await you.sees("#works li", "cage · set by you");
  },

  async "saved work opens with its comments, its unfinished lines and its game"(you) {
    const text = `[puzzle]\n${SMALL}\n[constraints]\n# an idea\nthermoo r1c1 r1c2\n`;
    await you.opens(text, "4 × 4");
    await you.sees("#notes", "did you mean thermo");
    await you.tap("r1c1");
    await you.keys("2 ArrowRight Control+Digit3 Control+Digit4");
    await you.press("Share");
    const saved = await you.saved("Save my work");
    await you.page.evaluate(() => localStorage.clear());
    await you.paste(saved);
    await you.page.locator("#share-dialog").waitFor({ state: "hidden" });
    await you.holds("r1c1", "entered 2");
    await you.holds("r1c2", "pencilled 3 4");
    assert.equal(await you.page.inputValue("#text"), text);
  },

  async "two tabs share a game, and neither overwrites nor undoes the other"(you) {
    await you.opens(SMALL, "4 × 4");
    const other = user(await you.page.context().newPage());
    await other.page.goto(you.page.url());
    await other.sees("#title", "4 × 4");
    for (const [who, cell, key] of [[you, "r1c1", "2"], [other, "r1c2", "4"], [you, "r1c3", "3"]]) {
      await who.tap(cell);
      await who.keys(key);
    }
    await other.holds("r1c3", "entered 3");
    await you.keys("Control+z Control+z");
    await other.holds("r1c1");
    await you.page.reload();
    await you.holds("r1c2", "entered 4");
  },

  async "a second tab follows the typing in the first, and takes none of it back"(you) {
    await you.startEmpty("4 × 4");
    const other = user(await you.page.context().newPage());
    await other.page.goto(you.page.url());
    await other.sees("#title", "4 × 4");
    await you.page.locator("#text-pane summary").click();
    await you.page.focus("#text");
    await you.keys("Control+End");
    const comment = "# The quick brown fox jumps over the lazy dog";
    await you.page.keyboard.type(comment, { delay: 30 });
    for (const who of [other, you]) await who.states(comment);
    await you.press("My puzzles");
    assert.equal(await you.page.locator("#works li").count(), 2);
  },

  async "a puzzle that is opened again brings its solution, and not a broken draft"(you) {
    const text = "[title]\nMine\n[puzzle]\n1...\n....\n....\n....\n";
    await you.press("Set");
    await you.opens(text, "Mine");
    await you.page.locator("#text-pane summary").click();
    await you.page.fill("#text", "garbage");
    await you.sees("#text-problem", "last text");
    assert.equal(await you.page.locator("#edit-ruleset").isEditable(), false);
    await you.paste(text);
    await you.states("1...");
    await you.paste(`${text}[solution]\n1234341221434321\n`);
    await you.states("[solution]");
  },

  async "an edit leaves the puzzle as it was opened in the list, with its game"(you) {
    await you.opens(SMALL, "4 × 4");
    const address = you.page.url();
    await you.tap("r1c1");
    await you.keys("2");
    await you.press("Set");
    await you.keys("4");
    await you.holds("r1c1", "given 4");
    await you.press("Play");
    await you.paste(address);
    await you.holds("r1c1", "entered 2");
  },

  async "a saved game never replaces mine, and a full one waits to be asked for"(you) {
    const saved = `[puzzle]\n${SMALL}\n[state]\n2${SMALL.slice(1)}\n`;
    await you.opens(saved, "4 × 4");
    await you.holds("r1c1", "entered 2");
    await you.tap("r1c1");
    await you.keys("3");
    await you.paste(saved);
    await you.sees("#offer", "Yours is shown");
    await you.holds("r1c1", "entered 3");
    await you.press("Use its digits");
    await you.holds("r1c1", "entered 2");
    await you.paste(`[puzzle]\n${OTHER}\n[state]\n1234341221434321\n`);
    await you.sees("#offer", "a digit in every cell");
    await you.holds("r1c2");
  },

  async "a restart and a removal are asked about first"(you) {
    await you.opens(SMALL, "4 × 4");
    await you.tap("r1c1");
    await you.keys("2");
    await you.press("Restart");
    await you.page.locator("#confirm-dialog").getByText("Cancel").click();
    await you.holds("r1c1", "entered 2");
    await you.press("Restart");
    await you.press("Clear it");
    await you.holds("r1c1");
    await you.press("Undo");
    await you.holds("r1c1", "entered 2");
    await you.press("My puzzles");
    await you.press("Remove Killer");
    await you.press("Remove it");
    await you.page.locator("#works li", { hasText: "Killer" }).waitFor({ state: "detached" });
  },

  async "what version 1 stored opens from its address, and from the list"(you) {
    const games = [{ puzzle: SMALL, ignored: '["line"]' }, { puzzle: OTHER }, { puzzle: ".".repeat(16), ignored: '["fog"]' }].map((fields) => String(new URLSearchParams(fields)));
    await you.page.evaluate((games) => {
      localStorage.clear();
      for (const fields of games) localStorage.setItem(`sudoku-sat:${fields}`, JSON.stringify({ digits: { r1c2: [4] }, marks: { r1c3: [2, 3] } }));
      history.replaceState(null, "", `#${games[0]}&title=Old`);
    }, games);
    await you.page.reload();
    await you.sees("#title", "Old");
    await you.holds("r1c2", "entered 4");
    await you.holds("r1c3", "pencilled 2 3");
    await you.opens(JSON.stringify({ puzzle: ".".repeat(16), title: "Unrelated" }), "Unrelated");
    await you.holds("r1c2");
    await you.press("My puzzles");
    const earlier = you.page.locator("#works button", { hasText: "An earlier game" });
    assert.equal(await earlier.count(), 2);
    await earlier.first().click();
    await you.holds("r1c2", "entered 4");
  },

  async "a full storage is said to be so, and the tab keeps the work"(you) {
    await you.page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }));
    await you.opens(SMALL, "4 × 4");
    await you.tap("r1c1");
    await you.keys("2");
    await you.sees("#unsaved", "not keeping your work");
    await you.page.goBack();
    await you.sees("#title", "Killer");
    await you.page.goForward();
    await you.holds("r1c1", "entered 2");
  },

  async "a stored solution outlasts an edit, and is shared but kept out of the address"(you) {
    await you.opens(JSON.stringify({ puzzle: "123434122143....", solution: "1234341221434321" }), "4 × 4");
    await you.press("Set");
    await you.tap("r4c1");
    await you.keys("4");
    await you.holds("r4c1", "given 4");
    await you.press("Share");
    await you.page.selectOption("#format", "json");
    assert.match(await you.saved("Save"), /"solution":"1234341221434321"/);
    assert.doesNotMatch(you.page.url(), /solution/);
    await you.opens(await sample("6x6"), "6 × 6");
    assert.equal(await you.page.locator("dialog[open]").count(), 0);
  },
});
