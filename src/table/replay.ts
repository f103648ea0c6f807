import type { GameEvent } from "../engine/events.ts";
import { inTellingOrder, Retelling } from "../engine/retell.ts";
import type { View } from "../engine/view.ts";
import type { Wording } from "../text/wording.ts";
import { type History, moments, narrateMoment } from "./history.ts";

export interface ReplayStep {
  readonly round: number;
  /** The game at the end of the turn. */
  readonly view: View;
  readonly told: readonly { readonly event: GameEvent; readonly text: string }[];
}

/** A game cut into turns, to step back and forth through. There is always at least one. */
export function replaySteps(words: Wording, history: History): ReplayStep[] {
  const steps: ReplayStep[] = [];
  const events = [...history.opening, ...history.moves.flatMap((move) => inTellingOrder(move.events))];
  let told: { event: GameEvent; text: string }[] = [];
  let hasBegun = false;
  let next = 0;
  for (const moment of moments(history)) {
    const { event, view } = moment;
    const text = narrateMoment(words, moment);
    if (text) told.push({ event, text });
    hasBegun ||= event.type === "turn-began";
    const following = events[++next];
    if (following && !(hasBegun && following.type === "turn-began")) continue;
    steps.push({ round: view.state.round, view: new Retelling(view).view, told });
    told = [];
  }
  if (steps.length > 0) return steps;
  return [{ round: 1, view: Retelling.fromStart(history.edition, history.settings, history.seats.length).view, told }];
}
