import { BANK } from "../engine/state.ts";
import { deedAt, groupAt, groupTally, heldBy, holdingAt, type View } from "../engine/view.ts";

/** A search for a trade looks at this many of a player's own deeds, and this many of the others'. */
const MOST_DEEDS_WEIGHED = 28;

/** Whether the deed on a square is looked at. */
export type Shortlist = (square: number) => boolean;

const EVERY_DEED: Shortlist = () => true;

/** The deeds that `seat` can best spare, and those of others that bring it nearest to a group that it can build on. */
export function shortlistFor(view: View, seat: number): Shortlist {
  const { properties } = view.board;
  if (properties.length <= MOST_DEEDS_WEIGHED) return EVERY_DEED;
  const mine: Ranked[] = [];
  const theirs: Ranked[] = [];
  for (const square of properties) {
    const { owner } = holdingAt(view, square);
    if (owner === BANK) continue;
    const { group, buildCosts } = deedAt(view, square);
    const share = heldBy(view, seat, group) / groupAt(view, group).length;
    const isUseful = buildCosts.length > 0 && share > 0;
    if (owner === seat) mine.push({ square, rank: share });
    else theirs.push({ square, rank: isUseful ? groupTally(view, group).unsold - share : properties.length });
  }
  const listed = new Set([...firstOf(mine), ...firstOf(theirs)]);
  return (square) => listed.has(square);
}

interface Ranked {
  readonly square: number;
  readonly rank: number;
}

function firstOf(deeds: readonly Ranked[]): number[] {
  return deeds
    .toSorted((a, b) => a.rank - b.rank)
    .slice(0, MOST_DEEDS_WEIGHED)
    .map(({ square }) => square);
}
