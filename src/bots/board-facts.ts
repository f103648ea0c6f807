import type { DeedAction } from "../engine/actions.ts";
import type { Layout, Property } from "../engine/board.ts";
import { USUAL_THROW } from "../engine/rent.ts";
import type { Settings } from "../engine/settings.ts";
import { missing, type View } from "../engine/view.ts";
import { spentOn } from "../engine/worth.ts";
import { type Stepwise, withoutPauses } from "./bot.ts";
import { workOutOdds } from "./odds.ts";

/** The rounds of rent that a deed is valued on, at a table of four. */
const HORIZON = 9;
/** Without trades few groups are ever whole, so games last far longer. */
const HORIZON_WITHOUT_TRADES = 40;
/** The shares of a deed's price and of a building's cost that last. */
const DEED_KEEPS = 0.9;
const BUILDING_KEEPS = 0.5;
/** The share of a group's building profit that holding it counts for, before there is money to build. */
export const PROMISE = 0.3;

/** Throws in a turn when doubles earn another: 1 + 1/6 + 1/36. */
const THROWS_WITH_DOUBLES = 43 / 36;

export interface SiteFacts {
  readonly square: number;
  readonly deed: Property;
  readonly group: number;
  readonly groupSize: number;
  readonly canBuild: boolean;
  /** For a usual throw: by level, or else by how many more of the group its owner holds. */
  readonly rents: readonly number[];
  readonly isRentByLevel: boolean;
  readonly build: DeedAction;
  readonly lift: DeedAction;
  /** Visits in one opponent's turn. */
  readonly visits: number;
  /** The level that brings the most rent for the money. */
  readonly bestLevel: number;
  /** What the deed is worth by itself, at each level. */
  readonly worth: readonly number[];
  /** The rent gained per coin by building on from each level. */
  readonly yields: readonly number[];
}

export interface GroupFacts {
  readonly group: number;
  readonly sites: readonly SiteFacts[];
  /** The levels of its sites, added up, when all are fully built. */
  readonly mostLevels: number;
  /** What holding this many adds to the deeds' own worth. */
  readonly bonus: readonly number[];
  /** The cost of building every site to its best level, and what each coin of that gains. */
  readonly buildCost: number;
  readonly profit: number;
}

/** What a board's odds and rents say about its deeds, against a given number of opponents. */
export interface BoardFacts {
  readonly sites: readonly (SiteFacts | undefined)[];
  readonly groups: readonly GroupFacts[];
}

interface Remembered {
  readonly visits: readonly number[];
  readonly factsByBoard: Map<string, BoardFacts>;
}

const memory = new WeakMap<Layout, Map<boolean, Remembered>>();

/** BuildingPlan out the board's odds, unless they are known. Whoever cannot afford a long wait in `boardFactsFor` calls it first. */
export function* learnOdds({ board, settings }: View): Stepwise<Remembered> {
  const known = memory.get(board)?.get(settings.doubles);
  if (known) return known;
  const { squares } = yield* workOutOdds(board, settings);
  const visits = squares.map((share) => share * (settings.doubles ? THROWS_WITH_DOUBLES : 1));
  const remembered = { visits, factsByBoard: new Map<string, BoardFacts>() };
  memory.set(board, (memory.get(board) ?? new Map<boolean, Remembered>()).set(settings.doubles, remembered));
  return remembered;
}

export function boardFactsFor(view: View, opponents: number): BoardFacts {
  const { board, settings } = view;
  const remembered = withoutPauses(learnOdds(view));
  const key = `${opponents} ${settings.doubleGroupRent} ${settings.trades}`;
  let boardFacts = remembered.factsByBoard.get(key);
  if (!boardFacts) {
    boardFacts = makeBoardFacts(board, settings, remembered.visits, Math.max(1, opponents));
    remembered.factsByBoard.set(key, boardFacts);
  }
  return boardFacts;
}

export function siteFactsAt(boardFacts: BoardFacts, square: number): SiteFacts {
  return boardFacts.sites[square] ?? missing("deed on square", square);
}

export function groupFactsAt(boardFacts: BoardFacts, group: number): GroupFacts {
  return boardFacts.groups[group] ?? missing("group", group);
}

function makeBoardFacts(board: Layout, settings: Settings, visits: readonly number[], opponents: number): BoardFacts {
  // Against few opponents a game lasts more rounds, so the turns to come fall more slowly than their number.
  const turns = (settings.trades === "none" ? HORIZON_WITHOUT_TRADES : HORIZON) * 3 * Math.sqrt(opponents / 3);
  const sites = board.deeds.map((deed, square) => deed && siteFacts(board, square, deed, visits[square] ?? 0, turns));
  const groups = board.groups.map((members, group) =>
    groupFacts(
      group,
      members.flatMap((square) => sites[square] ?? []),
      settings,
      turns,
    ),
  );
  return { sites, groups };
}

function rentAt(deed: Property, index: number): number {
  return (deed.rents[index] ?? 0) * (deed.rentBy === "dice" ? USUAL_THROW : 1);
}

function siteFacts({ groups }: Layout, square: number, deed: Property, visits: number, turns: number): SiteFacts {
  const levels = Array.from({ length: deed.buildCosts.length + 1 }, (_, level) => level);
  const yieldOf = (from: number, to: number): number =>
    (visits * (rentAt(deed, to) - rentAt(deed, from))) / Math.max(1, spentOn(deed, to) - spentOn(deed, from));
  const bestLevel = levels.reduce((best, level) => (yieldOf(0, level) > yieldOf(0, best) ? level : best), 0);
  return {
    square,
    deed,
    group: deed.group,
    groupSize: groups[deed.group]?.length ?? 0,
    canBuild: deed.buildCosts.length > 0,
    rents: deed.rents.map((_, index) => rentAt(deed, index)),
    isRentByLevel: deed.rentBy === "level",
    build: { type: "build", square },
    lift: { type: "unmortgage", square },
    visits,
    bestLevel,
    worth: levels.map(
      (level) => deed.price * DEED_KEEPS + spentOn(deed, level) * BUILDING_KEEPS + turns * visits * rentAt(deed, level),
    ),
    yields: levels.map((from) => Math.max(0, ...levels.slice(from + 1).map((to) => yieldOf(from, to)))),
  };
}

function groupFacts(group: number, sites: readonly SiteFacts[], settings: Settings, turns: number): GroupFacts {
  const total = (of: (site: SiteFacts) => number): number => sites.reduce((sum, site) => sum + of(site), 0);
  const buildCost = total(({ deed, bestLevel }) => spentOn(deed, bestLevel));
  const builtGain = total(({ worth, bestLevel }) => (worth[bestLevel] ?? 0) - (worth[0] ?? 0)) - buildCost;
  const bonus = Array.from({ length: sites.length + 1 }, (_, held) => {
    const share = held / sites.length;
    const extraRent = total(({ deed, visits }) => {
      if (deed.rentBy !== "level") return share * visits * (rentAt(deed, held - 1) - rentAt(deed, 0));
      return share === 1 && settings.doubleGroupRent ? visits * rentAt(deed, 0) : 0;
    });
    // Part of a group is a chance of the whole, and keeps it from the others.
    return turns * extraRent + PROMISE * share * share * Math.max(0, builtGain);
  });
  const mostLevels = total(({ deed }) => deed.buildCosts.length);
  return { group, sites, mostLevels, bonus, buildCost, profit: Math.max(0, builtGain) / Math.max(1, buildCost) };
}
