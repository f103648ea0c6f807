import {
  EFFECT_SPECS,
  type Effect,
  fieldsOf,
  type KindSpecs,
  type Layout,
  layoutOf,
  NOWHERE,
  type Property,
  SQUARE_SPECS,
  type Square,
} from "../../engine/board.ts";
import { conflictsIn, hasMeter } from "../../engine/settings.ts";
import { type Edition, inLanguage, type Offering, offeringsOf } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import type { Complaint } from "../model/problem.ts";
import { fold } from "../model/typed-text.ts";
import { type Decks, endlessSquares, endlessThrowsFrom } from "./endless.ts";

/** A complaint about a whole edition, or about the square, card or crisis with this index. */
export interface Fault extends Complaint {
  readonly square?: number;
  readonly card?: number;
  readonly crisis?: number;
}

/** Everything that would break the engine. Single values are taken to be within their limits already. */
export function faultsIn(edition: Edition): Fault[] {
  const board = layoutOf(edition);
  const { minSquares: min, maxSquares: max } = LIMITS;
  const count = board.squares.length;
  const decks = lastingEffects(board);
  const faults: Fault[] = [...squareFaults(board, decks), ...cardFaults(board)];
  if (count < min || count > max) faults.push({ key: "square-count", values: { count, min, max } });
  if (board.properties.length === 0) faults.push({ key: "no-properties" });
  if (!isNumberedFromZero(board, edition.groups.length)) faults.push({ key: "bad-numbering" });
  const named = [...board.powers, ...board.crises.map(({ effect }) => effect)];
  if (named.some(({ group }) => !board.groups[group]?.length)) faults.push({ key: "bad-numbering" });
  const [trap] = endlessSquares(board, decks);
  if (trap !== undefined) faults.push({ key: board.effects[trap] ? "endless-moves" : "endless-cards", square: trap });
  const from = endlessThrowsFrom(board, decks);
  if (from !== undefined) faults.push({ key: "endless-throws", square: from });
  return [...faults, ...settingFaults(board, edition)];
}

function* squareFaults(board: Layout, decks: Decks): Generator<Fault> {
  for (const [index, square] of board.squares.entries()) {
    if (index === 0 && square.kind !== "start") yield { key: "start-not-first", square: index };
    if (index > 0 && square.kind === "start") yield { key: "second-start", square: index };
    if (square.kind === "go-to-jail" && board.jail === NOWHERE) yield { key: "no-jail", square: index };
    if (square.kind === "quiz" && board.quiz.length === 0) yield { key: "no-questions", square: index };
    if (square.kind === "chance" && !decks.has(square.deck)) {
      yield { key: "empty-deck", square: index };
    }
    for (const complaint of danglingFields(board, SQUARE_SPECS, square)) yield { ...complaint, square: index };
    for (const complaint of carriedFaults(board, square)) yield { ...complaint, square: index };
    const complaint = square.kind === "property" && rentComplaint(board, square);
    if (complaint) yield { ...complaint, square: index };
  }
}

function rentComplaint(board: Layout, { group, rentBy, rents, buildCosts }: Property): Complaint | undefined {
  const members = board.groups[group] ?? [];
  if (board.deeds[members[0] ?? NOWHERE]?.rentBy !== rentBy) return { key: "mixed-rent-rules" };
  if (buildCosts.length !== (rentBy === "level" ? rents.length - 1 : 0)) return { key: "rents-and-buildings" };
  if (rentBy !== "level" && rents.length < members.length) {
    return { key: "too-few-rents", values: { count: members.length } };
  }
  return undefined;
}

function* carriedFaults(board: Layout, { kind, effect }: Square): Generator<Complaint> {
  if (!effect) {
    if (kind === "effect") yield { key: "empty-cell" };
  } else if (kind === "go-to-jail") yield { key: "effect-after-jail" };
  else if (effect.kind === "release") yield { key: "release-on-square" };
  else yield* effectFaults(board, effect);
}

function* cardFaults(board: Layout): Generator<Fault> {
  for (const [card, { effect }] of board.cards.entries())
    for (const complaint of effectFaults(board, effect)) yield { ...complaint, card };
}

function* effectFaults(board: Layout, effect: Effect): Generator<Complaint> {
  if (effect.kind === "go-to-jail" && board.jail === NOWHERE) yield { key: "no-jail" };
  yield* danglingFields(board, EFFECT_SPECS, effect);
}

function* danglingFields(board: Layout, specs: KindSpecs, item: Square | Effect): Generator<Complaint> {
  for (const { type, value } of fieldsOf(specs, item)) {
    if (type === "square" && !board.squares[value])
      yield { key: "unknown-target", values: { text: value + 1, min: 1, max: board.squares.length } };
    if (type === "group" && !board.groups[value]?.length) yield { key: "bad-numbering" };
  }
}

function isNumberedFromZero(board: Layout, groupCount: number): boolean {
  const decks = new Set(board.cards.map(({ deck }) => deck));
  return (
    board.groups.length === groupCount &&
    board.groups.every((group) => group.length > 0) &&
    [...decks].every((deck) => deck < decks.size)
  );
}

