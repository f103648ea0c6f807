import type { View } from "../engine/view.ts";
import { judge } from "./playout.ts";
import { SteadyBot } from "./steady.ts";

/** Each seat's chance of winning, from 0 to 1. */
export function chancesOf(view: View): number[] {
  return judge(view, new SteadyBot());
}
