import { setTimeout as wait } from "node:timers/promises";
import { expect, test } from "vitest";
import { editionOrFail } from "../../src/node/load-edition.ts";
import { threadPool } from "../../src/node/simulation-threads.ts";
import { makePlan } from "../../src/simulation/plan.ts";
import { playGame } from "../../src/simulation/play.ts";
import { chunkPlayer, Thread, ThreadPool } from "../../src/simulation/pool.ts";
import { simulateNow, simulateOn } from "../../src/simulation/simulate.ts";

const edition = editionOrFail("save-the-planet", "en");
const plan = makePlan(edition, { ...edition.settings, roundLimit: 5 }, { games: 30 });

function threadTaking(ms: number) {
  const play = chunkPlayer();
  const thread: Thread = new Thread((chunk) => void wait(ms).then(() => thread.receive(play(chunk))));
  return thread;
}

const poolOf = (...threads: Thread[]) =>
  new ThreadPool(() => threads.shift()!, { least: threads.length, most: threads.length });

test("a slow thread's games keep their place, and the results so far grow with them", async () => {
  const [seeds, counts] = [[], []];
  const { figures } = await simulateOn(poolOf(threadTaking(20), threadTaking(0)), [plan], {
    onGames(games, soFar) {
      seeds.push(...games.map(({ seed }) => Number(seed)));
      counts.push(soFar().figures.summary.games - seeds.length);
    },
  });
  expect(seeds).toEqual(Array.from({ length: 30 }, (_, index) => 1 + index * 1_000_021));
  expect(new Set(counts)).toEqual(new Set([0]));
  expect(figures).toEqual(simulateNow(plan));
});

test("a thread that fails ends the run, and any later one", async () => {
  const broken: Thread = new Thread(() => void wait(0).then(() => broken.fail(new Error("no script"))));
  await expect(simulateOn(poolOf(threadTaking(0), broken), [plan])).rejects.toThrow("no script");
  await expect(simulateOn(poolOf(broken), [plan])).rejects.toThrow("no script");
});

test("a run can be stopped while no thread answers", async () => {
  const { figures } = await simulateOn(poolOf(new Thread(() => {})), [plan], { signal: AbortSignal.timeout(1) });
  expect(figures.summary.games).toBe(0);
});

/** Its threads answer at once that every game took `turns`. */
function countingPool(turns: number) {
  const game = { ...playGame(plan, 0), turns };
  const threads: Thread[] = [];
  const start = () => {
    const thread: Thread = new Thread(({ count }) =>
      setTimeout(() => thread.receive({ games: Array.from({ length: count }, () => [game]) })),
    );
    return threads[threads.push(thread) - 1];
  };
  return { threads, pool: new ThreadPool(start, { most: 4 }) };
}

test.each([
  ["steady", 1000, 120, 1],
  ["steady", 1000, 4000, 4],
  ["steady", 8000, 120, 2],
  ["expert", 3, 120, 3],
  ["./mine.mjs", 100, 120, 4],
])("%s for %i games of %i turns gets %i threads", async (player, games, turns, count) => {
  const { threads, pool } = countingPool(turns);
  await simulateOn(pool, [{ ...plan, games, players: plan.players.with(0, player) }]);
  expect(threads.length).toBe(count);
});

test("a pool keeps its thread for the next run, unless it has failed", async () => {
  const { threads, pool } = countingPool(100);
  for (const _ of [1, 2]) await simulateOn(pool, [plan]);
  expect(threads.length).toBe(1);
  threads[0].fail(new Error("gone"));
  expect((await simulateOn(pool, [plan])).figures.summary.games).toBe(30);
  expect(threads.length).toBe(2);
});

test("a warm worker gives each run its own results, and keeps the process alive only while it works", async () => {
  const ports = () => process.getActiveResourcesInfo().filter((name) => name === "MessagePort").length;
  const [before, pool] = [ports(), threadPool([])];
  for (const each of [plan, { ...plan, seed: "7" }]) {
    const run = simulateOn(pool, [each]);
    expect(ports()).toBeGreaterThan(before);
    expect((await run).figures).toEqual(simulateNow(each));
    expect(ports()).toBe(before);
  }
  pool.close();
});
