import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { subset } from "semver";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtFile, packageFile } from "../../src/node/package-files.ts";
import { cleanEnv, expectToPlay, scratch } from "../cli/command.ts";
import { workbookParts, zipped } from "../edition/workbook.ts";
import { startGame } from "../support/guests.ts";
import { describeWith, findProgram } from "../support/programs.ts";
import { copyProject, run } from "./clone.ts";

const BOARD = ["Name,Type,Group,Price,Rent", "Go,Start,,,"]
  .concat([1, 2, 3, 4, 5, 6, 7].map((n) => `Lane ${n},Property,Red,100,10`))
  .join("\n");

/** Until the test ends, `node` and `npm` are those of the named program. */
function useNode(program: string) {
  vi.stubEnv("PATH", `${dirname(realpathSync(findProgram(program)!))}${delimiter}${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** One command for each thing that leans on Node: loading a module late, workers, streams and native code. */
async function expectCommandsToWork(command: string) {
  const folder = scratch();
  writeFileSync(join(folder, "town.xlsx"), zipped(workbookParts({ Board: BOARD })));
  const freehold = (...args: string[]) => run(folder, "node", command, ...args);
  const printed = (text: string) => ({
    stdout: expect.stringContaining(text),
    stderr: expect.not.stringContaining("(node:"),
  });
  expect(await freehold("check", "town.xlsx")).toEqual(printed("8 squares"));
  expect(await freehold("simulate", "matador", "--games", "12")).toEqual(printed("12 games"));
  expect(await freehold("print", "town.xlsx")).toEqual(printed(".pdf"));

  const server = spawn("node", [command, "serve", "--port", "0"], {
    env: cleanEnv({ DATABASE_URL: "", REDIS_URL: "" }),
  });
  onTestFinished(() => void server.kill());
  let log = "";
  server.stderr.setEncoding("utf8").on("data", (text: string) => (log += text));
  const [said] = await once(server.stdout.setEncoding("utf8"), "data");
  const url = /http:\S+/.exec(said)![0];
  expect(await (await fetch(url)).text()).toContain("<title>Freehold</title>");
  const guests = await startGame(url);
  expect(guests.map(({ room }) => room.phase)).not.toContain("lobby");
  expect(log).not.toContain("(node:");
}

test("every Node that `engines` admits is one that the libraries and the build tools run on", () => {
  const { engines } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const { packages } = JSON.parse(readFileSync(packageFile("package-lock.json"), "utf8"));
  // Two leave out Node 23: Vitest, which playing does not need, and @exodus/bytes, of which one small function is
  // bundled. No supported system takes the WebAssembly fallbacks, and sharp's build for 32-bit Windows is optional.
  const needed = Object.entries<{ engines?: { node?: string } }>(packages).filter(
    ([name]) => !/vitest|@exodus\/bytes|wasm|sharp-win32-ia32/.test(name),
  );
  const narrower = needed.filter(([, library]) => !subset(engines.node, library.engines?.node ?? "*"));
  expect(narrower.map(([name]) => name)).toEqual([]);
});

// 22.12 is the oldest of its line that `engines` admits.
describeWith(["node-22.12", "node-24"], "other versions of Node", () => {
  test.each(["node-22.12", "node-24"])("on %s, the commands work without a warning", async (program) => {
    useNode(program);
    await expectToPlay("node", [builtFile("freehold.js")], scratch());
    await expectCommandsToWork(builtFile("freehold.js"));
  });
});

describeWith(["git", "node-26"], "the newest line of Node", () => {
  test("npm start plays on a fresh clone, and the commands work without a warning", async () => {
    const clone = await copyProject();
    useNode("node-26");
    await expectToPlay("npm", ["start", "--silent", "--"], clone);
    await expectCommandsToWork(join(clone, "dist", "freehold.js"));
  });
});
