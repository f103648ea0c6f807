// In place of `virtual:editions`. The one edition is whole, so there are no texts to fetch.
import type * as Bundled from "virtual:editions";
import { GAME } from "./game.ts";

const { edition } = GAME;

export const editions: typeof Bundled.editions = [edition];
export const texts: typeof Bundled.texts = {};
export const quizzes: typeof Bundled.quizzes = { [edition.id]: () => Promise.resolve({ default: edition.quiz }) };
