// Finds each person's best and costliest decisions: a glance at all, and then a trial of the few that stand out.
import type { Bot } from "../../bots/bot.ts";
import { makeBot } from "../../bots/levels.ts";
import { squaresAtStake } from "../../engine/decisions.ts";
import { cloneState, type ReadonlyState } from "../../engine/state.ts";
import { viewOf } from "../../engine/tally.ts";
import type { View } from "../../engine/view.ts";
import { type GameRecord, positions } from "../../match/record.ts";
import { type Line, lineTaken, otherLines } from "./lines.ts";
import { confirm, glance } from "./trials.ts";

// Work is counted, not timed, so a game always gets the same review. Larger boards get less, since each step costs more.
const USUAL_SQUARES = 40;
/** Of bare throws, and as many of other decisions. */
const MOST_GLANCES = 600;
const ACTIONS_IN_TRIALS = 900_000;
/** For each person, of each kind. */
const MOST_TRIED = 4;
const MOST_SHOWN = 2;
/** The share of the progress that the glances stand for. */
const GLANCING = 0.15;

export interface Finding {
  readonly kind: "best" | "costly";
  readonly seat: number;
  /** The index of its first move, and the game just before that. */
  readonly move: number;
  readonly state: ReadonlyState;
  readonly taken: Line;
  readonly other: Line;
  /** The seat's chance of winning after `taken`, and after `other`. */
  readonly chance: number;
  readonly otherChance: number;
}

export interface Hindsight {
  /** The largest gap first. */
  readonly findings: readonly Finding[];
  /** By seat, how many decisions had another answer to be weighed against. */
  readonly weighed: readonly number[];
  /** The round in which the record stops matching today's rules, if it does. */
  readonly stoppedIn: number | undefined;
}

/** Yields often, with the share of the work that is done. */
export function* hindsightOn(record: GameRecord): Generator<number, Hindsight> {
  const steady = makeBot("steady", "");
  const scale = Math.min(1, USUAL_SQUARES / record.edition.squares.length);
  const settings = { ...record.settings, dice: "manual" } as const;
  const { lines, stoppedIn } = decisionsIn(record, Math.ceil(MOST_GLANCES * scale));
  const weighed = record.seats.map(() => 0);
  const suspects: (Finding & { view: View })[] = [];
  for (const { game, played: move } of positions(record)) {
    const taken = lines.get(move);
    if (!taken) continue;
    yield (GLANCING * move) / record.moves.length;
    const view = viewOf(game.view.board, settings, cloneState(game.view.state));
    const found = glanceAt(view, move, taken, steady);
    if (found[0]) weighed[found[0].seat] = (weighed[found[0].seat] ?? 0) + 1;
    suspects.push(...found.filter((finding) => gapOf(finding) > 0).map((finding) => ({ ...finding, view })));
  }

  const tried = largest(suspects, MOST_TRIED);
  const confirmed: Finding[] = [];
  for (const [place, { view, ...suspect }] of tried.entries()) {
    const { seat, move, taken, other } = suspect;
    const isBest = suspect.kind === "best";
    const actions = (ACTIONS_IN_TRIALS * scale) / tried.length;
    const trial = confirm({ view, seat, steady }, isBest ? [taken, other] : [other, taken], `trial/${move}`, actions);
    let step = trial.next();
    for (; !step.done; step = trial.next()) yield GLANCING + ((1 - GLANCING) * place) / tried.length;
    if (!step.value) continue;
    const [high, low] = step.value;
    confirmed.push({ ...suspect, chance: isBest ? high : low, otherChance: isBest ? low : high });
  }
  const isBlamed = ({ move }: Finding): boolean => confirmed.some((it) => it.kind === "costly" && it.move === move);
  const fair = confirmed.filter((finding) => finding.kind === "costly" || !isBlamed(finding));
  return { findings: largest(fair, MOST_SHOWN), weighed, stoppedIn };
}

/** What people decided themselves, by first move. A very long game gives an even sample. */
function decisionsIn(record: GameRecord, most: number): { lines: Map<number, Line>; stoppedIn: number | undefined } {
  const { moves, seats } = record;
  const throws: [number, Line][] = [];
  const others: [number, Line][] = [];
  let stoppedIn: number | undefined = 1;
  let next = 0;
  for (const { game, played } of positions(record)) {
    const { decision, round } = game.view.state;
    stoppedIn = played < moves.length ? round : undefined;
    if (!decision || played < next || seats[decision.seat]?.bot !== null || moves[played]?.standIn) continue;
    const line = lineTaken(moves, played, decision);
    if (!line) continue;
    (line[0]?.type === "roll" ? throws : others).push([played, line]);
    if (decision.type === "turn" && line[0]?.type !== "offer") next = played + line.length;
  }
  const sample = (all: [number, Line][]): [number, Line][] =>
    all.filter((_, place) => (place * most) % all.length < most);
  return { lines: new Map([...sample(throws), ...sample(others)]), stoppedIn };
}

/** The decision as a mistake and as a merit; nothing if there was no other answer. */
function glanceAt(view: View, move: number, taken: Line, steady: Bot): Finding[] {
  const { state } = view;
  if (!state.decision) return [];
  const position = { view, seat: state.decision.seat, steady };
  const others = otherLines(view, state.decision, taken, steady)
    .map((other) => ({ other, otherChance: glance(position, other) }))
    .toSorted((a, b) => b.otherChance - a.otherChance);
  const [best] = others;
  if (!best) return [];
  // Building is a merit against not building, even where another site would have done as well.
  const idle = others.find(({ other }) => other[0]?.type === "roll") ?? best;
  const shared = { seat: position.seat, move, state, taken, chance: glance(position, taken) };
  const costly: Finding = { kind: "costly", ...shared, ...best };
  // Paying the smaller of two bills is no feat.
  return "bill" in state.decision ? [costly] : [costly, { kind: "best", ...shared, ...idle }];
}

function gapOf({ kind, chance, otherChance }: Finding): number {
  return kind === "best" ? chance - otherChance : otherChance - chance;
}

/** Up to `most` of each kind for each seat. One turn, or one lesson that comes up again, is kept once. */
function largest<Found extends Finding>(findings: readonly Found[], most: number): Found[] {
  const kept: Found[] = [];
  for (const finding of findings.toSorted((a, b) => gapOf(b) - gapOf(a))) {
    const peers = kept.filter(({ seat, kind }) => seat === finding.seat && kind === finding.kind);
    const isRepeat = (peer: Finding): boolean =>
      peer.state.turns === finding.state.turns || lessonOf(peer) === lessonOf(finding);
    if (peers.length < most && !peers.some(isRepeat)) kept.push(finding);
  }
  return kept;
}

function lessonOf({ state, move, taken, other }: Finding): string {
  const [first] = taken;
  if (first?.type === "offer") return String([first.offer.give.deeds, first.offer.take.deeds]);
  if (state.decision?.type !== "turn") return String(squaresAtStake(state.decision)) || `move ${move}`;
  return String([taken, other].map((line) => line.at(-2)?.type));
}
