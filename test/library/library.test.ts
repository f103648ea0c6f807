import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { packageFile } from "../../src/node/package-files.ts";
import { cleanEnv, freehold, scratch } from "../cli/command.ts";
import { frozenV3 } from "../release/together.ts";

const { loadEdition, loadGame, simulate, startGame } = library;
const examples = readFileSync(packageFile("docs", "library.md"), "utf8").matchAll(/```js\n([^]*?)```/g);
const [bot, searcher, script] = Array.from(examples, ([, code]) => code);
const matador = loadEdition("matador", { rules: "full", set: { "round-limit": 30 } });

/** A user's project with the manual's two examples, and just the files that are packed. */
function project() {
  const folder = scratch();
  const { files } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  for (const name of [...files, "package.json"]) {
    const filter = (path: string) => !path.includes(".tmp");
    cpSync(packageFile(name), join(folder, "node_modules", "freehold", name), { recursive: true, filter });
  }
  writeFileSync(join(folder, "my-bot.mjs"), bot);
  writeFileSync(join(folder, "main.mjs"), script);
  return folder;
}

test("the manual shows the searching example as it is", () => {
  expect(searcher).toBe(readFileSync(packageFile("examples", "bots", "searcher.mjs"), "utf8"));
});

test("it offers four functions", () => {
  expect(Object.keys(library).toSorted()).toEqual(["loadEdition", "loadGame", "simulate", "startGame"]);
});

