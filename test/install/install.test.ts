import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { builtFile } from "../../src/node/package-files.ts";
import { expectToPlay, scratch } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";
import { copyProject, run } from "./clone.ts";

async function freshRepository() {
  const folder = await copyProject();
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  await run(folder, "git", ...author, "commit", "--no-verify", "-m", "Copy");
  return folder;
}

/** As flags, which npm hands to the scripts that it runs just as it does the settings of an .npmrc. */
const AWKWARD_SETTINGS = [
  "--allow-scripts=esbuild",
  "--strict-allow-scripts",
  "--engine-strict",
  "--omit=optional",
  "--dry-run",
  "--package-lock-only",
  "--location=global",
];

describeWith("git", "outside the checkout", () => {
  test("npm start plays on a fresh clone whatever its path and npm's settings, and so does its tarball", async () => {
    const clone = await copyProject("C# 100% %25 why? Søren");
    await expectToPlay("npm", ["start", "--silent", ...AWKWARD_SETTINGS, "--"], clone);
    // It names every file of the browser app, and holds a hash of them all.
    const worker = "web/service-worker.js";
    expect(readFileSync(join(clone, "dist", worker), "utf8")).toBe(readFileSync(builtFile(worker), "utf8"));

    const prefix = scratch();
    await run(clone, "npm", "pack", "--pack-destination", prefix);
    rmSync(clone, { recursive: true });
    const [tarball] = readdirSync(prefix);
    await run(prefix, "npm", "install", "--global", "--prefix", prefix, `./${tarball}`);
    const command = join(prefix, "bin", "freehold");
    await expectToPlay(command, [], scratch());
    expect((await run(scratch(), command, "check", "matador")).stdout).toContain("40 squares");
  });

  test("installed from a git URL, it plays", async () => {
    const repository = await freshRepository();
    const project = scratch();
    writeFileSync(join(project, "package.json"), "{}");
    await run(project, "npm", "install", `git+${decodeURI(pathToFileURL(repository).href)}`);
    rmSync(repository, { recursive: true });
    await expectToPlay(join(project, "node_modules", ".bin", "freehold"), [], project);
  });
});
