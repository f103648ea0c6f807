import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { expect, test } from "vitest";
import { LEVELS } from "../../src/bots/level-names.ts";
import { makeProgram } from "../../src/cli/program.ts";
import { WORDS } from "../../src/edition/model/edition.ts";
import { kebab } from "../../src/edition/model/typed-text.ts";
import { BOARD_COLUMNS } from "../../src/edition/read/board-sheet.ts";
import { CARD_COLUMNS } from "../../src/edition/read/card-sheet.ts";
import { kindNames } from "../../src/edition/read/kind-cells.ts";
import { MANIFEST_KEYS } from "../../src/edition/read/manifest.ts";
import { QUIZ_HEADINGS } from "../../src/edition/read/quiz-sheet.ts";
import { settingName, settingText } from "../../src/edition/read/setting-text.ts";
import { EFFECT_SPECS, POWERS, SETBACK_SPECS, SQUARE_SPECS } from "../../src/engine/board.ts";
import { DEFAULT_SETTINGS, SETTING_KEYS, SETTING_SPECS } from "../../src/engine/settings.ts";
import { builtFile, packageFile } from "../../src/node/package-files.ts";
import { PARTS } from "../../src/print/options.ts";
import { SUMS } from "../../src/simulation/tuning/sums.ts";
import { freehold, scratch } from "../cli/command.ts";
import { frozenEdition } from "../support/rule-sets.ts";
import { classes } from "./class-surface.ts";
import { BASELINES, surfaceFile } from "./frozen.ts";
import { gameData, protocol, routes } from "./online-surface.ts";
import { shapeOf } from "./shapes.ts";
import { breaksOf } from "./surface-breaks.ts";
import { frozenV3 } from "./together.ts";

const HEADING = `# Freehold's public surface, as surface.test.ts finds it. Programs rely on all of it, so THIS FILE MAY ONLY GROW:
# add lines, optional arguments or keys of a result, but never remove, rename or retype anything.
# After an addition, run "npx vitest run test/release/surface.test.ts --update" and read the difference.
# "key?" is not always there. An "estimate" is { value, low, high }.`;

const fixture = (name: string) => packageFile("test", "fixtures", "v1", "editions", name);

async function library() {
  const { exports, bin } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const names = Object.keys(await import(pathToFileURL(builtFile("index.mjs")).href)).toSorted();
  const types = readFileSync(builtFile("index.d.mts"), "utf8").replaceAll(/\/\*\*[^]*?\*\//g, "");
  return [
    `entry points: ${Object.keys(exports).join(", ")}`,
    `commands: ${Object.keys(bin).join(", ")}`,
    `exports: ${names.join(", ")}`,
    ...types.split(/\r?\n/).filter((line) => line.trim() !== ""),
  ];
}

function commandLines(command: Command): string[] {
  const args = command.registeredArguments.map((arg) => (arg.required ? `<${arg.name()}>` : `[${arg.name()}]`));
  const options = command.options.map(({ flags, argChoices, defaultValue, mandatory }) =>
    [`  ${flags}`, argChoices?.join("|"), defaultValue && `(default ${defaultValue})`, mandatory && "(required)"]
      .filter(Boolean)
      .join(" "),
  );
  const inner = command.commands.toSorted((a, b) => a.name().localeCompare(b.name()));
  return [[command.name(), ...args].join(" "), ...options.toSorted(), ...inner.flatMap(commandLines)];
}

function statuses() {
  const runs = [
    "--help",
    "--version",
    "fly",
    "check nowhere",
    "odds nowhere",
    "odds matador --set fly=on",
    "odds matador --rules fly",
    "replay nowhere --verify",
    "resume nowhere",
    "join ?",
  ];
  return runs.map((args) => `freehold ${args}: ${freehold(args.split(" ")).status}`);
}

function settings() {
  return SETTING_KEYS.toSorted().map((key) => {
    const spec = SETTING_SPECS[key];
    const values = "choices" in spec ? spec.choices.join("|") : "min" in spec ? `${spec.min} to ${spec.max}` : "on|off";
    return `${settingName(key)} (stored as ${key}): ${spec.type} ${values}, default ${settingText(DEFAULT_SETTINGS[key])}`;
  });
}

/** What authors write in sheets, in edition.yaml and after options that take several words. */
function words() {
  const lists: Record<string, readonly string[]> = {
    "board columns": BOARD_COLUMNS.names,
    "card columns": CARD_COLUMNS.names,
    "quiz columns": QUIZ_HEADINGS,
    types: kindNames(SQUARE_SPECS),
    effects: kindNames({ ...EFFECT_SPECS, ...SETBACK_SPECS }),
    "edition.yaml": MANIFEST_KEYS,
    words: WORDS.map(kebab),
    powers: POWERS,
    "print --only": PARTS,
    "tune --lock": SUMS.map(kebab),
  };
  return Object.entries(lists).map(([name, list]) => `${name}: ${list.toSorted().join(", ")}`);
}

function outputs() {
  const json = (...args: string[]) => JSON.parse(freehold([...args, "--json"]).stdout);
  const [csv, ledger, report] = ["games.csv", "ledger.csv", "report.html"].map((name) => join(scratch(), name));
  const headings = (file: string) => readFileSync(file, "utf8").trim().split(/\r?\n/)[0];
  freehold(["replay", frozenV3("save.json"), "--ledger", ledger]);
  const guessed = packageFile("test", "fixtures", "sheets", "two-row-headings-no-type.csv");
  const simulate = ["simulate", frozenEdition("save-the-planet"), "--games", "40", "--workers", "1"];
  const team = json("simulate", frozenV3("island"), "--rules", "together", "--games", "40", "--workers", "1");
  const simulations = [
    json(...simulate, "--rounds", "1"),
    json(...simulate, "--compare", "start-bonus=100", "--csv", csv, "--report", report),
  ];
  return [
    ...shapeOf(
      "check",
      [fixture("harbour"), fixture("village.csv"), "nowhere", frozenV3("school"), guessed].map((name) =>
        json("check", name),
      ),
    ),
    ...shapeOf("odds", [json("odds", "matador")]),
    ...shapeOf("simulate", simulations),
    ...shapeOf("simulate a team", [team], ["bots", "findings", "firstOut", "minutes", "rounds"]),
    `simulate --csv: ${headings(csv)}`,
    `replay --ledger: ${headings(ledger)}`,
  ];
}

test("the public surface holds all that was released, and each addition is on record", async () => {
  const sections = {
    Library: await library(),
    Commands: [...commandLines(makeProgram("en")), `levels: ${LEVELS.join(", ")}`],
    "Exit statuses": statuses(),
    Settings: settings(),
    Words: words(),
    "JSON and CSV": outputs(),
    "HTTP routes": await routes(),
    "Online protocol": await protocol(),
    "Actions, events and state": gameData(),
    Classes: await classes(),
  };
  const texts = Object.entries(sections).map(([title, lines]) => `## ${title}\n${lines.join("\n")}`);
  const surface = `${[HEADING, ...texts].join("\n\n")}\n`.replaceAll(/ +$/gm, "");
  // First, so that --update never records a break.
  for (const baseline of BASELINES) expect(breaksOf(surfaceFile(baseline), surface), baseline).toEqual([]);
  await expect(surface).toMatchFileSnapshot("surface.txt");
});
