import * as v from "valibot";
import { isPrintable, printable } from "../edition/printable.ts";
import { parseStoredEdition } from "../edition/schema.ts";
import { upgraded } from "../edition/upgrade.ts";
import { layoutOf } from "../engine/board.ts";
import { conflictsIn, isSettings, MAX_SEATS, type Settings, seatRange } from "../engine/settings.ts";
import type { GameRecord } from "../table/record.ts";
import { contradictionIn } from "./consistency.ts";
import { actionSchema, eventSchema } from "./history.ts";
import { isSaveName } from "./names.ts";
import { snapshotSchema } from "./snapshot.ts";
import { isUnique, type Schema, termsFor, where } from "./terms.ts";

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
