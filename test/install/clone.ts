import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { packageFile } from "../../src/node/package-files.ts";
import { cleanEnv, scratch } from "../cli/command.ts";

const NPM_QUIETLY = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };

/** Gives what a program printed, and rejects if it fails. */
export function run(cwd: string, program: string, ...args: string[]) {
  return promisify(execFile)(program, args, { cwd, env: cleanEnv(NPM_QUIETLY) });
}

/** What a clone would hold if the work in the checkout were committed. */
export async function copyProject(name = "freehold") {
  const folder = join(scratch(), name);
  const { stdout } = await run(packageFile(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of stdout.split("\0")) {
    if (file && existsSync(packageFile(file))) cpSync(packageFile(file), join(folder, file));
  }
  return folder;
}
