// In place of `virtual:editions`.
import type bundled from "virtual:editions";
import { GAME } from "./game.ts";

const { edition } = GAME;

export default [
  {
    edition,
    loadCards: () => Promise.resolve({ default: edition.cards }),
    loadQuiz: edition.quiz && (() => Promise.resolve({ default: edition.quiz })),
  },
] satisfies typeof bundled;
