import * as v from "valibot";
import { isPrintable, printable } from "../edition/model/printable.ts";
import { type Action, DEED_ACTIONS, FINISHES } from "../engine/actions.ts";
import { effectsOn, type Layout, layoutOf } from "../engine/board.ts";
import { PLAIN_ACTIONS } from "../engine/decisions.ts";
import { DEED_MOVES, type GameEvent, METER_MOVES, RENT_BASES } from "../engine/events.ts";
import { LONGEST_ANSWER } from "../engine/question.ts";
import { conflictsIn, isSettings, MAX_AMOUNT, MAX_SEATS, seatRange, type Settings } from "../engine/settings.ts";
import { BANK, OCCASIONS } from "../engine/state.ts";
import type { GameRecord } from "../match/record.ts";
import { parseStoredEdition, solutionSchema } from "./edition-schema.ts";
import { isSaveName } from "./save-names.ts";
import { contradictionIn, snapshotSchema } from "./snapshot-schema.ts";
import { upgraded } from "./upgrade.ts";
import { between, covering, fitsReason, isUnique, type Schema, type Terms, termsFor, where } from "./value-schemas.ts";

export interface Save {
  /** Null for an autosave. */
  readonly name: string | null;
  /** As `Date.toISOString` writes it. */
  readonly savedAt: string;
  readonly game: GameRecord;
}

type Play = Pick<GameRecord, "snapshot" | "opening" | "moves">;
type Heading = Omit<Save, "game"> & { game: Omit<GameRecord, keyof Play | "edition"> & { edition: unknown } };

const LONGEST_LABEL = 1000;

/** The save, or the first place at which it is damaged. Schemas are made on demand, to spare start-up. */
export function checkSave(stored: unknown): { save: Save } | { place: string } {
  const value = upgraded(stored);
  const heading = parse(headingSchema(), value);
  if ("place" in heading) return heading;
  const { settings, seats } = heading.game;
  const edition = parseStoredEdition(heading.game.edition);
  if (!edition) return { place: "game.edition" };
  const board = layoutOf(edition);
  if (conflictsIn(board, settings).length > 0) return { place: "game.settings" };
  const { min, max } = seatRange(board, settings);
  if (seats.length < min || seats.length > max) return { place: "game.seats" };

  // What is in range depends on the edition and the seats, so the rest takes a second pass.
  const terms = termsFor(board, seats.length);
  const events = v.array(eventSchema(board, terms));
  const moves = v.array(
    v.object({ seat: terms.seat, action: actionSchema(terms), events, standIn: v.optional(v.literal(true)) }),
  );
  const play: Schema<Play> = v.object({ snapshot: snapshotSchema(terms), opening: events, moves });
  const played = parse(v.object({ game: play }), value);
  if ("place" in played) return played;
  const contradiction = contradictionIn(board, settings, seats.length, played.game.snapshot);
  if (contradiction) return { place: `game.snapshot.${contradiction}` };
  return { save: { ...heading, game: { ...heading.game, edition, ...played.game } } };
}

function parse<Value>(schema: Schema<Value>, value: unknown): Value | { place: string } {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  return parsed.success ? parsed.output : { place: v.getDotPath(parsed.issues[0]) ?? "" };
}

function headingSchema(): Schema<Heading> {
  const label = where(v.string(), (text) => text.trim() !== "" && text.length <= LONGEST_LABEL && isPrintable(text));
  const seats = where(
    v.array(v.object({ name: label, bot: v.nullable(label) })),
    (list) => list.length <= MAX_SEATS && isUnique(list.map(({ name }) => name)),
  );
  return v.object({
    name: v.nullable(where(v.string(), isSaveName)),
    savedAt: where(v.pipe(v.string(), v.isoTimestamp()), (date) => !Number.isNaN(Date.parse(date))),
    game: v.object({
      id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,100}$/i)),
      edition: v.unknown(),
      settings: v.custom<Settings>(isSettings),
      seats,
      seed: v.pipe(v.string(), v.transform(printable)),
      // A clock that was put back during play is no reason to lose the game.
      playedMs: v.pipe(v.number(), v.finite(), v.toMinValue(0)),
    }),
  });
}

const HIGHEST_THROW = 12;

function typedAnswer(): Schema<string> {
  return v.pipe(v.string(), v.maxLength(LONGEST_ANSWER), v.transform(printable));
}

export function actionSchema({ count, seat, deed, dice, offer }: Terms): Schema<Action> {
  return covering<Action>()(
    v.variant("type", [
      v.object({ type: v.literal("roll"), dice: v.optional(dice) }),
      v.object({ type: v.picklist(PLAIN_ACTIONS) }),
      v.object({ type: v.picklist(DEED_ACTIONS), square: deed }),
      v.object({ type: v.picklist(["bid", "raise"]), amount: count }),
      v.object({ type: v.literal("offer"), offer }),
      v.object({ type: v.literal("move"), steps: count }),
      v.object({ type: v.literal("answer"), choice: v.optional(count), text: v.optional(typedAnswer()) }),
      v.object({ type: v.literal("give-cash"), to: seat, amount: count }),
      v.object({ type: v.literal("give-deed"), to: seat, square: deed }),
    ]),
  );
}

