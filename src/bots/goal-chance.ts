import type { View } from "../engine/view.ts";
import weights from "./goal-network.json" with { type: "json" };
import { outputOf, readNetwork } from "./network.ts";
import { teamFeatures } from "./team-features.ts";

const FITTED = /* @__PURE__ */ readNetwork(weights);

/** The chance, from 0 to 1, that `steady` players build everything before the meter reaches its limit. */
export function chanceOfGoal(view: View): number {
  const { meter, result } = view.state;
  if (!meter) return 1;
  if (result) return result.winners.length > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-outputOf(FITTED, teamFeatures(view, false))));
}
