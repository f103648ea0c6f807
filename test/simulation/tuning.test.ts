import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { generatedRules } from "../../bench/support/boards.ts";
import { offeringsOf } from "../../src/edition/model/edition.ts";
import { Chance } from "../../src/engine/chance.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { threadPool } from "../../src/node/simulation-threads.ts";
import { tunedEdition } from "../../src/report/tuning.ts";
import { makePlan } from "../../src/simulation/plan.ts";
import { simulateNow } from "../../src/simulation/simulate.ts";
import { search } from "../../src/simulation/tuning/search.ts";
import { freeLevers, freeSums, LEVERS, scaled, sumsOf, UNSCALED } from "../../src/simulation/tuning/sums.ts";
import { tune } from "../../src/simulation/tuning/tune.ts";
import { freehold, scratch } from "../cli/command.ts";

const TARGET = { players: 4, minutes: 30, secondsPerTurn: 30 };

function poolOf(threads) {
  const pool = threadPool([], threads);
  onTestFinished(() => pool.close());
  return pool;
}

/** Searches a made-up board, whose true measures are known, with the noise that so many games would have. */
async function searchKnown(truth, target = TARGET) {
  const chance = Chance.fromSeed("noise");
  let played = 0;
  const trial = async (scales, games) => {
    played += games;
    const noise = (spread) => (spread * (chance.below(3465) / 1000 - 1.732)) / Math.sqrt(games);
    const { minutes = 30, unended = 0, winRate = 1, earlyExits = 0.03, lead = 0 } = truth(scales);
    return {
      games,
      minutes: minutes * Math.exp(noise(0.5)),
      unended,
      winRate: winRate + noise(Math.sqrt(winRate * (1 - winRate))),
      earlyExits: earlyExits + noise(Math.sqrt(earlyExits)),
      seatLeads: [1, 1 / 3, -1 / 3, -1].map((share) => share * lead + noise(0.43)),
    };
  };
  return { scales: await search(LEVERS, target, trial, () => played / 120_000), played };
}

const touched = (scales) => LEVERS.filter((lever) => scales[lever] !== 0);

const ranks = (sums) => sums.map((sum) => sums.filter((other) => other < sum).length);

test.each([-2, -0.3, 0.7, 2])("scaling by %d doublings keeps the order of prices and a locked square", (doublings) => {
  for (const seed of ["a", "b", "c", "d"]) {
    const given = generatedRules(seed);
    const locked = given.edition.squares.findIndex((square) => square.group === 2);
    const scales = { ...UNSCALED, prices: doublings, rents: doublings };
    const rules = scaled(given, scales, 4, { squares: [locked] });
    expect(rules.edition.squares[locked]).toEqual(given.edition.squares[locked]);
    expect(ranks(sumsOf(rules, "prices"))).toEqual(ranks(sumsOf(given, "prices")));
    expect(sumsOf(rules, "prices").filter((sum) => sum <= 0 || sum % given.settings.moneyStep)).toEqual([]);
    for (const rent of sumsOf(scaled(given, scales, 4), "rents"))
      expect(String(rent)).toMatch(/^([1-4]?\d|\d5|\d\d0+|\d0)$/);
    expect(scaled(given, UNSCALED, 4)).toEqual(given);
  }
});

test("rents rise with each building, and a first rent stays within the price", () => {
  const given = generatedRules("a");
  for (const scales of [{ rents: 6 }, { rents: 5, prices: -2, bareRents: -1 }, { bareRents: -4 }]) {
    const { squares } = scaled(given, { ...UNSCALED, ...scales }, 4).edition;
    for (const { rents, price } of squares.filter(({ kind }) => kind === "property")) {
      expect(rents).toEqual(rents.toSorted((a, b) => a - b));
      expect(rents[0]).toBeLessThanOrEqual(price);
    }
  }
});

test("locked rents stay, even where the prices fall below them", () => {
  const dear = scaled(generatedRules("a"), { ...UNSCALED, rents: 3 }, 4);
  expect(freeLevers(dear, 4, {})).toContain("bareRents");
  expect(freeLevers(dear, 4, { sums: ["rents"] })).toEqual([
    "prices",
    "buildCosts",
    "startingCash",
    "startBonus",
    "seatCash",
  ]);
  expect(sumsOf(scaled(dear, { ...UNSCALED, prices: -2 }, 4), "rents")).toEqual(sumsOf(dear, "rents"));
});

test("only the sums that matter are changed", async () => {
  const truth = ({ rents, seatCash }) => ({ minutes: 60 * 2 ** (-rents / 2), lead: 0.07 - 0.04 * seatCash });
  const { scales } = await searchKnown(truth);
  expect(touched(scales)).toEqual(["rents", "seatCash"]);
  expect(Math.abs(truth(scales).minutes / 30 - 1)).toBeLessThan(0.1);
  expect(Math.abs(truth(scales).lead)).toBeLessThan(0.04);
});

test("two aims that pull apart are both met, by a second kind of sum", async () => {
  const truth = ({ rents, startingCash: cash }) => ({
    minutes: 60 * 2 ** (cash / 8 - rents / 3),
    earlyExits: Math.min(0.9, 0.08 * 2 ** (rents / 2 - cash)),
  });
  const { minutes, earlyExits } = truth((await searchKnown(truth)).scales);
  expect(Math.abs(minutes / 30 - 1)).toBeLessThan(0.15);
  expect(earlyExits).toBeLessThan(0.1);
});

