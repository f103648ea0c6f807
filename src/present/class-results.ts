// How a class did: standings, and what it knew in the quiz.
import { layoutOf } from "../engine/board.ts";
import { scoreOf } from "../engine/goal.ts";
import type { ReadonlyState } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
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
  readonly place: number | null;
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

/** Every seat of the class, the richest first. Answers that chance gave count for nobody. */
export function classStandings(tables: readonly PlayedTable[]): Standing[] {
  const standings = tables.flatMap(({ number, seats, state, history }) => {
    const view = viewOf(layoutOf(history.edition), history.settings, state);
    return seats.map(({ name, pupil, fromMove }, seat): Standing => {
      const answers = (pupil === null ? [] : history.moves.slice(fromMove))
        .flatMap(({ events }) => events)
        .filter((event): event is QuizAnswered => event.type === "quiz-answered")
        .filter((event) => event.seat === seat && !event.isAuto);
      const place = state.result && isRanked(view, state.result) ? placeOf(state.result, seat) : null;
      const [worth, cash] = [scoreOf(view, seat), state.players[seat]?.cash ?? 0];
      return { name, pupil, fromMove, table: number, seat, place, worth, cash, answers, ...scoreOfAnswers(answers) };
    });
  });
  return standings.toSorted((a, b) => b.worth - a.worth || b.cash - a.cash);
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
