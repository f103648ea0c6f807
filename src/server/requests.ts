import * as v from "valibot";
import { LEVELS } from "../bots/level-names.ts";
import { isBlank, isPrintable, printable } from "../edition/model/printable.ts";
import { withSolvedQuestions } from "../edition/model/quiz.ts";
import { DEED_ACTIONS, FINISHES } from "../engine/actions.ts";
import { PLAIN_ACTIONS } from "../engine/decisions.ts";
import { LONGEST_ANSWER } from "../engine/question.ts";
import { DEFAULT_SETTINGS, isSettings, SETTING_KEYS, type Settings } from "../engine/settings.ts";
import { parseStoredEdition } from "../formats/edition-schema.ts";
import { upgraded } from "../formats/upgrade.ts";
import { tidyName } from "../match/names.ts";
import {
  codeIn,
  type Fault,
  GRACE_SECONDS,
  LONGEST_CHAT,
  type Request,
  SEAT_KEY_LENGTH,
} from "../protocol/messages.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const codeOf = (length?: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(40),
    v.transform((text) => codeIn(text, length) ?? ""),
  );
const code = codeOf();
const name = v.pipe(v.string(), v.maxLength(400), v.transform(tidyName));
const settings = v.pipe(v.custom<Settings>(isSettings), v.transform(knownSettings));
const token = v.pipe(v.string(), v.maxLength(100));
const secret = v.pipe(token, v.minLength(32));
const flag = v.optional(v.boolean());
const identified = v.object({ id: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/))) });
const role = v.picklist(["player", "spectator"]);
const bundle = v.object({ cash: count, deeds: v.pipe(v.array(count), v.maxLength(200)), cards: count });

const chatText = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(LONGEST_CHAT),
  v.check((text) => isPrintable(text) && !isBlank(text)),
);

/** Those that a class's requests have too. */
export const FIELDS = { count, name, settings, token, chatText };

// Only the shape is checked here. Whether an action is legal is for the engine to say.
const action = v.variant("type", [
  v.object({ type: v.literal("roll"), dice: v.optional(v.strictTuple([count, count])) }),
  v.object({ type: v.picklist(PLAIN_ACTIONS) }),
  v.object({ type: v.picklist(DEED_ACTIONS), square: count }),
  v.object({ type: v.picklist(["bid", "raise"]), amount: count }),
  v.object({ type: v.literal("move"), steps: count }),
  v.object({
    type: v.literal("answer"),
    choice: v.optional(count),
    text: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_ANSWER), v.transform(printable))),
  }),
  v.object({ type: v.literal("give-cash"), to: count, amount: count }),
  v.object({ type: v.literal("give-deed"), to: count, square: count }),
  v.object({ type: v.literal("offer"), offer: v.object({ from: count, to: count, give: bundle, take: bundle }) }),
]);

const request = v.variant("type", [
  v.object({ type: v.literal("act"), move: count, action }),
  v.object({
    type: v.literal("open"),
    name,
    edition: v.unknown(),
    settings,
    role: v.optional(role),
    confirmsRematch: flag,
  }),
  v.object({ type: v.literal("peek"), code }),
  v.object({
    type: v.literal("join"),
    code,
    name,
    role,
    confirmsRematch: flag,
    needsSeat: flag,
    secret: v.optional(secret),
  }),
  v.object({ type: v.literal("claim-seat"), code, key: codeOf(SEAT_KEY_LENGTH), secret, confirmsRematch: flag }),
  v.object({ type: v.literal("enter"), code, token, after: count, paged: flag }),
  v.object({ type: v.literal("sync"), after: count, paged: flag }),
  v.object({ type: v.literal("page"), after: count, last: count }),
  v.object({ type: v.literal("record"), game: v.optional(count), knownGame: v.optional(count) }),
  v.object({ type: v.picklist(["touch", "leave", "start", "rematch", "hand-over", "pause", "resume", ...FINISHES]) }),
  v.object({
    type: v.literal("chat"),
    text: chatText,
  }),
  v.object({
    type: v.literal("configure"),
    settings,
    graceSeconds: v.pipe(count, v.minValue(GRACE_SECONDS.min), v.maxValue(GRACE_SECONDS.max)),
  }),
  v.object({ type: v.literal("add-bot"), level: v.picklist(LEVELS) }),
  v.object({ type: v.picklist(["remove", "make-host", "seat-key"]), member: count }),
  v.object({ type: v.literal("take-seat"), seat: v.optional(count) }),
  v.object({ type: v.literal("give-seat"), member: count, seat: v.optional(count) }),
  v.object({ type: v.literal("set-table"), isLocked: flag, isChatOff: flag }),
  v.object({ type: v.literal("mute"), member: count, isMuted: v.boolean() }),
  v.object({ type: v.literal("rename"), member: count, name }),
  v.object({ type: v.literal("delete-chat"), seq: count }),
]);

/** Whatever a client sent, as a request with no keys but the known ones. */
export function parseRequest(message: unknown): Request | Fault {
  const parsed = v.safeParse(request, upgraded(message), { abortEarly: true });
  const common = v.safeParse(identified, message);
  if (!parsed.success || !common.success) return { error: "malformed" };
  if (parsed.output.type !== "open") return { ...parsed.output, ...common.output };
  const edition = parseStoredEdition(parsed.output.edition);
  return edition ? { ...parsed.output, edition: withSolvedQuestions(edition) } : { error: "bad-edition" };
}

function knownSettings(given: Settings): Settings {
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(SETTING_KEYS.map((key) => [key, given[key]])) };
}