test.each(["matador --rules full", "matador", "save-the-planet", "save-the-planet --rules together"])(
  "the manual's 20-line bot plays %s",
  (game) => {
    expect(bot.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
    const file = join(scratch(), "my-bot.mjs");
    writeFileSync(file, bot);
    const args = [...game.split(" "), "--players", `${file},steady`, "--games", "10", "--rounds", "100", "--json"];
    const { stdout, stderr } = freehold(["simulate", ...args]);
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toMatchObject({ games: 10, bots: [{ name: file }, { name: "steady" }] });
  },
);

test("a bot that knows nothing of moves or gifts plays a shared goal to its end", () => {
  const together = loadEdition(frozenV3("island"), { rules: "together" });
  const game = startGame(together, { players: ["Ada", "Bo"], seed: 1 });
  const released = ({ decision }) => ({ type: decision.type === "turn" ? "roll" : "decline" }) as const;
  expect(game.view().meter).toEqual({ level: 30, limit: 200, rise: 6, crisis: null });
  game.play({ type: "roll" });
  const [most] = game.decision()!["steps"];
  game.play(game.suggest(released));
  expect(JSON.parse(game.save()).game.moves[1].events[0]).toMatchObject({ type: "moved", steps: most });
  while (game.decision()) game.play(game.suggest(released));
  expect(game.result()).toMatchObject({ ending: "goal-missed", winners: [] });
});

test("a game that asks for nothing new shows nothing new", () => {
  const game = startGame(loadEdition(frozenV3("island"), { set: { "round-limit": 10 } }), {
    players: ["Ada", "Bo"],
    seed: 1,
  });
  for (; game.decision(); game.play(game.suggest("steady"))) {
    expect(Object.keys(game.view())).toEqual(["round", "pot", "players", "squares"]);
    expect([game.decision()!, ...game.actions()].filter(({ type }) => /^move|^give/.test(type))).toEqual([]);
  }
  expect(JSON.stringify(JSON.parse(game.save()).game.moves)).not.toMatch(/meter|crisis|gift/);
});

test("the manual's examples run and type-check against the package, and a wrong use does not", () => {
  const cwd = project();
  const output = execFileSync(process.execPath, ["main.mjs"], { cwd, env: cleanEnv(), encoding: "utf8" });
  expect(output).toMatch(/^\[ '(Ann|Bob)' \]\nthrifty #1 [\d.]+\n$/);
  writeFileSync(
    join(cwd, "wrong.mts"),
    `import type { Bot } from "freehold";\nexport const bot: Bot = () => ({ type: "fly" });`,
  );
  const tsc = packageFile("node_modules", "typescript", "bin", "tsc");
  const options = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "main.mjs", "wrong.mts"];
  const { stdout } = spawnSync(process.execPath, [tsc, ...options], { cwd, encoding: "utf8" });
  expect(stdout.match(/^\S+(?=\(\d+,\d+\): error)/gm), stdout).toEqual(["wrong.mts"]);
});

test("a game saved and loaded along the way ends as one that was not", () => {
  const play = (isSaved: boolean) => {
    let game = startGame(matador, { players: ["Ann", "Bob", "Cy"], seed: 3 });
    for (let move = 0; game.decision(); move++) {
      if (isSaved && move % 40 === 0) game = loadGame(game.save());
      game.play(game.suggest("steady"));
    }
    return { view: game.view(), result: game.result(), names: game.names };
  };
  expect(play(true)).toEqual(play(false));
});

test("an illegal action, or a change to a view, changes nothing", () => {
  const game = startGame(matador, { players: ["Ann", "Bob"] });
  const before = structuredClone(game.view());
  game.view().players[0].cash = 1;
  game.view().squares[1].rents.fill(0);
  expect(() => game.play({ type: "buy" })).toThrow("not-now");
  expect(game.view()).toEqual(before);
});

test("a bot's random() spreads over 0 up to 1, and repeats with the seed", () => {
  const draw = () => {
    const numbers: number[] = [];
    startGame(matador, { players: ["Ann", "Bob"], seed: 1 }).suggest(({ random, actions }) => {
      numbers.push(...Array.from({ length: 200 }, random));
      return actions[0];
    });
    return numbers;
  };
  expect(new Set(draw().map((number) => Math.floor(4 * number)))).toEqual(new Set([0, 1, 2, 3]));
  expect(draw()).toEqual(draw());
});

test("simulate gives the command's figures", () => {
  const { stdout } = freehold(["simulate", "matador", "--rules", "full", "--rounds", "30", "--games", "8", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject(simulate(matador, { games: 8 }));
});

test.each<[string, () => unknown]>([
  ["monopoli", () => loadEdition("monopoli")],
  ["2 to 6 players", () => startGame(matador, { players: ["Ann"] })],
  ["taken", () => startGame(matador, { players: ["Ann", "ann"] })],
  ["A seed is a whole number", () => simulate(matador, { seed: 0.5 })],
  ["loadEdition returned", () => simulate("matador" as never)],
  ["not 'clever'", () => simulate(matador, { players: ["steady", "clever" as never] })],
  ["0 games", () => simulate(matador, { games: 0 })],
  ["not a Freehold save", () => loadGame("{}")],
  ["seed 9", () => simulate(matador, { players: ["steady", () => ({ type: "accept" })], seed: 9 })],
])("bad use throws: %s", (message, use) => {
  expect(use).toThrow(message);
});

test("given dice are thrown under dice=manual, and refused otherwise", () => {
  const options = { players: ["Ann", "Bob"], seed: 1 };
  for (const dice of [[1, 2] as const, [6, 5] as const]) {
    const game = startGame(loadEdition("matador", { set: { dice: "manual" } }), options);
    game.play({ type: "roll", dice });
    expect(game.view().players[0].square).toBe(dice[0] + dice[1]);
  }
  expect(() => startGame(matador, options).play({ type: "roll", dice: [1, 2] })).toThrow("not-in-rules");
});

test("a bot that knows nothing of quizzes is never asked, and a program may answer", () => {
  const edition = loadEdition("save-the-planet", { set: { quiz: "throw", "round-limit": 5 } });
  const asked = new Set<string>();
  const released = ({ decision, actions }) => (asked.add(decision.type), actions[0]);
  const game = startGame(edition, { players: ["Ann", "Bo"], seed: 1 });
  const { text, choices } = game.decision();
  expect(text).toMatch(/\?$/);
  game.play(choices.length > 0 ? { type: "answer", choice: 0 } : { type: "answer", text: "\u001b[2J" });
  while (game.decision()) game.play(game.suggest(released));
  expect([asked.has("turn"), asked.has("quiz")]).toEqual([true, false]);
  expect(loadGame(game.save()).result()).toEqual(game.result());
});
