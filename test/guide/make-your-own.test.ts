import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtFile, packageFile } from "../../src/node/package-files.ts";
import { cleanEnv, scratch } from "../cli/command.ts";

test("the guide's commands and edits lead from new to a printed game", () => {
  const [cwd, env] = [scratch(), cleanEnv()];
  const said: Record<string, string> = {};
  for (const line of readFileSync(packageFile("docs", "make-your-own.md"), "utf8").split(/\r?\n/)) {
    const [, file, from, to] = /^- In `(.+?)`, change `(.+?)` to `(.+?)`/.exec(line) ?? [];
    if (file) {
      const path = join(cwd, "my-game", file);
      expect(readFileSync(path, "utf8")).toContain(from);
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    }
    if (!line.startsWith("freehold ")) continue;
    const args = line.split(" ").slice(1);
    const run = spawnSync(process.execPath, [builtFile("freehold.js"), ...args], {
      cwd,
      env,
      input: "",
      encoding: "utf8",
    });
    expect({ line, status: run.status, stderr: run.stderr }).toEqual({ line, status: 0, stderr: "" });
    said[args[0]] = run.stdout;
  }
  expect(Object.keys(said)).toEqual(["new", "check", "simulate", "play", "print"]);
  expect(said.check).toMatch(/^Our Town[^]*Market Square +Farms +£100[^]*No problems found[^]*A typical game lasts/);
  expect(said.play).toContain("Our Town");
  expect(readFileSync(join(cwd, "my-game.pdf"), "latin1")).toMatch(/^%PDF-[^]*%%EOF\s*$/);
});
