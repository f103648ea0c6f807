import { type Layout, NOWHERE } from "../engine/board.ts";
import { isTeamGame } from "../engine/goal.ts";
import { ROUNDS_UNTIL_REPEAT, usualPrize } from "../engine/quiz.ts";
import {
  hasMeter,
  hasQuiz,
  SETTING_KEYS,
  type SETTING_SPECS,
  type SettingKey,
  type Settings,
  specOf,
  TOPICS,
} from "../engine/settings.ts";
import { listOf } from "../i18n/say.ts";
import { settingValue, startingSums } from "./house-rules.ts";
import { kidsRuleSheet } from "./kids-rule-sheet.ts";
import { describePower } from "./meter.ts";
import type { Wording } from "./wording.ts";

type Topic = (typeof TOPICS)[number];
type StatedKey = {
  [Key in SettingKey]: (typeof SETTING_SPECS)[Key] extends { topic: Topic } ? Key : never;
}[SettingKey];

/** The rules in force, as short paragraphs: what the board brings, then a sentence for each setting that is on. */
export function ruleSheet(words: Wording, board: Layout, settings: Settings): string[] {
  const forKids = kidsRuleSheet(words, board, settings);
  if (forKids) return forKids;
  const { say } = words;
  const { squares } = board;
  const drawing = new Set(squares.flatMap(({ kind }, square) => (kind === "chance" ? words.square(square) : [])));
  const taxes = squares.filter((square) => square.kind === "tax");
  const hasTaxChoice = settings.taxChoice !== "income" || taxes.some(({ income }) => income);
  const steps = Math.max(0, ...board.deeds.map((deed) => deed?.buildCosts.length ?? 0));
  const facts = {
    start: words.square(0),
    amounts: words.list(startingSums(words, settings.startingCash)),
    hasJail: board.jail !== NOWHERE,
    hasRelease: words.edition.cards.some(({ effect }) => effect.kind === "release"),
    buildings: say("houseCount", { count: Math.max(0, steps - 1) }),
    step: words.money(settings.moneyStep),
    refusalEnds: settings.refusalEnds,
    rentInJail: settings.rentInJail,
    isSolo: words.seats.length === 1,
    isForgiving: settings.debt === "forgive",
    hasCrises: board.crises.length > 0,
    byPlayers: settings.meterStart.length > 1,
    prize: words.money(usualPrize({ settings }, "throw")),
    hasComputers: words.seats.some(({ bot }) => bot),
  };
  const openings: Partial<Record<Topic, (string | false)[]>> = {
    rent: [say("rule.rent"), words.edition.groups.some(({ title }) => title) && say("rule.titles")],
    squares: [
      drawing.size > 0 && say("rule.cards", { square: listOf([...drawing], words.language, "disjunction") }),
      taxes.length > 0 && say("rule.tax", { choice: hasTaxChoice ? settings.taxChoice : "none" }),
      board.effects.some(Boolean) && say("rule.effects"),
    ],
    quiz: [
      squares.some(({ kind }) => kind === "quiz") &&
        say("rule.quizSquares", { amount: words.money(usualPrize({ settings }, "square")) }),
      board.quiz.some(({ amount }) => amount !== undefined) && say("rule.quizAmounts"),
      say("rule.quizMissed", { rounds: ROUNDS_UNTIL_REPEAT }),
    ],
    building: board.groups.map((_, group) => describePower(words, { board, settings }, group)),
    end: [!isTeamGame(settings) && say(settings.endAtBankruptcy || facts.isForgiving ? "rule.endRichest" : "rule.end")],
  };
  const applies: Partial<Record<Topic, boolean>> = {
    meter: hasMeter(settings),
    quiz: hasQuiz(board, settings),
    building: steps > 0,
    jail: facts.hasJail,
  };
  const sentence = (key: StatedKey): string | false => {
    const value = settings[key];
    if (value === false || value === null || (key === "gifts" && facts.isSolo)) return false;
    const amount = settingValue(words, value, key);
    return say(`rule.${key}`, { ...facts, amount, value: typeof value === "object" ? amount : value });
  };
  const paragraph = (topic: Topic): string => {
    const keys = SETTING_KEYS.filter((key): key is StatedKey => specOf(key).topic === topic);
    return [...(openings[topic] ?? []), ...keys.map(sentence)].filter(Boolean).join(" ");
  };
  return TOPICS.filter((topic) => applies[topic] ?? true)
    .map(paragraph)
    .filter((text) => text !== "");
}