/** Release cards leave the deck while they are held, so play cannot count on drawing one. */
function lastingEffects({ cards }: Layout): Decks {
  const decks = new Map<number, Effect[]>();
  for (const { deck, effect } of cards) {
    if (effect.kind !== "release") decks.set(deck, [...(decks.get(deck) ?? []), effect]);
  }
  return decks;
}

function settingFaults(board: Layout, { settings, presets }: Edition): Fault[] {
  const shared = conflictsIn(board, settings);
  const ofPresets = presets.flatMap((preset) =>
    conflictsIn(board, { ...settings, ...preset.settings })
      .filter((key) => !shared.includes(key))
      .map((key) => ({ key, preset: preset.id })),
  );
  return [...shared.map((key) => ({ key })), ...ofPresets];
}

/** What the engine can play, but the author is unlikely to have meant. */
export function* doubtsAbout(edition: Edition): Generator<Fault> {
  const { squares, cards } = edition;
  yield* misplacedProperties(edition);
  yield* meterDoubts(edition);
  const jail = squares.findIndex(({ kind }) => kind === "jail");
  const names = new Set<string>();
  const drawn = new Set<number>();
  for (const [index, square] of squares.entries()) {
    if (square.kind === "jail" && index !== jail) yield { key: "second-jail", square: index };
    if (square.kind === "chance") drawn.add(square.deck);
    if (square.kind === "tax" && square.amount === 0) yield { key: "zero-tax", square: index };
    if (square.kind !== "property") continue;
    const text = inLanguage(square.name, "en");
    if (names.has(fold(text))) yield { key: "repeated-name", values: { text }, square: index };
    names.add(fold(text));
    const [rent = 0] = square.rents;
    if (rent > square.price) yield { key: "rent-above-price", values: { rent, price: square.price }, square: index };
    const step = square.rents.findIndex((sum, at) => sum < (square.rents[at - 1] ?? 0));
    if (step > 0) {
      yield { key: "falling-rent", values: { step: square.rentBy === "level" ? step : step + 1 }, square: index };
    }
  }
  for (const [card, { deck }] of cards.entries()) {
    if (!drawn.has(deck)) yield { key: "unused-deck", card };
    drawn.add(deck);
  }
}

/** Powers, crises and starting levels that could never count. */
function* meterDoubts(edition: Edition): Generator<Fault> {
  const { deeds, powers, crises } = layoutOf(edition);
  const isBare = (group: number): boolean => !deeds.some((deed) => deed?.group === group && deed.buildCosts.length > 0);
  const named = (group: number): Complaint["values"] => ({ text: inLanguage(edition.groups[group]?.name ?? {}, "en") });
  const idle = powers.find(({ group }) => isBare(group));
  if (idle) yield { key: "idle-power", values: named(idle.group) };
  for (const [crisis, { effect }] of crises.entries())
    if (isBare(effect.group)) yield { key: "harmless-crisis", values: named(effect.group), crisis };

  const games = offeringsOf(edition).filter(({ settings }) => hasMeter(settings));
  if (games.length === 0 && powers.length + crises.length > 0) yield { key: "meter-unused" };
  const bringsCrises = ({ settings }: Offering): boolean => (settings.crisisEvery ?? Infinity) < settings.meterLimit;
  if (games.length > 0 && crises.length > 0 && !games.some(bringsCrises)) yield { key: "crises-unused" };
  for (const { preset, settings } of games) {
    const values = { count: settings.meterStart.length, max: settings.maxPlayers };
    if (values.count > values.max) yield { key: "spare-meter-starts", values, preset };
  }
}

/** On a board whose groups otherwise lie together, a street that lies apart from its group or has none. */
function misplacedProperties({ squares, groups }: Edition): Fault[] {
  const streets = squares.flatMap((square, index) =>
    square.kind === "property" && square.rentBy === "level"
      ? [{ index, group: square.group, price: square.price }]
      : [],
  );
  const isAlone = (at: number): boolean =>
    ![at - 1, at + 1].some((next) => streets[next]?.group === streets[at]?.group);
  const groupName = (group: number): string => inLanguage(groups[group]?.name ?? {}, "en");
  const faults = streets.flatMap(({ index, group, price }, at): Fault[] => {
    const [likeliest] = [streets[at - 1], streets[at + 1]]
      .filter((street) => street !== undefined)
      .toSorted((a, b) => Math.abs(a.price - price) - Math.abs(b.price - price));
    if (!isAlone(at) || !likeliest) return [];
    const others = [...streets.keys()].filter((other) => other !== at && streets[other]?.group === group);
    if (others.length > 0 && others.every(isAlone)) return [];
    const values = { text: groupName(group), likely: groupName(likeliest.group) };
    return [{ key: others.length > 0 ? "stray-property" : "lone-property", values, square: index }];
  });
  // More than a few are a design rather than a slip.
  return 3 * faults.length <= new Set(streets.map(({ group }) => group)).size ? faults : [];
}