export function eventSchema(board: Layout, terms: Terms): Schema<GameEvent> {
  const { count, seat, owner, square, deed, card, releaseCard, dice, paymentFields, bill, offer, result } = terms;
  const cardSteps = effectsOn(board).map((effect) => (effect.kind === "move-by" ? Math.abs(effect.steps) : 0));
  const farthest = Math.max(HIGHEST_THROW, board.squares.length, ...cardSteps);
  const rent = v.object({ amount: count, basis: v.picklist(RENT_BASES), count });
  const group = between(0, board.groups.length - 1);
  const quizzed = { seat, question: terms.question, occasion: v.picklist(OCCASIONS) };
  const event = covering<GameEvent>()(
    v.variant("type", [
      v.object({ type: v.literal("paid"), ...paymentFields }),
      v.object({ type: v.literal("turn-began"), seat, round: between(1) }),
      v.object({ type: v.literal("rolled"), seat, dice, outcome: v.picklist(["move", "stay", "jail"]) }),
      v.object({ type: v.literal("moved"), seat, to: square, steps: between(-farthest, farthest) }),
      v.object({ type: v.literal("billed"), seat, square: deed, rent, factor: count }),
      v.object({ type: v.literal("rent-waived"), seat, square: deed, why: v.picklist(["mortgaged", "jailed"]) }),
      v.object({ type: v.picklist(["tax-refused", "bid"]), seat, amount: count }),
      v.object({ type: v.literal("fell-short"), bill }),
      v.object({ type: v.literal("card-drawn"), seat, card }),
      v.object({ type: v.literal("effect-met"), seat, square }),
      v.object({ type: v.literal("quiz-asked"), ...quizzed, isRepeat: v.boolean() }),
      v.object({
        type: v.literal("quiz-answered"),
        ...quizzed,
        isRight: v.boolean(),
        given: v.optional(v.union([count, typedAnswer()])),
        solution: v.optional(solutionSchema()),
        isAuto: v.optional(v.literal(true)),
      }),
      v.object({ type: v.literal("card-moved"), card: releaseCard, from: owner, to: owner }),
      v.object({ type: v.literal("deed-moved"), square: deed, from: owner, to: owner, how: v.picklist(DEED_MOVES) }),
      v.object({ type: v.picklist(["built", "sold", "damaged"]), seat, square: deed, level: count }),
      v.object({ type: v.picklist(["mortgaged", "unmortgaged", "declined", "unaffordable"]), seat, square: deed }),
      v.object({ type: v.picklist(["group-gained", "group-lost"]), seat, group }),
      v.object({ type: v.picklist(["grant-missed", "turn-missed", "jailed", "bid-passed", "timed-out"]), seat }),
      v.object({ type: v.literal("went-out"), seat, resigned: v.optional(v.literal(true)) }),
      v.object({ type: v.literal("released"), seat, how: v.picklist(["fine", "card", "doubles"]) }),
      v.object({ type: v.picklist(["auction-opened", "auction-unsold"]), square: deed }),
      v.object({ type: v.literal("offered"), offer, counter: v.boolean() }),
      v.object({
        type: v.literal("offer-answered"),
        offer,
        outcome: v.picklist(["accepted", "declined", "unaffordable"]),
      }),
      v.object({ type: v.literal("time-up"), chosen: v.optional(v.picklist(FINISHES)) }),
      v.object({
        type: v.literal("meter-moved"),
        change: between(-MAX_AMOUNT, MAX_AMOUNT),
        why: v.picklist(METER_MOVES),
      }),
      v.object({ type: v.literal("crisis-announced"), crisis: terms.crisis, due: count }),
      v.object({ type: v.picklist(["crisis-averted", "crisis-struck"]), crisis: terms.crisis }),
      v.object({ type: v.literal("ended"), result }),
    ]),
  );
  return where(event, (given) => fitsBoard(board, given));
}

/** What one field of an event demands of another. */
function fitsBoard(board: Layout, event: GameEvent): boolean {
  const topLevel = (square: number): number => board.deeds[square]?.buildCosts.length ?? 0;
  switch (event.type) {
    case "paid":
      return fitsReason(board, event);
    case "billed":
      return event.rent.count <= (event.rent.basis === "built" ? topLevel(event.square) : board.properties.length);
    case "built":
      return event.level > 0 && event.level <= topLevel(event.square);
    case "sold":
    case "damaged":
      return event.level < topLevel(event.square);
    case "jailed":
      return board.jail >= 0;
    case "card-moved":
      return event.from !== event.to;
    case "deed-moved": {
      const { from, to, how } = event;
      const fromBank = how === "purchase" || how === "auction" || how === "dealt";
      const toFits = how === "estate" || (to === BANK) === (how === "liquidation");
      return from !== to && (from === BANK) === fromBank && toFits;
    }
    default:
      return true;
  }
}
