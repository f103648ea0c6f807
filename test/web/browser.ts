import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { makeSave, parseSave, type Save } from "../../src/formats/save.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { findProgram } from "../support/programs.ts";
import { STORED_TEXT } from "../support/stored-text.ts";

export const PHONE = { viewport: { width: 360, height: 640 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** Runs `freehold serve` on a free port. */
export async function serve(args: string[] = []) {
  const command = [builtFile("freehold.js"), "serve", "--port", "0", "--lang", "en", ...args];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const [output] = await once(child.stdout.setEncoding("utf8"), "data");
  return { child, url: /http:\S+/.exec(output)![0] };
}

/** A server of the test's own, which goes when the test ends. */
export async function host(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { stop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

/** The headless shell is the same engine without the browser's windows, which cost more to open than our pages do. */
export function launchChromium() {
  const executablePath = findProgram("chromium-headless-shell") ?? findProgram("chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** One browser and one server for a `describe` block. Each visit is a new profile, and fails on any error in the page. */
export function useBrowser() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve()]);
  });
  afterAll(async () => {
    server?.child.kill();
    await browser?.close();
  });

  return async function visit({ url = server.url, before = () => {}, ...options }: Visit = {}) {
    const usual = { viewport: { width: 1000, height: 700 }, locale: "en-GB" };
    const context = await browser.newContext({
      ...usual,
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const faults: string[] = [];
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => request.url().includes(new URL(url).host) || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await context.addInitScript(countInsteadOfChance);
    await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

interface Visit extends BrowserContextOptions {
  url?: string;
  /** Runs in each page before the app does. */
  before?: () => void;
}

/** So that every run plays the same games. */
function countInsteadOfChance() {
  let calls = 0;
  Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.fill(++calls) });
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds wrong. Only that crosses from the page, since its whole report is slow to copy. */
export async function violations(page: Page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(`${AXE};0`);
  return page.evaluate<string[]>(`axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)))`);
}

export async function expectAccessible(page: Page) {
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
export const choice = (page: Page, id: string) => page.locator(`[data-choice="${id}"]`);

export async function pick(page: Page, opener: string | RegExp, files: Parameters<Page["setInputFiles"]>[1]) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, opener).click()]);
  await chooser.setFiles(files);
}

export async function drop(page: Page, name: string, text: string) {
  // The page listens only once its messages have come and it has been drawn.
  await page.locator("#app > *").first().waitFor();
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { name, text },
  );
}

export const fileOf = (name: string, text: string | Buffer) => ({ name, mimeType: "", buffer: Buffer.from(text) });

export function upload(page: Page, save: Save) {
  return pick(page, /^Open a save/, fileOf("game.json", makeSave(save)));
}

/** Presses the download button that is showing, and gives the file's path. */
export async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the save").click()]);
  return file.path();
}

export function gameIn(file: string) {
  return gameOf(readFileSync(file, "utf8"));
}

/** The game in hand, as the browser has stored it. */
export async function storedGame(page: Page) {
  return gameOf(await page.evaluate<string>(STORED_TEXT));
}

function gameOf(text: string) {
  const read = parseSave(text);
  if ("fault" in read) throw new Error(JSON.stringify(read.fault));
  return read.save.game;
}

/** By keyboard, takes the first answer that can be taken until `goal` is on the page. `rather` is preferred to it. */
export async function playUntil(page: Page, goal: string, rather = "none") {
  const answers = ".table:not([data-settling]) [data-choice]:not([aria-disabled=true])";
  for (;;) {
    await page.locator(`${goal}, ${answers}`).first().waitFor();
    if ((await page.locator(goal).count()) > 0) return;
    const preferred = choice(page, rather);
    await ((await preferred.count()) > 0 ? preferred : page.locator(answers).first()).press("Enter");
  }
}
