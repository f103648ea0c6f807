import { expect, test } from "vitest";
import { makeSave } from "../../src/formats/save.ts";
import { verify } from "../../src/match/record.ts";
import { freehold, scratch } from "../cli/command.ts";
import { newSave, playOn } from "../saves/games.ts";
import { describeWith } from "../support/programs.ts";
import {
  button,
  choice,
  download,
  drop,
  expectAccessible,
  fileOf,
  gameIn,
  link,
  PHONE,
  PROJECTOR,
  pick,
  playUntil,
  storedGame,
  upload,
  useBrowser,
} from "./browser.ts";

const quick = () => location.host && localStorage.setItem("freehold.preferences", '{"speed":"instant"}');

describeWith("chromium", "playing in a browser", () => {
  const visit = useBrowser();

  test("the third click is the first throw", async () => {
    const page = await visit(PHONE);
    await link(page, "Play Save The Planet").click();
    await button(page, "Start the game").click();
    await choice(page, "roll").click();
    expect((await storedGame(page)).moves[0]).toMatchObject({ seat: 0, action: { type: "roll" } });
  });

  test.each([
    ["Play Save The Planet", { ...PHONE, colorScheme: "dark" as const }],
    ["Play Matador", {}],
    ["Play Matador with full rules", PROJECTOR],
  ])("%s goes from set-up to the end screen", async (name, screen) => {
    const page = await visit({ ...screen, before: quick });
    await link(page, name).press("Enter");
    await page.getByLabel("Name of player 1").fill(" Søren ");
    await page.getByLabel("Who plays for player 2").selectOption("Expert");
    await page.getByText("House rules").press("Enter");
    await page.getByLabel("Round limit").fill("5");
    await page.keyboard.press("Enter");
    await choice(page, "roll").waitFor();
    await playUntil(page, ".review", "roll");

    const game = gameIn(await download(page));
    const { round, result } = game.snapshot.state;
    expect({ round, ending: result?.ending }).toEqual({ round: 5, ending: "round-limit" });
    expect(game.seats).toEqual(
      expect.arrayContaining([
        { name: "Søren", bot: null },
        { name: "RoboFox", bot: "expert" },
      ]),
    );
    expect(verify(game).ok).toBe(true);
    const winner = game.seats[result!.winners[0]!]!.name;
    expect(await page.locator("h1").textContent()).toContain(winner);

    const chances = page.getByRole("table", { name: /^Chance of winning/ });
    await chances.waitFor({ state: "attached" });
    const atEnd = await chances.locator("tr").last().locator("td").allTextContents();
    expect(atEnd).toEqual(game.seats.map((seat) => (seat.name === winner ? "100%" : "0%")));
    await page.getByRole("slider").press("Home");
    await button(page, "Next turn").press("Enter");
    await page.getByRole("heading", { name: /^Round 1, turn 2 of/ }).waitFor();
    await expectAccessible(page);
  });

  test("a reload in the middle of an auction loses nothing, nor does a closed tab", async () => {
    const page = await visit();
    await upload(page, newSave("matador", { preset: "full" }));
    await playUntil(page, "[data-choice=bid]", "decline");
    await page.locator(".table:not([data-settling])").waitFor();
    await choice(page, "bid").press("Enter");
    await expect.poll(async () => (await storedGame(page)).moves.at(-1)?.action.type).toBe("bid");
    await choice(page, "bid").waitFor();
    const [before, offered] = [await storedGame(page), await choice(page, "bid").textContent()];

    await page.reload();
    expect(await choice(page, "bid").textContent()).toBe(offered);
    expect(await storedGame(page)).toEqual(before);

    const next = await page.context().newPage();
    const home = page.url().replace(/#.*/, "");
    await page.close();
    await next.goto(home);
    await link(next, /^Resume: Matador/).click();
    await playUntil(next, "[data-choice=roll]", "pass");
    const events = (await storedGame(next)).moves.flatMap((move) => move.events);
    expect(events).toContainEqual(expect.objectContaining({ type: "deed-moved", to: before.moves.at(-1)!.seat }));
  });

  test("a save moves to the terminal and back", async () => {
    const page = await visit();
    await upload(page, newSave("save-the-planet", { seats: 2 }));
    await choice(page, "roll").click();
    await button(page, "Menu").click();
    await expectAccessible(page);
    const file = await download(page);
    const left = gameIn(file);

    const env = { FREEHOLD_HOME: scratch() };
    expect(freehold(["resume", file], { env, input: "y\n1\n1\n1\n1\n" })).toMatchObject({ status: 0, stderr: "" });
    const kept = /^ {2}(.*\.jsonl)$/m.exec(freehold(["saves"], { env }).stdout)![1]!;
    const played = gameIn(kept);
    expect(played.moves.length).toBeGreaterThan(left.moves.length);
    expect(played.moves.slice(0, left.moves.length)).toEqual(left.moves);

    await link(page, "All games").click();
    await pick(page, /^Open a save/, kept);
    await page.locator("[data-choice]").first().waitFor();
    expect(await storedGame(page)).toEqual(played);
  });

  test("a later save dropped on its own game takes over at once", async () => {
    const page = await visit();
    const start = newSave("save-the-planet");
    await upload(page, start);
    await choice(page, "roll").waitFor();
    await drop(
      page,
      "later.json",
      makeSave(playOn(start, 1000, "1").find(({ game }) => game.snapshot.state.round === 2)!),
    );
    await page.locator(".table-title").getByText("Round 2", { exact: true }).waitFor();
  });

  test("Back closes a dialog, and otherwise leaves the game in one step", async () => {
    const page = await visit();
    await upload(page, newSave("matador"));
    await choice(page, "roll").waitFor();
    const game = page.url();
    for (const opener of ["Menu", "Rules"]) {
      await button(page, opener).click();
      await page.locator("dialog").waitFor();
      await page.goBack();
      await page.locator("dialog").waitFor({ state: "detached" });
      expect(page.url()).toBe(game);
    }
    for (const opener of ["Menu", "Rules"]) {
      await button(page, opener).click();
      await button(page, "Close").click();
    }
    await page.evaluate("history.back()");
    await link(page, /^Resume: Matador/).waitFor();
  });

  test("when the computer players’ script does not load, the game says so and goes on once it does", async () => {
    const page = await visit({ before: quick });
    await page.context().route("**/assets/worker-*", (route) => route.abort());
    await page.reload();
    await link(page, "Play Matador").click();
    await button(page, "Start the game").click();
    await playUntil(page, "button:has-text('Try again')");
    await page.locator(".question").getByText("The computer players could not be started").waitFor();
    const { moves, seats } = await storedGame(page);
    await page.context().unrouteAll();
    await button(page, "Try again").click();
    await expect.poll(async () => seats[(await storedGame(page)).moves[moves.length]?.seat ?? -1]?.bot).toBeTruthy();
  });

  test("when the language does not load, the page says so and can be reloaded", async () => {
    const page = await visit();
    await page.route("**/assets/web-*", (route) => route.abort());
    await page.reload();
    await page.getByRole("alert").getByText("Freehold could not be loaded").waitFor();
    await page.unrouteAll();
    await button(page, /^Reload/).click();
    await link(page, "Play Matador").waitFor();
  });

  test("when the end screen does not load, the game can still be downloaded", async () => {
    const page = await visit();
    await page.route("**/assets/end-screen-*", (route) => route.abort());
    const ended = playOn(newSave("matador", { seats: 2 }), 5000, "1").at(-1)!;
    await upload(page, ended);
    await page.getByRole("heading", { name: /could not be loaded/ }).waitFor();
    expect(gameIn(await download(page)).moves).toEqual(ended.game.moves);
  });

  test("a workbook is not blamed when its reader does not load", async () => {
    const page = await visit();
    await page.route("**/assets/read-workbook-*", (route) => route.abort());
    await drop(page, "board.xlsx", "PK\u0003\u0004");
    expect(await page.locator(".problem").textContent()).toContain("could not be loaded");
  });

  test("a bad save is refused in the terminal's words", async () => {
    const page = await visit();
    await pick(page, /^Open a save/, fileOf("<b>notes.json", '{"a":1}'));
    expect(await page.getByRole("alert").textContent()).toBe(
      "<b>notes.json is not a Freehold save, so it has been left as it is.",
    );
  });

  test("of two tabs the newer plays, without Web Locks, and the other can take the game back", async () => {
    const first = await visit({ before: () => void Reflect.deleteProperty(Navigator.prototype, "locks") });
    await upload(first, newSave("matador"));
    await choice(first, "roll").waitFor();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await button(first, "Play here instead").waitFor();
    await choice(second, "roll").click();
    await expectAccessible(first);

    await button(first, "Play here instead").click();
    await button(second, "Play here instead").waitFor();
    await first.locator("[data-choice]").first().click();
    const game = await storedGame(first);
    expect([game.moves.length, verify(game).ok]).toEqual([2, true]);
  });

  test.each([
    ["storage is full", fillStorage],
    ["blocks storage", blockStorage],
  ])("when the browser says “%s”, so does the page, and play goes on", async (words, before) => {
    const page = await visit({ before });
    await link(page, "Play Save The Planet").click();
    await button(page, "Start the game").click();
    await choice(page, "roll").click();
    await page.getByRole("alert").getByText(words).waitFor();
    expect(gameIn(await download(page)).moves[0]?.action.type).toBe("roll");
  });
});

function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`other-${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}
