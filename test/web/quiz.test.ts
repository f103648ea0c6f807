import { expect, test } from "vitest";
import { describeWith } from "../support/programs.ts";
import { link, button, choice, drop, expectAccessible, PHONE, storedGame, useBrowser } from "./browser.ts";

describeWith(["chromium"], "a quiz in the browser", () => {
  const visit = useBrowser();

  /** A press that comes at once is taken for the end of a double tap. */
  const pressUntil = (press: () => Promise<unknown>, isDone: () => Promise<unknown>) =>
    expect
      .poll(async () => (await isDone()) || press().then(() => false), { timeout: 60_000, interval: 300 })
      .toBeTruthy();

  test("a teacher’s list alone becomes a game, and the verdict waits to be read", async () => {
    const page = await visit(PHONE);
    await drop(
      page,
      "Fish week.csv",
      "Question;Answer;Wrong 1;Explanation\nWhich is a fish?;Cod;Seal;Seals breathe air.\n",
    );
    await page.getByLabel("Put it in").selectOption("A new game, made from Save The Planet");
    await button(page, "Open in the Studio").click();
    await button(page, "Play-test").waitFor();
    await page.evaluate('location.hash = "#/"');
    await link(page, "Play Fish week").click();
    await button(page, "Start the game").click();
    await page.getByRole("heading", { name: "Which is a fish?" }).waitFor();
    await expectAccessible(page);
    expect(await page.locator("body").innerHTML()).not.toContain("Seals breathe air.");

    const card = page.locator(".quiz");
    await pressUntil(
      () => button(page, /Seal$/).dispatchEvent("click"),
      () => button(page, "Go on").count(),
    );
    await card.getByRole("heading").click();
    expect(await card.innerText()).toMatch(/Not quite\.[^]*Seals breathe air\./);
    await expectAccessible(page);
    await pressUntil(
      () => button(page, "Go on").click(),
      async () => (await card.count()) === 0,
    );
    await choice(page, "roll").waitFor();
    expect((await storedGame(page)).snapshot.state.quiz.missed).toEqual([{ seat: 0, question: 0, round: 1 }]);
  });

  test("the bundled questions are fetched only for a game that asks them", async () => {
    const page = await visit(PHONE);
    const fetched = () =>
      page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /quiz/.test(name)));
    await page.evaluate(() => (location.hash = "#/new/save-the-planet/original"));
    await page.getByText("House rules").click();
    await page.getByLabel("Quiz questions").waitFor();
    expect(await fetched()).toBe(false);
    await page.getByLabel("Quiz questions").selectOption("throw");
    await button(page, "Start the game").click();
    await page.locator(".quiz").waitFor();
    expect((await storedGame(page)).edition.quiz).toHaveLength(40);
  });
});
