import { expect, test } from "vitest";
import { openEdition } from "../../src/node/edition-files.ts";
import { Wording } from "../../src/present/wording.ts";

test.each([
  ["en", "a; b"],
  ["fr", "a\u00a0; b"],
  ["sv", "a; b"],
])("in %s, clauses are joined as that language spaces them", (language, joined) => {
  expect(new Wording(openEdition("matador").edition, language).joined(";", ["a", "", false, "b"])).toBe(joined);
});
