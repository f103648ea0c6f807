import { expect, test } from "vitest";
import { offeringsOf } from "../../src/edition/model/edition.ts";
import { loadEdition, simulate } from "../../src/index.ts";
import { bundledEditions } from "../../src/node/bundled-editions.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { makePlan } from "../../src/simulation/plan.ts";
import { simulateNow } from "../../src/simulation/simulate.ts";
import { freehold } from "../cli/command.ts";

const offerings = bundledEditions().flatMap((name) => offeringsOf(openEdition(name).edition!));

test.each(offerings)("$key states the minutes that its simulated turns take", ({ edition, settings, minutes }) => {
  const games = minutes === null ? 40 : 200;
  const { summary } = simulateNow(makePlan(edition, settings, { games }));
  const measured = summary.minutes.median.value;
  if (minutes === null) expect(summary.endings["round-limit"]!.value).toBeGreaterThan(0.5);
  else expect(Math.abs(minutes! / measured - 1), `measured ${measured}`).toBeLessThan(0.2);
});

test("minutes are turns at the stated time for each", () => {
  const edition = loadEdition("save-the-planet", { set: { "round-limit": 3 } });
  const minutesAt = (secondsPerTurn?: number) => simulate(edition, { games: 3, secondsPerTurn }).minutes;
  expect(minutesAt()).toMatchObject({ secondsPerTurn: 30, median: { value: 6 }, p90: { value: 6 } });
  expect(minutesAt(45)).toMatchObject({ secondsPerTurn: 45, median: { value: 9 } });
  for (const seconds of [0, 1.5, Number.NaN]) expect(() => minutesAt(seconds)).toThrow(/secondsPerTurn is a whole/);
});

test("simulate and check give minutes, at a time that can be changed", () => {
  const short = ["simulate", "save-the-planet", "--rounds", "3", "--games", "2", "--seconds-per-turn"];
  expect(freehold([...short, "45"]).stdout).toContain("At 45 seconds a turn, a typical game takes 9 minutes");
  expect(freehold([...short, "0"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--seconds-per-turn") });
  expect(freehold(["simulate", "matador", "--games", "20", "--workers", "1"]).stdout).toMatch(
    /At 30 seconds a turn, a typical game is still going after/,
  );
  const quick = freehold(["check", "matador", "--rules", "quick", "--seconds-per-turn", "60"]).stdout;
  expect(quick).toMatch(/for up to \d\d rounds[^]*At 60 seconds a turn, a typical game takes \d+ minutes/);
  expect(freehold(["check", "matador", "--rules", "quik"])).toMatchObject({ status: 2, stdout: "" });
});
