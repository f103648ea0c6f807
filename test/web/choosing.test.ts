import { expect, test } from "vitest";
import { describeWith } from "../support/programs.ts";
import { button, expectAccessible, link, PHONE, storedGame, useBrowser } from "./browser.ts";
import { openTable } from "./online-people.ts";

describeWith("chromium", "choosing a game in a browser", () => {
  const visit = useBrowser();

  test("the main buttons lead to the featured rules, and every set has its length and a line", async () => {
    const page = await visit(PHONE);
    await link(page, "Play Matador").waitFor();
    const routes = await page
      .locator(".home-rules.primary a")
      .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
    expect(routes).toEqual(["#/new/save-the-planet/together", "#/new/matador/quick", "#/new/classic/quick"]);
    const texts = await page.locator(".home-rules").allTextContents();
    expect(texts).toHaveLength(7);
    for (const text of texts) expect(text).toMatch(/(about \d+ min|seldom ends by itself) \w.+\.$/);
    expect(texts[3]).toContain("seldom ends by itself");
    await expectAccessible(page);
  });

  test("one player picks a difficulty and the goal, and starts alone", async () => {
    const page = await visit(PHONE);
    await link(page, "Play Save The Planet together").click();
    await page.getByRole("radio", { name: "Hard", exact: true }).click();
    await page.getByRole("heading", { name: "Save The Planet together, hard" }).waitFor();
    await button(page, "Remove player 3").press("Enter");
    await button(page, "Remove player 2").press("Enter");
    await page.getByText("House rules").click();
    await page.getByLabel("Goal").selectOption("richest-if-saved");
    await page.getByLabel("Move by either die or both").uncheck();
    await expectAccessible(page);
    await button(page, "Start the game").click();
    await button(page, "Menu").waitFor();
    const { seats, settings, edition } = await storedGame(page);
    const hard = edition.presets.find(({ id }) => id === "together-hard")!;
    expect(seats).toHaveLength(1);
    expect(settings).toMatchObject({ ...hard.settings, goal: "richest-if-saved", moveChoice: false });
  });

  test("a game for kids has small sums, its cards' texts and plain rules", async () => {
    const page = await visit(PHONE);
    await link(page, "Play Matador").click();
    await page.getByRole("radio", { name: "For kids" }).click();
    await page.getByRole("heading", { name: "Matador for kids" }).waitFor();
    await page.getByText("How to play").click();
    await page.getByText("Nobody is ever out.").waitFor();
    await expectAccessible(page);
    await button(page, "Start the game").click();
    await button(page, "Menu").waitFor();
    const { settings, edition } = await storedGame(page);
    expect([settings.roundLimit, settings.startBonus, edition.squares[1].price]).toEqual([15, 10, 3]);
    expect(edition.cards[0].text.en).toMatch(/\w/);
  });

  test("a host opens a table for kids", async () => {
    const page = await visit(PHONE);
    await link(page, /^Play online/).click();
    await page.getByRole("radio", { name: "For kids" }).check();
    await page.getByLabel(/name/i).fill("Ada");
    await button(page, /^Open/).first().click();
    await button(page, "Start the game").waitFor();
    await button(page, "Start the game").click();
    await page.locator('[data-choice="roll"]').waitFor();
    expect(await page.locator("body").textContent()).toMatch(/£\d\d?(?!\d)/);
  });

  test("an address without a preset leads to the original rules", async () => {
    const page = await visit();
    await page.goto(`${page.url()}#/new/save-the-planet`);
    expect(await page.getByRole("radio", { checked: true }).getAttribute("aria-label")).toBe("Save The Planet");
  });

  test("a host picks a difficulty, and may start alone", async () => {
    const page = await visit(PHONE);
    await link(page, /^Play online/).click();
    await openTable(page, "Ada", "Save The Planet together");
    await page.getByRole("radio", { name: "Easy", exact: true }).check();
    await expectAccessible(page);
    await button(page, "Start the game").click();
    await page.locator('[data-choice="roll"]').waitFor();
  });
});
