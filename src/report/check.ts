import { type Edition, inLanguage, type NamedQuestion, type NamedSquare, type Text } from "../edition/model/edition.ts";
import { printable } from "../edition/model/printable.ts";
import { isError, type Problem } from "../edition/model/problem.ts";
import { kebab } from "../edition/model/typed-text.ts";
import type { Reading } from "../edition/read/read-edition.ts";
import { chooseSettings } from "../edition/read/setting-text.ts";
import { amountsIn, EFFECT_SPECS, type Field, fieldsOf, type KindSpecs, SQUARE_SPECS } from "../engine/board.ts";
import { hasQuiz } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import {
  describeFillings,
  describeGuesses,
  describeOptions,
  describeProblem,
  fillingMessage,
  guessMessage,
  problemMessage,
} from "../present/problems.ts";
import { describeEffect } from "../present/narration.ts";
import { Wording } from "../present/wording.ts";
import { verdictPlan } from "../simulation/plan.ts";
import type { PlayedGame } from "../simulation/play.ts";
import { simulateNow } from "../simulation/simulate.ts";
import { findings, lengthInMinutes } from "./findings.ts";
import { aligned } from "./text.ts";
import { ReportWording } from "./wording.ts";

/** How the verdict's games are played and timed. The rules are the edition's default unless they are named. */
export interface Trial {
  readonly rules?: string;
  readonly secondsPerTurn?: number;
}

/** Every square and problem has every key, null where it does not apply. Positions count from 1. */
export function checkAsJson({ edition, problems, guessed, filled = [] }: Reading, language: Language): object {
  const groupName = (group: number): string => inLanguage(edition?.groups[group]?.name ?? {}, language);
  const shown = ({ type, value }: Field): string | number | boolean => {
    if (type === "group") return groupName(value);
    return type === "flag" ? value > 0 : value + Number(type === "square" || type === "deck");
  };
  const fields = (specs: KindSpecs, item: { kind: string }): object =>
    Object.fromEntries(fieldsOf(specs, item).map((field) => [field.name, shown(field)]));
  const squares = edition?.squares.map((square) => ({
    name: inLanguage(square.name, language),
    kind: square.kind,
    group: square.kind === "property" ? groupName(square.group) : null,
    price: square.kind === "property" ? square.price : null,
    rents: square.kind === "property" ? square.rents : [],
    ...(square.kind === "property" && { rentBy: square.rentBy, buildCosts: square.buildCosts }),
    ...fields(SQUARE_SPECS, square),
    ...(square.effect && { effect: { kind: square.effect.kind, ...fields(EFFECT_SPECS, square.effect) } }),
  }));
  const cards = edition?.cards.map(({ text, deck, effect }) => ({
    text: inLanguage(text, language),
    deck: deck + 1,
    kind: effect.kind,
    ...fields(EFFECT_SPECS, effect),
  }));
  return {
    squares: squares ?? [],
    cards: cards ?? [],
    ...(edition?.quiz && { quiz: edition.quiz.map((question) => questionAsJson(question, language)) }),
    problems: problems.map((problem) => ({
      severity: problem.severity,
      file: problem.file ?? null,
      row: problem.row ?? null,
      column: problem.column ?? null,
      message: problemMessage(problem, language),
      ...(problem.options && { options: problem.options }),
    })),
    ...(guessed && {
      guessed: guessed.map((guess) => ({
        file: guess.file,
        what: kebab(guess.key),
        pairs: guess.pairs ?? [],
        message: guessMessage(guess, language),
      })),
    }),
    filled: filled.map((filling) => ({ what: kebab(filling.key), message: fillingMessage(filling, language) })),
  };
}

