import type { Layout } from "./board.ts";
import type { Settings } from "./settings.ts";
import { BANK, type ReadonlyState, type State } from "./state.ts";
import {
  deedAt,
  groupAt,
  groupTally,
  holdingAt,
  type Ledger,
  type MutableTally,
  portfolioOf,
  type View,
} from "./view.ts";

/** Above every level, and a small integer, unlike Infinity, which would slow every read of the field. */
const NO_SITE_LEFT = 1000;

type Books = View & { readonly tally: MutableTally };

/** A view of a state from anywhere, with its tally counted afresh. */
export function viewOf(board: Layout, settings: Settings, state: ReadonlyState): View {
  return { board, settings, state, tally: tallyOf(board, settings, state) };
}

/** The same for a state that is to be changed. The ledger takes it over. */
export function ledgerOf(board: Layout, settings: Settings, state: State): Ledger {
  return { board, settings, state, tally: tallyOf(board, settings, state), events: [] };
}

export function tallyOf(board: Layout, settings: Settings, state: ReadonlyState): MutableTally {
  const tally: MutableTally = { portfolios: [], groups: [], houses: 0, hotels: 0 };
  const noDeeds: number[] = [];
  while (noDeeds.length < board.groups.length) noDeeds.push(0);
  for (let seat = 0; seat < state.players.length; seat++) {
    tally.portfolios.push({
      deeds: [],
      held: noDeeds.slice(),
      topLevels: noDeeds.slice(),
      groups: [],
      mortgages: 0,
      revision: 0,
    });
  }
  for (const { length } of board.groups)
    tally.groups.push({ owner: BANK, unsold: length, levels: 0, lowestLevel: 0, mortgages: 0 });

  const books = { board, settings, state, tally };
  for (const square of board.properties) {
    const { owner, level, mortgaged } = holdingAt(books, square);
    if (owner === BANK) continue;
    countIn(books, square, owner);
    countBuildings(books, square, 0, level);
    if (mortgaged) countMortgage(books, square, owner, 1);
  }
  tally.groups.forEach(({ levels }, group) => levels > 0 && findLevels(books, group));
  return tally;
}

// A holding changes through these three alone, which keeps the tally true. They bear with buildings and
// mortgages on the bank's deeds, which a retelling meets if its history has gaps.

/** A deed that goes to the bank loses its buildings and its mortgage. */
export function setOwner(world: Ledger, square: number, owner: number): void {
  const holding = holdingAt(world, square);
  if (owner === BANK && holding.level > 0) setLevel(world, square, 0);
  if (owner === BANK && holding.mortgaged) setMortgaged(world, square, false);
  if (holding.owner !== BANK) countOut(world, square, holding.owner);
  if (owner !== BANK) countIn(world, square, owner);
  if (holding.mortgaged) {
    countMortgage(world, square, holding.owner, -1);
    countMortgage(world, square, owner, 1);
  }
  holding.owner = owner;
  if (holding.level > 0) findLevels(world, deedAt(world, square).group);
  world.state.revision++;
}

export function setLevel(world: Ledger, square: number, level: number): void {
  const holding = holdingAt(world, square);
  countBuildings(world, square, holding.level, level);
  holding.level = level;
  findLevels(world, deedAt(world, square).group);
  if (holding.owner !== BANK) portfolioOf(world, holding.owner).revision++;
  world.state.revision++;
}

export function setMortgaged(world: Ledger, square: number, mortgaged: boolean): void {
  const holding = holdingAt(world, square);
  if (holding.mortgaged !== mortgaged) countMortgage(world, square, holding.owner, mortgaged ? 1 : -1);
  holding.mortgaged = mortgaged;
  world.state.revision++;
}

function countIn(books: Books, square: number, seat: number): void {
  const { group } = deedAt(books, square);
  const portfolio = portfolioOf(books, seat);
  const counts = groupTally(books, group);
  const held = (portfolio.held[group] ?? 0) + 1;
  insertInOrder(portfolio.deeds, square);
  portfolio.held[group] = held;
  portfolio.revision++;
  counts.unsold--;
  if (held < groupAt(books, group).length) return;
  counts.owner = seat;
  insertInOrder(portfolio.groups, group);
}

function countOut(books: Books, square: number, seat: number): void {
  const { group } = deedAt(books, square);
  const portfolio = portfolioOf(books, seat);
  const counts = groupTally(books, group);
  remove(portfolio.deeds, square);
  portfolio.held[group] = (portfolio.held[group] ?? 0) - 1;
  portfolio.revision++;
  counts.unsold++;
  if (counts.owner === BANK) return;
  counts.owner = BANK;
  remove(portfolio.groups, group);
}

function countBuildings(books: Books, square: number, from: number, to: number): void {
  const { tally } = books;
  const { group, buildCosts } = deedAt(books, square);
  groupTally(books, group).levels += to - from;
  if (from < buildCosts.length) tally.houses -= from;
  else if (from > 0) tally.hotels--;
  if (to < buildCosts.length) tally.houses += to;
  else if (to > 0) tally.hotels++;
}

function findLevels(books: Books, group: number): void {
  let lowest = NO_SITE_LEFT;
  for (const { topLevels } of books.tally.portfolios) topLevels[group] = 0;
  for (const square of groupAt(books, group)) {
    const { owner, level } = holdingAt(books, square);
    if (level < lowest && level < deedAt(books, square).buildCosts.length) lowest = level;
    if (owner === BANK) continue;
    const { topLevels } = portfolioOf(books, owner);
    if (level > (topLevels[group] ?? 0)) topLevels[group] = level;
  }
  const counts = groupTally(books, group);
  counts.lowestLevel = counts.levels === 0 ? 0 : lowest;
}

function countMortgage(books: Books, square: number, seat: number, change: 1 | -1): void {
  groupTally(books, deedAt(books, square).group).mortgages += change;
  if (seat === BANK) return;
  const portfolio = portfolioOf(books, seat);
  portfolio.mortgages += change;
  portfolio.revision++;
}

// On lists this short, these two are several times quicker than `splice`.

function insertInOrder(list: number[], item: number): void {
  let index = list.push(item) - 1;
  for (; index > 0 && (list[index - 1] ?? 0) > item; index--) list[index] = list[index - 1] ?? 0;
  list[index] = item;
}

function remove(list: number[], item: number): void {
  let kept = 0;
  for (const other of list) if (other !== item) list[kept++] = other;
  list.pop();
}
