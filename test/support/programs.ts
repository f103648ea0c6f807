import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";

function isInstalled(program: string) {
  const names = process.platform === "win32" ? [`${program}.exe`, `${program}.cmd`] : [program];
  const files = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return files.some((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** `describe` for tests that need a program. Without it they fail under CI, and elsewhere are skipped. */
export function describeWith(program: string, title: string, tests: () => void) {
  if (isInstalled(program)) {
    describe(title, tests);
    return;
  }
  const advice = `Install ${program} to run “${title}” (apt-get install ${program}, or brew install ${program}).`;
  if (process.env.CI === "true") {
    test(title, () => {
      throw new Error(advice);
    });
  } else {
    process.stderr.write(`Skipped. ${advice}\n`);
    describe.skip(title, tests);
  }
}
