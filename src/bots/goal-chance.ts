import type { View } from "../engine/view.ts";
import { chanceInTime, forecastFor } from "./forecast.ts";

/** The chance, from 0 to 1, that a game still going on does not end with its meter at the limit. */
export function chanceOfGoal(view: View): number {
  return view.state.meter ? chanceInTime(forecastFor(view)) : 1;
}
