import { setTimeout as wait } from "node:timers/promises";
import { expect, test } from "vitest";
import { editionOrFail } from "../../src/node/load-edition.ts";
import { makePlan } from "../../src/simulation/plan.ts";
import { chunkPlayer, Thread } from "../../src/simulation/pool.ts";
import { simulateNow, simulateOn } from "../../src/simulation/simulate.ts";

const edition = editionOrFail("save-the-planet", "en");
const plan = makePlan(edition, { ...edition.settings, roundLimit: 5 }, { games: 30 });

function threadTaking(ms: number) {
  const play = chunkPlayer();
  const thread: Thread = new Thread((chunk) => void wait(ms).then(() => thread.receive(play(chunk))));
  return thread;
}

test("a slow thread's games keep their place, and the results so far grow with them", async () => {
  const [seeds, counts] = [[], []];
  const { figures } = await simulateOn([threadTaking(20), threadTaking(0)], [plan], {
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
  await expect(simulateOn([threadTaking(0), broken], [plan])).rejects.toThrow("no script");
  await expect(simulateOn([broken], [plan])).rejects.toThrow("no script");
});

test("a run can be stopped while no thread answers", async () => {
  const { figures } = await simulateOn([new Thread(() => {})], [plan], { signal: AbortSignal.timeout(1) });
  expect(figures.summary.games).toBe(0);
});
