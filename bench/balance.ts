// The balance of Save The Planet and of Quick Matador. Usage: npm run bench balance [planet|prices|quick [GAMES]]
import type { Level } from "../src/bots/level-names.ts";
import { chooseSettings } from "../src/edition/read/setting-text.ts";
import { openEdition } from "../src/node/edition-files.ts";
import { seedOfGame } from "../src/simulation/plan.ts";
import { type CountedGame, countGame, mean, quantile, winsByGroup, winsBySeat } from "./support/balance.ts";

const [only, count = "10000"] = process.argv.slice(2);
if (![undefined, "planet", "prices", "quick"].includes(only) || !/^[1-9]\d*$/.test(count)) {
  console.error("Usage: npm run bench balance [planet|prices|quick [GAMES]]");
  process.exit(2);
}

/** The games of `freehold simulate --seed 1`. */
function play(name: string, preset: string, players: readonly Level[], priceScale = 1): CountedGame[] {
  const { edition } = openEdition(name);
  const chosen = edition && chooseSettings(edition, { preset, overrides: ["round-limit=1000"] });
  if (!edition || !chosen || "problems" in chosen) throw new Error(`${name} does not open`);
  const squares = edition.squares.map((square) =>
    square.kind === "property" ? { ...square, price: square.price * priceScale } : square,
  );
  const board = { ...edition, squares };
  return Array.from({ length: Number(count) }, (_, index) =>
    countGame(board, chosen.settings, players, seedOfGame("1", index)),
  );
}

const steady = (players: number): Level[] => Array.from({ length: players }, () => "steady");
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function show(name: string, value: number | string, isMet = true): void {
  console.log(`  ${name.padEnd(36)}${value}${isMet ? "" : "  misses its target"}`);
  if (!isMet) process.exitCode = 1;
}

function showShare(name: string, share: number, under = Infinity): void {
  show(name, percent(share), share < under);
}

function showWithin(name: string, value: number, least = 0, most = Infinity): void {
  show(name, value, value >= least && value <= most);
}

function showSeats(games: readonly CountedGame[], margin: number): void {
  const wins = winsBySeat(games);
  const isFair = wins.every((share) => Math.abs(share - 1 / wins.length) <= margin);
  show("Wins by seat", wins.map(percent).join(", "), isFair);
}

function planet(players: number, priceScale = 1): void {
  console.log(`Save The Planet, ${players} steady players, areas at ${priceScale} times their price`);
  const games = play("save-the-planet", "original", steady(players), priceScale);
  const roundsAt = (share: number): number => quantile(games, share, ({ rounds }) => rounds);
  const outBy = (round: number): number => mean(games, ({ firstOut }) => firstOut <= round);
  const refused = mean(games, (game) => game.unaffordable) / mean(games, (game) => game.purchaseQuestions);
  const firstBuilding = quantile(games, 0.5, (game) => game.firstBuilding);
  const saved = mean(games, ({ ending }) => ending === "all-developed");
  showWithin("Median rounds", roundsAt(0.5), 20, 35);
  showWithin("90% are over by round", roundsAt(0.9), 0, 55);
  showWithin("99% are over by round", roundsAt(0.99), 0, 200);
  showShare("Someone out by round 5", outBy(5), 0.01);
  showShare("Someone out by round 10", outBy(10), 0.1);
  showShare("Unaffordable purchase questions", refused, 0.2);
  showWithin("Median round of first development", firstBuilding, 0, 10);
  showSeats(games, 0.04);
  show("A whole field's owner wins", winsByGroup(games).map(percent).join(", "));
  showShare("The planet is saved", saved);
}

function quick(players: number): void {
  console.log(`Quick Matador, ${players} steady players`);
  const games = play("matador", "quick", steady(players));
  const turnsAt = (share: number): number => quantile(games, share, ({ turns }) => turns);
  const limited = mean(games, ({ ending }) => ending === "round-limit");
  showWithin("Median turns", turnsAt(0.5), 50, 100);
  showWithin("Most turns", turnsAt(1));
  showShare("Ended by the limit", limited);
  showShare("Players who build", mean(games, ({ builders }) => builders) / players);
  showSeats(games, 0.03);
}

function quickStrength(): void {
  console.log("Quick Matador, one steady player and three casual");
  const games = play("matador", "quick", ["steady", "casual", "casual", "casual"]);
  const wins = mean(games, ({ seats, payoffs }) => payoffs[seats.indexOf("steady")] ?? 0);
  show("The steady player wins", percent(wins), wins >= 0.4);
}

if (!only || only === "planet") for (const players of [2, 3, 4]) planet(players);
if (only === "prices") for (const scale of [0.5, 1.5, 2]) planet(4, scale);
if (!only || only === "quick") {
  [2, 3, 4, 5, 6].forEach(quick);
  quickStrength();
}
