import { hasMeter, type Settings } from "../engine/settings.ts";
import type { History } from "./record.ts";

export const STALL_ROUNDS = 20;

/**
 * The index of the move at which a game is first seen to go nowhere: for `STALL_ROUNDS` no deed has changed hands,
 * nothing has been built, nobody has gone out, and nobody has ended with less cash than they began with.
 */
export function stallIn({ settings, moves }: Pick<History, "settings" | "moves">): number | undefined {
  const gains = new Map<number, number>();
  const gain = (seat: number, amount: number): void => {
    if (seat >= 0) gains.set(seat, (gains.get(seat) ?? 0) + amount);
  };
  let [round, since] = [1, 1];
  const restart = (from: number): void => {
    since = from;
    gains.clear();
  };
  for (const [index, { events }] of moves.entries()) {
    for (const event of events) {
      if (event.type === "time-up") return undefined;
      if (event.type === "deed-moved" || event.type === "built" || event.type === "went-out") restart(round + 1);
      else if (event.type === "paid" && round >= since) {
        gain(event.from, -event.amount);
        gain(event.to, event.amount);
      } else if (event.type === "turn-began") {
        ({ round } = event);
        if (round < since + STALL_ROUNDS) continue;
        if (endsBy(settings, round + STALL_ROUNDS)) return undefined;
        if ([...gains.values()].every((sum) => sum >= 0)) return index;
        restart(round);
      }
    }
  }
  return undefined;
}

/** Whether the rules themselves bring an end in sight. */
function endsBy(settings: Settings, round: number): boolean {
  const { roundLimit, timeLimit } = settings;
  return hasMeter(settings) || timeLimit !== null || (roundLimit !== null && roundLimit <= round);
}
