import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openEdition } from "../../src/node/edition-files.ts";
import { describeWith } from "../support/programs.ts";
import { button, link, useBrowser } from "../web/browser.ts";
import { editions, kept } from "../web/studio.ts";
import { frozenV3 } from "./together.ts";

// The three files hold one game. The page is without its player, of which nothing is read.
const database = JSON.parse(readFileSync(frozenV3("studio.json"), "utf8"));
const { edition } = JSON.parse(
  /"freehold-game">(.*)<\/script>/.exec(readFileSync(frozenV3("island.html"), "utf8"))![1]!,
);

test.each(["island.html", "island.xlsx"])("the frozen %s opens whole", (name) => {
  const { edition: opened, problems } = openEdition(frozenV3(name));
  expect([{ ...opened, id: edition.id }, problems]).toMatchObject([edition, []]);
});

/** Puts the frozen drafts in a database of this version, or without `drafts` reads what it holds. */
function inDatabase(page: Page, version: number, drafts?: object[]) {
  return page.evaluate(`new Promise((resolve) => {
    const request = indexedDB.open("${database.name}", ${version});
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("drafts", { keyPath: "id" });
      for (const each of ${JSON.stringify(drafts)}) store.put(each);
    };
    request.onsuccess = () => {
      request.result.transaction("drafts").objectStore("drafts").getAll().onsuccess = ({ target }) => resolve(target.result);
      request.result.close();
    };
  })`);
}

describeWith("chromium", "the Studio's frozen database", () => {
  const visit = useBrowser();

  test("opens whole, with its lock and its open sum", async () => {
    const page = await visit();
    await inDatabase(page, database.version, database.drafts);
    await link(page, /^Make your own game/).click();
    await link(page, "Low Island").click();
    await kept(page);
    const squares = edition.squares.with(1, { ...edition.squares[1], rents: [10, 20, expect.any(Number)] });
    await expect.poll(() => editions(page)).toMatchObject([{ ...edition, squares }]);
    expect(await button(page, "Keep its sums when balancing").getAttribute("aria-pressed")).toBe("true");
    expect(await inDatabase(page, database.version)).toEqual(database.drafts);
  });

  test("is reported, and left untouched, once a later release has it", async () => {
    const page = await visit();
    await inDatabase(page, 1000, database.drafts);
    await link(page, /^Make your own game/).click();
    await page.getByText("A later version of Freehold").waitFor();
    expect(await inDatabase(page, 1000)).toEqual(database.drafts);
  });
});
