import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packageFile } from "../../src/node/package-files.ts";
import { staticHandler } from "../../src/server/static.ts";
import { freehold, scratch } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";
import { host, useBrowser } from "./browser.ts";

const ID = "save-the-planet";
const FOLDER = packageFile("editions", ID);
const NAMES = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
const FILES = Object.fromEntries(NAMES.map((name) => [name, readFileSync(join(FOLDER, name), "utf8")]));
/** A verdict is cut short on a slow machine. */
const STOP_THE_CLOCK = "performance.now=()=>0";

/** Pages and fonts, unpacked: a browser's PDF is compressed by another library. */
function streamsOf(pdf: Uint8Array) {
  const streams = Buffer.from(pdf)
    .toString("latin1")
    .matchAll(/\nstream\n([^]*?)\nendstream/g);
  return Array.from(streams, ([, packed]) => inflateSync(Buffer.from(packed, "latin1")).toString("latin1"));
}

describeWith("chromium", "a page on a static host gives what the commands give", () => {
  const visit = useBrowser();
  let outDir: string;
  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), "freehold-tools-"));
    const root = join(import.meta.dirname, "tools-page");
    await build({ configFile: false, root, logLevel: "error", build: { outDir, minify: false } });
  });
  afterAll(() => rmSync(outDir, { recursive: true, force: true }));

  async function open(language: string) {
    const { url } = await host(staticHandler(outDir));
    const page = await visit({ url });
    expect(await page.evaluate("[typeof SharedArrayBuffer, typeof Buffer]")).toEqual(["undefined", "undefined"]);
    const tools = await page.evaluateHandle((args) => window.openTools(...args), [ID, FILES, language]);
    const command = (name: string, args: string[], env = {}) =>
      freehold([name, ID, "--lang", language, ...args], { env }).stdout;
    return { page, tools, command };
  }

  test("check", async () => {
    const { page, tools, command } = await open("da");
    await page.evaluate(`void (${STOP_THE_CLOCK})`);
    expect(await tools.evaluate(({ check }) => check())).toEqual({
      text: command("check", [], { NODE_OPTIONS: `--import=data:text/javascript,${STOP_THE_CLOCK}` }),
      json: JSON.parse(command("check", ["--json"])),
    });
  });

  test("simulate and its report, on workers that an abandoned run has used", async () => {
    const { page, tools, command } = await open("en");
    const [csv, report] = [join(scratch(), "games.csv"), join(scratch(), "report.html")];
    const args = [
      "--games",
      "40",
      "--players",
      "steady,casual",
      "--compare",
      "start-bonus=50",
      "--csv",
      csv,
      "--report",
      report,
    ];
    const results = await tools.evaluate(async ({ abandon, simulate }) => [
      await abandon(),
      await simulate({ games: 40, players: ["steady", "casual"] }, "start-bonus=50"),
    ]);
    expect(page.workers()).toHaveLength(2);
    expect(results).toEqual([
      1,
      {
        text: command("simulate", args),
        json: JSON.parse(command("simulate", [...args, "--json"])),
        report: readFileSync(report, "utf8"),
        csv: readFileSync(csv, "utf8"),
      },
    ]);
  });

  test("print", async () => {
    const { tools, command } = await open("da");
    const file = join(scratch(), "game.pdf");
    command("print", ["--paper", "a4", "--out", file]);
    const expected = streamsOf(readFileSync(file));
    expect(expected.length).toBeGreaterThan(10);
    expect(streamsOf(await tools.evaluate(({ print }) => print()))).toEqual(expected);
  });
});
