// An edition's questions, with and without their solutions.
import type { GameEvent } from "../../engine/events.ts";
import { hasQuiz } from "../../engine/settings.ts";
import type { Edition, NamedQuestion } from "./edition.ts";

/** For questions that someone has just added: if no square or setting would ask them, they come before every throw. */
export function withQuizInPlay(edition: Edition): Edition {
  const isIdle = edition.quiz !== undefined && !hasQuiz(edition, edition.settings);
  return isIdle ? { ...edition, settings: { ...edition.settings, quiz: "throw" } } : edition;
}

/** The edition as an online client gets it. */
export function withSecretSolutions(edition: Edition): Edition {
  return edition.quiz ? { ...edition, quiz: edition.quiz.map(withoutSolution) } : edition;
}

function withoutSolution(question: NamedQuestion): NamedQuestion {
  const { solution: _, ...shown } = question;
  return shown;
}

/** Puts back the solutions that a game has given, so that its record can be played again from the seed. */
export function withRevealedSolutions(edition: Edition, events: readonly GameEvent[]): Edition {
  const solutions = new Map(
    events.flatMap((event) =>
      event.type === "quiz-answered" && event.solution ? [[event.question, event.solution]] : [],
    ),
  );
  if (!edition.quiz) return edition;
  const quiz = edition.quiz.map((question, at) =>
    solutions.has(at) ? { ...question, solution: solutions.get(at) } : question,
  );
  return { ...edition, quiz };
}

/** A new game from the record of an online one can ask only the questions that it knows the answers to. */
export function withSolvedQuestions(edition: Edition): Edition {
  const quiz = edition.quiz?.filter(({ solution }) => solution) ?? [];
  return quiz.length === 0 || quiz.length === edition.quiz?.length ? edition : { ...edition, quiz };
}
