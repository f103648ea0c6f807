import { expect, test } from "vitest";
import type { NamedSquare } from "../../src/edition/model/edition.ts";
import { describeWith } from "../support/programs.ts";
import { button, expectAccessible, link, storedGame, useBrowser } from "./browser.ts";
import { bringIn, editions } from "./studio.ts";

describeWith("chromium", "the Studio", () => {
  const visit = useBrowser();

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
