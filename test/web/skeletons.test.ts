import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../src/node/package-files.ts";

test("no message uses an ICU skeleton, which the browser app cannot parse", () => {
  const files = readdirSync(packageFile("locales"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".json"),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((name) => /,\s*::/.test(readFileSync(packageFile("locales", name), "utf8")))).toEqual([]);
});
