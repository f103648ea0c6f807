// Asking questions: when, which, and what an answer leads to.
import type { Action, Refusal } from "./actions.ts";
import { NOWHERE } from "./board.ts";
import type { Decision } from "./decisions.ts";
import { pay } from "./money.ts";
import { isRightAnswer, LONGEST_ANSWER, type Question } from "./question.ts";
import { BANK, type Occasion, type QuizState } from "./state.ts";
import { missing, type View, type World } from "./view.ts";

export type QuizDecision = Extract<Decision, { type: "quiz" }>;
type QuizAnswer = Extract<Action, { type: "answer" }>;

/** Long enough that the answer has to be remembered, rather than repeated. */
export const ROUNDS_UNTIL_REPEAT = 3;
/** The usual prize, as a share of the Start bonus. Before a purchase, the purchase is the prize. */
const PRIZE_SHARES: Readonly<Record<Occasion, number>> = { square: 1 / 2, throw: 1 / 10, purchase: 0 };

function questionAt({ board }: Pick<View, "board">, question: number): Question {
  return board.quiz[question] ?? missing("question", question);
}

export function usualPrize(
  { settings: { startBonus, moneyStep } }: Pick<View, "settings">,
  occasion: Occasion,
): number {
  return Math.ceil((startBonus * PRIZE_SHARES[occasion]) / moneyStep) * moneyStep;
}

/** What a right answer wins. */
export function prizeFor(view: View, { question, occasion }: Pick<QuizDecision, "question" | "occasion">): number {
  return questionAt(view, question).amount ?? usualPrize(view, occasion);
}

/** Puts a question to the seat, and returns whether there was one to put. */
export function askQuestion(world: World, seat: number, occasion: Occasion, square = NOWHERE): boolean {
  const { state, chance } = world;
  if (!state.quiz) return false;
  const repeat = state.quiz.missed.find(
    (miss) => miss.seat === seat && miss.round + ROUNDS_UNTIL_REPEAT <= state.round,
  );
  const question = repeat?.question ?? drawQuestion(world, state.quiz);
  const order = chance.shuffled([...questionAt(world, question).choices.keys()]);
  state.decision = { type: "quiz", seat, question, order, occasion, square };
  world.events.push({ type: "quiz-asked", seat, question, occasion, isRepeat: repeat !== undefined });
  return true;
}

/** Asks the question that the rules put before a throw, unless it has been asked. */
export function askBeforeThrow(world: World): boolean {
  const { state } = world;
  if (world.settings.quiz !== "throw" || !state.quiz || state.quiz.isThrowEarned) return false;
  state.quiz = { ...state.quiz, isThrowEarned: true };
  return askQuestion(world, state.current, "throw");
}

/** The next throw has a question of its own. */
export function useUpThrow({ state }: World): void {
  if (state.quiz?.isThrowEarned) state.quiz = { ...state.quiz, isThrowEarned: false };
}

function drawQuestion({ board, chance }: World, { seen }: QuizState): number {
  if (seen.length === 0) return chance.below(board.quiz.length);
  const asked = new Set(seen);
  return chance.pick([...board.quiz.keys()].filter((question) => !asked.has(question)));
}

export function answerRefusal({ order }: QuizDecision, { choice, text }: QuizAnswer): Refusal | undefined {
  const isChoice = typeof choice === "number" && order[choice] !== undefined && text === undefined;
  const isText = typeof text === "string" && text.length <= LONGEST_ANSWER && choice === undefined;
  return (order.length > 0 ? isChoice : isText) ? undefined : { reason: "malformed" };
}

/** Judges the answer, pays the prize, and returns whether it was right. */
export function answerQuestion(world: World, decision: QuizDecision, action: Action): boolean {
  const isRight = action.type === "auto-answer" ? answerByChance(world, decision) : judge(world, decision, action);
  if (isRight) pay(world, BANK, decision.seat, prizeFor(world, decision), "quiz");
  return isRight;
}

/** Nothing is given away, so the question stays in the pile for the people at the table. */
function answerByChance(world: World, { seat, question, occasion }: QuizDecision): boolean {
  const isRight = world.chance.below(100) < world.settings.quizRate;
  world.events.push({ type: "quiz-answered", seat, question, occasion, isRight, isAuto: true });
  return isRight;
}

function judge(world: World, { seat, question, order, occasion }: QuizDecision, action: Action): boolean {
  const { state } = world;
  const asked = questionAt(world, question);
  const given = action.type === "answer" ? (action.text ?? order[action.choice ?? 0]) : undefined;
  const isRight = given !== undefined && isRightAnswer(asked, given);
  const { solution } = asked;
  world.events.push({
    type: "quiz-answered",
    seat,
    question,
    occasion,
    isRight,
    ...(given !== undefined && { given }),
    ...(solution && { solution }),
  });
  const quiz = state.quiz ?? missing("quiz for question", question);
  const others = quiz.missed.filter((miss) => miss.seat !== seat || miss.question !== question);
  const missed = isRight ? others : [...others, { seat, question, round: state.round }];
  state.quiz = { ...quiz, seen: seenWith(quiz.seen, question, world.board.quiz.length), missed };
  return isRight;
}

/** Once all have been asked the pile starts afresh, though not with the question just asked. */
function seenWith(seen: readonly number[], question: number, count: number): readonly number[] {
  const all = seen.includes(question) ? seen : [...seen, question];
  return all.length < count ? all : count > 1 ? [question] : [];
}
