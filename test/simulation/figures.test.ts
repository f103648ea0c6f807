import { expect, test } from "vitest";
import { layoutOf } from "../../src/engine/board.ts";
import { BANK } from "../../src/engine/state.ts";
import { editionOrFail } from "../../src/node/load-edition.ts";
import { csvRow } from "../../src/report/data.ts";
import { findings } from "../../src/report/findings.ts";
import { reportPage } from "../../src/report/page.ts";
import { runAsText } from "../../src/report/text.ts";
import { ReportWording } from "../../src/report/wording.ts";
import { DetailRecorder } from "../../src/simulation/detail.ts";
import { Histogram, Ratio, shareOf } from "../../src/simulation/estimates.ts";
import { makePlan, seating, seedOfGame } from "../../src/simulation/plan.ts";
import type { PlayedGame } from "../../src/simulation/play.ts";
import { simulateNow } from "../../src/simulation/simulate.ts";
import { Statistics } from "../../src/simulation/statistics.ts";

const edition = editionOrFail("matador", "en");
const plan = makePlan(edition, edition.settings, { players: ["steady", "casual"], games: 40 });
const english = new ReportWording("en");
const match: PlayedGame = {
  seed: "5",
  seats: plan.players,
  rounds: 20,
  turns: 40,
  ending: "last-standing",
  winners: [0],
  payoffs: [1, 0],
  firstOut: 20,
  detail: undefined,
};

const ownedBy = (owner: number) => ({
  landings: [],
  groups: Array.from({ length: 10 }, () => ({ owner, rent: 0, spent: 1 })),
});

function withPayoffs(game: PlayedGame): PlayedGame {
  return { ...game, payoffs: [0, 1, 2, 3].map((seat) => Number(game.winners.includes(seat)) / game.winners.length) };
}

function figuresOf(games: number, change: (index: number) => Partial<PlayedGame>) {
  const statistics = new Statistics(plan);
  for (let index = 0; index < games; index++) statistics.add(withPayoffs({ ...match, ...change(index) }));
  return statistics.figures();
}

test("intervals match ones worked by hand", () => {
  const near = (value: number, low: number, high: number) => ({
    value,
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });
  expect(shareOf(50, 100)).toEqual(near(0.5, 0.4038, 0.5962));
  expect(shareOf(0, 10)).toEqual(near(0, 0, 0.2775));
  const [mean, histogram] = [new Ratio(), new Histogram()];
  for (let value = 1; value <= 100; value++) for (const totals of [mean, histogram]) totals.add(value);
  expect(mean.estimate()).toEqual(near(50.5, 44.814, 56.186));
  expect(histogram.quantile(0.5)).toEqual({ value: 50, low: 41, high: 61 });
});

test.each(["1", "0", "-7", "9".repeat(40)])("from seed %s, everyone sits first in turn", (first) => {
  for (let count = 1; count <= 6; count++) {
    const players = Array.from({ length: count }, (_, index) => String(index));
    const seeds = players.map((_, index) => seedOfGame(first, index));
    expect(seeds.map((seed) => seating(players, seed)[0]).toSorted()).toEqual(players);
    expect(seeds.filter((seed) => seed.length > 40)).toEqual([]);
  }
});

test("a shared win is split, and the CSV names all who shared it", () => {
  const { summary } = figuresOf(2, (index) => ({ winners: index === 0 ? [0] : [0, 1] }));
  expect(summary.seats.map(({ value }) => value)).toEqual([0.75, 0.25]);
  expect(summary.bots.map(({ wins }) => wins.value)).toEqual([0.75, 0.25]);
  expect(summary.sharedWins).toBe(1);
  expect(csvRow({ ...match, winners: [1, 0], firstOut: null })).toBe("5,20,40,last-standing,1+2,steady+casual,\n");
  expect(csvRow({ ...match, seats: ['=A1&"x".mjs'] })).toBe(`5,20,40,last-standing,1,"'=A1&""x"".mjs",20\n`);
});

