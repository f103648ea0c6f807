import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";

/** How to get the programs that do not come in a package of their own name. */
const SOURCES: Record<string, string> = {
  "firefox-esr": "apt-get install firefox-esr",
  geckodriver: "from conda-forge, as .ci/run does",
  "node-22.12": "a link to Node 22.12, as .ci/run makes",
  "node-24": "a link to Node 24, as .ci/run makes",
  "node-26": "a link to Node 26, as .ci/run makes",
  pdftotext: "apt-get install poppler-utils, or brew install poppler",
  WebKitWebDriver: "apt-get install webkit2gtk-driver",
  Xvfb: "apt-get install xvfb",
};

/** Other programs keep their own time, so under CI a test that drives one fails only if it fails twice. */
export const WITH_OTHER_PROGRAMS = { retry: process.env.CI === "true" ? 1 : 0 };

/** Where a program is on the PATH. */
export function findProgram(program: string) {
  const names = process.platform === "win32" ? [`${program}.exe`, `${program}.cmd`] : [program];
  const files = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return files.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** `describe` for tests that need one program or several. Without them they fail under CI, and elsewhere are skipped. */
export function describeWith(programs: string | string[], title: string, tests: () => void) {
  const missing = [programs].flat().filter((program) => !findProgram(program));
  if (missing.length === 0) {
    describe(title, WITH_OTHER_PROGRAMS, tests);
    return;
  }
  const sourceOf = (program: string) => SOURCES[program] ?? `apt-get install ${program}, or brew install ${program}`;
  const advice = `To run “${title}”, install ${missing.map((program) => `${program} (${sourceOf(program)})`).join(" and ")}.`;
  if (process.env.CI === "true") {
    test(title, () => {
      throw new Error(advice);
    });
  } else {
    process.stderr.write(`Skipped. ${advice}\n`);
    describe.skip(title, tests);
  }
}
