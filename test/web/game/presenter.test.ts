import { expect, test } from "vitest";
import { SteadyBot } from "../../../src/bots/steady.ts";
import { thinker } from "../../../src/match/computer.ts";
import { LocalMatch } from "../../../src/match/local-match.ts";
import { RecordedGame } from "../../../src/match/recorded-game.ts";
import { suggestedBid } from "../../../src/present/bidding.ts";
import { narrateHistory } from "../../../src/present/history.ts";
import type { Speed } from "../../../src/present/pace.ts";
import { summariseTurn } from "../../../src/present/turn-summary.ts";
import { Wording } from "../../../src/present/wording.ts";
import { Presenter } from "../../../src/web/game/presenter.ts";
import { fullMatador, planet, TestClock } from "../../support/sitting.ts";

const settle = () => new Promise<void>((resolve) => setImmediate(resolve));

function newGame({ edition, settings } = planet, first: string | null = null) {
  const seats = ["Ada", "Bo", "Cy", "Di"].map((name, seat) => ({ name, bot: seat === 0 ? first : "steady" }));
  return RecordedGame.open({ edition, settings: { ...settings, turnOrder: "entered" }, seats, seed: "7" });
}

function show(game: RecordedGame, speed: Speed) {
  const clock = new TestClock();
  const match = new LocalMatch(game, { clock, think: thinker(async () => {}), hasTimers: false });
  const words = new Wording(game.edition, "en", game.seats);
  const scene = new Presenter(match, words, { clock, redraw() {}, cue() {}, prefersStill: () => false });
  scene.pace.speed = speed;
  scene.start();
  /** Returns how long it took. */
  const until = async (isDone: () => boolean) => {
    const start = clock.now();
    for (await settle(); !isDone(); await settle()) await clock.advance(clock.untilNext, settle);
    return clock.now() - start;
  };
  const isAsked = () => !scene.isBusy && match.view.state.decision?.seat === 0;
  /** Plays Ada's turn, up to the moment when the next begins on screen. */
  const playTurn = async () => {
    const turn = scene.turns.length;
    while (scene.turns.length === turn) {
      await match.act(new SteadyBot().decide(match.view, match.view.state.decision!));
      await until(() => isAsked() || scene.turns.length > turn);
    }
  };
  return { match, scene, words, until, playTurn, untilAsked: () => until(isAsked) };
}

test.each([
  ["slow", 6000, 30_000],
  ["normal", 2000, 6000],
  ["fast", 500, 2100],
  ["instant", 0, 0],
] as const)("at %s speed three computers take from %i to %i ms", async (speed, least, most) => {
  const { playTurn, untilAsked } = show(newGame(), speed);
  for (let round = 0; round < 3; round++) {
    await playTurn();
    const ms = await untilAsked();
    expect(ms).toBeGreaterThanOrEqual(least);
    expect(ms).toBeLessThanOrEqual(most);
  }
});

test("one skip reaches the person's next decision at once, with the turns between, and no further", async () => {
  const { scene, playTurn, untilAsked } = show(newGame(), "slow");
  await playTurn();
  scene.skip();
  expect(await untilAsked()).toBe(0);
  expect(scene.unseen.map(({ seat }) => seat)).toEqual([1, 2, 3, 0]);
  scene.skip();
  await playTurn();
  expect(await untilAsked()).toBeGreaterThan(6000);
  expect(scene.unseen).toEqual([]);
});

test("with only computers, a skip stops at the next round", async () => {
  const { scene, until } = show(newGame(planet, "steady"), "slow");
  scene.skip();
  expect(await until(() => scene.view.state.round === 2)).toBe(0);
  expect(await until(() => scene.view.state.round === 3)).toBeGreaterThan(6000);
});

test("the log of a long game, opened again, has every sentence from the first, and a line for each turn", () => {
  const game = newGame(fullMatador);
  const bot = new SteadyBot();
  while (game.decision && game.moves.length < 300) game.act(bot.decide(game.view, game.decision));
  const { match, scene, words } = show(game, "normal");
  expect(scene.turns.flatMap((turn) => scene.linesOf(turn).map(({ text }) => text))).toEqual(
    narrateHistory(words, match.history, -1).map(({ text }) => text),
  );
  for (const { seat, events } of scene.turns.filter((turn) => turn.seat >= 0)) {
    const line = summariseTurn(words, seat, events);
    expect(line).not.toMatch(/[{}]|undefined| {2}/);
    for (const event of events)
      if (event.type === "moved" && !event.isPassing && words.square(event.to) !== "Go To Jail")
        expect(line).toContain(words.square(event.to));
  }
});

test("a turn's line adds up payments of a kind, and names whoever else acted", () => {
  const words = new Wording(planet.edition, "en", newGame().seats);
  const { square, name } = planet.deeds[0]!;
  const paid = { type: "paid", square, amount: 10 } as const;
  const line = summariseTurn(words, 0, [
    { type: "rolled", seat: 0, dice: [1, 2], outcome: "move" },
    { type: "moved", seat: 0, to: square, steps: 3 },
    { ...paid, from: 1, to: 0, reason: "card" },
    { ...paid, from: 2, to: 0, reason: "card" },
    { ...paid, from: 1, to: -1, reason: "purchase" },
  ]);
  expect(line).toBe(`Ada: to ${name}, got £20, Bo bought it for £10`);
});

test("bids open at half the list price and rise by a tenth, within the bidder's cash", () => {
  const { view } = newGame(fullMatador);
  const { square } = fullMatador.deeds.find(({ price }) => price === 4000)!;
  const cash = view.state.players[0]!.cash;
  const after = (highBid: number) => suggestedBid(view, 0, { square, highBid, leader: 1, bidders: [0, 1] });
  expect([0, 100, 2000, cash - 200, cash].map(after)).toEqual([2000, 2000, 2400, cash, cash + view.settings.moneyStep]);
});
