// How `expert` plays in a team.
import type { Action } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import type { View } from "../engine/view.ts";
import { playForGoal } from "./teamwork.ts";

/** `usual` is what `steady` would do. It stands where there is nothing to weigh, and where players are rivals. */
export function playExpertlyForGoal(view: View, decision: Decision, usual: Action): Action {
  return (view.state.meter && playForGoal(view, decision)) ?? usual;
}
