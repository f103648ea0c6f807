import type { Pass } from "../../protocol/messages.ts";
import { TextStorage } from "../storage/text-storage.ts";

/** The tokens that this browser holds, each under its class's code. */
export const teacherKeys = new TextStorage("freehold.teacher.", () => localStorage);
export const pupilKeys = new TextStorage("freehold.pupil.", () => localStorage);

export function passIn(keys: TextStorage, code: string): Pass | undefined {
  const token = keys.read(code);
  return token === undefined ? undefined : { code, token };
}
