import { readdirSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { planet } from "../support/sitting.ts";
import { Wording } from "../../src/text/wording.ts";

type Catalogues = Record<string, Record<string, string>>;

/** Danish cannot put an article before an edition's noun, so it may name the group or use another noun. */
const ALWAYS_THERE = [...Object.keys(new Wording(planet.edition, "da").nouns), "groupName"];

const filesIn = (language: string) => readdirSync(new URL(`../../src/text/${language}`, import.meta.url)).toSorted();
const load = (language: string, file: string): Promise<Catalogues> =>
  import(new URL(`../../src/text/${language}/${file}`, import.meta.url).href);

/** Throws if the message is not valid ICU. */
function argumentsOf(message: string) {
  const inParts = (parts: ReturnType<IntlMessageFormat["getAst"]>): string[] =>
    parts.flatMap((part) => {
      // The parser numbers its kinds of part, and does not export their names.
      const kind: number = part.type;
      const isLiteral = kind === 0;
      const branches = "options" in part ? Object.values(part.options) : [];
      return isLiteral || !("value" in part) ? [] : [part.value, ...branches.flatMap(({ value }) => inParts(value))];
    });
  return inParts(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst());
}

test("arguments are found at any depth, and bad syntax is noticed", () => {
  expect(argumentsOf("{a} {n, plural, one {# {b}} other {c}}")).toEqual(["a", "n", "b"]);
  expect(() => argumentsOf("{n, plural, one {x}}")).toThrow("MISSING_OTHER_CLAUSE");
});

test("both languages have the same files", () => {
  expect(filesIn("da")).toEqual(filesIn("en"));
});

describe.each(filesIn("en"))("%s", (file) => {
  test("has the same keys in both languages, in valid ICU, and Danish needs no argument of its own", async () => {
    const [english, danish] = await Promise.all([load("en", file), load("da", file)]);
    expect(Object.keys(danish)).toEqual(Object.keys(english));
    for (const [name, messages] of Object.entries(english)) {
      expect(Object.keys(danish[name]!).toSorted()).toEqual(Object.keys(messages).toSorted());
      for (const [key, message] of Object.entries(messages)) {
        const known = [...argumentsOf(message), ...ALWAYS_THERE];
        const unknown = argumentsOf(danish[name]![key]!).filter((argument) => !known.includes(argument));
        expect({ key, unknown }).toEqual({ key, unknown: [] });
      }
    }
  });
});