test.each<[string, number, (index: number) => Partial<PlayedGame>]>([
  ["Seat 1 wins too often: 75.0%", 1000, (index) => ({ winners: [Number(index % 4 === 0)] })],
  ["The seats are fair", 1000, (index) => ({ winners: [index % 2] })],
  [
    "40 games are too few to show whether the seats are fair: a seat’s true share could be as low as 26.3% or as high as 73.7%",
    40,
    (index) => ({ winners: [Number(index % 5 < 2)] }),
  ],
  ["For 10 groups, these games cannot rule out a trap", 30, (index) => ({ detail: ownedBy(index % 3 === 0 ? 1 : 0) })],
  ["No group is a trap or a sure win", 1000, (index) => ({ detail: ownedBy(index % 2) })],
  ["Players go out too early", 100, () => ({ firstOut: 3 })],
  ["100.0% of games are still going after round 1,000", 100, () => ({ ending: "round-limit", rounds: 1000 })],
  ["at least 30 games", 29, () => ({})],
  [
    "Blue is a trap",
    100,
    () => ({ detail: { landings: [], groups: [1, 0].map((owner) => ({ owner, rent: 0, spent: 1 })) } }),
  ],
])("finds that %s", (sentence, games, change) => {
  expect(
    findings(edition, figuresOf(games, change), english)
      .map(({ text }) => text)
      .join("\n"),
  ).toContain(sentence);
});

test("seats that differ by more than luck are named, though none is shown to be past the line", () => {
  const statistics = new Statistics({ ...plan, players: Array(4).fill("steady") });
  [574, 510, 488, 428].forEach((wins, seat) => {
    for (let game = 0; game < wins; game++) statistics.add(withPayoffs({ ...match, winners: [seat] }));
  });
  expect(findings(edition, statistics.figures(), english).map(({ text }) => text)).toContainEqual(
    expect.stringContaining("The seats are not equal: seat 1 wins 28.7% of games and seat 4 wins 21.4%"),
  );
});

test.each([
  [["steady", "steady"], false],
  [["steady", "casual"], true],
])("wins by bot are listed only where bots differ: %j", (players, isListed) => {
  const short = { ...plan, players, games: 1, detailed: true };
  const run = { plan: short, rules: "", figures: simulateNow(short) };
  expect(run.figures.summary.bots[0].name).toBe("steady");
  for (const text of [runAsText(run, english), reportPage(run, english)]) expect(text.includes("(par ")).toBe(isListed);
});

test("a group's account has its costs, its rents, a bankrupt's last cash and its first owner", () => {
  const board = layoutOf(edition);
  const square = board.groups[0][0];
  const bill = { from: 1, to: 0, amount: 900, reason: "rent", square } as const;
  const recorder = new DetailRecorder(board);
  recorder.add([
    { type: "paid", from: 0, to: BANK, amount: 100, reason: "purchase", square },
    { type: "group-gained", seat: 0, group: 0 },
    { type: "paid", from: 0, to: BANK, amount: 50, reason: "building", square },
    { type: "paid", ...bill, amount: 30 },
    { type: "fell-short", bill },
    { type: "went-out", seat: 1 },
    { type: "paid", ...bill, amount: 7, reason: "estate", square: -1 },
    { type: "group-gained", seat: 0, group: 1 },
  ]);
  expect(recorder.finish().groups.slice(0, 2)).toEqual([
    { spent: 150, rent: 37, owner: 0 },
    { spent: 0, rent: 0, owner: BANK },
  ]);
});

test.each([1, 40])("the report of %i games stands alone, and an edition's words stay text", (games) => {
  const name = { en: `"><script>{x}</script>` };
  const squares = edition.squares.map((square) => ({ ...square, name }));
  const groups = edition.groups.map((group) => ({ ...group, name }));
  const odd = { ...plan, games, detailed: true, edition: { ...edition, name, squares, groups } };
  const page = reportPage({ plan: odd, rules: "", figures: simulateNow(odd) }, english);
  expect(page).toContain("&#34;&#62;&#60;script&#62;{x}");
  expect(page).not.toMatch(/<script|src=|href=|url\(|NaN|undefined|Infinity/);
  expect(page.match(/class="tile/g)).toHaveLength(40);
});
