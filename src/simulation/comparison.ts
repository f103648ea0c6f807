import { ENDINGS } from "../engine/goal.ts";
import type { Estimate } from "./summary.ts";
import { Ratio } from "./estimates.ts";
import { botWinOf, type PlayedGame } from "./play.ts";

interface Measure {
  readonly measure: "rounds" | "turns" | "ending" | "out-by-round" | "seat" | "bot";
  /** Which ending, round, seat (from 1) or bot. */
  readonly of: string | number | null;
}

export interface Difference extends Measure {
  readonly base: number;
  readonly variant: number;
  /** The variant less the base, game by game. */
  readonly difference: Estimate;
}

/** Pairs each game with the variant's game on the same seed, so that the luck they share cancels out. */
export class Comparison {
  readonly #rows: (Measure & { read: (played: PlayedGame) => number } & Record<
      "base" | "variant" | "change",
      Ratio
    >)[] = [];

  constructor(players: readonly string[]) {
    const track = (measure: Measure["measure"], of: Measure["of"], read: (played: PlayedGame) => number): void => {
      this.#rows.push({ measure, of, read, base: new Ratio(), variant: new Ratio(), change: new Ratio() });
    };
    track("rounds", null, ({ rounds }) => rounds);
    track("turns", null, ({ turns }) => turns);
    for (const ending of ENDINGS) track("ending", ending, (played) => Number(played.ending === ending));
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
