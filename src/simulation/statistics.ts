import { ENDINGS, type Ending, isTeamGame } from "../engine/goal.ts";
import { finalRound } from "../engine/settings.ts";
import { BANK } from "../engine/state.ts";
import type { Detail } from "./detail.ts";
import { Histogram, Ratio, shareOf } from "./estimates.ts";
import type { Plan } from "./plan.ts";
import { botWinOf, type PlayedGame } from "./play.ts";
import type { Estimate, Summary } from "./summary.ts";

const USUAL_ENDINGS: ReadonlySet<Ending> = new Set(["last-standing", "all-developed", "round-limit"]);
const TEAM_ENDINGS: ReadonlySet<Ending> = new Set(["all-developed", "goal-missed"]);

export interface GroupFigures {
  /** Rent taken for each unit spent on deeds and buildings. */
  readonly payback: Estimate;
  /** The games in which someone held all of it while everyone was still in. */
  readonly completed: number;
  /** How often the first to do so won. */
  readonly ownerWins: Estimate;
}

export interface Figures {
  readonly summary: Summary;
  /** Pairs of a length in rounds and its number of games. */
  readonly lengths: readonly (readonly [number, number])[];
  /** The share of throws that ended on each square, and last in jail. Empty unless the plan is detailed. */
  readonly landings: readonly Estimate[];
  /** Empty unless the plan is detailed. */
  readonly groups: readonly GroupFigures[];
}

