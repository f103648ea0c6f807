import { expect, test } from "vitest";
import { describeWith } from "../support/programs.ts";
import { button, drop, useBrowser } from "./browser.ts";
import { join } from "./online-people.ts";

const STREETS = ["A", "B", "C", "D", "E", "F", "G"].map((name) => `${name}-Weg,Property,100`);
const BOARD = ["Name,Type,Price", "Los,Start,", ...STREETS].join("\n");
const PHRASES = "Key;Phrase (it)\nweb.table.round;<b>Runde {round}";

describeWith("chromium", "an edition’s phrases in a browser", () => {
  const visit = useBrowser();

  test("a Danish visitor plays in the edition’s language, after a reload and online, unless they pick another", async () => {
    const page = await visit({ locale: "da-DK" });
    await drop(page, "stadt.csv", BOARD);
    await page.locator(".studio-board").waitFor();
    await drop(page, "phrases.csv", PHRASES);
    await page.getByText("phrases.csv").first().waitFor();
    await button(page, "Åbn i Studiet").click();
    await page.locator("[data-state=kept]").waitFor();
    const id = await page.evaluate(
      () =>
        Object.keys(localStorage)
          .join()
          .match(/freehold\.edition\.([\w-]+)/)![1],
    );
    const go = (route: string) => page.evaluate((hash) => (location.hash = hash), `#/${route}/own/${id}`);
    await go("new");
    await button(page, "Start the game").click();
    await page.getByText("<b>Runde 1").first().waitFor();
    await page.reload();
    await page.getByText("<b>Runde 1").first().waitFor();
    expect(await page.locator("html").getAttribute("lang")).toBe("it");

    await page.evaluate(() => (location.hash = "#/"));
    await page.locator("html[lang=da]").waitFor();
    await go("new");
    await page.getByLabel("Language").selectOption("Dansk");
    await page.getByLabel("Sprog").selectOption("italiano");
    await button(page, "Start the game").waitFor();

    await go("online");
    await page.getByLabel("Dit navn").fill("Ada");
    await page.keyboard.press("Enter");
    const guest = await visit({ url: await page.getByLabel("Link to the table").inputValue() });
    await join(guest, "Bo");
    await button(page, "Start the game").click();
    await guest.getByText("<b>Runde 1").first().waitFor();
  });
});
