// Bundles bench/NAME.ts, or the soak, and runs it with the remaining arguments.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundleModule } from "./bundle.mjs";
import { ROOT } from "./manifest.mjs";

const [name = "engine", ...args] = process.argv.slice(2);
const names = readdirSync(join(ROOT, "bench"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));
const source = name === "soak" ? "test/soak/games.ts" : `bench/${name}.ts`;
if (name !== "soak" && !names.includes(name)) {
  console.error(`Usage: npm run bench NAME, where NAME is one of: ${names.join(", ")}`);
  process.exit(2);
}

// Inside the package, so that its files and libraries are found; outside dist/, so that it is never packed.
const folder = join(ROOT, "node_modules", ".cache", "freehold-bench");
const file = join(folder, `${name}.mjs`);
const { text } = await bundleModule(source, { minify: false, plugins: [] });
mkdirSync(folder, { recursive: true });
writeFileSync(file, text);
process.exitCode = spawnSync(process.execPath, [file, ...args], { stdio: "inherit" }).status ?? 1;
