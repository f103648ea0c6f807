import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { localeProblems } from "../../scripts/check-locales.mjs";
import { packageFile } from "../../src/node/package-files.ts";

/** The problems of a copy of English, as the language qaa, in which one file is changed. */
function problemsAfter(file: string, change: (path: string) => void) {
  const folder = mkdtempSync(join(tmpdir(), "freehold-locales-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const tag of ["en", "qaa"]) cpSync(packageFile("locales", "en"), join(folder, tag), { recursive: true });
  change(join(folder, "qaa", file));
  return localeProblems(folder);
}

test("every language is complete and sound", () => {
  expect(localeProblems(packageFile("locales"))).toEqual([]);
});

test.each([
  ["game.json", "saves", "empty", undefined, "missing key"],
  ["game.json", "saves", "emty", "{file}", "unknown key"],
  ["game.json", "saves", "empty", 3, "expected text in quotes"],
  ["game.json", "saves", "empty", "{file, plural, one {x}}", "bad syntax (MISSING_OTHER_CLAUSE)"],
  ["game.json", "saves", "empty", "{file} {n, plural, other {{file}}}", "unknown placeholder {n}"],
  ["game.json", "saves", "empty", "{file} {property}", "unknown placeholder {property}"],
  ["game.json", "saves", "empty", "It is empty.", "missing placeholder {file}"],
  ["game.json", "advice", "noHint", "l'{property}", "' hides the placeholder after it; write ’"],
  ["editions.json", "studio", "warnings", "{count, plural, other {x}}", "missing placeholder {count}"],
  [
    "lab.json",
    "print",
    "usedCard",
    "{draw, select, zufall {x} other {y}}",
    "unknown placeholder {draw, select, zufall}",
  ],
  ["sheets.json", "types", "Tax", "Gaol", "“Gaol” already means types.Jail"],
  ["sheets.json", "types", "Steuer", "Tax", "unknown key"],
  ["sheets.json", "patterns", "pay", "(zahle", "bad syntax"],
])("%s with %s.%s as %s: %s", (file, section, key, text, problem) => {
  const problems = problemsAfter(file, (path) => {
    const sections = JSON.parse(readFileSync(path, "utf8"));
    sections[section][key] = text;
    writeFileSync(path, JSON.stringify(sections));
  });
  expect(problems[0]).toContain(`qaa/${file} ${section}.${key}: ${problem}`);
});

test("a file that is missing, unknown or not JSON is named, and sheets.json may be left out", () => {
  expect(problemsAfter("web.json", rmSync)).toEqual(["qaa/web.json: missing file"]);
  expect(problemsAfter("sheets.json", rmSync)).toEqual([]);
  expect(problemsAfter("wbe.json", (path) => writeFileSync(path, "{}"))).toEqual(["qaa/wbe.json: unknown file"]);
  expect(problemsAfter("web.json", (path) => writeFileSync(path, "{,"))).toEqual([
    expect.stringContaining("qaa/web.json: SyntaxError"),
  ]);
});
