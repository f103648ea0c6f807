import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeSave } from "../../src/formats/save.ts";
import { verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { STALL_ROUNDS } from "../../src/match/stall.ts";
import { ledgerCsv } from "../../src/present/ledger.ts";
import { describeWith } from "../support/programs.ts";
import { planet } from "../support/sitting.ts";
import { button, choice, expectAccessible, link, PHONE, serve, storedGame, useBrowser } from "./browser.ts";
import { answerUntil, join, openTable } from "./online-people.ts";

/** Nobody has bought anything by the start of this turn. */
function idleGame(turn: number) {
  const seats = ["Ada", "Bo"].map((name) => ({ name, bot: null }));
  const settings = { ...planet.settings, turnOrder: "entered", turnTimer: null } as const;
  const game = RecordedGame.open({ edition: planet.edition, settings, seats, seed: "1" });
  while (game.view.state.turns < turn) (["roll", "decline", "pay"] as const).some((type) => game.act({ type }).ok);
  return game.record();
}

describeWith("chromium", "finishing in a browser", () => {
  const visit = useBrowser();

  async function resume(turn: number) {
    const game = idleGame(turn);
    const page = await visit(PHONE);
    const text = makeSave({ name: null, savedAt: new Date().toISOString(), game });
    await page.evaluate(([id, save]) => localStorage.setItem(`freehold.game.${id}`, save), [game.id, text]);
    // A page looks for stored games when it loads.
    await page.reload();
    await page.goto(`${page.url().split("#")[0]}#/game/${game.id}`);
    await choice(page, "roll").waitFor();
    return page;
  }

  test("a seat is handed over and the last round is called, and both outlast a reload", async () => {
    const page = await resume(1);
    await button(page, "Menu").click();
    await button(page, "Computer takes over for Bo").click();
    await button(page, "Computer takes over for Bo").last().press("Enter");
    expect(await page.locator(".app-notice").textContent()).toContain("A computer player takes over for Bo.");
    await button(page, "Menu").click();
    await button(page, "Finish and count up").click();
    await expectAccessible(page);
    await button(page, "After this round").press("Enter");
    await page.getByText("Last round", { exact: true }).waitFor();
    await page.reload();
    await answerUntil(page, ".review");
    const game = await storedGame(page);
    expect(game.seats.map(({ bot }) => bot)).toEqual([null, "steady"]);
    expect(game.snapshot.state).toMatchObject({ turns: 2, result: { ending: "time-limit" } });
    expect(verify(game).ok).toBe(true);
  });

  test("a game that goes nowhere says so, not again after a reload, and can be finished now", async () => {
    const page = await resume(2 * STALL_ROUNDS);
    await choice(page, "roll").click();
    const notice = page.locator(".app-notice");
    await notice.or(choice(page, "decline")).waitFor();
    if ((await notice.count()) === 0) await choice(page, "decline").click();
    expect(await notice.textContent()).toContain("“Finish and count up” in the menu");
    await button(page, "Menu").click({ trial: true });
    await page.reload();
    await choice(page, "roll").waitFor();
    expect(await notice.count()).toBe(0);
    await button(page, "Menu").click();
    await button(page, "Finish and count up").click();
    await button(page, "Now").press("Enter");
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, /ledgers/).click()]);
    expect(readFileSync(await file.path(), "utf8")).toBe(ledgerCsv(await storedGame(page), "en"));
  });

  test("online it is the host's, and the others are told", async ({ onTestFinished }) => {
    const server = await serve(["--bot-pace", "0"]);
    onTestFinished(() => void server.child.kill());
    const ada = await visit({ url: server.url });
    await link(ada, /^Play online/).click();
    const bo = await visit({ ...PHONE, url: await openTable(ada, "Ada", "Matador") });
    await join(bo, "Bo");
    await button(ada, "Start the game").click();
    await button(bo, "Table").click();
    await button(bo, "Computer takes over for Bo").click();
    expect(await button(bo, "Finish and count up").count()).toBe(0);
    await button(bo, "Computer takes over for Bo").last().press("Enter");
    await ada.getByText("A computer is playing").first().waitFor();
    await button(ada, "Table").click();
    await button(ada, "Finish and count up").click();
    await button(ada, "Now").press("Enter");
    await bo.locator(".review").waitFor();
    await bo.getByText("The host chose to finish and count up.").waitFor();
  });
});
