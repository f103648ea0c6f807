import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { NamedSquare } from "../../src/edition/model/edition.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { scratch } from "../cli/command.ts";
import { sidewaysPhoto } from "../edition/pictures.ts";
import { describeWith } from "../support/programs.ts";
import { button, drop, expectAccessible, fileOf, link, pick, storedGame, useBrowser } from "./browser.ts";

const board = (street: string) =>
  [
    "Name,Type,Price",
    "Go,Start,",
    "Luck,Chance,",
    ...[1, 2, 3, 4, 5, 6].map((n) => `${street} ${n},Property,${n}00`),
  ].join("\n");
const CARDS = "Text,Effect,Target\nA lift,Move to,Lane 1";

const kept = (page: Page) => page.locator("[data-state=kept]").waitFor();
const editions = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) =>
      key.startsWith("freehold.edition.") ? JSON.parse(localStorage[key]) : [],
    ),
  );

async function bringIn(page: Page) {
  await drop(page, "cards.csv", CARDS);
  await page.getByText("There is no board here").waitFor();
  await drop(page, "board.csv", board("Lane"));
  await page.locator(".studio-board").waitFor();
  await button(page, "Open in the Studio").click();
  await kept(page);
}

describeWith("chromium", "the Studio", () => {
  const visit = useBrowser();

  test("a board dropped on a later visit keeps the cards, and another of its name overwrites nothing", async () => {
    const page = await visit();
    await bringIn(page);
    await page.goto(page.url().replace(/#.*/, ""));
    await drop(page, "board.csv", board("Lane").replace("600", "650"));
    await page.getByText("Cards: no change.").waitFor();
    await page.getByText(/changed \(.*Lane 6\)/).waitFor();
    await button(page, "Update the game").click();
    await kept(page);
    await page.reload();
    await link(page, "Studio").click();
    await page.getByText("Your games").waitFor();
    const [first, ...others] = await editions(page);
    expect([others, first.squares[7].price, first.cards.length]).toEqual([[], 650, 1]);

    await drop(page, "board.csv", board("Road"));
    await button(page, "Open in the Studio").click();
    await kept(page);
    const both = await editions(page);
    expect(both).toContainEqual(first);
    expect(both.find(({ id }) => id !== first.id).cards.length).toBeGreaterThan(1);
  });

  test("a mended folder updates its game, which can be undone, copied, removed and brought back", async () => {
    const page = await visit();
    const folder = scratch();
    const prices = async () => (await editions(page)).map(({ squares }) => squares[7].price);
    await link(page, /^Make your own game/).click();
    for (const [price, accept] of [
      ["600", "Open in the Studio"],
      ["650", "Update the game"],
    ] as const) {
      if (price === "650") await link(page, "Studio").click();
      writeFileSync(join(folder, "board.csv"), board("Lane").replace("600", price));
      await pick(page, "Choose a folder", folder);
      await button(page, accept).click();
      await kept(page);
    }
    expect(await prices()).toEqual([650]);
    await button(page, "Undo").click();
    await link(page, "Studio").click();
    await button(page, /^Duplicate/).click();
    await button(page, /^Remove.*Copy of/).click();
    await button(page, "Remove").click();
    await expect.poll(prices).toEqual([600]);
    await button(page, "Undo").click();
    await link(page, /^Copy of/).waitFor();
    expect(await prices()).toEqual([600, 600]);
  });

  test("squares move by keyboard and by dragging, rows are pasted, and a class opens with the game", async () => {
    const page = await visit();
    const names = async () => (await editions(page))[0].squares.map(({ name }: NamedSquare) => name.en).join();
    await bringIn(page);
    await page.locator("[data-square='2']").press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await page.locator("[data-square='7']").dragTo(page.locator("[data-square='1']"));
    await button(page, "All squares").click();
    await page.getByLabel(/^Paste rows/).fill("Street\tCost\nQuay\t700\n");
    await expect.poll(names).toBe("Go,Lane 6,Luck,Lane 2,Lane 3,Lane 1,Lane 4,Lane 5,Quay");
    await expectAccessible(page);
    await page.getByLabel("Name of the game").fill("Lanes");
    await button(page, "Play with others").click();
    await link(page, "Teach a class").click();
    expect(await page.getByRole("radio", { name: "Lanes", exact: true }).isChecked()).toBe(true);
  });

  test("an edition that release 0.1.0 kept opens, and an edit changes nothing else in it", async () => {
    const page = await visit();
    const key = "freehold.edition.orchard";
    const text = JSON.parse(readFileSync("test/fixtures/v1/browser.json", "utf8")).localStorage[key];
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text]);
    await page.evaluate('location.hash = "#/studio/orchard"');
    await page.getByLabel("Name of the game").fill("Pears");
    await expect.poll(async () => (await editions(page))[0].name.en).toBe("Pears");
    expect(await editions(page)).toEqual([{ ...parseStoredEdition(JSON.parse(text)), name: { en: "Pears" } }]);
  });

  test("a renamed square keeps its card, a slip shows at its cell, and undo outlives a play-test", async () => {
    const page = await visit();
    await bringIn(page);
    await page.locator("[data-square='2']").click();
    await page.getByLabel("Name", { exact: true }).fill("Harbour");
    await page.getByLabel("Price", { exact: true }).fill("dear");
    await page.locator("[data-heading=Price][aria-invalid=true]").waitFor();
    await button(page, "Undo").click();
    await expectAccessible(page);
    await button(page, "Play-test").click();
    await button(page, "Menu").waitFor();
    const { squares, cards } = (await storedGame(page)).edition;
    expect([squares[2]?.name.en, cards[0]?.effect]).toEqual(["Harbour", { kind: "move-to", square: 2 }]);
    await link(page, /^Edit in the Studio/).click();
    await button(page, "Undo").click();
    await button(page, /^Lane 1/).waitFor();
  });

  test("each download loads back the same, with its photograph, in the page and in the commands", async () => {
    const page = await visit();
    await link(page, /^Make your own game/).click();
    await button(page, "Matador").click();
    await button(page, "Picture").click();
    await pick(page, /^Use a photo/, fileOf("hall.jpg", await sidewaysPhoto()));
    await expect.poll(async () => (await editions(page))[0].pictures?.length, { timeout: 60_000 }).toBe(1);
    const [made] = await editions(page);
    for (const kind of [/zip/, /workbook/]) {
      await button(page, "Files").click();
      const [file] = await Promise.all([page.waitForEvent("download"), button(page, kind).click()]);
      const path = join(scratch(), file.suggestedFilename());
      await file.saveAs(path);
      const { edition, problems } = openEdition(path);
      // The browser keeps a photograph apart, under its hash.
      const pictures = edition?.pictures?.map((picture) => ({ ...picture, data: `#${picture.hash}` }));
      expect([{ ...edition, pictures, id: made.id }, problems]).toEqual([made, []]);
      await link(page, "Studio").click();
      await pick(page, "Choose files", path);
      await page.getByText("This looks like your game").waitFor();
      await page.getByLabel("Put it in").selectOption("A new game");
      await button(page, "Open in the Studio").click();
      await kept(page);
    }
    expect((await editions(page)).map((each) => ({ ...each, id: made.id }))).toEqual([made, made, made]);
  });

  test("of two tabs, the later goes on as a copy", async () => {
    const page = await visit();
    await bringIn(page);
    const other = await page.context().newPage();
    await other.addInitScript(() => addEventListener("focus", (event) => event.stopImmediatePropagation()));
    await other.goto(page.url());
    await kept(other);
    await page.getByLabel("Name of the game").fill("One");
    await expect.poll(async () => (await editions(page))[0].name.en).toBe("One");
    await other.getByLabel("Name of the game").fill("Two");
    await other.getByText("Another tab changed this game first").waitFor();
    expect((await editions(other)).map(({ name }) => name.en).toSorted((a, b) => a.localeCompare(b))).toEqual([
      "One",
      "Two",
    ]);
  });

  test("a game that full storage refuses is said not to be kept", async () => {
    const before = () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    };
    const page = await visit({ before });
    await link(page, /^Make your own game/).click();
    await page.getByLabel(/^Type or paste/).fill("Mill\nPond\nSchool\nCastle");
    await button(page, "Make the board").click();
    expect(await page.getByRole("alert").textContent()).toContain("storage is full or blocked");
  });
});
