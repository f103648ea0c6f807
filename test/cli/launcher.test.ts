import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundledEditions } from "../../src/node/bundled-editions.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { readyEdition } from "../../src/node/bundled-editions.ts";
import { packageFile } from "../../src/node/package-files.ts";
import { freehold, scratch } from "./command.ts";

function copyWithoutCache() {
  const root = scratch();
  const filter = (file: string) => !/\.(cache|tmp|tmp\.mjs)$/.test(file);
  for (const name of ["dist", "editions", "locales"])
    cpSync(packageFile(name), join(root, name), { recursive: true, filter });
  const dist = join(root, "dist");
  const run = (...args: string[]) => freehold(args, { file: join(dist, "freehold.js") });
  return { dist, cache: join(dist, "command.cache"), run };
}

const PLAYED = { status: 0, stderr: "", stdout: expect.stringContaining("Choose a game.") };

test("the first game makes the code cache, and the next accepts it", () => {
  const { cache, run } = copyWithoutCache();
  run("--version");
  expect(existsSync(cache)).toBe(false);
  expect(run()).toMatchObject(PLAYED);
  const made = statSync(cache).mtimeMs;
  expect(run()).toMatchObject(PLAYED);
  expect(statSync(cache).mtimeMs).toBe(made);
});

test("code from the cache can import a module", () => {
  const { run } = copyWithoutCache();
  run();
  expect(run("check", "matador")).toMatchObject({ status: 0, stderr: "" });
});

test("a cache that is cut short is replaced", () => {
  const { cache, run } = copyWithoutCache();
  run();
  writeFileSync(cache, readFileSync(cache).subarray(0, 1000));
  expect(run()).toMatchObject(PLAYED);
  expect(statSync(cache).size).toBeGreaterThan(1000);
});

test("the cache of another build of the same length is not used", () => {
  const { dist, run } = copyWithoutCache();
  run();
  const bundle = join(dist, "command.js");
  const rebuilt = readFileSync(bundle, "utf8")
    .replace(/^\/\/ ./, "// x")
    .replace('"Freehold","title"', '"Copyhold","title"');
  writeFileSync(bundle, rebuilt);
  expect(run().stdout).toContain("Copyhold");
});

test("a cache that cannot be written goes unmentioned and leaves nothing behind", () => {
  const { dist, cache, run } = copyWithoutCache();
  mkdirSync(cache);
  const before = readdirSync(dist);
  expect(run()).toMatchObject(PLAYED);
  expect(readdirSync(dist)).toEqual(before);
});

test.each(bundledEditions())("%s as the build read it is what the loader gives", (name) => {
  expect(readyEdition(name)).toBeDefined();
  expect(readyEdition(name)).toEqual(openEdition(name).edition);
});

test("a bundled edition that is edited after the build is read afresh", () => {
  const { dist, run } = copyWithoutCache();
  const file = join(dist, "..", "editions", "save-the-planet", "edition.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("Save The Planet", "Save The Village"));
  expect(run().stdout).toContain("1) Save The Village");
});
