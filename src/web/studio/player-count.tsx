import type { JSX } from "preact";
import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { sayIn } from "../../i18n/say.ts";
import { makePlan } from "../../simulation/plan.ts";
import type { Rules } from "../../simulation/tuning/sums.ts";
import { useApp } from "../shell/context.ts";

/** How many the verdict and the balancing are for. */
export interface Players {
  readonly count: number;
  readonly min: number;
  readonly max: number;
}

/** The number nearest to `wished` that the rules allow. */
export function playersFor({ edition, settings }: Rules, wished: number | undefined): Players {
  const { min, max } = seatRange(layoutOf(edition), settings);
  return { min, max, count: Math.max(min, Math.min(max, wished ?? makePlan(edition, settings).players.length)) };
}

export function PlayerCount({ count, min, max, choose }: Players & { choose: (count: number) => void }): JSX.Element {
  const { language } = useApp();
  return (
    <label>
      {sayIn("lab.panels", language)("players")}
      <select value={count} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
        {Array.from({ length: max - min + 1 }, (_, more) => (
          <option key={more} value={min + more}>
            {min + more}
          </option>
        ))}
      </select>
    </label>
  );
}
