import type { DEED_MOVES } from "./events.ts";
import { BANK } from "./state.ts";
import { setOwner } from "./tally.ts";
import { deedAt, groupTally, holdingAt, playerAt, portfolioOf, type View, type World } from "./view.ts";

export function deedsOf(view: View, seat: number): number[] {
  return seat === BANK
    ? view.board.properties.filter((square) => holdingAt(view, square).owner === BANK)
    : portfolioOf(view, seat).deeds.slice();
}

/** Who owns the whole group; BANK if no player does. */
export function groupOwner(view: View, group: number): number {
  return groupTally(view, group).owner;
}

export function groupsOf(view: View, seat: number): number[] {
  return portfolioOf(view, seat).groups.slice();
}

/** The most buildings that the owner of `square` has on any square of its group. */
export function topLevelBeside(view: View, square: number): number {
  const { owner } = holdingAt(view, square);
  return owner === BANK ? 0 : (portfolioOf(view, owner).topLevels[deedAt(view, square).group] ?? 0);
}

type DeedMove = (typeof DEED_MOVES)[number];

export interface Transfer {
  readonly square: number;
  readonly to: number;
}

/** Moves deeds all at once, so that nobody gains a group for an instant in the middle of a trade. */
export function moveDeeds(world: World, transfers: readonly Transfer[], how: DeedMove): void {
  const before: number[] = [];
  for (const { square } of transfers) before.push(groupOwner(world, deedAt(world, square).group));
  for (const { square, to } of transfers) handOver(world, square, to, how);
  transfers.forEach(({ square }, index) => {
    const { group } = deedAt(world, square);
    const owner = before[index] ?? BANK;
    if (owner === groupOwner(world, group)) return;
    const isFirst = transfers.findIndex((other) => deedAt(world, other.square).group === group) === index;
    if (isFirst) announceTitle(world, group, owner);
  });
}

export function moveDeed(world: World, square: number, to: number, how: DeedMove): void {
  const { group } = deedAt(world, square);
  const owner = groupOwner(world, group);
  handOver(world, square, to, how);
  if (owner !== groupOwner(world, group)) announceTitle(world, group, owner);
}

function handOver(world: World, square: number, to: number, how: DeedMove): void {
  world.events.push({ type: "deed-moved", square, from: holdingAt(world, square).owner, to, how });
  setOwner(world, square, to);
}

function announceTitle(world: World, group: number, formerOwner: number): void {
  const owner = groupOwner(world, group);
  if (formerOwner !== BANK) world.events.push({ type: "group-lost", seat: formerOwner, group });
  if (owner !== BANK) world.events.push({ type: "group-gained", seat: owner, group });
}

/** Hands over release cards. Those that go to the bank return to the bottom of their deck. */
export function moveCards(world: World, from: number, to: number, count: number): void {
  if (count === 0) return;
  const giver = playerAt(world, from);
  for (const card of giver.cards.slice(0, count)) {
    if (to === BANK) world.decks[world.board.cards[card]?.deck ?? 0]?.push(card);
    else playerAt(world, to).cards = [...playerAt(world, to).cards, card];
    world.events.push({ type: "card-moved", card, from, to });
  }
  giver.cards = giver.cards.slice(count);
}

export function dealDeeds(world: World): void {
  const seats = world.state.players.length;
  const count = world.settings.dealtDeeds * seats;
  if (count === 0) return;
  const dealt = world.chance.shuffled(world.board.properties).slice(0, count);
  const transfers = dealt.map((square, index) => ({ square, to: Math.floor(index / world.settings.dealtDeeds) }));
  moveDeeds(world, transfers, "dealt");
}
