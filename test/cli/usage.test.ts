import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { freehold } from "./command.ts";

describe("help and version", () => {
  test.each([
    ["--help", /Usage: freehold [^]*--no-timers[^]*\n {2}play [^]*\n {2}check /],
    ["help", /Usage: freehold \[options\]/],
    ["play --help", /Usage: freehold play [^]*--set[^]*--rounds[^]*--seed[^]*--dice[^]*--rules/],
    ["help check", /Usage: freehold check [^]*--json/],
    ["--version", `${manifest.version}\n`],
  ])("%s", (line, expected) => {
    expect(freehold(line.split(" "))).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(expected) });
  });
});

describe("wrong usage exits 2 and names the cause", () => {
  test.each([
    ["--bogus", "--bogus"],
    ["matador", "freehold play matador"],
    ["play", "edition"],
    ["play matador extra", "too many arguments"],
    ["check matador extra", "too many arguments"],
    ["play matador --rounds", "--rounds"],
    ["play matador --rounds 0", "whole number from 1"],
    ["play matador --rounds 1.5", "whole number from 1"],
    ["play matador --seed x", "whole number"],
    ["play matador --dice loaded", "auto, manual"],
    ["play matador --rules boxed", "simple, full"],
    ["--lang fi", "en, da"],
    ["play matador --set starting-csh=5", "Did you mean “starting-cash”?"],
    ["play matador --set starting-cash=lots", "starting-cash cannot be “lots”"],
    ["play matador --set starting-cash", "KEY=VALUE"],
    ["play matador --set min-players=5 --set max-players=3", "min-players is above max-players"],
    ["--set doubles=perhaps", "doubles cannot be “perhaps”"],
  ])("%s", (line, cause) => {
    const { status, stdout, stderr } = freehold(line.split(" "));
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("an edition that cannot be found exits 1 and suggests one", () => {
  const { status, stderr } = freehold(["play", "matadr"]);
  expect(status).toBe(1);
  expect(stderr).toContain("Did you mean “matador”?");
});

test("--set counts before and after the command's name", () => {
  const { stdout } = freehold(["--set", "min-players=3", "play", "matador", "--set", "max-players=4"]);
  expect(stdout).toContain("(3-4)");
});

describe("language", () => {
  const [english, danish] = ["Thanks for playing!", "Tak for spillet!"];
  test.each([
    ["", {}, english],
    ["--lang da", {}, danish],
    ["--lang=da play matador", {}, danish],
    ["play save-the-planet --lang da", {}, danish],
    ["", { LANG: "da_DK.UTF-8" }, danish],
    ["", { LC_MESSAGES: "da_DK", LANG: "en_GB.UTF-8" }, danish],
    ["", { LC_ALL: "C", LANG: "da_DK.UTF-8" }, english],
    ["", { LANG: "it_IT.UTF-8" }, english],
    ["--lang en", { LANG: "da_DK.UTF-8" }, english],
  ])("“%s” with %j", (line, env, farewell) => {
    const { status, stdout } = freehold(line.split(" ").filter(Boolean), { env });
    expect(status).toBe(0);
    expect(stdout).toContain(farewell);
  });

  test("help has none of Commander's English", () => {
    const { stdout } = freehold(["new", "--help", "--lang", "de"]);
    expect(stdout).toMatch(/\(Auswahl:[^]*\(Standard:/);
    expect(stdout).not.toMatch(/choices|default/);
  });

  test("help follows the locale", () => {
    expect(freehold(["--help"], { env: { LANG: "da_DK.UTF-8" } }).stdout).toContain("vis denne hjælp");
  });
});
