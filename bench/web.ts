// What a first visit loads before play, and how soon the page answers a key while experts think.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { parseSave } from "../src/formats/save.ts";
import { LANGUAGES } from "../src/i18n/locales.ts";
import { builtFile } from "../src/node/package-files.ts";
import { STORED_TEXT } from "../test/support/stored-text.ts";
import { launchChromium, servePages } from "./support/browser.ts";

const MOST_KB = 150;
const MOST_DELAY_MS = 100;
const PRESSES = 200;
const EXPERTS = 6;

const folder = builtFile("web");
const fetched = new Set<string>();
const { url, close } = await servePages((path) => fetched.add(path));

function kilobytesFetched(): number {
  const files = [...fetched].map((path) => join(folder, path)).filter(existsSync);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / 1000;
}

async function firstThrow(browser: Browser, locale: string, serviceWorkers: "allow" | "block"): Promise<number> {
  fetched.clear();
  const page = await browser.newPage({ locale, serviceWorkers });
  await page.goto(url);
  await page.locator(".home-rules.primary a").first().click();
  await page.locator("[type=submit]").click();
  await page.locator("[data-choice=roll]").waitFor();
  if (serviceWorkers === "allow") await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.close();
  return kilobytesFetched();
}

async function seatExperts(page: Page): Promise<void> {
  await page.addInitScript(`localStorage.setItem("freehold.preferences", '{"speed":"instant"}')`);
  await page.goto(`${url}#/new/matador/full`);
  for (let seat = 1; seat <= EXPERTS; seat++) {
    if (seat > 3) await page.getByLabel("Add: Computer").click();
    await page.getByLabel(`Who plays for player ${seat}`).selectOption("expert");
  }
  await page.locator("[type=submit]").click();
  await page.locator("[data-lead]").waitFor();
}

/** From each key press to just after the next frame. A press also hurries the animation, so the experts seldom rest. */
async function inputDelays(browser: Browser): Promise<{ delays: number[]; moves: number }> {
  const page = await browser.newPage({
    locale: "en-GB",
    serviceWorkers: "block",
    viewport: { width: 1280, height: 720 },
  });
  await seatExperts(page);
  await page.evaluate(`window.delays = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))), true)`);
  for (let press = 0; press < PRESSES; press++) await page.keyboard.press("x", { delay: 50 });
  const read = parseSave(await page.evaluate(STORED_TEXT));
  if ("fault" in read) throw new Error("The stored game does not open");
  return { delays: await page.evaluate("delays"), moves: read.save.game.moves.length };
}

const browser = await launchChromium();
try {
  const sizes: number[] = [];
  for (const language of LANGUAGES) sizes.push(await firstThrow(browser, language, "block"));
  console.log(`Before play: ${sizes.map((size, at) => `${size.toFixed(1)} kB in ${LANGUAGES[at]}`).join(", ")}`);
  console.log(`With the copy for offline use: ${(await firstThrow(browser, "en-GB", "allow")).toFixed(1)} kB`);
  const { delays, moves } = await inputDelays(browser);
  const sorted = delays.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Infinity);
  console.log(`Key to frame, over ${moves} moves: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, worst ${at(1)} ms`);
  if (Math.max(...sizes) > MOST_KB || at(1) > MOST_DELAY_MS) process.exitCode = 1;
} finally {
  await browser.close();
  close();
}
