import type { DEED_MOVES } from "./events.ts";
import { BANK } from "./state.ts";
import { deedAt, groupAt, holdingAt, playerAt, type View, type World } from "./view.ts";

export function deedsOf(view: View, seat: number): number[] {
  return view.board.properties.filter((square) => holdingAt(view, square).owner === seat);
}

/** Who owns the whole group; BANK if no player does. */
export function groupOwner(view: View, group: number): number {
  let owner: number | undefined;
  for (const square of groupAt(view, group)) {
    const next = holdingAt(view, square).owner;
    if (owner !== undefined && next !== owner) return BANK;
    owner = next;
  }
  return owner ?? BANK;
}

export function groupsOf(view: View, seat: number): number[] {
  return [...view.board.groups.keys()].filter((group) => groupOwner(view, group) === seat);
}

/** The most buildings that the owner of `square` has on any square of its group. */
export function topLevelBeside(view: View, square: number): number {
  const { owner } = holdingAt(view, square);
  let top = 0;
  for (const neighbour of groupAt(view, deedAt(view, square).group)) {
    const holding = holdingAt(view, neighbour);
    if (holding.owner === owner && holding.level > top) top = holding.level;
  }
  return top;
}

export interface Transfer {
  readonly square: number;
  readonly to: number;
}

/** Moves deeds all at once, so that nobody gains a group for an instant in the middle of a trade. */
export function moveDeeds(world: World, transfers: readonly Transfer[], how: (typeof DEED_MOVES)[number]): void {
  const before: { group: number; owner: number }[] = [];
  for (const { square } of transfers) {
    const { group } = deedAt(world, square);
    if (!before.some((known) => known.group === group)) before.push({ group, owner: groupOwner(world, group) });
  }
  for (const { square, to } of transfers) {
    const holding = holdingAt(world, square);
    world.events.push({ type: "deed-moved", square, from: holding.owner, to, how });
    holding.owner = to;
    if (to === BANK) {
      holding.level = 0;
      holding.mortgaged = false;
    }
  }
  world.state.revision++;
  for (const { group, owner } of before) {
    const now = groupOwner(world, group);
    if (now === owner) continue;
    if (owner !== BANK) world.events.push({ type: "group-lost", seat: owner, group });
    if (now !== BANK) world.events.push({ type: "group-gained", seat: now, group });
  }
}

/** Hands over release cards. Those that go to the bank return to the bottom of their deck. */
export function moveCards(world: World, from: number, to: number, count: number): void {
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
