import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { scratch } from "../cli/command.ts";
import { sidewaysPhoto } from "../edition/pictures.ts";
import { describeWith } from "../support/programs.ts";
import { button, drop, fileOf, link, pick, useBrowser } from "./browser.ts";
import { board, bringIn, CARDS, editions, kept } from "./studio.ts";

const names = async (page: Page) =>
  (await editions(page)).map(({ name }) => name.en).toSorted((a, b) => a.localeCompare(b));

async function downloaded(page: Page, kind: RegExp) {
  await button(page, "Files").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, kind).click()]);
  const path = join(scratch(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** A second tab on the same game, which learns nothing of the first until it writes. */
async function unfocusedTab(page: Page) {
  const other = await page.context().newPage();
  await other.addInitScript(() => addEventListener("focus", (event) => event.stopImmediatePropagation()));
  await other.goto(page.url());
  await kept(other);
  return other;
}

describeWith("chromium", "what the Studio keeps", () => {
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

  test("an edition that release 0.1.0 kept can be removed and brought back, and an edit changes nothing else in it", async () => {
    const page = await visit();
    const key = "freehold.edition.orchard";
    const text = JSON.parse(readFileSync("test/fixtures/v1/browser.json", "utf8")).localStorage[key];
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text]);
    await link(page, /^Make your own game/).click();
    await button(page, /^Remove/).click();
    await button(page, "Remove").click();
    await button(page, "Undo").click();
    await link(page, "The Orchard").click();
    expect(await editions(page)).toEqual([JSON.parse(text)]);
    await page.getByLabel("Name of the game").fill("Pears");
    await expect.poll(async () => (await editions(page))[0].name.en).toBe("Pears");
    expect(await editions(page)).toEqual([{ ...parseStoredEdition(JSON.parse(text)), name: { en: "Pears" } }]);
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
      const path = await downloaded(page, kind);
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
    const other = await unfocusedTab(page);
    await page.getByLabel("Name of the game").fill("One");
    await expect.poll(async () => (await editions(page))[0].name.en).toBe("One");
    await other.getByLabel("Name of the game").fill("Two");
    await other.getByText("Another tab changed this game first").waitFor();
    expect(await names(other)).toEqual(["One", "Two"]);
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

  test("a board dropped alone finds the decks by the names that its sheets gave them", async () => {
    const page = await visit();
    const sheet = (name: string) => readFileSync(`editions/classic/${name}.csv`, "utf8");
    await bringIn(page, sheet("board"), sheet("cards"));
    const [before] = await editions(page);
    await link(page, "Studio").click();
    await drop(page, "board.csv", sheet("board").replace(",60,", ",70,"));
    await page.getByText("All squares: 1 changed (Eel Alley).").waitFor();
    await button(page, "Update the game").click();
    await kept(page);
    const squares = before.squares.with(1, { ...before.squares[1], price: 70 });
    expect([await editions(page), before.cards.length]).toEqual([[{ ...before, squares }], 32]);
  });

  test("files that were not accepted stay out of the next game, but wait for their own board to be mended", async () => {
    const page = await visit();
    await drop(page, "cards.csv", CARDS);
    await page.getByText("There is no board here").waitFor();
    await drop(page, "board.csv", board("Lane").replace("600", "dear"));
    await page.getByText("1 error").waitFor();
    await drop(page, "mended.csv", board("Lane"));
    await page.getByText("Bring in cards.csv, mended.csv").waitFor();
    await drop(page, "roads.csv", board("Road"));
    await page.getByText("Bring in roads.csv", { exact: true }).waitFor();
  });

  test("a download of a game that has errors opens again, with its slip, its quiz and its photograph", async () => {
    const page = await visit();
    await link(page, /^Make your own game/).click();
    await button(page, "Our Town").click();
    await button(page, "Picture").click();
    await pick(page, /^Use a photo/, fileOf("hall.jpg", await sidewaysPhoto()));
    const hasPhoto = async () => JSON.stringify(await editions(page)).includes("jpeg");
    await expect.poll(hasPhoto, { timeout: 60_000 }).toBe(true);
    const [made] = await editions(page);
    const price = page.getByLabel("Price", { exact: true });
    await price.fill("dear");
    for (const path of [await downloaded(page, /zip/), await downloaded(page, /workbook/)]) {
      await link(page, "Studio").click();
      await pick(page, "Choose files", path);
      await page.getByText("This looks like your game").waitFor();
      await page.getByLabel("Put it in").selectOption("A new game");
      await button(page, "Open in the Studio").click();
      await expect.poll(() => price.inputValue()).toBe("dear");
      await price.fill(String(made.squares[1].price));
      await kept(page);
    }
    const plain = (each) => ({ ...each, id: "", pictures: each.pictures.map(({ hash }) => hash).toSorted() });
    await expect.poll(async () => (await editions(page)).map(plain)).toEqual([made, made, made].map(plain));
  });

  test("a tab that is behind makes no copy by downloading, and gives back what it removed as it last was", async () => {
    const page = await visit();
    await bringIn(page);
    const behind = await unfocusedTab(page);
    await link(behind, "Studio").click();
    await link(behind, "My game").waitFor();
    await page.getByLabel("Name of the game").fill("Newer");
    await expect.poll(() => names(page)).toEqual(["Newer"]);
    await downloaded(behind, /zip/);
    await button(behind, /^Remove/).click();
    await button(behind, "Remove").click();
    await expect.poll(() => names(behind)).toEqual([]);
    await button(behind, "Undo").click();
    await link(behind, "Newer").waitFor();
    await behind.reload();
    await link(behind, "Newer").waitFor();
    expect(await names(behind)).toEqual(["Newer"]);
  });

  test("a play-test that was left at once makes way for the next", async () => {
    const page = await visit();
    await bringIn(page);
    const games = [];
    for (const _ of [1, 2]) {
      await button(page, "Play-test").click();
      await button(page, "Menu").waitFor();
      games.push(`freehold.game.${page.url().split("/").at(-1)}`);
      await link(page, /^Edit in the Studio/).click();
    }
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(games.map((key) => keys.includes(key))).toEqual([false, true]);
  });

  test("persistent storage is asked for, and a download is asked for until there has been one", async () => {
    const before = () => {
      if (isSecureContext) navigator.storage.persist = async () => Boolean((sessionStorage.asked = "yes"));
    };
    const page = await visit({ before });
    await bringIn(page);
    expect(await page.evaluate("sessionStorage.asked")).toBe("yes");
    await link(page, "Studio").click();
    await page.getByText("seven days").waitFor();
    await downloaded(page, /zip/);
    await page.getByText("seven days").waitFor({ state: "detached" });
  });
});
