import type { GameEvent } from "../engine/events.ts";

/** Time to take in right or wrong, and then for each character at a child's pace. */
const GLANCE_MS = 1500;
const CHARACTER_MS = 55;

/** How long a quiz verdict among these events must stay in sight where nobody says when to go on; 0 if there is none. */
export function readingMs(events: readonly GameEvent[]): number {
  const event = events.find((candidate) => candidate.type === "quiz-answered");
  if (!event || event.isAuto) return 0;
  const { isRight, solution } = event;
  const texts = [solution?.explanation, isRight ? undefined : solution?.answers[0]];
  const lengths = texts.map((text = {}) => Math.max(0, ...Object.values(text).map(({ length }) => length)));
  return GLANCE_MS * (isRight ? 1 : 2) + CHARACTER_MS * lengths.reduce((sum, length) => sum + length, 0);
}