/** An edition's board, its problems and, if it can be played, a verdict. */
export function checkAsText(
  { edition, problems, guessed = [], filled = [] }: Reading,
  language: Language,
  trial: Trial = {},
): string {
  const say = sayIn("editions.summary", language);
  const section = (key: "errors" | "warnings", found: Problem[]): string[] =>
    found.length === 0
      ? []
      : [say(key, { count: found.length }), ...found.map((problem) => `  ${describeProblem(problem, language)}`)];
  const warnings = problems.filter((problem) => !isError(problem));
  const blocks = [
    edition ? introduction(edition, language) : [],
    edition ? boardTable(edition, language) : [],
    describeGuesses(guessed, language),
    describeFillings(filled, language),
    section("errors", problems.filter(isError)),
    describeOptions(problems, language),
    section("warnings", warnings),
    problems.length === 0 ? [say("clean")] : [],
    edition ? verdictOn(edition, language, trial) : [],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

function questionAsJson({ text, choices, solution, amount, picture }: NamedQuestion, language: Language): object {
  const worded = (texts: readonly Text[] = []): string[] => texts.map((each) => inLanguage(each, language));
  return {
    question: inLanguage(text, language),
    choices: worded(choices),
    answers: worded(solution?.answers),
    amount: amount ?? null,
    explanation: solution?.explanation ? inLanguage(solution.explanation, language) : null,
    picture: picture ?? null,
  };
}

function introduction(edition: Edition, language: Language): string[] {
  const { name, about, squares, groups, cards, quiz, presets } = edition;
  const say = sayIn("editions.summary", language);
  return [
    inLanguage(name, language),
    inLanguage(about, language),
    say("contents", { squares: squares.length, groups: groups.length, cards: cards.length }),
    quiz ? say("quiz", { count: quiz.length, isAsked: hasQuiz(edition, edition.settings) }) : "",
    presets.length > 0 ? say("presets", { presets: presets.map(({ id }) => id).join(", ") }) : "",
  ].filter((line) => line !== "");
}

function boardTable(edition: Edition, language: Language): string[] {
  const say = sayIn("editions.summary", language);
  const words = new Wording(edition, language);
  const details = (square: NamedSquare): string[] => {
    const effect = square.effect ? describeEffect(words, square.effect) : "";
    if (square.kind !== "property") {
      const amounts = amountsIn(SQUARE_SPECS, square).map((amount) => words.money(amount));
      return [words.say(`kindName.${square.kind}`), amounts.join(" / "), effect];
    }
    const rents = say(square.rentBy, { rents: square.rents.map((rent) => words.number(rent)).join(" / ") });
    return [words.group(square.group), words.money(square.price), effect ? `${rents}. ${effect}` : rents];
  };
  const header = ["", say("square"), say("kind"), say("price"), say("rents")];
  const rows = [
    header,
    ...edition.squares.map((square, index) => [`${index + 1}`, inLanguage(square.name, language), ...details(square)]),
  ];
  return aligned(rows, (column) => column === 0 || column === 3, "  ");
}

const MOST_GAMES = 1000;
/** Work is counted in turns, so that the verdict is the same each time. The clock only stops a slow machine or board. */
const MOST_TURNS = 150_000;
const MOST_MS = 1200;

/** What a short simulation says of the edition's length and fairness under one set of rules. */
function verdictOn(edition: Edition, language: Language, { rules, secondsPerTurn }: Trial): string[] {
  const say = sayIn("editions.making", language);
  const chosen = chooseSettings(edition, { preset: rules, overrides: [] });
  if ("problems" in chosen) return chosen.problems.map((problem) => describeProblem(problem, language));
  const plan = verdictPlan(edition, chosen.settings, { games: MOST_GAMES, secondsPerTurn });
  const deadline = performance.now() + MOST_MS;
  let turns = 0;
  const isEnough = (played: PlayedGame): boolean =>
    (turns += played.turns) >= MOST_TURNS || performance.now() >= deadline;
  const figures = simulateNow(plan, undefined, isEnough);
  const words = new ReportWording(language);
  return [
    say("verdict", { games: figures.summary.games, players: plan.players.length, limit: figures.summary.roundLimit }),
    ...findings(edition, figures, words).map(({ text }) => `  ${printable(text)}`),
    `  ${lengthInMinutes(figures.summary, words)}`,
  ];
}
