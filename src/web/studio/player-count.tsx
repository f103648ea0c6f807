import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { sayIn } from "../../i18n/say.ts";
import { makePlan } from "../../simulation/plan.ts";
import type { Rules } from "../../simulation/tuning/sums.ts";
import { useApp } from "../shell/context.ts";

/** A number of players that the rules allow, and the control that chooses it. */
export function usePlayerCount({ edition, settings }: Rules): [number, JSX.Element] {
  const { language } = useApp();
  const [chosen, choose] = useState(() => makePlan(edition, settings).players.length);
  const { min, max } = seatRange(layoutOf(edition), settings);
  const count = Math.max(min, Math.min(max, chosen));
  return [
    count,
    <label>
      {sayIn("lab.panels", language)("players")}
      <select value={count} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
        {Array.from({ length: max - min + 1 }, (_, more) => (
          <option key={more} value={min + more}>
            {min + more}
          </option>
        ))}
      </select>
    </label>,
  ];
}
