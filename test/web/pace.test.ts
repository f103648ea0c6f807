import { expect, test } from "vitest";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { describeWith } from "../support/programs.ts";
import { planet } from "../support/sitting.ts";
import { button, choice, drop, expectAccessible, link, playUntil, upload, useBrowser } from "./browser.ts";

/** Ada against three computers, played for her up to her turn in `round`. */
function saveAt(round: number, changes = {}) {
  const seats = ["Ada", "Bo", "Cy", "Di"].map((name, seat) => ({ name, bot: seat === 0 ? null : "steady" }));
  const settings = { ...planet.settings, turnOrder: "entered", startingCash: [5000], ...changes } as const;
  const game = RecordedGame.open({ edition: planet.edition, settings, seats, seed: "7" });
  while (game.decision && game.view.state.round < round)
    game.act(makeBot("steady", game.botSeed).decide(game.view, game.decision));
  return { name: null, savedAt: "2026-03-01T12:00:00.000Z", game: game.record() };
}

describeWith("chromium", "pace, the log and kept games", () => {
  const visit = useBrowser();

  test("no timer runs under the first tip or in a pause, and the speed chosen there is remembered", async () => {
    const page = await visit();
    await upload(page, saveAt(1));
    await page.locator(".question-tip").waitFor();
    expect(await page.getByRole("timer").count()).toBe(0);

    await page.keyboard.press("p");
    await page.getByRole("radio", { name: "Instant" }).check();
    await expectAccessible(page);
    await button(page, "Carry on").click();
    await playUntil(page, ".recap li:has-text('Di: to')");
    await page.getByRole("timer").waitFor();
    await button(page, "Pause").click();
    await page.getByRole("timer").waitFor({ state: "detached" });

    await page.reload();
    await button(page, "Menu").click();
    expect(await page.getByRole("radio", { name: "Instant" }).isChecked()).toBe(true);
  });

  test("the log goes back to the first turn, and a dropped picture leaves the game alone", async () => {
    const page = await visit();
    await upload(page, saveAt(12, { turnTimer: null }));
    await button(page, "Log").click();
    const log = page.getByRole("dialog");
    await log.getByRole("button", { name: /^Show earlier turns/ }).click();
    await log.locator("summary", { hasText: "Ada" }).first().press("Enter");
    await log.getByText("Round 1: Ada to play.").waitFor();
    await expectAccessible(page);
    await button(page, "Close").click();

    await drop(page, "cat.png", "A picture");
    await page.getByText("Only a save can be dropped on a game.").waitFor();
    await choice(page, "roll").waitFor();
  });

  test("a kept game is listed with its rules and its winner", async () => {
    const page = await visit();
    const save = saveAt(Infinity, { roundLimit: 2 });
    await upload(page, save);
    await link(page, "All games").click();
    const [winner = -1] = save.game.snapshot.state.result!.winners;
    const entry = page.locator(".home-kept li");
    expect(await entry.locator("strong").textContent()).toBe("Save The Planet (house rules)");
    expect(await entry.locator("span").last().textContent()).toBe(`The winner is ${save.game.seats[winner]!.name}!`);
  });
});
