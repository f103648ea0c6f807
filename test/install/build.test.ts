import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageFile } from "../../src/node/package-files.ts";
import { expectToPlay, scratch } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";
import { copyProject, run } from "./clone.ts";

/** The first rename to each name fails, as it may on Windows while a scanner has the file open. */
const SCANNER = `
  const fs = require("node:fs");
  const { renameSync } = fs;
  const scanned = new Set();
  fs.renameSync = (from, to) => {
    if (scanned.has(to)) return renameSync(from, to);
    scanned.add(to);
    throw Object.assign(new Error("in use"), { code: "EPERM" });
  };
  require("node:module").syncBuiltinESMExports();`;

async function copyWithLibraries() {
  const clone = await copyProject();
  symlinkSync(packageFile("node_modules"), join(clone, "node_modules"), "junction");
  return clone;
}

/** Runs `code` first in each Node that the test starts. */
function preload(code: string) {
  const file = join(scratch(), "preload.cjs");
  writeFileSync(file, code);
  vi.stubEnv("NODE_OPTIONS", `--require ${JSON.stringify(file)}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describeWith("git", "the build", () => {
  test("without the browser app, npm start says so once and plays, and the tests do not start", async () => {
    const clone = await copyWithLibraries();
    writeFileSync(join(clone, "src", "web", "main.tsx"), 'import "./not-there.ts";');
    const start = (...args: string[]) => run(clone, "npm", "start", "--silent", "--", ...args);

    expect((await start("--version")).stderr).toMatch(/not-there\.ts[^]*The browser app could not be built/);
    expect((await start("--version")).stderr).toBe("");
    await expectToPlay("npm", ["start", "--silent", "--"], clone);
    await expect(start("serve", "--port", "0")).rejects.toThrow("The browser app has not been built");
    await expect(run(clone, process.execPath, "scripts/ready.mjs")).rejects.toThrow("Freehold could not be built.");
  });

  test("it is complete although each rename fails at first", async () => {
    const clone = await copyWithLibraries();
    preload(SCANNER);
    await run(clone, process.execPath, "scripts/build.mjs");
    const files = ["freehold.js", "command.cache", "web/index.html"];
    expect(files.filter((name) => existsSync(join(clone, "dist", name)))).toEqual(files);
  });
});

test("a Node that is too old is told which are needed", async () => {
  preload("delete process.getBuiltinModule;");
  await expect(run(packageFile(), process.execPath, "scripts/ready.mjs", "--play")).rejects.toThrow(
    /Freehold needs Node\.js \^20\.19\.0 .*, and this is \d/,
  );
});
