import { KIDS_RULES } from "../edition/model/common-rules.ts";
import { type Layout, NOWHERE } from "../engine/board.ts";
import { usualPrize } from "../engine/quiz.ts";
import { differences, hasQuiz, type Settings } from "../engine/settings.ts";
import { startingSums } from "./house-rules.ts";
import type { Wording } from "./wording.ts";

/** The `kids` rules in short, plain sentences. Undefined for rules that have more to them than these tell. */
export function kidsRuleSheet(words: Wording, board: Layout, settings: Settings): string[] | undefined {
  const { roundLimit: rounds, turnTimer } = settings;
  const told = { ...settings, ...KIDS_RULES, roundLimit: rounds, turnTimer };
  if (rounds === null || differences(settings, told).length > 0) return undefined;
  const { say } = words;
  const has = (kind: string): boolean => board.squares.some((square) => square.kind === kind);
  const canBuild = board.deeds.some((deed) => deed?.buildCosts.length);
  const start = words.square(0);
  const paragraphs = [
    [say("kids.goal", { rounds })],
    [say("kids.start", { start, amounts: words.list(startingSums(words, settings.startingCash)) })],
    [
      say("kids.move", { start, amount: words.money(settings.startBonus) }),
      turnTimer !== null && say("rule.turnTimer", { value: turnTimer }),
    ],
    [say("kids.buy")],
    [say("rule.doubleGroupRent"), canBuild && say("kids.build")],
    [has("chance") && say("kids.cards"), (has("tax") || board.effects.some(Boolean)) && say("kids.squares")],
    [
      has("quiz") && say("rule.quizSquares", { amount: words.money(usualPrize({ settings }, "square")) }),
      say("rule.quiz", { value: settings.quiz, prize: words.money(usualPrize({ settings }, "throw")) }),
      hasQuiz(board, settings) && say("kids.quiz"),
    ],
    [board.jail !== NOWHERE && say("kids.jail", { amount: words.money(settings.jailFine) })],
    [say("kids.debt")],
    [say("kids.end", { rounds, canBuild })],
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(" ")).filter(Boolean);
}
