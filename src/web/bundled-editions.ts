// The bundled editions. A first visit fetches their texts in one language, so that more languages cost it nothing.
import { editions, quizzes, texts } from "virtual:editions";
import type { Edition } from "../edition/model/edition.ts";
import { textsOf } from "../edition/model/texts.ts";
import type { Language } from "../i18n/locales.ts";

/** Their texts are empty at first, and gain each language in place. So do those of a game that was begun on one. */
export const BUNDLED_EDITIONS: readonly Edition[] = editions;

export async function loadTexts(language: Language): Promise<void> {
  const loaded = (await texts[language]?.())?.default;
  for (const [at, text] of editions.flatMap(textsOf).entries()) Object.assign(text, loaded?.[at]);
}

/** For an edition that is to leave this page, or to be compared with a stored one. */
export async function loadAllTexts(): Promise<void> {
  await Promise.all(Object.keys(texts).map(loadTexts));
}

/** Until now, a blank question has stood for a bundled edition's quiz. */
export async function withQuiz(edition: Edition, isWanted: boolean): Promise<Edition> {
  if (!editions.includes(edition)) return edition;
  const { quiz: _, ...rest } = edition;
  const quiz = isWanted ? await quizzes[edition.id]?.() : undefined;
  return { ...rest, ...(quiz && { quiz: quiz.default }) };
}
