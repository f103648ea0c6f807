import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Chance, SecretStream, seedHash } from "../../src/engine/chance.ts";

const SEED = `secret-${"5a".repeat(32)}`;
const sha256 = (text: string) => createHash("sha256").update(text).digest();
const throws = (chance: Chance, count: number) => Array.from({ length: count }, () => chance.below(6));

test("the stream and the seed’s hash are SHA-256, as anyone can work out", () => {
  const stream = new SecretStream(SEED, 0);
  for (let drawn = 0; drawn < 20; drawn++) expect(stream.next()).toBe(sha256(`${SEED}:${drawn}`).readInt32BE());
  expect(seedHash(SEED)).toBe(sha256(SEED).toString("hex"));
});

test("a secret seed picks that stream, which goes on from where it was saved", () => {
  const chance = Chance.fromSeed(SEED);
  throws(chance, 7);
  const saved = JSON.parse(JSON.stringify(chance.save()));
  expect(saved).toEqual({ algorithm: "sha256", seed: SEED, drawn: 7 });
  expect(throws(Chance.restore(saved), 50)).toEqual(throws(chance, 50));
});

test("its pairs of dice are even", () => {
  const chance = Chance.fromSeed(SEED);
  const counts = Array.from({ length: 36 }, () => 0);
  for (let count = 0; count < 7200; count++) counts[chance.below(6) * 6 + chance.below(6)]++;
  // Chi-squared with 35 degrees of freedom passes 66.6 one time in a thousand.
  expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(66.6);
});
