import { expect, test } from "vitest";
import { describeWith } from "../support/programs.ts";
import { button, useBrowser } from "./browser.ts";

describeWith("chromium", "languages in a browser", () => {
  const visit = useBrowser();

  test("a visitor fetches one language, and a file only with the screen that needs it", async () => {
    const page = await visit({ locale: "da-DK" });
    const fetched = async () => {
      const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      // The page names its own code, and a part of that can be called game too.
      const html = await (await fetch(page.url())).text();
      const late = urls.filter((url) => !html.includes(url.slice(url.indexOf("assets/"))));
      return late.flatMap((url) => /assets\/(game|web|editions)-/.exec(url)?.[1] ?? []).toSorted();
    };
    await page.getByLabel("Sprog").waitFor();
    expect(await fetched()).toEqual(["game", "web"]);
    await page.evaluate(() => (location.hash = "#/edition"));
    await button(page, "Vælg filer").waitFor();
    // The Studio checks an edition's phrases against the English.
    expect(await fetched()).toEqual(["editions", "editions", "game", "game", "web", "web"]);
    await page.getByLabel("Sprog").selectOption("English");
    await button(page, "Choose files").waitFor();
  });

  test("a language that cannot be fetched leaves the other screens working", async () => {
    const page = await visit();
    await page.getByLabel("Language").waitFor();
    await page.route("**/assets/game-*", (route) => route.abort());
    await page.getByLabel("Language").selectOption("Dansk");
    await page.getByText("could not be loaded").first().waitFor();
    await page.evaluate(() => (location.hash = "#/edition"));
    await button(page, "Choose files").waitFor();
    expect(await page.locator("html").getAttribute("lang")).toBe("en");
  });
});
