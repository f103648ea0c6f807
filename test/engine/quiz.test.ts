import { expect, test } from "vitest";
import { LEVELS } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { otherSpellings } from "../../src/edition/read/number-words.ts";
import { Game } from "../../src/engine/game.ts";
import { isRightAnswer } from "../../src/engine/question.ts";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import { verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { answerTo, quizTown } from "../support/quiz.ts";

const [PLAIN, WITH_SQUARE] = [quizTown(), quizTown({ hasSquare: true })];

function start(set, hasSquare = false, seed = "quiz") {
  const { edition, settings: usual } = hasSquare ? WITH_SQUARE : PLAIN;
  const settings = { ...usual, dice: "manual", ...set };
  const { game } = Game.start(edition, settings, 2, seed);
  const act = (action) => {
    const outcome = game.apply(game.decision.seat, action);
    if (!outcome.ok) throw new Error(outcome.refusal.reason);
    return outcome.events;
  };
  const answer = (isRight) => act(answerTo(edition, game.decision, isRight));
  const cash = () => game.view.state.players[0].cash;
  return { game, edition, act, answer, cash, roll: (...dice) => act({ type: "roll", dice }) };
}

test.each([
  ["Paris", " pARIS. ", true],
  ["New York", "newyork", true],
  ["carbon dioxide", "Carbon-Dioxide", true],
  ["CO₂", "co2", true],
  ["Straße", "STRASSE", true],
  ["1000", "1,000", true],
  ["1.000", "1 000", true],
  ["1000", "1000.00", true],
  ["1,234.5", "1.234,50", true],
  ["0.5", ",5", true],
  ["1.5", "1,500", true],
  ["-3", "−3", true],
  ["12 km", "12km", true],
  ["7", "Seven", true],
  ["21", "twenty one", true],
  ["21", "enogtyve", true],
  ["seven", "7", true],
  ["100", "a hundred", true],
  ["7", "007", true],
  ["seven", "syv", false],
  ["-3", "3", false],
  ["10", "1", false],
  ["100", "1.00", false],
  ["1.5", "15", false],
  ["1 1/2", "11/2", false],
  ["10²", "102", false],
  ["schön", "schon", false],
  ["Paris", "", false],
])("for the answer %s, typing “%s” is right: %s", (en, typed, isRight) => {
  const question = { choices: [], solution: { answers: [{ en }], spellings: otherSpellings(en) } };
  expect(isRightAnswer(question, typed)).toBe(isRight);
});

test.each([true, false])("a Quiz square pays for a right answer, and takes nothing for a wrong one: %s", (isRight) => {
  const { game, edition, roll, answer, cash } = start({}, true);
  roll(2, 3);
  const { question, occasion } = game.decision;
  const [answered] = answer(isRight);
  expect(occasion).toBe("square");
  expect(answered).toMatchObject({ type: "quiz-answered", seat: 0, question, isRight });
  expect(answered.solution).toEqual(edition.quiz[question].solution);
  expect(cash()).toBe(1000 + (isRight ? (edition.quiz[question].amount ?? 100) : 0));
  expect(game.decision).toEqual({ type: "turn", seat: 1 });
});

test("a question comes once before each throw, and even a penniless player throws after a miss", () => {
  const { game, roll, answer, cash } = start({ quiz: "throw", doubles: true, startingCash: [0], debt: "lose" });
  for (const isDouble of [true, false]) {
    expect(game.decision).toMatchObject({ type: "quiz", seat: 0, occasion: "throw" });
    answer(false);
    expect([game.decision, cash()]).toEqual([{ type: "turn", seat: 0 }, 0]);
    roll(...(isDouble ? [2, 2] : [2, 3]));
  }
  expect(game.decision).toMatchObject({ type: "quiz", seat: 1 });
});

test.each([
  [true, "nothing", 0, "turn"],
  [false, "nothing", -1, "turn"],
  [false, "auction", -1, "bid"],
])("a purchase takes a right answer: %s, %s", (isRight, declined, owner, next) => {
  const { game, roll, act, answer } = start({ quiz: "purchase", declined });
  roll(1, 2);
  act({ type: "buy" });
  answer(isRight);
  expect([game.view.state.holdings[3].owner, game.decision.type]).toEqual([owner, next]);
});

test("all questions are asked before any is repeated, and a missed one returns to its player three rounds on", () => {
  const { game, act, answer } = start({ quiz: "throw", turnTimer: 30 });
  const asked = Array.from({ length: 10 }, (_, turn) => {
    const { question } = game.decision;
    answer(turn > 0);
    const [, , next] = act({ type: "timeout" });
    return { question, isNextRepeat: next.isRepeat };
  });
  expect(new Set(asked.slice(0, 4).map(({ question }) => question)).size).toBe(4);
  expect(asked.flatMap(({ isNextRepeat }, turn) => (isNextRepeat ? [turn + 1] : []))).toEqual([6]);
  expect(asked[6].question).toBe(asked[0].question);
});

test("the right choice stands in every place", () => {
  const places = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const { game, edition } = start({ quiz: "throw" }, false, String(seed));
    if (game.decision.question === 0) places.add(answerTo(edition, game.decision, true).choice);
  }
  expect(places).toEqual(new Set([0, 1, 2, 3]));
});

