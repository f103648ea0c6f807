import { expect, test } from "vitest";
import { makeBot } from "../../src/bots/levels.ts";
import type { Action } from "../../src/engine/actions.ts";
import { squareAfter } from "../../src/engine/board.ts";
import { legalActions } from "../../src/engine/legal.ts";
import { crisisAt, meterRise, powerOf, startBonusOf, turnsLeft } from "../../src/engine/meter.ts";
import { stepsThrown } from "../../src/engine/movement.ts";
import { deedsOf } from "../../src/engine/ownership.ts";
import type { Settings } from "../../src/engine/settings.ts";
import type { View } from "../../src/engine/view.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { Wording } from "../../src/present/wording.ts";
import { linkTo } from "../../src/protocol/messages.ts";
import { meterScale } from "../../src/web/game/meter-scale.ts";
import { gather, granted, playOn } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { button, choice, expectAccessible, PHONE, storedGame, upload, useBrowser } from "./browser.ts";
import { inBrowser, join } from "./online-people.ts";

const { edition } = RULE_SETS["save-the-planet"];
const words = new Wording(edition, "en");
const TOGETHER: Settings = {
  ...edition.settings,
  ...edition.presets.find(({ id }) => id === "together")?.settings,
  meterStart: [100],
  meterLimit: 1000,
  meterRise: 20,
  crisisEvery: 200,
  gifts: 1,
};
const EASY = { meterRise: 8, startingCash: [20_000] };

/** A game as it stood `back` actions before it was as `wanted`. Every deed goes to the first seat, which builds. */
function gameWhere(players: number, changes: Partial<Settings>, wanted: (view: View) => unknown, back = 0) {
  const open = (seed: number) =>
    RecordedGame.open({
      edition,
      settings: { ...TOGETHER, ...changes },
      seats: SEATS.slice(0, players),
      seed: `${seed}`,
    });
  for (let seed = 0; seed < 50; seed++) {
    const game = open(seed);
    const actions: Action[] = [];
    while (game.decision && !wanted(game.view)) {
      const legal = legalActions(game.view);
      const action =
        legal.find((one) => one.type === "build" || one.type === "buy" || (one.type === "give-deed" && one.to === 0)) ??
        legal.find(({ type }) => type === "roll") ??
        makeBot("steady", game.botSeed).decide(game.view, game.decision);
      actions.push(action);
      game.act(action);
    }
    if (!wanted(game.view)) continue;
    const earlier = open(seed);
    for (const action of actions.splice(0, actions.length - back)) earlier.act(action);
    return {
      view: earlier.view,
      next: actions[0],
      save: { name: "team", savedAt: new Date(0).toISOString(), game: earlier.record() },
    };
  }
  throw new Error("No game came to that");
}

test("a drawn meter looks five turns ahead, and marks only the crises still to come", () => {
  const scaleWith = (changes: Partial<Settings>) => meterScale(gameWhere(2, changes, () => true).view);
  expect(scaleWith({ meterStart: [450] })).toEqual({ now: 0.45, ahead: 0.55, marks: [0.6, 0.8] });
  expect(scaleWith({ meterStart: [950] })).toEqual({ now: 0.95, ahead: 1, marks: [] });
  expect(scaleWith({ crisisEvery: null })?.marks).toEqual([]);
  expect(scaleWith({ goal: "richest" })).toBeUndefined();
});

