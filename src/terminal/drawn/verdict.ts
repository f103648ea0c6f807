import { type QuizAnswered, questionOf, verdictOn } from "../../present/quiz.ts";
import type { Reading } from "./page-view.ts";
import type { LogLine, Scene } from "./scene.ts";

/** Right or wrong, the answer and why. */
export function verdictLines({ words }: Scene, event: QuizAnswered): LogLine[] {
  const { heading, correction, explanation, sequel } = verdictOn(words, event);
  const lines: LogLine[] = [
    { text: heading, tone: event.isRight ? "success" : "warning" },
    { text: correction, tone: "success" },
    { text: explanation, tone: "plain" },
    { text: sequel, tone: "plain" },
  ];
  return lines.filter(({ text }) => text !== "");
}

export function verdictPage(scene: Scene, event: QuizAnswered): Reading {
  const { words, say } = scene;
  const question: LogLine = { text: words.text(questionOf(words, event.question).text), tone: "heading" };
  return {
    title: "",
    lines: [question, ...verdictLines(scene, event)],
    isSpaced: true,
    footer: say("keys.goOn"),
    scroll: 0,
  };
}
