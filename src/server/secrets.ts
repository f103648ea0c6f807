import { createHash, randomBytes, randomInt } from "node:crypto";
import { SECRET_SEED_PREFIX } from "../engine/secret-stream.ts";
import { CODE_LENGTH, CODE_LETTERS } from "../online/protocol.ts";

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join("");
}

export function newSeed(): string {
  return SECRET_SEED_PREFIX + randomBytes(32).toString("hex");
}