describeWith("chromium", "a shared goal in a browser", () => {
  const visit = useBrowser();
  async function resume({ save }: ReturnType<typeof gameWhere>, screen = {}) {
    const page = await visit(screen);
    await upload(page, save);
    await page.waitForSelector(".table:not([data-settling]), .review");
    const actions = async () =>
      (await storedGame(page)).moves.slice(save.game.moves.length).map(({ action }) => action);
    return { page, actions };
  }

  test("a small phone shows the meter and the crisis, and a tap on a marked square moves there", async () => {
    const game = gameWhere(
      4,
      {},
      (now) => now.state.decision?.type === "move" && now.state.meter?.coming && stepsThrown(now).length === 3,
    );
    const { view } = game;
    const { meter, players, current } = view.state;
    const { page, actions } = await resume(game, PHONE);
    const field = words.group(crisisAt(view, meter!.coming!.crisis).effect.group);
    expect(await page.locator(".meter").textContent()).toContain(
      `Warming ${meter!.level}/1000 +${meterRise(view)} a turn · ${turnsLeft(view)} turns left A crisis is coming: ${field}`,
    );
    expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(640);
    expect(await page.locator(".tile").last().textContent()).not.toBe("");
    await expectAccessible(page);

    await page.click(".meter");
    expect(await page.locator("dialog li", { hasText: "averts the crisis" }).textContent()).toContain(field);
    await expectAccessible(page);
    await button(page, "Close").click();

    expect((await page.locator(".tile-steps").allTextContents()).toReversed().map(Number)).toEqual(stepsThrown(view));
    const steps = stepsThrown(view)[2]!;
    const square = page.locator(`[data-square="${squareAfter(view.board, players[current]!.position, steps)}"]`);
    expect(await square.getAttribute("aria-label")).toContain(`Move ${steps} to`);
    await square.click();
    await expect.poll(actions).toEqual([{ type: "move", steps }]);
  });

  test.each(["sum", "deed"])("a %s can be given once, and a gift that cannot be made says why", async (kind) => {
    const game = gameWhere(
      3,
      {},
      (now) =>
        now.state.decision?.type === "turn" &&
        deedsOf(now, now.state.current).length > 0 &&
        now.state.players[now.state.current]!.cash > 10,
    );
    const { current } = game.view.state;
    const [to, square] = [(current + 2) % 3, deedsOf(game.view, current)[0]];
    const { page, actions } = await resume(game, PHONE);
    await choice(page, "give").click();
    const dialog = page.locator("dialog");
    expect(await dialog.textContent()).toContain("one gift this turn");
    await dialog.getByRole("button", { name: SEATS[to]!.name, exact: true }).click();
    for (const [typed, why] of [
      ["ten", "Type a whole sum"],
      ["999999", "£999,999"],
    ] as const) {
      await dialog.locator("input").fill(typed);
      expect(await dialog.getByRole("status").textContent()).toContain(why);
      await page.press("[data-confirm]", "Enter");
    }
    await dialog.locator("input").fill("10");
    if (kind === "deed") {
      await dialog.locator(`[data-deed="${square}"]`).click();
      await expectAccessible(page);
    }
    await page.click("[data-confirm]");
    await expect
      .poll(actions)
      .toEqual([kind === "sum" ? { type: "give-cash", to, amount: 10 } : { type: "give-deed", to, square }]);
    await expect.poll(() => choice(page, "give").getAttribute("title")).toBe("You can give no more this turn.");
  });

  test("online, a guest plays with the team until the meter is full", async () => {
    const { url } = await serveHere();
    const rules = { edition, settings: { ...TOGETHER, meterRise: 150 } };
    const [ada] = await gather(url, { rules, names: ["Ada"] });
    const page = await visit({ ...PHONE, url: linkTo(url, ada.pass.code) });
    await join(page, "Bo");
    await page.getByText("Waiting for Ada to start the game.").first().waitFor();
    granted(await ada.send({ type: "start" }));
    expect(await page.locator(".meter b").textContent()).toBe("Warming 100/1000");
    await Promise.all([playOn([ada]), inBrowser(page).playOut()]);
    expect(await page.locator("h1").textContent()).toBe("You all lose, this time.");
    expect(await page.locator(".review-team strong").allTextContents()).toEqual(["Ada", "Bo"]);
  });

  test("Start shows the bonus that the powers have raised", async () => {
    const game = gameWhere(1, EASY, (now) => powerOf(now, "raise-bonus") > 0);
    const { page } = await resume(game);
    expect(await page.locator(".tile-sum").first().textContent()).toBe(words.money(startBonusOf(game.view)));
  });

  test("the last development wins for all, nobody is ranked, and one tap plays again", async () => {
    const game = gameWhere(2, EASY, ({ state }) => state.result?.ending === "all-developed", 1);
    const { page } = await resume(game, PHONE);
    await choice(page, "build").click();
    await page.click("dialog [data-deed]");
    await page.getByRole("heading", { name: "You all win!" }).waitFor();
    expect(await page.locator(".review-team li").allTextContents()).toEqual([
      expect.stringMatching(/^Ada made \d+ developments/),
      expect.stringMatching(/^Bo .*gave/),
    ]);
    expect(await page.locator(".review-podium").count()).toBe(0);
    const lastRow = page
      .getByRole("table", { name: /^Warming/ })
      .getByRole("row")
      .last();
    expect((await lastRow.locator("th, td").allTextContents())[0]).toBe(String(game.view.state.turns));
    await expectAccessible(page);
    await button(page, "Play again").click();
    await expect.poll(() => page.locator(".meter b").textContent()).toBe("Warming 100/1000");
  });

  test.each([
    ["goal-missed", { meterRise: 200 }, "You all lose, this time.", 0],
    ["all-developed", EASY, "Ada", 1],
  ])("rivals who end in %s are ranked only if they were saved", async (ending, changes, heading, podiums) => {
    const game = gameWhere(2, { ...changes, goal: "richest-if-saved" }, ({ state }) => state.result?.ending === ending);
    const { page } = await resume(game, { colorScheme: "dark" });
    expect(await page.locator("h1").textContent()).toContain(heading);
    expect(await page.locator(".review-podium").count()).toBe(podiums);
    expect(await page.locator(".story-plot").count()).toBe(1);
    await expectAccessible(page);
  });
});
