import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packageFile } from "../../src/cli/package-files.ts";
import { cleanEnv, expectToPlay, scratch } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";

const NPM_QUIETLY = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env: cleanEnv(NPM_QUIETLY) })).stdout;
}

/** What a clone would hold if the work in the checkout were committed. */
async function freshRepository() {
  const folder = scratch();
  const listing = await run(packageFile(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const name of listing.split("\0")) {
    if (name && existsSync(packageFile(name))) cpSync(packageFile(name), join(folder, name));
  }
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  await run(folder, "git", ...author, "commit", "--no-verify", "-m", "Copy");
  return folder;
}

describeWith("git", "outside the checkout", () => {
  test("npm start plays on a fresh clone, and its tarball plays once installed", async () => {
    const clone = await freshRepository();
    await expectToPlay("npm", ["start", "--silent", "--"], clone);

    const prefix = scratch();
    await run(clone, "npm", "pack", "--pack-destination", prefix);
    rmSync(clone, { recursive: true });
    const [tarball] = readdirSync(prefix);
    await run(prefix, "npm", "install", "--global", "--prefix", prefix, `./${tarball}`);
    const command = join(prefix, "bin", "freehold");
    await expectToPlay(command, [], scratch());
    expect(await run(scratch(), command, "check", "matador")).toContain("40 squares");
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
