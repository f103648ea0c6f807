import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startingCashOf } from "../../src/engine/settings.ts";
import { builtFile, packageFile } from "../../src/node/package-files.ts";
import { staticHandler } from "../../src/server/static.ts";
import { scratch } from "../cli/command.ts";
import { workbookParts, zipped } from "../edition/workbook.ts";
import { newSave } from "../saves/games.ts";
import { describeWith } from "../support/programs.ts";
import { refusedRent } from "../support/refused-rent.ts";
import {
  button,
  choice,
  drop,
  expectAccessible,
  fileOf,
  host,
  link,
  PHONE,
  PROJECTOR,
  pick,
  serve,
  storedGame,
  upload,
  useBrowser,
} from "./browser.ts";
import { join as joinAs, openTable } from "./online-people.ts";

const BOARD = [
  "Name,Type,Group,Price,Rent",
  "Go,Start,,,",
  ...[1, 2, 3, 4, 5, 6, 7].map((n) => `<i>Lane ${n},Property,Red,100,10`),
].join("\n");

describeWith("chromium", "the pages around a game", () => {
  const visit = useBrowser();

  test.each([
    ["a dark phone", { ...PHONE, colorScheme: "dark" as const }],
    ["a light projector", PROJECTOR],
  ])("home and set-up explain each fault, on %s", async (_, screen) => {
    const page = await visit(screen);
    await upload(page, newSave("matador"));
    await button(page, "Menu").click();
    await link(page, "All games").click();
    await link(page, /^Resume/).waitFor();
    await expectAccessible(page);

    await link(page, "Play Save The Planet").click();
    await page.getByLabel("Name of player 1").fill("Ann Lee");
    await page.getByLabel("Name of player 3").fill("robofox");
    await page.getByText("House rules").click();
    await page.getByLabel("Round limit").fill("soon");
    await button(page, "Show every rule").click();
    await page.getByLabel("When a player cannot pay").selectOption("raise");
    await page.getByLabel("Most players").fill("2");
    await button(page, "Start the game").click();
    expect(await page.locator(".problem").allTextContents()).toEqual([
      "Use only letters and digits, with no spaces.",
      "Another player has this name.",
      "These rules take 1 to 2 players, and there are 3.",
      expect.stringMatching(/^Round limit cannot be “soon”/),
      "“When a player cannot pay: raise money or concede” needs a way to raise money. Turn on “Mortgages” or “Sell buildings back”.",
    ]);
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Name of player 1");
    await expectAccessible(page);
  });

  test("the language follows the browser, and the switches are remembered", async () => {
    const page = await visit({ locale: "da-DK" });
    await link(page, "Spil Red Planeten").waitFor();
    await button(page, "Mørk").click();
    await page.getByLabel("Sprog").selectOption("English");
    await link(page, "Play Save The Planet").waitFor();
    await page.reload();
    await link(page, "Play Save The Planet").waitFor();
    expect(await page.evaluate("[document.documentElement.lang, getComputedStyle(document.body).colorScheme]")).toEqual(
      ["en", "dark"],
    );
    expect(await button(page, "Sound").getAttribute("aria-pressed")).toBe("false");
  });

  test("a dropped sheet has its problems listed by row; mended as a workbook, it plays", async () => {
    const page = await visit(PHONE);
    await link(page, "Play Matador").waitFor();
    await drop(page, "town.csv", BOARD.replace("3,Property,Red,100", "3,Property,Red,dear"));
    await page.getByText(/^town\.csv, row 5, column Price: .*dear/).waitFor();
    await expectAccessible(page);

    await pick(page, "Choose files", fileOf("Town.xlsx", zipped(workbookParts({ Board: BOARD }))));
    await page.locator(".tile").first().waitFor();
    await button(page, "Open in the Studio").click();
    await button(page, "Play-test").waitFor();
    await page.evaluate('location.hash = "#/"');
    await link(page, "Play Town").click();
    await button(page, "Start the game").waitFor();
    await page.reload();
    await button(page, "Start the game").click();
    await choice(page, "roll").waitFor();
    expect((await storedGame(page)).edition.squares[1]?.name).toMatchObject({ en: "<i>Lane 1" });
    expect(await page.getByRole("button", { name: /^<i>Lane/ }).count()).toBe(7);
  });

  test("a folder’s files that are not read are named", async () => {
    const folder = scratch();
    writeFileSync(join(folder, "board.csv"), BOARD);
    writeFileSync(join(folder, "cards.ods"), "");
    writeFileSync(join(folder, ".DS_Store"), "");
    const page = await visit();
    await link(page, /^Make your own game/).click();
    await pick(page, "Choose a folder", folder);
    await page.locator(".tile").first().waitFor();
    expect(await page.locator(".studio-list").first().textContent()).toMatch(/^1 file was not readcards\.ods\./);
  });

  test("too many dealt deeds are blamed on that rule", async () => {
    const page = await visit();
    await link(page, "Play Save The Planet").click();
    await page.getByText("House rules").click();
    await page.getByLabel("Deeds dealt to each").fill("4");
    expect(await page.locator(".problem").allTextContents()).toEqual([
      "“Deeds dealt to each at the start” can be at most 3 with 3 players, as the board has 10 deeds.",
    ]);
  });

  test("a handicap stays with its player, and house rules outlive a change of game", async () => {
    const page = await visit(PHONE);
    const choose = async (name: string | RegExp) => {
      await page.getByRole("radio", { name, exact: true }).click();
      await page.getByRole("radio", { name, exact: true, checked: true }).waitFor();
    };
    await link(page, "Play Matador").click();
    await button(page, "Add: Person").click();
    await page.getByLabel("Name of player 4").fill("Bo");
    await page.getByText("House rules").click();
    await page.getByLabel("Round limit").fill("7");
    await page.getByLabel("Starting cash for Bo").fill("500/300");
    await page.getByText(/^Starting cash for Bo cannot be/).waitFor();
    await page.getByLabel("Starting cash for Bo").fill("40000");
    await button(page, "Remove player 2").click();
    await page.getByLabel("Name of player 3").fill("Bodil");
    await button(page, "Add: Person").click();
    await expectAccessible(page);

    await choose("Save The Planet");
    await page.getByText("The sums of money that you changed for Matador apply only there.").waitFor();
    expect(await page.getByLabel("Round limit").inputValue()).toBe("7");
    expect(await page.getByLabel("Starting cash for Bodil").inputValue()).toBe("");
    await choose(/full/);
    await button(page, "Start the game").click();
    await button(page, "Menu").waitFor();
    const { seats, settings } = await storedGame(page);
    expect(settings).toMatchObject({ roundLimit: 7, mortgages: true });
    expect(seats.map((_, seat) => startingCashOf(settings, seat))).toEqual(
      seats.map(({ name }) => (name === "Bodil" ? 40_000 : 30_000)),
    );
  });

  test("a host gives a guest a handicap, which outlives a reload and is not handed to a newcomer", async () => {
    const server = await serve();
    onTestFinished(() => void server.child.kill());
    const ada = await visit({ url: server.url });
    await link(ada, /^Play online/).click();
    const bo = await visit({ ...PHONE, url: await openTable(ada, "Ada", "Matador") });
    await joinAs(bo, "Bo");
    await ada.getByText("House rules").click();
    await ada.getByLabel("Starting cash for Bo").fill("40000");
    await bo.getByText("30,000 kr for Ada / 40,000 kr for Bo").waitFor();
    await ada.reload();
    await button(ada, "Add a computer").click();
    await bo.getByText("30,000 kr for Ada / 40,000 kr for Bo / 30,000 kr for RoboFox").waitFor();
    await ada.getByText("House rules").click();
    expect(await ada.getByLabel("Starting cash for Bo").inputValue()).toBe("40000");
  });

  test("one who refuses rent has the lowest step, however rich", async () => {
    const page = await visit();
    await upload(page, { ...newSave("matador"), game: refusedRent().record() });
    const steps = page.locator(".review-podium li");
    await steps.last().getByText("Refused to pay").waitFor();
    const [winner, refuser] = await Promise.all(
      [0, 1].map((place) => steps.nth(place).locator(".review-step").boundingBox()),
    );
    expect(refuser!.height).toBeLessThan(winner!.height);
  });

  test("a folder is read with all its files", async () => {
    const page = await visit();
    await link(page, /^Make your own game/).click();
    await pick(page, "Choose a folder", packageFile("editions", "save-the-planet"));
    await page.locator(".studio-board").waitFor();
    expect(await page.locator(".studio-list").count()).toBe(0);
  });

  test("the decoder is fetched when the Studio opens, and then reads Windows-1252 and UTF-16 offline", async () => {
    const files = staticHandler(builtFile("web"));
    const fetched: string[] = [];
    const { url, stop } = await host((request, response) => {
      fetched.push(request.url!);
      files(request, response);
    });
    const page = await visit({ url, serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    expect(fetched.join()).not.toContain("decode");
    await link(page, /^Make your own game/).click();
    await expect.poll(() => fetched.join()).toContain("decode");
    await pick(page, "Choose files", fileOf("town.csv", Buffer.from(BOARD.replace("100", "Sø\x92s"), "latin1")));
    await page.getByText("“Sø’s” is not").waitFor();

    stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    const bigEndian = Buffer.from(BOARD.replace("100", "Łódź"), "utf16le").swap16();
    await pick(page, "Choose files", fileOf("town.csv", bigEndian));
    await page.getByText("“Łódź” is not").waitFor();
  });

  test("under a deep path, the app outlives an update and then its host, lazy parts and worker included", async () => {
    const folder = scratch();
    cpSync(builtFile("web"), folder, { recursive: true });
    const files = staticHandler(folder);
    const { url, stop } = await host((request, response) => {
      if (!request.url?.startsWith("/deep/path/")) return void response.writeHead(404).end();
      files(Object.assign(request, { url: request.url.slice("/deep/path".length) }), response);
    });
    const page = await visit({ url: `${url}deep/path/`, serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const session = await page.context().newCDPSession(page);
    await link(page, /^Make your own game/).click();
    await page.evaluate(async () => {
      while (!(await caches.match("studio-was-opened"))) await new Promise(requestAnimationFrame);
    });
    await link(page, "All games").click();

    releaseAgain(folder);
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await session.send("Network.clearBrowserCache");
    await link(page, "Play Save The Planet").click();
    await page.getByText("House rules").click();
    await page.getByLabel("Starting cash").first().waitFor();

    stop();
    await link(page, "All games").click();
    await page.reload();
    await link(page, /^Make your own game/).click();
    await button(page, "Choose files").waitFor();
    expect(await page.locator("script").getAttribute("src")).toContain("assets/new-");
    await link(page, "All games").click();
    await link(page, "Play Save The Planet").click();
    await page.getByLabel("Who plays for player 1").selectOption("Expert");
    await button(page, "Start the game").click();
    await page.locator("[data-lead]").waitFor();
    await expect.poll(async () => (await storedGame(page)).moves.length).toBeGreaterThan(0);
  });
});

/** Gives every asset a new name, as a new build would. */
function releaseAgain(folder: string) {
  const assets = readdirSync(join(folder, "assets"));
  for (const name of assets) renameSync(join(folder, "assets", name), join(folder, "assets", `new-${name}`));
  for (const name of ["index.html", "service-worker.js", ...assets.map((asset) => `assets/new-${asset}`)]) {
    const text = readFileSync(join(folder, name), "utf8").replace('"version":"', '"version":"new');
    writeFileSync(
      join(folder, name),
      assets.reduce((changed, asset) => changed.replaceAll(asset, `new-${asset}`), text),
    );
  }
}
