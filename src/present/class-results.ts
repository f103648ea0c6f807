// How a class did: standings, and what it knew in the quiz.
import { layoutOf } from "../engine/board.ts";
import { isTeamGame, progress, scoreOf } from "../engine/goal.ts";
import type { ReadonlyState } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import type { View } from "../engine/view.ts";
import type { History } from "../match/record.ts";
import type { QuizAnswered } from "./quiz.ts";
import { isRanked, placeOf } from "./stats.ts";

/** `pupil` is null for a computer player. Moves before `fromMove` were someone else's. */
interface ClassSeat {
  readonly name: string;
  readonly pupil: number | null;
  readonly fromMove: number;
}

export interface PlayedTable {
  readonly number: number;
  readonly seats: readonly ClassSeat[];
  readonly state: ReadonlyState;
  readonly history: History;
}

export interface Score {
  readonly asked: number;
  readonly right: number;
}

export interface Standing extends ClassSeat, Score {
  readonly table: number;
  readonly seat: number;
  /** At their table. Null until its game is over, and where all win or lose together. */
  readonly tablePlace: number | null;
  /** Among the pupils, by worth. Where all win or lose together, their table's among the tables. */
  readonly place: number;
  /** The share of the board that their table has built, in whole percent. */
  readonly built: number;
  /** How full their table's meter is, in whole percent. Null without one. */
  readonly meter: number | null;
  readonly worth: number;
  readonly cash: number;
  readonly answers: readonly QuizAnswered[];
}

export interface QuestionScore extends Score {
  readonly question: number;
  readonly solution: QuizAnswered["solution"];
}

function scoreOfAnswers(answers: readonly QuizAnswered[]): Score {
  return { asked: answers.length, right: answers.filter(({ isRight }) => isRight).length };
}

/** What a seat is ranked by, the weightiest first. A pupil who gives all to the team must not come last for it. */
function meritsOf(view: View, seat: number): number[] {
  return isTeamGame(view.settings) ? [progress(view).built, -(view.state.meter?.level ?? 0)] : [scoreOf(view, seat)];
}

function lead(merits: readonly number[], others: readonly number[]): number {
  return merits.map((merit, at) => merit - (others[at] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

/** Every seat of the class, the best placed first. Answers that chance gave count for nobody. */
export function classStandings(tables: readonly PlayedTable[]): Standing[] {
  const viewAt = ({ history, state }: PlayedTable): View => viewOf(layoutOf(history.edition), history.settings, state);
  const rivals = tables.flatMap((table) => {
    const view = viewAt(table);
    const merits = table.seats.flatMap(({ pupil }, seat) => (pupil === null ? [] : [meritsOf(view, seat)]));
    return isTeamGame(view.settings) ? merits.slice(0, 1) : merits;
  });
  const standings = tables.flatMap((table) => {
    const [{ number, seats, state, history }, view] = [table, viewAt(table)];
    const { built, total } = progress(view);
    return seats.map(({ name, pupil, fromMove }, seat): Standing => {
      const answers = (pupil === null ? [] : history.moves.slice(fromMove))
        .flatMap(({ events }) => events)
        .filter((event): event is QuizAnswered => event.type === "quiz-answered")
        .filter((event) => event.seat === seat && !event.isAuto);
      const tablePlace = state.result && isRanked(view, state.result) ? placeOf(state.result, seat) : null;
      const [worth, cash] = [scoreOf(view, seat), state.players[seat]?.cash ?? 0];
      const merits = meritsOf(view, seat);
      return {
        name,
        pupil,
        fromMove,
        table: number,
        seat,
        tablePlace,
        worth,
        cash,
        answers,
        place: 1 + rivals.filter((rival) => lead(rival, merits) > 0).length,
        built: Math.floor((100 * built) / Math.max(1, total)),
        meter: state.meter ? Math.floor(100 * Math.min(1, state.meter.level / view.settings.meterLimit)) : null,
        ...scoreOfAnswers(answers),
      };
    });
  });
  return standings.toSorted((a, b) => a.place - b.place);
}

/** The lowest share of right answers first, and of equals the one asked most. */
export function hardestFirst<Scored extends Score>(scores: readonly Scored[]): Scored[] {
  return scores
    .filter(({ asked }) => asked > 0)
    .toSorted((a, b) => a.right / a.asked - b.right / b.asked || b.asked - a.asked);
}

export function questionScores(standings: readonly Standing[]): QuestionScore[] {
  const byQuestion = new Map<number, QuizAnswered[]>();
  for (const answer of standings.flatMap(({ answers }) => answers))
    byQuestion.set(answer.question, [...(byQuestion.get(answer.question) ?? []), answer]);
  return hardestFirst(
    [...byQuestion].map(([question, answers]) => ({
      question,
      solution: answers[0]?.solution,
      ...scoreOfAnswers(answers),
    })),
  );
}
