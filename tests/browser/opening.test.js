// Opening puzzles, saving them, and the SAT side.

import assert from "node:assert/strict";
import { SMALL, inBothForms } from "./harness.js";

inBothForms({
  async "a file opens in its own encoding, and one bad puzzle hides no other"(you) {
    const buffer = Buffer.from(`\ufeff${SMALL}\n${SMALL.slice(1)}\n${".".repeat(16)}\n`, "utf16le");
    await you.page.setInputFiles("#file", { name: "list.txt", mimeType: "text/plain", buffer });
    await you.sees("#pager", "1 of 3");
    await you.press("Next");
    await you.sees("#problem", "Line 2");
    assert.equal(await you.page.locator(":is(#board, #verdict):visible").count(), 0);
    await you.press("Next");
    await you.sees("#verdict", "Several solutions");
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
  },

  async "a short link is answered with the address of its puzzle"(you) {
    await you.paste("https://sudokupad.app/someone/abc123");
    await you.sees("#short-link", "Get the puzzle");
    assert.doesNotMatch(await you.page.textContent("#open-problem"), /curl/);
    assert.equal(await you.page.getAttribute("#download", "href"), "https://sudokupad.app/api/puzzle/someone/abc123");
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

  async "what is no puzzle is said to be none, without the tool's options"(you) {
    const buffer = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\xff\n\xfe\0\n\xfd\0", "latin1");
    await you.page.setInputFiles("#file", { name: "grid.png", mimeType: "image/png", buffer });
    await you.sees("#open-problem", /./);
    assert.equal(await you.page.locator("#pager:visible").count(), 0);
    await you.page.fill("#pasted", "1 2 3 4 5 6 7 8 9\n".repeat(8));
    await you.press("Open this text");
    await you.sees("#open-problem", "rows");
    assert.doesNotMatch(await you.page.textContent("#open-problem"), /--/);
    await you.press("Close");
    await you.press("Open");
    assert.equal(await you.page.inputValue("#pasted"), "");
  },

  async "the size of a formula is that of the one that is saved"(you) {
    await you.page.getByText("The SAT side").click();
    await you.page.selectOption("#encoding", "reduced");
    const [, variables] = (await you.saved("Save DIMACS")).match(/^p cnf (\d+)/m);
    await you.sees("#costs dd", Number(variables).toLocaleString("en"));
  },
});
