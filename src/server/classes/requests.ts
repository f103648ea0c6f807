import * as v from "valibot";
import { withSolvedQuestions } from "../../edition/model/quiz.ts";
import { FINISHES } from "../../engine/actions.ts";
import { MAX_SEATS } from "../../engine/settings.ts";
import { parseStoredEdition } from "../../formats/edition-schema.ts";
import { upgraded } from "../../formats/upgrade.ts";
import { type ClassRequest, classCodeIn, MOST_PUPILS, SMALLEST_TABLE } from "../../protocol/class-messages.ts";
import type { Fault } from "../../protocol/messages.ts";
import { FIELDS } from "../requests.ts";

const { count, name, settings, token, chatText } = FIELDS;
const code = v.pipe(
  v.string(),
  v.maxLength(40),
  v.transform((text) => classCodeIn(text) ?? ""),
);
const table = v.pipe(count, v.minValue(1), v.maxValue(MOST_PUPILS));
const flag = v.exactOptional(v.boolean());

const request = v.variant("type", [
  v.object({
    type: v.literal("class-open"),
    edition: v.unknown(),
    settings,
    tableSize: v.pipe(count, v.minValue(SMALLEST_TABLE), v.maxValue(MAX_SEATS)),
    teacherName: name,
    pupilNames: v.pipe(v.array(name), v.maxLength(MOST_PUPILS)),
  }),
  v.object({ type: v.literal("class-peek"), code }),
  v.object({ type: v.literal("class-join"), code, name, secret: v.pipe(token, v.minLength(32)) }),
  v.object({ type: v.literal("class-enter"), code, token }),
  v.object({ type: v.picklist(["class-deal", "class-start", "class-new-token", "class-delete"]) }),
  v.object({ type: v.literal("class-seat"), pupil: count, table: v.nullable(table) }),
  v.object({ type: v.literal("class-remove"), pupil: count }),
  v.object({ type: v.literal("class-rename"), pupil: count, name }),
  v.object({ type: v.literal("class-mute"), pupil: count, isMuted: v.boolean() }),
  v.object({ type: v.literal("class-release"), pupils: v.pipe(v.array(count), v.maxLength(MOST_PUPILS)) }),
  v.object({ type: v.literal("class-set"), isPaused: flag, isChatOff: flag, isLocked: flag }),
  v.object({ type: v.literal("class-announce"), text: chatText }),
  v.object({ type: v.literal("class-finish"), finish: v.picklist(FINISHES) }),
  v.object({ type: v.literal("class-history"), table }),
]);

export function parseClassRequest(message: unknown): ClassRequest | Fault {
  const parsed = v.safeParse(request, upgraded(message), { abortEarly: true });
  if (!parsed.success) return { error: "malformed" };
  if (parsed.output.type !== "class-open") return parsed.output;
  const edition = parseStoredEdition(parsed.output.edition);
  return edition ? { ...parsed.output, edition: withSolvedQuestions(edition) } : { error: "bad-edition" };
}
