import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LEVELS } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { Game } from "../../src/engine/game.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { offThreadThinker } from "../../src/server/bot-thread.ts";
import { FairShare } from "../../src/server/fair-share.ts";
import { COSTLY_EDITIONS } from "../bots/costly-editions.ts";
import { scratch } from "../cli/command.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const { edition, settings } = RULE_SETS["matador-full"];
const dealt = () => Game.start(edition, { ...settings, dealtDeeds: 7 }, 4, "1").game.view;

function thinkerOn(file = builtFile("bot-worker.mjs")) {
  const logs: unknown[] = [];
  const { think, stop } = offThreadThinker(file, (_, __, fields) => logs.push(fields));
  onTestFinished(() => stop().then(() => {}));
  return { think, logs };
}

/** A worker that answers each question with the types of all the messages that it has had. */
function echoingWorker() {
  const file = join(scratch(), "worker.mjs");
  writeFileSync(
    file,
    `import { parentPort } from "node:worker_threads";
     const heard = [];
     parentPort.on("message", ({ type, id, level }) => {
       heard.push(level ?? type);
       if (type === "question") parentPort.postMessage({ id, judgement: { heard } });
     });`,
  );
  return file;
}

test.each(LEVELS)("%s chooses on the worker as it would here", async (level) => {
  const { think, logs } = thinkerOn();
  const view = dealt();
  expect((await think(view, level, "seed")).action).toEqual(makeBot(level, "seed").decide(view, view.state.decision!));
  expect(logs).toEqual([]);
});

test("every level is asked on the worker, which gets a board once and a decision once", async () => {
  const { think } = thinkerOn(echoingWorker());
  const view = dealt();
  const answers = await Promise.all([...LEVELS, ...LEVELS].map((level) => think(view, level, "seed", "game")));
  expect(answers.at(-1)).toEqual({ heard: ["add-board", ...LEVELS] });
});

test("with 50 decisions under way, an expert plays as steady", async () => {
  const { think } = thinkerOn(echoingWorker());
  const view = dealt();
  const answers = await Promise.all(Array.from({ length: 51 }, (_, game) => think(view, "expert", "", `${game}`)));
  expect(answers.at(-1)).toEqual({ heard: ["add-board", ...Array(50).fill("expert"), "steady"] });
});

test("a table is answered while the odds of another's board are still being worked out", async () => {
  const { think } = thinkerOn();
  const [costly] = COSTLY_EDITIONS;
  const slow = think(Game.start(costly, costly.settings, 2, "1").game.view, "steady", "", "costly");
  const quick = think(dealt(), "casual", "", "plain");
  expect(await Promise.race([slow.then(() => "costly"), quick.then(() => "plain")])).toBe("plain");
});

test("a decision that fails on the worker is logged, and leaves the others alone", async () => {
  const { think, logs } = thinkerOn();
  const view = dealt();
  const over = { ...view, state: { ...view.state, decision: null } };
  const answers = await Promise.allSettled([think(over, "steady", "", "a"), think(view, "expert", "", "b")]);
  expect(answers).toMatchObject([{ status: "rejected" }, { value: { chance: expect.any(Number) } }]);
  expect(logs).toHaveLength(1);
});

test("tables get equal time, however long their steps and however many their jobs", () => {
  let now = 0;
  const used = { long: 0, short: 0, many: 0, late: 0 };
  const share = new FairShare(() => now);
  const ask = (table: keyof typeof used, steps: number, cost: number) => {
    function* job() {
      for (let step = 0; step < steps; step++) {
        if (step > 0) yield;
        now += cost;
        used[table] += cost;
      }
      ask(table, steps, cost);
    }
    share.add(table, job());
  };
  ask("long", 1, 50);
  ask("short", 30, 1);
  for (let job = 0; job < 5; job++) ask("many", 3, 2);
  const runUntil = (time: number) => {
    for (let steps = 0; steps < 10_000; steps++) if (now < time) share.step();
  };
  runUntil(3000);
  ask("late", 30, 1);
  runUntil(7000);
  for (const [table, time] of Object.entries({ long: 2000, short: 2000, many: 2000, late: 1000 })) {
    expect(Math.abs(used[table] - time), table).toBeLessThanOrEqual(50);
  }
});
