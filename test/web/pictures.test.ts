import { expect, test } from "vitest";
import { sharingPictures } from "../../src/web/storage/shared-pictures.ts";
import { boardWith, SQUARE, sidewaysPhoto } from "../edition/pictures.ts";
import { describeWith } from "../support/programs.ts";
import { button, fileOf, link, pick, useBrowser } from "./browser.ts";
import { join } from "./online-people.ts";

test("the browser keeps a photograph once, for as long as any game holds it", () => {
  const texts = new Map<string, string>();
  const store = sharingPictures({
    get length() {
      return texts.size;
    },
    key: (index) => [...texts.keys()][index] ?? null,
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
  });
  const game = JSON.stringify({ pictures: [{ type: "jpeg", data: "A".repeat(5000) }] });
  for (const key of ["one", "two", "two"]) store.setItem(key, game);
  expect([...texts.values()].join("").length).toBeLessThan(5300);
  store.removeItem("one");
  expect(store.getItem("two")).toBe(game);
  store.setItem("two", "{}");
  expect([...texts]).toEqual([["two", "{}"]]);
});

describeWith("chromium", "pictures in the browser", () => {
  const visit = useBrowser();

  test("dropped pictures join their sheet, stand upright, and reach a guest online", async () => {
    const page = await visit();
    await page.evaluate('location.hash = "#/edition"');
    await pick(page, "Choose files", fileOf("town.csv", boardWith(["photos/hall.jpg", "🏰", "square.svg"])));
    await page.getByText("“photos/hall.jpg” was not found").waitFor();
    await pick(page, "Choose files", [fileOf("Hall.jpg", await sidewaysPhoto()), fileOf("square.svg", SQUARE)]);
    await page.locator(".tile .picture").nth(2).waitFor();
    expect(await page.locator("[data-kind=warnings]").count()).toBe(0);

    await button(page, "Open in the Studio").click();
    await button(page, "Play with others").click();
    await link(page, "Play online").click();
    await page.getByLabel("Your name").fill("Ada");
    await page.keyboard.press("Enter");
    const guest = await visit({ url: await page.getByLabel("Link to the table").inputValue() });
    await join(guest, "Bo");
    await page.getByText("Bo", { exact: true }).first().waitFor();
    await button(page, /^Start/).click();
    const address = await guest.locator(".tile [data-type=jpeg]").getAttribute("href");
    const size = await guest.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return [image.width, image.height];
    }, address!);
    expect(size).toEqual([320, 640]);
  });
});
