import fc from "fast-check";
import { expect } from "vitest";
import type { Reading } from "../../src/edition/read/read-edition.ts";
import { isPrintable } from "../../src/edition/model/printable.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { LANGUAGES } from "../../src/i18n/locales.ts";
import { describeFillings, describeGuesses, describeProblem } from "../../src/present/problems.ts";
import { EFFORT, FUZZ_SEED, noteCounts } from "./effort.ts";

/** `opens` makes its checks, and says whether the reader took the case. Cases that all went one way would prove little. */
export async function fuzz<Case>(
  what: string,
  runs: number,
  cases: fc.Arbitrary<Case>,
  opens: (each: Case) => unknown,
) {
  const seen = { refused: 0, opened: 0 };
  await fc.assert(
    fc.asyncProperty(fc.noBias(cases), async (each) => {
      seen[(await opens(each)) ? "opened" : "refused"]++;
    }),
    { seed: FUZZ_SEED, numRuns: runs * EFFORT, includeErrorInReport: true },
  );
  noteCounts(what, seen);
  expect(Math.min(seen.opened, seen.refused)).toBeGreaterThan(runs / 30);
}

/** The text with a few stretches replaced. */
export const spliced = (text: string, added: fc.Arbitrary<string>, most = 2) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), added), { minLength: 1, maxLength: most })
    .map((edits) => edits.reduce((now, [at, cut, by]) => now.slice(0, at) + by + now.slice(at + cut), text));

/** The bytes with a few changed, and perhaps cut short. */
export const damaged = (bytes: Uint8Array) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 2 }),
      fc.nat(bytes.length * 8),
    )
    .map(([edits, end]) => edits.reduce((now, [at, byte]) => now.with(at, byte), Uint8Array.from(bytes)).slice(0, end));

export const joined = (pieces: fc.Arbitrary<string>, maxLength: number, between = "") =>
  fc.array(pieces, { minLength: 1, maxLength }).map((all) => all.join(between));

/** What means something to a program that is not ours: a spreadsheet, a terminal, a page, a message or JavaScript. */
export const oddText = fc.oneof(
  fc.constantFrom("", "0", "1", "-3", "1000000000", "?", "=1+1", "'=x", "@a", "1/2", "007", "N/A", "-", "#1", "None"),
  fc.constantFrom('a "b"; c', "\x1b[2J", "\u202e", "\u200b", "a\nb", "<b>", "{x}", "$&", "__proto__", "constructor"),
  fc.string({ unit: "grapheme", maxLength: 5 }),
);

/** A reading has an error or an edition that a save can hold, and all that it says can be printed in every language. */
export function expectSound({ edition, problems, filled = [], guessed = [] }: Reading) {
  expect(problems.some(({ severity }) => severity === "error")).toBe(edition === undefined);
  if (edition) expect(parseStoredEdition(JSON.parse(JSON.stringify(edition)))).toEqual(edition);
  for (const language of LANGUAGES) {
    const lines = [
      ...problems.map((problem) => describeProblem(problem, language)),
      ...describeFillings(filled, language),
      ...describeGuesses(guessed, language),
    ];
    expect(lines.filter((line) => !isPrintable(line))).toEqual([]);
  }
}
