import { BANK, type Ending, type Result } from "./state.ts";
import { deedAt, holdingAt, type Ledger, playerAt, seatsAfter, type View } from "./view.ts";
import { netWorth } from "./worth.ts";

/** How far the board is from having every site fully built. */
export function progress(view: View): { built: number; total: number } {
  let built = 0;
  let total = 0;
  for (const square of view.board.properties) {
    built += holdingAt(view, square).level;
    total += deedAt(view, square).buildCosts.length;
  }
  return { built, total };
}

export function endIfDeveloped(world: Ledger): void {
  if (!world.settings.endWhenDeveloped) return;
  const { built, total } = progress(world);
  if (built === total) end(world, "all-developed");
}

/** To be called when someone has gone out, so it never ends a solo game that is going well. */
export function endIfAlone(world: Ledger): void {
  const left = world.state.players.length - world.state.exits.length;
  if (left <= 1) end(world, left === 1 ? "last-standing" : "all-out");
}

/** One who ends the game by refusing rent comes last, however rich. */
export function hasForfeited({ ending, endedBy }: Pick<Result, "ending" | "endedBy">, seat: number): boolean {
  return ending === "rent-refused" && seat === endedBy;
}

export function end(world: Ledger, ending: Ending, endedBy: number = BANK): void {
  const { state } = world;
  const last = [...state.players.keys()].filter((seat) => hasForfeited({ ending, endedBy }, seat));
  const worths = state.players.map((_, seat) => netWorth(world, seat));
  const lead = (a: number, b: number): number =>
    (worths[b] ?? 0) - (worths[a] ?? 0) || playerAt(world, b).cash - playerAt(world, a).cash;
  const contenders = seatsAfter(world, state.players.length - 1)
    .filter((seat) => !last.includes(seat))
    .toSorted(lead);
  const winners = contenders.filter((seat) => lead(contenders[0] ?? seat, seat) === 0);
  const ranking = [...contenders, ...state.exits.map(({ seat }) => seat).toReversed(), ...last];

  state.result = { ending, endedBy, ranking, winners };
  state.decision = null;
  state.agenda = [];
  world.events.push({ type: "ended", result: state.result });
}
