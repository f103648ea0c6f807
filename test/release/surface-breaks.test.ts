import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { FIRST_SURFACE, surfaceFile } from "./frozen.ts";
import { breaksOf } from "./surface-breaks.ts";

function breaksAfter(old: string, changed: string) {
  expect(FIRST_SURFACE).toContain(old);
  return breaksOf(FIRST_SURFACE, FIRST_SURFACE.replace(old, changed));
}

test("the released surface is as it was written", () => {
  expect(createHash("sha256").update(FIRST_SURFACE).digest("hex")).toBe(
    "3643684bd3bd519c6442cf56fb91de3bf159790b80e6b5fb6b1ba7111beed35b",
  );
});

test("no line outside the library's types can be dropped unnoticed", () => {
  const sections = surfaceFile("surface.txt")
    .split(/^(?=## )/m)
    .slice(2);
  expect(sections.length).toBeGreaterThan(7);
  const unnoticed = sections.flatMap((section) => {
    const lines = section.trim().split("\n");
    return lines.filter((_, at) => at > 0 && breaksOf(section, lines.toSpliced(at, 1).join("\n")).length === 0);
  });
  expect(unnoticed).toEqual([]);
});

test.each([
  ["loadGame, simulate", "simulate", 'exports can no longer be "loadGame"'],
  ["    netWorth: number;\n", "", "Player.netWorth is gone"],
  ["    save(): string;\n", "", "Game.save is gone"],
  ["pot: number", "pool: number", "View.pot is gone"],
  ["pot: number", "pot: string", "View.pot can no longer be number"],
  ["pot: number", "pot: number | null", "View.pot can now be null"],
  ["pot: number", "pot?: number", "View.pot can now be absent"],
  ["readonly par: number", "readonly par: string", "Summary.bots[0].par can no longer be number"],
  [' | "all-out";', ";", 'Ending can no longer be "all-out"'],
  ["    alternative: number;\n", "", 'Decision("tax").alternative is gone'],
  ["seed?: number", "seed: number", "startGame.argument 2.seed can no longer be absent"],
  ["(save: string)", "(save: string, language: string)", "loadGame.argument 2 is new and required"],
  ["  --watch\n", "", "freehold join --watch is gone"],
  ["a4|letter", "a4", 'freehold print --paper can no longer be "letter"'],
  ["--out <file.pdf>", "--out <file.pdf> (required)", "freehold print --out can no longer be absent"],
  ["replay [save]", "replay <save>", "freehold replay argument 1 can no longer be absent"],
  ["\nsaves\n", "\nsaves <edition>\n", "freehold saves argument 1 is new and required"],
  ["check nowhere: 1", "check nowhere: 2", "freehold check nowhere can no longer be 1"],
  ["nothing|auction|offer", "nothing|auction", 'declined (stored as declined) can no longer be "offer"'],
  ["5 to 3600", "10 to 3600", "turn-timer (stored as turnTimer) can no longer be 5 to 3600"],
  ["default 50", "default 60", "default of jail-fine (stored as jailFine) can no longer be 50"],
  ["inJail number", "inJail string", "odds.inJail can no longer be number"],
  [
    "winner_bot,first_out_round",
    "winner_bot,team,first_out_round",
    "simulate --csv column 7 can no longer be first_out_round",
  ],
  ["chat takes: text", "chat takes: text, id", "chat takes.id is new and required"],
  ["action(bid): amount number", "action(bid): amount number, seat number", "action(bid).seat is new and required"],
  ['"card"|"doubles"|"fine"', '"card"|"fine"', 'event(released).how can no longer be "doubles"'],
])("%j as %j is a break", (old, changed, message) => {
  expect(breaksAfter(old, changed)).toEqual([message]);
});

test.each([
  ["loadGame, simulate", "loadGame, odds, simulate"],
  ["pot: number;", "pot: number;\n    meter: {\n        level: number;\n    } | null;"],
  [' | "all-out";', ' | "all-out" | "goal-missed";'],
  ['type: "turn" | "debt";', 'type: "turn" | "debt";\n} | {\n    type: "move";\n    steps: number[];'],
  ['"bid" | "raise";', '"bid" | "raise" | "give";'],
  ["(save: string)", "(save: string, options?: {\n    language: string;\n})"],
  ["games?: number;", "games?: number;\n    rounds?: number;"],
  ["  --watch\n", "  --watch\n  --pace <speed> slow|quick (default slow)\n"],
  ["\nsaves\n", "\nrules <edition>\nsaves [edition]\n"],
  ["en|da", "en|da|de"],
  ["## Settings\n", "## Settings\nmove-by (stored as moveBy): choice sum|either, default sum\n"],
  ["nothing|auction|offer", "nothing|auction|offer|team"],
  ["5 to 3600", "1 to 7200"],
  ["inJail number", "inJail number, minutes estimate"],
  ["first_out_round", "first_out_round,meter"],
  ["chat takes: text", "chat takes: text, id?"],
  ["action(buy):", "action(buy):\naction(give): amount number"],
  ['"card"|"doubles"|"fine"', '"card"|"doubles"|"fine"|"friend"'],
  ["state.pot: number", "state.meter: number|absent\nstate.pot: number"],
])("%j as %j only adds", (old, changed) => {
  expect(breaksAfter(old, changed)).toEqual([]);
});
