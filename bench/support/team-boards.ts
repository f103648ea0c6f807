// Rules for a team: Together itself, and boards that nobody designed.
import { SteadyBot } from "../../src/bots/steady.ts";
import type { Edition } from "../../src/edition/model/edition.ts";
import { chooseSettings } from "../../src/edition/read/setting-text.ts";
import { type Board, type Crisis, POWERS, type Power, type Square } from "../../src/engine/board.ts";
import { Chance } from "../../src/engine/chance.ts";
import type { Settings } from "../../src/engine/settings.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { playTeamGame } from "./teams.ts";

export interface TeamRules {
  readonly board: Board;
  readonly settings: Settings;
}

export function togetherRules(preset: string): TeamRules & { readonly board: Edition } {
  const { edition } = openEdition("save-the-planet");
  const chosen = edition && chooseSettings(edition, { preset, overrides: [] });
  if (!edition || !chosen || "problems" in chosen) throw new Error(`There are no rules ${preset}`);
  return { board: edition, settings: chosen.settings };
}

/** Three to six groups with prices, powers and crises of their own, and a limit that `steady` meets about half the time. */
export function generatedTeamRules(seed: string, base: Settings): TeamRules {
  const chance = Chance.fromSeed(`team-board/${seed}`);
  const between = (least: number, most: number): number => least + chance.below(most - least + 1);
  const [groups, levels, meterRise] = [between(3, 6), between(2, 5), between(20, 60)];
  const squares: Square[] = [{ kind: "start" }];
  for (let group = 0; group < groups; group++) {
    const [price, house, steepness] = [10 * between(10, 35), 10 * between(6, 18), between(1, 4)];
    const buildCosts = Array.from({ length: levels }, (_, level) => house * (level === levels - 1 ? steepness : 1));
    const rents = [10, ...buildCosts.map((_, level) => 10 * steepness * (level + 1) ** 3)];
    for (let sites = between(2, 3); sites > 0; sites--)
      squares.push({ kind: "property", group, price, rentBy: "level", rents, buildCosts });
  }
  const extras: Square[] = [{ kind: "rest" }, { kind: "chance", deck: 0 }, { kind: "tax", amount: 50, income: false }];
  for (let count = between(2, 8); count > 0; count--)
    squares.splice(between(1, squares.length), 0, chance.pick(extras));

  const startBonus = 10 * Math.round((squares.length * between(14, 30)) / 10);
  const amounts = {
    "lower-meter": 2 * meterRise,
    "slow-meter": meterRise / 35,
    "cut-costs": 2.5,
    "raise-bonus": startBonus / 20,
  };
  const powers = chance
    .shuffled([...POWERS, chance.pick(POWERS), undefined])
    .slice(0, groups)
    .flatMap((kind, group): Power[] =>
      kind ? [{ kind, group, amount: Math.max(1, Math.round((amounts[kind] * between(5, 14)) / 10)) }] : [],
    );
  const crises = Array.from({ length: 6 }, (): Crisis => {
    const group = chance.below(groups);
    const effect = chance.pick<Crisis["effect"]>([
      { kind: "crisis-meter", points: meterRise * between(2, 5), group },
      { kind: "crisis-pay", amount: 10 * between(5, 20), group },
      { kind: "crisis-damage", group },
    ]);
    return { effect };
  });
  const cards = [-100, -50, 50, 100].map((sum) => ({
    deck: 0,
    effect: { kind: sum < 0 ? "pay" : "receive", amount: Math.abs(sum) } as const,
  }));
  const board = { squares, cards, powers, crises };
  let settings: Settings = {
    ...base,
    startBonus,
    startingCash: [100 * between(2, 8)],
    moveChoice: chance.below(5) > 0,
    meterStart: [10 * meterRise],
    meterRise,
    crisisEvery: meterRise * between(6, 14),
  };
  let limit = 60 * meterRise;
  for (let trial = 0; trial < 24; trial++) {
    settings = { ...settings, meterLimit: Math.max(15 * meterRise, Math.round(limit)) };
    const { isWon } = playTeamGame(board, settings, 1 + (trial % 4), `${seed}/limit/${trial}`, new SteadyBot());
    limit *= Math.exp((isWon ? -1 : 1) / (3 + trial));
  }
  return { board, settings };
}