test("an answer of the wrong form is refused", () => {
  for (let seed = 0; seed < 8; seed++) {
    const { game } = start({ quiz: "throw" }, false, String(seed));
    const other = game.decision.order.length > 0 ? { text: "Left" } : { choice: 0 };
    for (const fields of [{}, other, { choice: 4 }, { choice: "0" }, { text: "x".repeat(121) }])
      expect(game.apply(0, { type: "answer", ...fields })).toEqual({ ok: false, refusal: { reason: "malformed" } });
  }
});

test.each(LEVELS)("the %s level leaves its answer to the stated rate", (level) => {
  const { game } = start({ quiz: "throw" });
  expect(makeBot(level, "seed").decide(game.view, game.decision)).toEqual({ type: "auto-answer" });
});

test.each([0, 30, 100])("at a rate of %i, that many in a hundred are right, and none is given away", (quizRate) => {
  const { game, act } = start({ quiz: "throw", quizRate, turnTimer: 30 });
  const events = Array.from({ length: 2000 }, () => [act({ type: "auto-answer" })[0], act({ type: "timeout" })][0]);
  expect(events.filter(({ isRight }) => isRight).length / 2000).toBeCloseTo(quizRate / 100, 1);
  expect(events.every(({ isAuto, solution }) => isAuto && !solution)).toBe(true);
  expect(game.view.state.quiz).toMatchObject({ seen: [], missed: [] });
});

test.each(["none", "throw", "purchase"])("a game with quiz=%s can be saved at any decision, and verifies", (quiz) => {
  const { edition, settings } = quizTown({ hasSquare: true, set: { quiz, roundLimit: 12 } });
  const seats = ["Ann", "Bo"].map((name) => ({ name, bot: null }));
  let recorded = RecordedGame.open({ edition, settings, seats, seed: "saved" });
  const bot = makeBot("casual", "");
  let questions = 0;
  for (let { decision } = recorded; decision; { decision } = recorded) {
    const ways = () => [answerTo(edition, decision, false), answerTo(edition, decision, true), { type: "decline" }];
    const action = decision.type === "quiz" ? ways()[questions++ % 3] : bot.decide(recorded.view, decision);
    expect(recorded.act(action).ok).toBe(true);
    const text = makeSave({ name: null, savedAt: "2026-01-01T00:00:00.000Z", game: recorded.record() });
    const { save } = parseSave(text);
    expect([JSON.parse(text).version, save.game]).toEqual([3, recorded.record()]);
    recorded = new RecordedGame(save.game);
  }
  expect(questions).toBeGreaterThan(1);
  expect(verify(recorded.record()).ok).toBe(true);
});
