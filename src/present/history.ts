import type { GameEvent } from "../engine/events.ts";
import { inTellingOrder, Retelling } from "../engine/retell.ts";
import type { View } from "../engine/view.ts";
import type { Match } from "../match/match.ts";
import type { History, Move } from "../match/record.ts";
import { narrate } from "./narration.ts";
import type { Speaker, Wording } from "./wording.ts";

interface Moment {
  readonly event: GameEvent;
  /** The game just after the event. It is live: copy what you keep. */
  readonly view: View;
  /** The index of the move that caused it; -1 in the opening. */
  readonly move: number;
  /** The seat that a stand-in begins to decide for after the event. */
  readonly standIn: number | undefined;
}

/** The seat of a move by a stand-in, unless the move before it has already shown that. */
export function standInAt(moves: readonly Move[], index: number): number | undefined {
  const [before, move] = [moves[index - 1], moves[index]];
  return move?.standIn && !(before?.standIn && before.seat === move.seat) ? move.seat : undefined;
}

export function narrateStandIn(words: Wording, seat: number | undefined): string {
  return seat === undefined ? "" : words.say("standIn", { name: words.name(seat) });
}

function narrateMoment(words: Wording, { event, view, standIn }: Moment): string {
  return [narrate(words, view, event), narrateStandIn(words, standIn)].filter(Boolean).join(" ");
}

/** Every event of a game, in the order that it is told. */
export function* moments({ edition, settings, seats, opening, moves }: History): Generator<Moment> {
  const retelling = Retelling.fromStart(edition, settings, seats.length);
  for (let move = -1; move < moves.length; move++) {
    const events = inTellingOrder(moves[move]?.events ?? opening);
    for (const [index, event] of events.entries()) {
      retelling.follow(event);
      yield {
        event,
        view: retelling.view,
        move,
        standIn: index === events.length - 1 ? standInAfter(moves, move) : undefined,
      };
    }
  }
}

/** Looks past moves without events, which have no moment of their own. */
function standInAfter(moves: readonly Move[], move: number): number | undefined {
  for (let next = move + 1; ; next++) {
    const seat = standInAt(moves, next);
    if (seat !== undefined || moves[next]?.events.length !== 0) return seat;
  }
}

export function narrateHistory(
  words: Wording,
  history: History,
  fromMove: number,
): { event: GameEvent; text: string }[] {
  const lines = [];
  for (const moment of moments(history)) {
    const text = moment.move >= fromMove ? narrateMoment(words, moment) : "";
    if (text) lines.push({ event: moment.event, text });
  }
  return lines;
}

/** The seats, as a screen at this device speaks of them. */
export function speakersAt(match: Match): Speaker[] {
  return match.history.seats.map((seat, index) => ({ ...seat, isElsewhere: !match.controls(index) }));
}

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
