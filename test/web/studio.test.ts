import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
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

  test("a board dropped again keeps the cards, and another of its name overwrites nothing", async () => {
    const page = await visit();
    await bringIn(page);
    await drop(page, "board.csv", board("Lane").replace("600", "650"));
    await page.getByText("Cards: no change.").waitFor();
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

  test.each([/zip/, /workbook/])("a download as %s loads back the same", async (kind) => {
    const page = await visit();
    await link(page, /^Make your own game/).click();
    await button(page, "Matador").click();
    await button(page, "Files").click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, kind).click()]);
    await link(page, "Studio").click();
    await pick(page, "Choose files", fileOf(file.suggestedFilename(), readFileSync(await file.path())));
    await button(page, "Open in the Studio").click();
    await kept(page);
    const [one, other] = await editions(page);
    expect({ ...other, id: one.id }).toEqual(one);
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
