import { describe, expect, test } from "vitest";
import { makeBot } from "../../src/bots/levels.ts";
import { settingsOrFail } from "../../src/cli/rules.ts";
import type { Settings } from "../../src/engine/settings.ts";
import { journalLine, makeJournal } from "../../src/formats/journal.ts";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import { loadEdition, loadGame, startGame } from "../../src/index.ts";
import { type GameRecord, verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { STALL_ROUNDS, stallIn } from "../../src/match/stall.ts";
import { narrateHistory } from "../../src/present/history.ts";
import { verdict } from "../../src/present/stats.ts";
import { Wording } from "../../src/present/wording.ts";
import { fullMatador, matador, newGame, planet, scene, sit, THROW } from "../support/sitting.ts";

const seats = ["Ada", "Bo", "Cy"].map((name) => ({ name, bot: null }));
const open = (changes: Partial<Settings> = {}, { edition, settings } = planet) =>
  RecordedGame.open({ edition, settings: { ...settings, turnOrder: "entered", ...changes }, seats, seed: "1" });
const saveOf = (game: GameRecord) => ({ name: null, savedAt: new Date(0).toISOString(), game });

function gameIn(text: string) {
  const read = parseSave(text);
  if ("fault" in read) throw new Error(JSON.stringify(read.fault));
  return read.save.game;
}

const reloaded = (game: RecordedGame) => new RecordedGame(gameIn(makeSave(saveOf(game.record()))));

function playUntil(game: RecordedGame, isDone = () => false) {
  const bot = makeBot("steady", "1");
  while (game.decision && !isDone()) expect(game.act(bot.decide(game.view, game.decision)).ok).toBe(true);
}

describe("finishing and counting up", () => {
  test("now ends the game at any decision, and the save verifies", () => {
    const game = open();
    playUntil(game, () => game.view.state.round > 3 && game.decision?.type === "buy");
    game.act({ type: "finish-now" });
    const record = reloaded(game).record();
    expect(record.snapshot.state.result).toMatchObject({ ending: "time-limit", winners: [expect.any(Number)] });
    expect(record.moves).toEqual(game.moves);
    expect(verify(record).ok).toBe(true);
  });

  test("after this round gives everyone as many turns, through a save, and is chosen only once", () => {
    const first = open();
    playUntil(first, () => first.view.state.turns === 5);
    first.act({ type: "finish-after-round" });
    const game = reloaded(first);
    expect(game.act({ type: "finish-after-round" })).toEqual({ ok: false, refusal: { reason: "not-now" } });
    playUntil(game);
    expect(game.view.state).toMatchObject({ round: 2, turns: 6, result: { ending: "time-limit" } });
    expect(verify(game.record()).ok).toBe(true);
  });

  test("a team misses its goal, and is not told that it has lost", () => {
    const game = open(settingsOrFail(planet.edition, { rules: "together" }, "en"));
    game.act({ type: "finish-now" });
    const result = game.view.state.result!;
    expect(result.winners).toEqual([]);
    expect(verdict(new Wording(game.edition, "en", seats), game.view, result)).toMatch(/^Not finished this time/);
  });

  test("the log blames nobody for a stop, which the server or another player may have made", () => {
    const game = open();
    game.act({ type: "quit" });
    const log = narrateHistory(new Wording(game.edition, "en", seats), game.record(), 0);
    expect(log.map(({ text }) => text)).toEqual(["Game over: play stops here."]);
  });

  test("in the library", () => {
    const first = startGame(loadEdition("matador"), { players: ["Ann", "Bob"], seed: 7 });
    // @ts-expect-error -- a caller may have no type checker
    expect(() => first.finish("soon")).toThrow('"now" or "after-round"');
    first.finish("after-round");
    const game = loadGame(first.save());
    while (game.decision()) game.play(game.suggest("steady"));
    expect([game.view().round, game.result()?.ending]).toEqual([1, "time-limit"]);
    expect(() => game.finish("now")).toThrow("The game is over.");
    first.finish("now");
    expect(first.result()?.winners).toEqual([0, 1]);
  });

  test("in a terminal it follows Quit, and Enter alone plays on", async () => {
    const s = await scene(planet, [{ cash: 100 }, { cash: 900 }]);
    expect(s.latest).toMatch(/\d\) Quit\n\d\) Finish and count up\n\d\) Computer takes my seat\n/);
    expect(await s.type("Finish", "")).toMatch(/the richest player wins[^]*What will you do/);
    expect(await s.type("Finish", "After this round")).toContain("This is the last round.");
    expect(await s.type("Finish", "After this round")).toContain("This is already the last round.");
    expect(await s.type("Now")).toContain("The winner is Bo!");
  });

  test.each(["en", "da"] as const)("the longer menu leaves the drawn board whole, in %s", async (language) => {
    const s = await scene(fullMatador, [{}, {}], { language, drawn: { width: 80, height: 24 } });
    await s.wait(5000);
    expect(s.display.text).toMatch(/Amagertorv[^]*6 Computer/);
  });

  test("in Danish", async () => {
    const s = await newGame(matador, { language: "da" });
    expect(await s.type("Slut og tæl op", "Nu")).toContain("Spillet er slut");
  });
});

