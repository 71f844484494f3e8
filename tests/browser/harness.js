// Opens the page in Chromium, from `sudoku-sat serve` or from the static files.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sample = (name) => readFile(inProject(`puzzles/${name}.txt`), "utf8");

export const tool = process.env.SUDOKU_SAT ?? inProject("target/debug/sudoku-sat");

export const SMALL = ".....12...1....3";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const forms = {
  async served() {
    const child = spawn(tool, ["serve", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
    const [address] = await once(createInterface(child.stdout), "line");
    return { address, stop: () => child.kill() };
  },
  // In a folder, and with no type for WebAssembly, as on a plain host.
  async static() {
    const server = createServer(async ({ url }, response) => {
      const name = url.endsWith("/") ? "index.html" : basename(url);
      const body = url.startsWith("/folder/") && (await readFile(inProject(`target/site/${name}`)).catch(() => false));
      response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(body || "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return { address: `http://127.0.0.1:${server.address().port}/folder/`, stop: () => server.close() };
  },
};

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

/** What a user does on the page. */
export function user(page) {
  const middle = async (cell) => {
    const { x, y, width, height } = await page.locator(`#${cell}`).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    page,
    middle,
    press: (name) => page.getByRole("button", { name, exact: true }).first().click(),
    tap: (cell) => page.locator(`#${cell}`).click(),
    async keys(keys) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    async dragThrough(points) {
      for (const [index, point] of points.entries()) {
        await page.mouse.move(...point, { steps: 3 });
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    async drag(cells) {
      await this.dragThrough(await Promise.all(cells.split(" ").map(middle)));
    },
    /** Types a sample's solution. */
    async fill(name) {
      const line = String(execFileSync(tool, ["solve", "--format", "line", inProject(`puzzles/${name}.txt`)])).trim();
      const size = Math.sqrt(line.length);
      await this.press("Digit");
      for (const [index, digit] of [...line].entries()) {
        await this.tap(`r${Math.floor(index / size) + 1}c${(index % size) + 1}`);
        await this.keys(digit);
      }
    },
    async opens(text, title) {
      await this.paste(text);
      await this.sees("#title", title);
    },
    async startEmpty(label) {
      await this.press("Set");
      await page.selectOption("#empty-size", { label });
      await this.press("Start empty");
      await this.sees("#verdict", "Several solutions");
    },
    sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    holds: (cell, words) => page.locator(`#${cell}[aria-label="${[cell, words].filter(Boolean).join(", ")}"]`).waitFor(),
    /** Waits until the puzzle's text has this line, or lacks it. */
    states: (line, has = true) =>
      page.waitForFunction(([line, has]) => document.getElementById("text").value.split("\n").includes(line) === has, [line, has]),
    paste: (text) =>
      page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text),
    async saved(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), this.press(name)]);
      return readFile(await download.path(), "utf8");
    },
  };
}

/** Runs each story in both forms. None may raise an error or reach for another host. */
export function inBothForms(stories) {
  for (const [form, start] of Object.entries(forms)) {
    describe(form, () => {
      let browser, host;
      before(async () => ([browser, host] = await Promise.all([launch(), start()])));
      after(() => (host.stop(), browser.close()));
      for (const [name, story] of Object.entries(stories)) {
        test(name, async (t) => {
          const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
          const context = await browser.newContext(name.includes("phone") ? phone : { viewport: { width: 1360, height: 900 } });
          const page = await context.newPage();
          t.after(() => context.close());
          page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
          const faults = [];
          page.on("pageerror", (error) => faults.push(error.stack));
          page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
          page.on("request", (request) => request.url().includes(new URL(host.address).host) || faults.push(request.url()));
          await page.goto(host.address);
          await user(page).sees("#verdict", "One solution");
          await story(user(page));
          assert.deepEqual(faults, []);
        });
      }
    });
  }
}