test("a game that no one kind of sum can end is ended by two", async () => {
  const truth = ({ rents, startBonus }) =>
    rents > 1 && startBonus < -1 ? { minutes: 30 * 2 ** ((3 - rents) / 2) } : { minutes: 300, unended: 1 };
  expect(Math.abs(truth((await searchKnown(truth)).scales).minutes / 30 - 1)).toBeLessThan(0.15);
});

test("a team that no one kind of sum lets win is helped by several", async () => {
  const truth = ({ startingCash: cash, buildCosts }) => ({
    winRate: Math.max(0, Math.min(1, (cash - buildCosts - 2.5) / 3)),
  });
  const { scales } = await searchKnown(truth, { players: 4, winRate: 0.6, secondsPerTurn: 30 });
  expect(Math.abs(truth(scales).winRate - 0.6)).toBeLessThan(0.05);
});

test("where no sum helps, the search gives up early and changes nothing", async () => {
  const { scales, played } = await searchKnown(() => ({ minutes: 90 }));
  expect(touched(scales)).toEqual([]);
  expect(played).toBeLessThan(30_000);
});

test("seats get no cash of their own when lots are drawn for the order, or cash is locked", () => {
  const given = generatedRules("a");
  expect(freeSums(given, 4, {})).toContain("seatCash");
  expect(freeSums(given, 4, { sums: ["startingCash"] })).toEqual(["rents", "prices", "buildCosts", "startBonus"]);
  expect(freeSums({ ...given, settings: { ...given.settings, turnOrder: "random" } }, 4, {})).not.toContain("seatCash");
});

test("a long game is brought to the length wanted, and then left alone", { timeout: 120_000 }, async () => {
  const given = generatedRules("tuning/7");
  const pool = poolOf(2);
  const { rules, before, missed } = await tune(pool, given, TARGET);
  expect(before.minutes).toBeGreaterThan(45);
  expect(missed).toEqual([]);
  const { summary } = simulateNow(makePlan(rules.edition, rules.settings, { games: 500, seed: "77" }));
  expect(Math.abs(summary.minutes.median.value / 30 - 1)).toBeLessThan(0.15);
  expect((await tune(pool, rules, TARGET)).rules).toEqual(rules);
});

test("it makes the same steady progress on any number of threads, and stops when told to", {
  timeout: 60_000,
}, async () => {
  // Progress counts the turns played, so it differs as soon as two searches do.
  const firstShares = async (threads) => {
    const [stopper, shares] = [new AbortController(), []];
    const onProgress = (share) => shares.push(share) === 30 && stopper.abort(new Error("enough"));
    const tuning = tune(poolOf(threads), generatedRules("tuning/3"), TARGET, { signal: stopper.signal, onProgress });
    await expect(tuning).rejects.toThrow("enough");
    return shares;
  };
  const shares = await firstShares(1);
  expect(shares).toHaveLength(30);
  expect(shares).toEqual([...new Set(shares)].toSorted((a, b) => a - b));
  expect(await firstShares(2)).toEqual(shares);
});

test("the tuned preset becomes the usual one, and the others stay", () => {
  const { edition } = openEdition("matador");
  const settings = { ...offeringsOf(edition)[1].settings, startBonus: 1000 };
  const tuned = tunedEdition({ rules: { edition, settings }, after: { minutes: 31.4, unended: 0 } }, "full");
  expect(offeringsOf(tuned).map(({ preset }) => preset)).toEqual(["full", "simple", "quick"]);
  expect(offeringsOf(tuned)[0]).toMatchObject({ settings, minutes: 31 });
  expect(offeringsOf(tuned)[1].settings).toEqual(offeringsOf(edition)[0].settings);
});

test("a target out of reach names the rule that helps, and a folder is never written over", { timeout: 60_000 }, () => {
  const out = join(scratch(), "longer");
  const locks = ["rents", "prices", "build-costs", "starting-cash", "start-bonus"].flatMap((name) => ["--lock", name]);
  const { status, stdout, stderr } = freehold(["tune", "town", "--minutes", "30", ...locks, "--out", out]);
  expect(status).toBe(1);
  expect(stderr).toBe("");
  expect(stdout).toContain("none was made");
  expect(stdout).toContain("round-limit=15");
  expect(openEdition(out).edition.squares).toEqual(openEdition("town").edition.squares);
  const written = readFileSync(join(out, "edition.yaml"), "utf8");
  expect(freehold(["tune", out, "--out", out]).stderr).toContain("already exists");
  expect(readFileSync(join(out, "edition.yaml"), "utf8")).toBe(written);
});

test.each([
  [["--lock", "Nowhere"], "Cannot lock “Nowhere”"],
  [["--win-rate", "50"], "shared goal"],
  [["--players", "1"], "not 1"],
])("%j is refused", (flags, message) => {
  const out = join(scratch(), "out");
  expect(freehold(["tune", "matador", ...flags, "--out", out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(out)).toBe(false);
});
