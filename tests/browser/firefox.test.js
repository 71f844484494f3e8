// A short run in Firefox, which Puppeteer drives as it comes from Debian.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { forms } from "./harness.js";

for (const [form, start] of Object.entries(forms)) {
  test(`${form}: in Firefox a puzzle is played, hinted, set and found again`, async (t) => {
    const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
    const [host, browser] = await Promise.all([start(), puppeteer.launch({ browser: "firefox", executablePath })]);
    t.after(() => (host.stop(), browser.close()));
    const [page, faults] = [await browser.newPage(), []];
    page.on("pageerror", (error) => faults.push(error.message));
    const sees = (selector, words = "") =>
      page.waitForFunction((selector, words) => document.querySelector(selector)?.textContent.includes(words), {}, selector, words);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(host.address);
    await sees("#verdict", "One solution");
    const board = await (await page.$("#board")).boundingBox();
    assert.ok(board.width > 600 && board.y + board.height <= 800);

    await page.click("#r1c1");
    await page.keyboard.press("4");
    await page.click("#ways :nth-child(3)");
    await page.click("#r1c2");
    await page.keyboard.press("7");
    await page.reload();
    await sees("#r1c1[aria-label$='entered 4']");
    await sees("#r1c2[aria-label$='pencilled 7']");
    await page.click("#hint");
    await sees("#lesson p");

    await page.click("#set");
    await page.click("#empty");
    await sees("#verdict", "Several solutions");
    await page.click("#r1c1");
    await page.keyboard.type("5");
    await sees("#r1c1[aria-label$='given 5']");
    await page.evaluate(() => history.back());
    await sees("#title", "Killer");
    assert.deepEqual(faults, []);
  });
}
