import { meterRise } from "../../engine/meter.ts";
import type { View } from "../../engine/view.ts";

/** How many turns ahead a drawn meter looks. */
export const TURNS_AHEAD = 5;
/** More marks than this would run together. */
const MOST_MARKS = 40;

/** A meter to draw. Each figure is a share of the limit. */
export interface MeterScale {
  readonly now: number;
  /** Where it will be in `TURNS_AHEAD` turns, if nothing changes. */
  readonly ahead: number;
  /** The levels that have yet to bring a crisis. */
  readonly marks: readonly number[];
}

export function meterScale(view: View): MeterScale | undefined {
  const { meter, result } = view.state;
  if (!meter) return undefined;
  const { meterLimit, crisisEvery } = view.settings;
  const gap = view.board.crises.length > 0 && crisisEvery !== null ? crisisEvery : meterLimit;
  const count = Math.ceil(meterLimit / gap) - 1 - meter.marks;
  return {
    now: meter.level / meterLimit,
    ahead: Math.min(1, (meter.level + (result ? 0 : TURNS_AHEAD * meterRise(view))) / meterLimit),
    marks: Array.from(
      { length: Math.min(count, MOST_MARKS) },
      (_, mark) => ((meter.marks + 1 + mark) * gap) / meterLimit,
    ),
  };
}

/** From yellow to red as the meter fills. */
export function meterColour(share: number): string {
  return `color-mix(in oklab, #f0372a ${Math.round(share * 100)}%, #ffc53d)`;
}
