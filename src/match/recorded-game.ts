import type { Edition } from "../edition/model/edition.ts";
import { withSolvedQuestions } from "../edition/model/quiz.ts";
import type { Action } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import { Game, inPlayingOrder, type Outcome } from "../engine/game.ts";
import { type Settings, startingCashOf, withStartingCash } from "../engine/settings.ts";
import { missing, type View } from "../engine/view.ts";
import { type GameRecord, type Move, positions, type Seat } from "./record.ts";

/** A longer silence is a break, and counts only this much towards the time limit. */
export const LONGEST_THINK_MS = 5 * 60_000;

interface Setup {
  readonly edition: Edition;
  readonly settings: Settings;
  /** In the order they joined, which is that of their starting cash. The settings decide the playing order. */
  readonly seats: readonly Seat[];
  readonly seed: string;
}

/** One game in progress: who sits where, what has happened, and how long it has taken. */
export class RecordedGame {
  readonly #start: GameRecord;
  readonly #game: Game;
  readonly #seats: Seat[];
  readonly #moves: Move[];
  #playedMs: number;
  #isNew = false;

  constructor(record: GameRecord) {
    this.#start = record;
    this.#game = Game.restore(record.edition, record.settings, record.snapshot);
    this.#seats = [...record.seats];
    this.#moves = [...record.moves];
    this.#playedMs = record.playedMs;
  }

  /** Starting cash stays with its player, so the recorded's own settings list it in playing order. */
  static open({ edition: given, settings: chosen, seats: joined, seed }: Setup): RecordedGame {
    const edition = withSolvedQuestions(given);
    const order = inPlayingOrder([...joined.entries()], chosen, seed);
    const seats = order.map(([, seat]) => seat);
    const sums = order.map(([place]) => startingCashOf(chosen, place));
    const settings = withStartingCash(chosen, sums);
    const { game, events: opening } = Game.start(edition, settings, seats.length, seed);
    const snapshot = game.snapshot();
    const recorded = new RecordedGame({
      id: randomHex(8),
      edition,
      settings,
      seats,
      seed,
      playedMs: 0,
      snapshot,
      opening,
      moves: [],
    });
    recorded.#isNew = true;
    return recorded;
  }

  /** Whether it was set up here, rather than loaded. */
  get isNew(): boolean {
    return this.#isNew;
  }

  get id(): string {
    return this.#start.id;
  }

  get edition(): Edition {
    return this.#start.edition;
  }

  /** Live: it shows a seat that has been handed over. */
  get seats(): readonly Seat[] {
    return this.#seats;
  }

  get view(): View {
    return this.#game.view;
  }

  get decision(): Decision | null {
    return this.#game.decision;
  }

  get opening(): GameRecord["opening"] {
    return this.#start.opening;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** Starts a computer player's own chance for the decision in hand, the same after a save and a load. */
  get botSeed(): string {
    return `${this.#start.seed}/bot/${this.#moves.length}`;
  }

  seatAt(seat: number): Seat {
    return this.seats[seat] ?? missing("seat", seat);
  }

  /** Acts for the seat that has the decision. `thinkingMs` counts towards the time limit, which may add a move. */
  act(action: Action, thinkingMs = 0): Outcome {
    this.#playedMs += Math.min(Math.max(0, Math.round(thinkingMs)), LONGEST_THINK_MS);
    const outcome = this.#apply(action);
    const { timeLimit } = this.view.settings;
    if (outcome.ok && timeLimit !== null && this.#playedMs >= timeLimit * 60_000) this.#apply({ type: "time-up" });
    return outcome;
  }

  /** A computer player takes the seat for the rest of the game, under the same name. */
  handOver(seat: number): void {
    this.#seats[seat] = { ...this.seatAt(seat), bot: "steady" };
  }

  record(): GameRecord {
    const [seats, moves] = [[...this.#seats], [...this.#moves]];
    return { ...this.#start, seats, playedMs: this.#playedMs, snapshot: this.#game.snapshot(), moves };
  }

  #apply(action: Action): Outcome {
    const seat = this.decision?.seat ?? 0;
    const outcome = this.#game.apply(seat, action);
    if (outcome.ok) this.#moves.push({ seat, action: structuredClone(action), events: outcome.events });
    return outcome;
  }
}

/** A new game that is `record` up to just before a move. It keeps the seed, so it can be verified like any other. */
export function rewound(record: GameRecord, move: number): GameRecord {
  for (const { game, played } of positions(record)) {
    if (played < move) continue;
    const playedMs = Math.floor((record.playedMs * move) / Math.max(1, record.moves.length));
    return { ...record, id: randomHex(8), playedMs, snapshot: game.snapshot(), moves: record.moves.slice(0, move) };
  }
  return missing("position before move", move);
}

export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}