describe("handing a seat to a computer", () => {
  test("is kept by a journal, and leaves earlier records alone", () => {
    const game = open();
    const before = saveOf(game.record());
    game.handOver(1);
    const kept = gameIn(makeJournal(before) + journalLine(before, saveOf(game.record())));
    expect(kept.seats.map(({ bot }) => bot)).toEqual([null, "steady", null]);
    expect(verify(kept).ok).toBe(true);
  });

  test("in a terminal it is confirmed, plays at once and holds after a restart", async () => {
    const s = await newGame(planet, { set: ["turn-order=entered", "trades=none"] });
    expect(await s.type("Computer takes my seat", "")).toMatch(/Ada, you have/);
    expect(await s.type("Computer takes my seat", "y")).toMatch(/takes over for Ada\.[^]*Bo, you have/);
    await s.endInput();
    const again = await sit(planet, { home: s.home });
    await again.type("y");
    expect(again.match.history.seats).toEqual([
      { name: "Ada", bot: "steady" },
      { name: "Bo", bot: null },
    ]);
  });
});

describe("a game that goes nowhere", () => {
  /** Nobody buys anything, and all collect at Start. */
  function idle(rounds: number, changes: Partial<Settings> = {}) {
    const game = open(changes);
    while (game.decision && game.view.state.round <= rounds)
      (["roll", "decline", "pay"] as const).some((type) => game.act({ type }).ok);
    return game.record();
  }

  test("is noticed once the rounds have passed, and at that move ever after", () => {
    expect(stallIn(idle(STALL_ROUNDS - 1))).toBeUndefined();
    const { moves } = idle(STALL_ROUNDS);
    expect(stallIn(idle(3 * STALL_ROUNDS))).toBe(moves.length - 1);
  });

  test.each([{ roundLimit: 2 * STALL_ROUNDS }, { timeLimit: 60 }])("is not one that %o will end", (limit) => {
    expect(stallIn(idle(3 * STALL_ROUNDS, limit))).toBeUndefined();
  });

  test.each([
    { type: "built", seat: 0, square: 1, level: 1 },
    { type: "paid", from: 0, to: 1, amount: 1e6, reason: "rent", square: 1 },
  ] as const)("is not one in which someone has $type much", (event) => {
    const { settings, moves } = idle(STALL_ROUNDS);
    expect(stallIn({ settings, moves: moves.with(9, { ...moves[9], events: [event] }) })).toBeUndefined();
  });

  test("is told so once in a terminal, and not again after a restart", async () => {
    const { board } = planet;
    const before = planet.deeds.find(({ square }) => square >= 3)!.square;
    const owns = board.properties.map((square) => ({ square }));
    const s = await scene(planet, [{ cash: 5000, before, owns }]);
    const playTo = async (at: typeof s, round: number) => {
      while (at.state.round < round) await at.type(...(at.state.decision?.type === "turn" ? THROW : ["1"]));
    };
    await playTo(s, 2 * STALL_ROUNDS + 2);
    expect(s.text.match(/“Finish and count up” in the menu/g)).toHaveLength(1);
    await s.endInput();
    const again = await sit(planet, { home: s.home });
    await again.type("y");
    await playTo(again, 3 * STALL_ROUNDS + 3);
    expect(again.text).not.toContain("in the menu");
  });
});
