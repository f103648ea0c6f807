import { deepStrictEqual } from "node:assert";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { type Bot, loadEdition, type Question, simulate, startGame, type Trial } from "../../src/index.ts";
import { packageFile } from "../../src/node/package-files.ts";

const matador = loadEdition("matador", { rules: "full", set: { "round-limit": 12 } });
const steady: Bot = ({ imagine }) => imagine(0).suggest("steady");
const start = (seed = 1) => startGame(matador, { players: ["Ann", "Bob"], seed });

/** Every question of one game: as a simulation puts them, and as plain copies. Neither is read until the game is over. */
function questions() {
  const [lazy, plain]: Question[][] = [[], []];
  const keeper =
    (kept: Question[]): Bot =>
    (question) => (kept.push(question), steady(question));
  const bot = keeper(lazy);
  simulate(matador, { players: [bot, bot], games: 1, seed: 1 });
  const [game, other] = [start(), keeper(plain)];
  const seen = [];
  for (; game.decision(); game.play(game.suggest(other))) seen.push({ view: game.view(), actions: game.actions() });
  expect(lazy.length).toBeGreaterThan(40);
  return { lazy, plain, seen, game };
}

test.each<[string, (question: Pick<Question, "view" | "actions">) => unknown]>([
  ["compared", ({ view, actions }) => [view, actions]],
  ["as JSON", ({ view, actions }) => JSON.stringify([view, actions])],
  ["printed", ({ view, actions }) => inspect([view, actions], { depth: 9 })],
  ["spread", ({ view, actions }) => [{ ...view }, [...actions], Object.keys(actions), Array.isArray(actions)]],
  ["cloned", ({ view }) => structuredClone(view)],
  ["searched", ({ actions }) => [actions.indexOf(actions[0]), actions.find(({ type }) => type === "offer")]],
  ["found", ({ actions }) => actions.includes(actions.find(() => true)!)],
  ["frozen", ({ view, actions }) => [Object.freeze(view).squares, Object.freeze(actions).length]],
  ["changed", ({ view, actions }) => [(view.squares = []), view, (actions[1] = actions[0]), actions.pop(), actions]],
])("a question that was kept reads as plain copies made at the time: %s", (_, read) => {
  const { lazy, seen } = questions();
  deepStrictEqual(lazy.map(read), seen.map(read));
});

test("a bot that clones its actions plays the same game as one that does not", () => {
  const play = (copy: <Value>(value: Value) => Value) => {
    const bot: Bot = ({ actions, random }) => {
      const pick = random();
      return copy(actions)[Math.floor(pick * Math.min(2, actions.length))];
    };
    return simulate(matador, { players: [bot, "steady"], games: 5 });
  };
  expect(play(structuredClone)).toEqual(play((value) => value));
});

test("events account for every change of cash since the seat last decided, in a simulation and a game alike", () => {
  const { lazy, plain } = questions();
  expect(lazy.map(({ events }) => events())).toEqual(plain.map(({ events }) => events()));
  const cash = [0, 1].map(() =>
    start()
      .view()
      .players.map((player) => player.cash),
  );
  for (const { decision, events, view } of lazy) {
    const sums = cash[decision.seat];
    for (const event of events()) {
      if (event.type === "paid" && event.from !== null) sums[event.from] -= event.amount;
      if (event.type === "paid" && event.to !== null) sums[event.to] += event.amount;
    }
    expect(sums).toEqual(view.players.map((player) => player.cash));
  }
  expect(lazy[0].events()).toEqual([{ type: "turn-began", seat: 0 }]);
});

test("each seat has one memory for each game", () => {
  const seatsOf = new Map<object, Set<number>>();
  const bot: Bot = (question) => {
    seatsOf.set(question.memory, (seatsOf.get(question.memory) ?? new Set()).add(question.decision.seat));
    return question.actions[0];
  };
  simulate(matador, { players: [bot, bot], games: 2 });
  for (const game = start(); game.decision(); ) game.play(game.suggest(bot));
  expect([...seatsOf.values()].map((seats) => [...seats].join())).toEqual(["0", "1", "0", "1", "0", "1"]);
});

test("an imagined game follows its own seed, whatever the real dice and decks, and leaves the real game alone", () => {
  const finish = (trial: Pick<Trial, "decision" | "play" | "suggest" | "view">) => {
    while (trial.decision()) trial.play(trial.suggest("steady"));
    return trial.view();
  };
  const imagined = (realSeed: number, seed?: number) => {
    const game = start(realSeed);
    let end;
    game.suggest(({ imagine, actions }) => ((end = finish(imagine(seed))), actions[0]));
    expect(finish(game)).toEqual(finish(start(realSeed)));
    expect(end).not.toEqual(game.view());
    return end;
  };
  expect(imagined(1, 1)).toEqual(imagined(2, 1));
  expect(imagined(1, 1)).not.toEqual(imagined(1, 2));
  expect(imagined(1)).toEqual(imagined(1));
  expect(() => imagined(1, "one" as never)).toThrow("imagine takes a number");
});

test("chances are shares of one win, and the winner's is whole at the end", () => {
  expect(
    start()
      .chances()
      .reduce((sum, chance) => sum + chance),
  ).toBeCloseTo(1);
  const { game } = questions();
  expect(game.chances()[game.result()!.winners[0]]).toBe(1);
});

test("the searching example plays a game", async () => {
  const { default: searcher } = await import(packageFile("examples", "bots", "searcher.mjs"));
  expect(simulate(matador, { players: [searcher, "steady"], games: 1 }).games).toBe(1);
});
