// What a game is played for: when it ends, who has won, and what that is worth to each seat.
import type { Settings } from "./settings.ts";
import { BANK, type Result } from "./state.ts";
import { deedAt, holdingAt, type Ledger, playerAt, seatsAfter, type View } from "./view.ts";
import { netWorth } from "./worth.ts";

export const ENDINGS = [
  "last-standing",
  "all-developed",
  "round-limit",
  "time-limit",
  "quit",
  "rent-refused",
  "all-out",
  "goal-missed",
  "bankruptcy",
] as const;

export type Ending = (typeof ENDINGS)[number];

/** The endings that one player brings about. */
const CHOSEN_ENDINGS: ReadonlySet<Ending> = new Set(["quit", "rent-refused"]);

/** What sets one goal apart. */
interface Goal {
  /** Whether the players win or lose as one. */
  readonly isShared: boolean;
  isLost(ending: Ending): boolean;
}

const GOALS: Readonly<Record<Settings["goal"], Goal>> = {
  richest: { isShared: false, isLost: () => false },
  together: { isShared: true, isLost: (ending) => ending !== "all-developed" },
  "richest-if-saved": { isShared: false, isLost: (ending) => ending === "goal-missed" },
};

export function isTeamGame({ goal }: Settings): boolean {
  return GOALS[goal].isShared;
}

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
export function endAfterExit(world: Ledger, resigned: boolean): void {
  const left = world.state.players.length - world.state.exits.length;
  if (left === 0) end(world, "all-out");
  else if (left === 1 && !isTeamGame(world.settings)) end(world, "last-standing");
  else if (world.settings.endAtBankruptcy && !resigned) end(world, "bankruptcy");
}

export function end(world: Ledger, ending: Ending, endedBy: number = BANK): void {
  const { state } = world;
  state.result = resultOf(world, ending, endedBy);
  state.decision = null;
  state.agenda = [];
  world.events.push({ type: "ended", result: state.result });
}

/** What seats are ranked by. */
export function scoreOf(view: View, seat: number): number {
  return netWorth(view, seat);
}

/** One who ends the game by refusing rent comes last, however rich. */
export function hasForfeited({ ending, endedBy }: Pick<Result, "ending" | "endedBy">, seat: number): boolean {
  return ending === "rent-refused" && seat === endedBy;
}

function resultOf(view: View, ending: Ending, endedBy: number): Result {
  const { players, exits } = view.state;
  const last = [...players.keys()].filter((seat) => hasForfeited({ ending, endedBy }, seat));
  const scores = players.map((_, seat) => scoreOf(view, seat));
  const lead = (a: number, b: number): number =>
    (scores[b] ?? 0) - (scores[a] ?? 0) || playerAt(view, b).cash - playerAt(view, a).cash;
  const contenders = seatsAfter(view, players.length - 1)
    .filter((seat) => !last.includes(seat))
    .toSorted(lead);
  const goal = GOALS[view.settings.goal];
  const winners = goal.isLost(ending)
    ? []
    : contenders.filter((seat) => goal.isShared || lead(contenders[0] ?? seat, seat) === 0);
  const ranking = [...contenders, ...exits.map(({ seat }) => seat).toReversed(), ...last];
  return { ending, endedBy, ranking, winners };
}

/** What the game has been worth to each seat, from 0 to 1. Rivals who tie split the win. All 0 while it goes on. */
export function payoffsOf({ settings, state: { players, result } }: View): number[] {
  const share = isTeamGame(settings) ? 1 : 1 / (result?.winners.length ?? 1);
  return players.map((_, seat) => (result?.winners.includes(seat) ? share : 0));
}

/** Whether a stored result could be one. Who wins is not judged again, since rules may be mended. */
export function isPossibleResult({ ending, endedBy, ranking, winners }: Result, seats: number): boolean {
  return (
    ranking.length === seats &&
    new Set(ranking).size === seats &&
    winners.every((winner, place) => winner === ranking[place]) &&
    (endedBy !== BANK) === CHOSEN_ENDINGS.has(ending)
  );
}
