import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { NamedSquare } from "../../src/edition/model/edition.ts";
import { scratch } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";
import { button, drop, expectAccessible, link, storedGame, useBrowser } from "./browser.ts";
import { board, bringIn, editions, kept } from "./studio.ts";

async function saved(page: Page, label: RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  const path = join(scratch(), file.suggestedFilename());
  await file.saveAs(path);
  await page.keyboard.press("Escape");
  return path;
}

describeWith("chromium", "the Studio", () => {
  const visit = useBrowser();

  test("a game is made from a list, balanced, printed and exported through the page alone", async () => {
    const page = await visit({ viewport: { width: 1366, height: 768 } });
    await link(page, /^Make your own game/).click();
    await page.getByLabel(/^Type or paste/).fill("1. Shed\n2. Canteen\n3. Gym\n4. Library\n5. Lab\n6. Hall");
    await button(page, "Make the board").click();
    await page.getByLabel("Name of the game").fill("Hill School");
    await button(page, /^Shed/).click();
    await page.keyboard.type("Bike Rack");
    await button(page, "Quiz").click();
    await page.getByLabel(/^Paste rows/).fill("What is 7 times 8?\t56\t54\n");
    await button(page, "Look").click();
    await page.getByLabel("Money word").pressSequentially("gold stars");
    await kept(page);
    const [made] = await editions(page);

    await button(page, "Balance it for me").click();
    await page.keyboard.type("20");
    await page.getByLabel("Players").selectOption("2");
    await page.getByText("Keep some sums as they are").click();
    await page.getByRole("checkbox", { name: "Hall" }).check();
    await button(page, "Find the sums").click();
    await button(page, "Use these sums").click({ timeout: 0 });
    await page.getByText("The new sums are in your game").waitFor();
    await page.getByText(/a typical game takes (1[7-9]|2[0-3]) minutes/).waitFor();
    const [balanced] = await editions(page);
    expect(balanced.squares).not.toEqual(made.squares);
    expect(balanced.squares.at(-1)).toEqual({ ...made.squares.at(-1), name: { en: "Hall" } });

    await button(page, "Print").click();
    const printed = String(execFileSync("pdftotext", ["-raw", await saved(page, /^Download the PDF/), "-"]));
    for (const words of ["Hill School", "Bike Rack", "gold stars", "What is 7 times 8?"])
      expect(printed.replace(/\s/g, " ")).toContain(words);

    await button(page, "Export").click();
    const pupil = await visit({ url: pathToFileURL(await saved(page, /^Download the game/)).href, offline: true });
    await link(pupil, "Play Hill School").click();
    await button(pupil, "Start the game").click();
    await pupil.locator(".quiz", { hasText: "What is 7 times 8?" }).waitFor();
    const deed = await pupil.locator("[data-square='1']").getAttribute("aria-label");
    expect(deed).toMatch(new RegExp(`^Bike Rack\\..* ${balanced.squares[1].price}\\sgold\\sstars`));
  });

  test("on a tablet a template opens by its picture, a new square takes its name, and an error leads to its cell", async () => {
    const page = await visit({ viewport: { width: 820, height: 1180 }, hasTouch: true });
    await link(page, /^Make your own game/).tap();
    const { x, y } = (await page.locator(".board-preview", { hasText: "Moon Base" }).boundingBox())!;
    await page.mouse.click(x + 50, y + 50, { delay: 50 });
    await button(page, "Add a square").tap();
    await page.keyboard.type("Crater");
    await page.getByLabel("Group").selectOption("A new group");
    await expect.poll(async () => (await editions(page))[0].groups[1].name.en).toMatch(/^Group \d$/);
    await button(page, "Cards").tap();
    await page.getByLabel("Effect, row 1", { exact: true }).selectOption("Move to");
    await page.getByLabel("Target, row 1", { exact: true }).selectOption("Crater");
    await expect.poll(async () => (await editions(page))[0].cards[0].effect).toEqual({ kind: "move-to", square: 2 });
    await button(page, "Quiz").tap();
    await button(page, "Add a question").tap();
    await button(page, "Rules").tap();
    await expectAccessible(page);
    await button(page, /^Question 1, Answer/).tap();
    await page.keyboard.type("Yes");
    expect(await page.getByLabel("Answer, row 1").inputValue()).toBe("Yes");
  });

  test("a sheet with headings of its own is read as the importer proposes, until a column is matched otherwise", async () => {
    const page = await visit();
    const rows = ["Canteen", "Gym", "Library", "Lab"].map(
      (name, at) => `${name},${at < 2 ? "East" : "West"},${at + 1}00,${at + 1}0`,
    );
    await drop(page, "rooms.csv", ["Room,Wing,What it costs,Fee for visitors", ...rows].join("\n"));
    await page.locator(".studio-board").waitFor();
    expect(await page.getByLabel("Read What it costs as").getAttribute("data-basis")).toBe("guess");
    expect(await page.getByText(/There is no board|--column/).count()).toBe(0);
    await page.getByLabel("Read Wing as").selectOption("Group");
    await page.locator("[data-basis=override]").waitFor();
    await expectAccessible(page);
    await button(page, "Open in the Studio").click();
    await kept(page);
    const [{ squares, groups }] = await editions(page);
    expect([squares[1].name.en, squares[1].price, groups[1].name.en]).toEqual(["Canteen", 100, "West"]);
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

  test("the board follows the removal of a square that a card leads to, and the card's error names it", async () => {
    const page = await visit();
    await bringIn(page, `${board("Lane")}\nLane 7,Property,700`);
    await page.locator("[data-square='2']").press("Delete");
    await page.getByText("“Lane 1”").first().waitFor();
    await button(page, /^Lane 3/).click();
    expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Lane 3");
    expect(await page.locator("[data-square]").count()).toBe(8);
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
});
