import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** `words` are four signed 32-bit words, not all zero. */
export type ChanceState = { readonly algorithm: "xoroshiro128plus"; readonly words: readonly number[] } | SecretState;

/** A stream of chance that can be saved and picked up again. */
export class Chance {
  readonly #generator: RandomGenerator | SecretStream;

  private constructor(generator: RandomGenerator | SecretStream) {
    this.#generator = generator;
  }

  /** Seeds are hashed, since the generator's first numbers for neighbouring raw seeds form a pattern. */
  static fromSeed(seed: string): Chance {
    if (seed.startsWith(SECRET_SEED_PREFIX)) return new Chance(new SecretStream(seed, 0));
    return new Chance(xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(seed, lane))));
  }

  static restore(state: ChanceState): Chance {
    if (state.algorithm === "sha256") return new Chance(new SecretStream(state.seed, state.drawn));
    return new Chance(xoroshiro128plusFromState(state.words));
  }

  save(): ChanceState {
    if (this.#generator instanceof SecretStream) return this.#generator.save();
    return { algorithm: "xoroshiro128plus", words: [...this.#generator.getState()] };
  }

  /** A whole number from 0 to `count` - 1, where `count` is below 2^32. */
  below(count: number): number {
    // As pure-rand's uniformInt, but in 32-bit integers, since its floating-point remainder is slow.
    for (;;) {
      const draw = (this.#generator.next() ^ 0x80000000) >>> 0;
      const rest = draw % (count >>> 0);
      // The last few draws would favour the low numbers.
      if (draw - rest + count > 2 ** 32) continue;
      return rest;
    }
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new RangeError("There is nothing to pick from");
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled = items.slice();
    items.forEach((item, count) => {
      const place = this.below(count + 1);
      for (let index = count; index > place; index--) shuffled[index] = shuffled[index - 1] ?? item;
      shuffled[place] = item;
    });
    return shuffled;
  }
}

function hash(text: string, lane: number): number {
  let word = scramble(Math.imul(lane, 0x9e3779b9));
  for (let index = 0; index < text.length; index++) word = scramble(word + text.charCodeAt(index));
  return word;
}

function scramble(input: number): number {
  let word = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A seed that begins with this gives dice that cannot be foreseen from those already thrown. */
export const SECRET_SEED_PREFIX = "secret-";

interface SecretState {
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
