import { FINISHES, type Finish } from "../engine/actions.ts";
import { isTeamGame } from "../engine/goal.ts";
import { refusalOf } from "../engine/refusal.ts";
import type { View } from "../engine/view.ts";
import type { Match } from "../match/match.ts";
import { STALL_ROUNDS } from "../match/stall.ts";
import type { Wording } from "./wording.ts";

interface FinishQuestion {
  readonly text: string;
  readonly choices: readonly { readonly type: Finish; readonly label: string; readonly unavailable?: string }[];
}

/** The confirmation of "Finish and count up". A choice that is no longer open keeps its place. */
export function finishQuestion({ say }: Wording, view: View): FinishQuestion {
  const seat = view.state.decision?.seat ?? 0;
  return {
    text: say(isTeamGame(view.settings) ? "finish.askTeam" : "finish.ask"),
    choices: FINISHES.map((type) => ({
      type,
      label: say(`finish.${type}`),
      ...(refusalOf(view, seat, { type }) && { unavailable: say("finish.already") }),
    })),
  };
}

export function describeStall({ say }: Wording, { isOnline }: Match): string {
  return say("stalled", { rounds: STALL_ROUNDS, online: isOnline });
}
