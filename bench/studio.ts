// How soon the Studio's verdict follows an edit of a 40-square board, and how soon a key shows meanwhile.
import type { Page } from "playwright-core";
import { launchChromium, servePages } from "./support/browser.ts";

const MOST_VERDICT_MS = 1000;
const MOST_KEY_MS = 100;
const EDITS = 20;
const CARDS = 400;

const { url, close } = await servePages();
const browser = await launchChromium();
const session = await browser.newBrowserCDPSession();

/** Of the page and its workers. Unlike the clock, it does not count what else the machine is doing. */
async function cpuMs(): Promise<number> {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
}

function share(samples: readonly number[], part: number): number {
  return Math.round(samples.toSorted((a, b) => a - b)[Math.ceil(part * samples.length) - 1] ?? Infinity);
}

function spread(samples: readonly number[]): string {
  return `median ${share(samples, 0.5)} ms, 95% within ${share(samples, 0.95)} ms`;
}

async function verdicts(page: Page): Promise<boolean> {
  const [waits, cpu]: [number[], number[]] = [[], []];
  await page.evaluate(`{
    const glance = document.querySelector(".verdict-glance");
    addEventListener("input", ({ timeStamp }) => window.followed = new Promise((resolve) =>
      new MutationObserver((_, observer) => {
        if (glance.dataset.state === "waiting") return;
        observer.disconnect();
        resolve(performance.now() - timeStamp);
      }).observe(glance, { attributes: true })), true);
  }`);
  for (let edit = 0; edit < EDITS; edit++) {
    const before = await cpuMs();
    await page.getByLabel("Price", { exact: true }).fill(String(2000 + 100 * edit));
    waits.push(await page.evaluate("followed"));
    cpu.push((await cpuMs()) - before);
    // So that the next edit finds the workers busy sharpening.
    await page.waitForTimeout(500);
  }
  console.log(`Edit to verdict: ${spread(waits)}. CPU meanwhile: ${spread(cpu)}`);
  return share(waits, 0.95) <= MOST_VERDICT_MS;
}

async function typing(page: Page, label: string, what: string): Promise<boolean> {
  const main = await page.context().newCDPSession(page);
  await main.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async (): Promise<number> =>
    1000 *
    ((await main.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  const text = "The quick brown fox jumps over a dog";
  const field = page.getByLabel(label, { exact: true });
  await field.fill("A");
  await page.evaluate("delays.length = 0");
  const before = await busyMs();
  await page.keyboard.type(text, { delay: 150 });
  const cpu = Math.round(((await busyMs()) - before) / text.length);
  const delays: number[] = await page.evaluate("delays");
  console.log(`Key to frame, ${what}: ${spread(delays)}. The page's own CPU: ${cpu} ms a key`);
  return share(delays, 0.95) <= MOST_KEY_MS;
}

try {
  const page = await browser.newPage({
    locale: "en-GB",
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
  });
  const press = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
  await page.goto(`${url}#/studio`);
  await press("Matador");
  await page.locator(".verdict").waitFor();
  await page.evaluate(`window.delays = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))), true)`);
  const met = [await verdicts(page), await typing(page, "Name", "in a square's form")];
  await press("All squares");
  met.push(await typing(page, "Name, row 2", "in the grid of 40 squares"));
  await press("Cards");
  await page
    .getByLabel(/^Paste rows/)
    .fill(Array.from({ length: CARDS }, (_, at) => `Card ${at}\tPay\t100\n`).join(""));
  await typing(page, "Text, row 2", `among ${CARDS} more cards`);
  if (met.includes(false)) process.exitCode = 1;
} finally {
  await browser.close();
  close();
}
