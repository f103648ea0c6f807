import * as v from "valibot";
import type { Pass } from "../../protocol/messages.ts";
import { TextStorage } from "../storage/text-storage.ts";

/** The tokens that this browser holds, each under its class's code. */
export const teacherKeys = new TextStorage("freehold.teacher.", () => localStorage);
export const pupilKeys = new TextStorage("freehold.pupil.", () => localStorage);

const labels = new TextStorage("freehold.class.", () => localStorage);
const LABEL = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ game: v.string(), since: v.pipe(v.string(), v.isoTimestamp()) }),
);

/** What tells a teacher's classes apart: the game's name, and when this browser first showed the class. */
type Label = v.InferOutput<typeof LABEL>;

function labelOf(code: string): Label | undefined {
  const parsed = v.safeParse(LABEL, labels.read(code));
  return parsed.success ? parsed.output : undefined;
}

export function labelClass(code: string, game: string): void {
  labels.write(code, JSON.stringify({ game, since: labelOf(code)?.since ?? new Date().toISOString() }));
}

/** The newest first. */
export function taughtClasses(): ({ readonly code: string } & Partial<Label>)[] {
  const taught = teacherKeys.names().map((code) => ({ code, ...labelOf(code) }));
  return taught.toSorted((a, b) => (b.since ?? "").localeCompare(a.since ?? ""));
}

/** Another tab may have stored a newer token, which must stay. */
export function forget(keys: TextStorage, { code, token }: Pass): void {
  if (keys.read(code) === token) keys.remove(code);
  if (teacherKeys.read(code) === undefined) labels.remove(code);
}

export function passIn(keys: TextStorage, code: string): Pass | undefined {
  const token = keys.read(code);
  return token === undefined ? undefined : { code, token };
}
