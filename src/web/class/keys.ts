import type { Pass } from "../../protocol/messages.ts";
import { TextStorage } from "../storage/text-storage.ts";

/** The tokens that this browser holds, each under its class's code. */
export const teacherKeys = new TextStorage("freehold.teacher.", () => localStorage);
export const pupilKeys = new TextStorage("freehold.pupil.", () => localStorage);

/** Another tab may have stored a newer token, which must stay. */
export function forget(keys: TextStorage, { code, token }: Pass): void {
  if (keys.read(code) === token) keys.remove(code);
}

export function passIn(keys: TextStorage, code: string): Pass | undefined {
  const token = keys.read(code);
  return token === undefined ? undefined : { code, token };
}
