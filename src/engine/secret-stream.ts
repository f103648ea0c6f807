import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A seed that begins with this gives dice that cannot be foreseen from those already thrown. */
export const SECRET_SEED_PREFIX = "secret-";

export interface SecretState {
  readonly algorithm: "sha256";
  readonly seed: string;
  readonly drawn: number;
}

/** SHA-256 in counter mode: number n is the first four bytes of the hash of "seed:n". */
export class SecretStream {
  readonly #seed: string;
  #drawn: number;

  constructor(seed: string, drawn: number) {
    this.#seed = seed;
    this.#drawn = drawn;
  }

  next(): number {
    const digest = sha256(utf8ToBytes(`${this.#seed}:${this.#drawn++}`));
    return new DataView(digest.buffer, digest.byteOffset).getInt32(0);
  }

  save(): SecretState {
    return { algorithm: "sha256", seed: this.#seed, drawn: this.#drawn };
  }
}

/** Shown before a game, it proves afterwards that the seed was not changed. */
export function seedHash(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}
