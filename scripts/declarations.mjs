// The library's types as one file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./manifest.mjs";

const SOURCES = ["library/types", "simulation/summary", "index"];
const TSC = join(ROOT, "node_modules", "typescript", "bin", "tsc");
// Each file is read alone and unchecked, which is quick; `npm run typecheck` does the checking.
const OPTIONS = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck", "--noResolve"];

/** @returns {string} */
export function libraryDeclarations() {
  const folder = mkdtempSync(join(tmpdir(), "freehold-types-"));
  try {
    const files = SOURCES.map((source) => `src/${source}.ts`);
    const args = [TSC, ...OPTIONS, "--rootDir", "src", "--outDir", folder, ...files];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
    if (status !== 0) throw new Error(`${stdout}${stderr}`);
    const text = SOURCES.map((source) => readFileSync(join(folder, `${source}.d.ts`), "utf8")).join("");
    return text.replaceAll(/^.* from "\.[^"]+";\r?\n/gm, "");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
