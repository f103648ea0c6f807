import { expect, test } from "vitest";
import { rewound } from "../../src/match/recorded-game.ts";
import { SaveStore } from "../../src/node/save-store.ts";
import { freehold } from "../cli/command.ts";
import { blunder } from "../support/blunder.ts";
import { planet, scratchHome, sit } from "../support/sitting.ts";

const { record, move } = blunder();
const savedAt = new Date(0).toISOString();

/** Quits the game just after the ruinous trade. */
async function quitAfterBlunder(terminal: boolean) {
  const home = scratchHome();
  const [store, game] = [new SaveStore(home), rewound(record, move + 2)];
  store.autosave({ name: null, savedAt, game });
  store.release(game.id);
  const sitting = await sit(planet, { home, terminal, timers: false });
  await sitting.type("y", "quit", "y");
  return { sitting, id: game.id };
}

test("the last question leads to the review, and on to a new game beside the finished one", async () => {
  const { sitting, id } = await quitAfterBlunder(true);
  expect(sitting.latest).toContain("Type “review”");
  expect(sitting.latest).toContain("freehold replay --ledger");
  expect(await sitting.type("review")).toMatch(/Ada · Costly · Round \d: you gave Bo £/);
  expect(await sitting.type("")).toContain("Do you wish to play another game?");
  const [, number] = /(\d)\) Ada, round \d \(Costly\)/.exec(await sitting.type("review"))!;
  expect(await sitting.type(number!)).toContain("This is a new game.");
  expect(sitting.match.history.moves).toHaveLength(move);
  expect(sitting.match.history.id).not.toBe(id);
  expect(sitting.store.finished().saves.map(({ game }) => game.id)).toEqual([id]);
});

test("piped answers are offered nothing new", async () => {
  const { sitting } = await quitAfterBlunder(false);
  expect(sitting.latest).toContain("Do you wish to play another game?");
  expect(sitting.text).not.toMatch(/review/i);
});

test("a replay has the review too, and plays on from it", () => {
  const env = { FREEHOLD_HOME: scratchHome() };
  const store = new SaveStore(env.FREEHOLD_HOME);
  store.finish({ name: null, savedAt, game: record });
  const { stdout, status } = freehold(["replay"], { env, input: "review\n2\n" });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/you gave Bo £[^]*This is a new game/)]);
  expect([store.finished().saves.length, store.interrupted().saves.length]).toEqual([1, 1]);
});
