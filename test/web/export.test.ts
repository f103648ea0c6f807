import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parseExport } from "../../src/formats/export.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { staticHandler } from "../../src/server/static.ts";
import { scratch } from "../cli/command.ts";
import { AWKWARD_NAME, awkwardEdition, exported } from "../support/exported.ts";
import { describeWith } from "../support/programs.ts";
import { button, choice, drop, expectAccessible, host, link, playUntil, useBrowser } from "./browser.ts";

const addressOf = (file: string) => pathToFileURL(file).href;

async function saved(page: Page, label: RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

describeWith("chromium", "an exported game", () => {
  const visit = useBrowser();

  test("plays from a disk with no request, is kept apart from another, and is played to its review", async () => {
    const [url, other] = [addressOf(exported(await awkwardEdition())), addressOf(exported("matador"))];
    const page = await visit({ url, offline: true });
    const requests = new Set<string>();
    page.on("request", (request) => requests.add(request.url().replace(/#.*/, "")));
    await page.reload();
    expect([await page.locator(".home-box h3").textContent(), await page.title()]).toEqual([
      AWKWARD_NAME,
      AWKWARD_NAME,
    ]);
    await expectAccessible(page);
    await link(page, /^Play /).click();
    await page.getByLabel("Who plays for player 2").selectOption("expert");
    await page.getByText("House rules").click();
    await page.locator("#rule-roundLimit").fill("2");
    await button(page, "Start the game").click();
    await choice(page, "roll").waitFor();
    await page.reload();
    await choice(page, "roll").waitFor();
    const decoded = await page
      .locator(".table image.picture")
      .evaluateAll((pictures) =>
        Promise.all(pictures.map(({ href }) => Object.assign(new Image(), { src: href.baseVal }).decode())),
      );
    expect(decoded.length).toBeGreaterThanOrEqual(2);

    await page.goto(other);
    await link(page, "Play Matador").waitFor();
    expect(await page.locator(".home-kept").count()).toBe(0);
    await page.goto(url);
    await link(page, /^Resume/).click();
    await playUntil(page, ".review", "roll");
    await page.locator(".review-people h3").waitFor();
    expect(requests).toEqual(new Set([url, other]));
  });

  test.each(["src", "srcdoc"])("plays in a sandboxed frame by %s, and says that nothing is kept", async (way) => {
    const game = readFileSync(exported("matador"), "utf8");
    const source = way === "src" ? "game.html" : game.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const outer = `<iframe sandbox="allow-scripts" width="950" height="650" ${way}="${source}"></iframe>`;
    const { url } = await host((request, response) =>
      response.writeHead(200, { "Content-Type": "text/html; charset=latin1" }).end(request.url === "/" ? outer : game),
    );
    // Playwright's way to block service workers throws in a sandbox.
    const frame = (await visit({ url, serviceWorkers: "allow" })).frameLocator("iframe");
    await frame.getByText("Games cannot be kept here").waitFor();
    await frame.getByRole("link", { name: "Play Matador", exact: true }).click();
    await frame.getByRole("button", { name: "Start the game" }).click();
    await frame.locator("[data-choice=roll]").press("Enter");
    await frame.getByRole("alert").getByRole("button", { name: "Close" }).click();
    await frame.getByRole("button", { name: "Menu" }).click();
    expect(await frame.getByRole("dialog").textContent()).toContain("Games cannot be kept here");
  });

  test("opens in the Studio, which exports the same game again and prints it from a static host that has gone", async () => {
    const file = exported(await awkwardEdition());
    const { url, stop } = await host(staticHandler(builtFile("web")));
    const page = await visit({ url, serviceWorkers: "allow" });
    await expect.poll(() => page.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
    await link(page, /^Make your own game/).click();
    const [, release = ""] = /RELEASE = (.*);/.exec(readFileSync(builtFile("web/service-worker.js"), "utf8")) ?? [];
    const areKept = async (names) => (await Promise.all(names.map((name) => caches.match(name)))).every(Boolean);
    await expect.poll(() => page.evaluate(areKept, JSON.parse(release).onDemand)).toBe(true);
    stop();
    await drop(page, "page.html", "<p>Hello");
    await page.getByText("This page was not exported by Freehold").waitFor();
    await drop(page, "game.html", readFileSync(file, "utf8"));
    await button(page, "Open in the Studio").click();
    await button(page, "Export").click();
    const { name, bytes } = await saved(page, /^Download the game/);
    expect(name).toMatch(/^[\p{L}-]+\.html$/u);
    expect(parseExport(bytes)).toEqual({ edition: { ...openEdition(file).edition, id: expect.any(String) } });
    await button(page, "Print").click();
    await page.locator(".printing-pages img").first().waitFor();
  });
});

describeWith(["chromium", "pdftotext"], "printing from the Studio", () => {
  const visit = useBrowser();

  test("shows the pages, and downloads a PDF with the edition's names on the chosen paper", async () => {
    const page = await visit();
    const fetched: string[] = [];
    page.context().on("request", (request) => fetched.push(request.url()));
    await drop(page, "game.html", readFileSync(exported(await awkwardEdition()), "utf8"));
    await button(page, "Open in the Studio").click();
    await page.locator("[data-square='1']").click();
    await page.getByLabel("Name", { exact: true }).fill("Søndergade");
    expect(fetched.filter((url) => /pdf|Fira/.test(url))).toEqual([]);
    await button(page, "Print").click();
    await page.getByLabel("Paper").selectOption("letter");
    await page.getByLabel("What to print").selectOption("board");
    await page.getByLabel("The board on one sheet").check();
    await page.getByText("1 page of Letter").waitFor();
    const colours = await page.locator(".printing-pages img").evaluate(async (image) => {
      await image.decode();
      const canvas = new OffscreenCanvas(100, 100).getContext("2d");
      canvas.drawImage(image, 0, 0, 100, 100);
      return new Set(new Uint32Array(canvas.getImageData(0, 0, 100, 100).data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(20);
    await page.getByText("the font lacks 🏰").waitFor();
    await expectAccessible(page);

    const file = join(scratch(), "game.pdf");
    writeFileSync(file, (await saved(page, /^Download the PDF/)).bytes);
    expect(String(execFileSync("pdftotext", ["-raw", file, "-"]))).toContain("Søndergade");
    expect(String(execFileSync("pdfinfo", [file]))).toContain("(letter)");
    expect(String(execFileSync("pdfimages", ["-list", file]))).toContain("jpeg");
  });
});
