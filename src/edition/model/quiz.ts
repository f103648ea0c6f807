// An edition's questions, with and without their solutions.
import type { GameEvent } from "../../engine/events.ts";
import { hasQuiz } from "../../engine/settings.ts";
import type { Edition, NamedQuestion } from "./edition.ts";
import { type PictureName, pictureNamed } from "./picture.ts";

/** For questions that someone has just added: if no square or setting would ask them, they come before every throw. */
export function withQuizInPlay(edition: Edition): Edition {
  const isIdle = edition.quiz !== undefined && !hasQuiz(edition, edition.settings);
  return isIdle ? { ...edition, settings: { ...edition.settings, quiz: "throw" } } : edition;
}

export type LoneQuiz = Required<Pick<Edition, "id" | "name" | "quiz">>;

/** The edition as an online client gets it. */
export function withSecretSolutions(edition: Edition): Edition {
  return edition.quiz ? withoutPictureNames({ ...edition, quiz: edition.quiz.map(withoutSolution) }) : edition;
}

/** "Which tower is this?" is no question beside eiffel.jpg, so a question's picture goes by its hash. */
function withoutPictureNames(edition: Edition): Edition {
  const { squares, cards, crises = [], quiz = [], centrePicture, coverPicture } = edition;
  const shown = new Set([
    centrePicture,
    coverPicture,
    ...[...squares, ...cards, ...crises].map(({ picture }) => picture),
  ]);
  const secret = new Set(
    quiz.flatMap(({ picture }) => (picture && hasWords(picture) && !shown.has(picture) ? picture : [])),
  );
  if (secret.size === 0) return edition;
  return {
    ...edition,
    quiz: quiz.map((question) =>
      secret.has(question.picture ?? "")
        ? { ...question, picture: pictureNamed(edition, question.picture)?.hash }
        : question,
    ),
    pictures: edition.pictures?.map((picture) => ({
      ...picture,
      names: picture.names.map((name) => (secret.has(name) ? picture.hash : name)),
    })),
  };
}

/** A file's or an icon's name has, and an emoji has not. */
export function hasWords(picture: PictureName): boolean {
  return /[a-z]/i.test(picture);
}

function withoutSolution(question: NamedQuestion): NamedQuestion {
  const { solution: _, ...shown } = question;
  return shown;
}

/** Puts back the solutions that a game has given, so that its record can be played again from the seed. */
export function withRevealedSolutions(
  edition: Edition,
  moves: readonly { readonly events: readonly GameEvent[] }[],
): Edition {
  const events = moves.flatMap((move) => move.events);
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