/** Running totals, whose size does not grow with the number of games. */
export class Statistics {
  readonly #plan: Plan;
  readonly #lengths = new Histogram();
  readonly #turnCounts = new Histogram();
  readonly #firstOuts = new Histogram();
  readonly #rounds = new Ratio();
  readonly #turns = new Ratio();
  readonly #endings = new Map<Ending, number>();
  readonly #seats: { wins: number }[];
  readonly #bots: { readonly name: string; wins: number }[];
  readonly #landings: Ratio[] = [];
  readonly #groups: { readonly payback: Ratio; completed: number; wins: number }[] = [];
  #sharedWins = 0;
  #gamesWon = 0;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#seats = plan.players.map(() => ({ wins: 0 }));
    this.#bots = [...new Set(plan.players)].map((name) => ({ name, wins: 0 }));
  }

  add(played: PlayedGame): void {
    this.#lengths.add(played.rounds);
    this.#rounds.add(played.rounds);
    this.#turns.add(played.turns);
    this.#turnCounts.add(played.turns);
    if (played.winners.length > 0) this.#gamesWon++;
    if (played.firstOut !== null) this.#firstOuts.add(played.firstOut);
    this.#endings.set(played.ending, (this.#endings.get(played.ending) ?? 0) + 1);
    if (played.winners.length > 1) this.#sharedWins++;
    this.#seats.forEach((totals, seat) => (totals.wins += played.payoffs[seat] ?? 0));
    for (const bot of this.#bots) bot.wins += botWinOf(played, bot.name);
    if (played.detail) this.#addDetail(played, played.detail);
  }

  #addDetail(played: PlayedGame, { landings, groups }: Detail): void {
    const throws = landings.reduce((sum, count) => sum + count, 0);
    landings.forEach((count, place) => (this.#landings[place] ??= new Ratio()).add(count, throws));
    groups.forEach(({ rent, spent, owner }, group) => {
      const totals = (this.#groups[group] ??= { payback: new Ratio(), completed: 0, wins: 0 });
      totals.payback.add(rent, spent);
      if (owner !== BANK) totals.completed++;
      totals.wins += played.payoffs[owner] ?? 0;
    });
  }

  figures(): Figures {
    return {
      summary: this.#summary(),
      lengths: [...this.#lengths.counts].toSorted(([a], [b]) => a - b),
      landings: this.#landings.map((ratio) => ratio.estimate()),
      groups: this.#groups.map(({ payback, completed, wins }) => ({
        payback: payback.estimate(),
        completed,
        ownerWins: shareOf(wins, completed),
      })),
    };
  }

  #summary(): Summary {
    const { players, settings, secondsPerTurn } = this.#plan;
    const share = (hits: number): Estimate => shareOf(hits, this.#lengths.total);
    const [lengths, firstOuts] = [this.#lengths, this.#firstOuts];
    const isTeam = isTeamGame(settings);
    const usual = isTeam ? TEAM_ENDINGS : USUAL_ENDINGS;
    const endings = ENDINGS.filter((ending) => usual.has(ending) || this.#endings.has(ending));
    const minutesAt = (quantile: number): Estimate => {
      const { value, low, high } = this.#turnCounts.quantile(quantile);
      const inMinutes = (turns: number): number => (turns * secondsPerTurn) / 60;
      return { value: inMinutes(value), low: inMinutes(low), high: inMinutes(high) };
    };
    return {
      games: this.#lengths.total,
      roundLimit: finalRound(settings, players.length),
      rounds: {
        mean: this.#rounds.estimate(),
        median: lengths.quantile(0.5),
        p90: lengths.quantile(0.9),
        p99: lengths.quantile(0.99),
      },
      turns: this.#turns.estimate(),
      minutes: { secondsPerTurn, median: minutesAt(0.5), p90: minutesAt(0.9) },
      ...(isTeam && { teamWins: share(this.#gamesWon) }),
      endings: Object.fromEntries(endings.map((ending) => [ending, share(this.#endings.get(ending) ?? 0)])),
      firstOut: {
        median: firstOuts.total > 0 ? firstOuts.quantile(0.5) : null,
        byRound5: share(firstOuts.countUpTo(5)),
        byRound10: share(firstOuts.countUpTo(10)),
        ever: share(firstOuts.total),
      },
      seats: this.#seats.map(({ wins }) => share(wins)),
      bots: this.#bots.map(({ name, wins }) => ({
        name,
        par: players.filter((player) => player === name).length / players.length,
        wins: share(wins),
      })),
      sharedWins: this.#sharedWins,
    };
  }
}

interface Measure {
  readonly measure: "rounds" | "turns" | "ending" | "out-by-round" | "seat" | "bot" | "team";
  /** Which ending, round, seat (from 1) or bot. */
  readonly of: string | number | null;
}

export interface Difference extends Measure {
  readonly base: number;
  readonly variant: number;
  /** The variant less the base, game by game. */
  readonly difference: Estimate;
}

type Row = Measure & Record<"base" | "variant" | "change", Ratio> & { read: (played: PlayedGame) => number };

/** Pairs each game with the variant's game on the same seed, so that the luck they share cancels out. */
export class Comparison {
  readonly #rows: Row[] = [];

  constructor(players: readonly string[], isTeam = false) {
    const track = (measure: Measure["measure"], of: Measure["of"], read: (played: PlayedGame) => number): void => {
      this.#rows.push({ measure, of, read, base: new Ratio(), variant: new Ratio(), change: new Ratio() });
    };
    track("rounds", null, ({ rounds }) => rounds);
    track("turns", null, ({ turns }) => turns);
    for (const ending of ENDINGS) track("ending", ending, (played) => Number(played.ending === ending));
    if (isTeam) {
      track("team", null, ({ winners }) => Number(winners.length > 0));
      return;
    }
    for (const round of [5, 10])
      track("out-by-round", round, ({ firstOut }) => Number((firstOut ?? Infinity) <= round));
    for (const seat of players.keys()) track("seat", seat + 1, (played) => played.payoffs[seat] ?? 0);
    const names = new Set(players);
    if (names.size > 1) for (const name of names) track("bot", name, (played) => botWinOf(played, name));
  }

  add(base: PlayedGame, variant: PlayedGame): void {
    for (const row of this.#rows) {
      const [before, after] = [row.read(base), row.read(variant)];
      row.base.add(before);
      row.variant.add(after);
      row.change.add(after - before);
    }
  }

  differences(): Difference[] {
    return this.#rows
      .map(({ measure, of, base, variant, change }) => ({
        measure,
        of,
        base: base.estimate().value,
        variant: variant.estimate().value,
        difference: change.estimate(-Infinity),
      }))
      .filter(({ measure, base, variant }) => measure !== "ending" || base + variant > 0);
  }
}
