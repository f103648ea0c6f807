// A game with a shared meter, looked back on.
import type { GameEvent } from "../engine/events.ts";
import { isTeamGame, progress } from "../engine/goal.ts";
import { turnsLeft } from "../engine/meter.ts";
import { hasMeter } from "../engine/settings.ts";
import { deedAt, type View } from "../engine/view.ts";
import type { History } from "../match/record.ts";
import { moments } from "./history.ts";
import type { Wording } from "./wording.ts";

export interface TeamStory {
  readonly limit: number;
  /** The meter at the start, and then as each turn left it: the index is the turn. */
  readonly levels: readonly number[];
  /** The buildings standing, at the same moments, out of `total`. */
  readonly built: readonly number[];
  readonly total: number;
  readonly crises: readonly { readonly turn: number; readonly isAverted: boolean }[];
  /** When the fewest turns were left. If the meter won, that is the end, and the text says how much was missing. */
  readonly closestCall: { readonly turn: number; readonly level: number; readonly text: string };
  /** The course of the meter and the crises, in words. */
  readonly summary: string;
  /** By seat. `text` is a whole sentence, and `did` the same without the name. */
  readonly parts: readonly (Contribution & { readonly text: string })[];
  /** Two things to talk about, chosen by what happened. */
  readonly questions: readonly string[];
}

interface Contribution {
  developed: number;
  averted: number;
  cashGiven: number;
  deedsGiven: number;
}

interface Facts {
  readonly levels: number[];
  readonly built: number[];
  readonly crises: { turn: number; isAverted: boolean }[];
  readonly parts: Contribution[];
  closest: { turn: number; level: number; left: number };
  first?: { group: number; turn: number };
}

/** Undefined for a game without a meter. */
export function teamStory(words: Wording, history: History): TeamStory | undefined {
  if (!hasMeter(history.settings)) return undefined;
  const facts: Facts = {
    levels: [],
    built: [],
    crises: [],
    parts: history.seats.map(() => ({ developed: 0, averted: 0, cashGiven: 0, deedsGiven: 0 })),
    closest: { turn: 0, level: 0, left: Infinity },
  };
  let last: View | undefined;
  let previous: GameEvent | undefined;
  for (const { event, view } of moments(history)) {
    noteMeter(facts, view);
    noteEvent(facts, view, event, previous);
    [last, previous] = [view, event];
  }
  if (!last) return undefined;
  const { levels, built, crises, closest } = facts;
  const averted = crises.filter(({ isAverted }) => isAverted).length;
  const course = { start: levels[0] ?? 0, end: levels.at(-1) ?? 0, turns: levels.length - 1 };
  return {
    limit: last.settings.meterLimit,
    levels,
    built,
    total: progress(last).total,
    crises,
    closestCall: { turn: closest.turn, level: closest.level, text: describeClosest(words, last, facts) },
    summary: words.say("story.summary", { ...course, crises: crises.length, averted }),
    parts: facts.parts.map((part, seat) => {
      const did = describePart(words, part);
      return { ...part, text: words.say("story.part", { name: words.name(seat), did }) };
    }),
    questions: questionsFor(words, last, facts),
  };
}

function noteMeter(facts: Facts, view: View): void {
  const { turns: turn, meter } = view.state;
  const level = meter?.level ?? 0;
  const { built } = progress(view);
  facts.levels[0] ??= level;
  facts.built[0] ??= built;
  facts.levels[turn] = level;
  facts.built[turn] = built;
  const left = turnsLeft(view);
  if (left < facts.closest.left) facts.closest = { turn, level, left };
}

function noteEvent(facts: Facts, view: View, event: GameEvent, previous: GameEvent | undefined): void {
  const { turns: turn, current } = view.state;
  const add = (seat: number, what: keyof Contribution, amount = 1): void => {
    const part = facts.parts[seat];
    if (part) part[what] += amount;
  };
  if (event.type === "built") {
    add(event.seat, "developed");
    facts.first ??= { group: deedAt(view, event.square).group, turn };
  } else if (event.type === "paid" && event.reason === "gift") add(event.from, "cashGiven", event.amount);
  else if (event.type === "deed-moved" && event.how === "gift") add(event.from, "deedsGiven");
  else if (event.type === "crisis-struck") facts.crises.push({ turn, isAverted: false });
  else if (event.type === "crisis-averted") {
    facts.crises.push({ turn, isAverted: true });
    // One that a finished group stops as it is announced is nobody's doing in that turn.
    if (previous?.type !== "crisis-announced") add(current, "averted");
  }
}

function describeClosest(words: Wording, end: View, { closest }: Facts): string {
  const { built, total } = progress(end);
  return end.state.result?.ending === "goal-missed"
    ? words.say("story.short", { built, total, missing: total - built })
    : words.say("story.closest", { ...closest, turn: Math.max(1, closest.turn), limit: end.settings.meterLimit });
}

function describePart(words: Wording, { developed, averted, cashGiven, deedsGiven }: Contribution): string {
  const gifts = [
    ...(cashGiven > 0 ? [words.money(cashGiven)] : []),
    ...(deedsGiven > 0 ? [words.say("story.deeds", { count: deedsGiven })] : []),
  ];
  return words.list([
    words.say("story.developed", { count: developed }),
    ...(averted > 0 ? [words.say("story.averted", { count: averted })] : []),
    ...(gifts.length > 0 ? [words.say("story.gave", { gifts: words.list(gifts) })] : []),
  ]);
}

function questionsFor(words: Wording, end: View, { first, crises, parts }: Facts): string[] {
  const count = parts.length;
  const isSaved = end.state.result?.ending === "all-developed";
  const struck = crises.filter(({ isAverted }) => !isAverted).length;
  const hasGiven = parts.some(({ cashGiven, deedsGiven }) => cashGiven + deedsGiven > 0);
  const opening = first
    ? words.say("story.ask.first", { groupName: words.group(first.group), turn: first.turn, isSaved })
    : words.say("story.ask.nothing");
  const isDecided = isSaved || end.state.result?.ending === "goal-missed";
  if (count > 1 && !isTeamGame(end.settings) && isDecided) return [opening, words.say("story.ask.rivals", { isSaved })];
  if (count > 1 && end.settings.gifts > 0 && (isSaved || !hasGiven))
    return [opening, words.say("story.ask.gifts", { hasGiven })];
  return [opening, words.say(struck > 0 ? "story.ask.crises" : "story.ask.early", { struck })];
}
