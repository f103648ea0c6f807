import { describe, expect, test } from "vitest";
import { startBonusOf } from "../../src/engine/meter.ts";
import { newGame, planet, scene, sit, THROW } from "../support/sitting.ts";

const together = { ...planet, rules: "together" };
const [conserve, reduce, reuse, create] = planet.board.groups.map((group) =>
  group.map((square) => planet.deeds.find((deed) => deed.square === square)!),
) as [typeof planet.deeds, typeof planet.deeds, typeof planet.deeds, typeof planet.deeds];
const METER = ["meter-start=100", "meter-limit=1000", "meter-rise=20", "crisis-every=300", "gifts=1"];
const CRISIS_NEXT = [...METER, "meter-start=290"];
const LAST_TURN = [...METER, "meter-start=990"];
const SMALL = { width: 80, height: 24 };
const nearlyDone = planet.deeds.map(({ square }, at) => ({ square, level: at === 0 ? 3 : 4 }));

describe("giving", () => {
  test("money goes to the one other player, after bad sums, and only once a turn", async () => {
    const game = await scene(together, [{ cash: 500 }, { cash: 0 }], { set: METER });
    expect(await game.type("give")).toContain("What will you give Bo? You can make one gift this turn.");
    expect(await game.type("money", "501")).toContain("that takes £501, and Ada has £500");
    expect(await game.type("-5")).toContain("not a whole sum");
    expect(await game.type("120")).toContain("Ada gives Bo £120.");
    expect([game.cash(0), game.cash(1)]).toEqual([380, 120]);
    expect(await game.type("give")).toContain("You can give no more this turn.");
  });

  test("each area says what giving it does, and every question has a way back", async () => {
    const parts = [{ owns: [conserve[0]!, reduce[0]!, ...create] }, { owns: [conserve[1]!] }, {}];
    const game = await scene(together, parts, { set: METER });
    const menu = await game.type("give", "bo");
    expect(menu).toContain(`${conserve[0]!.name} (completes Conserve for Bo)`);
    expect(menu).toContain(`${reduce[0]!.name} (Bo then has 1 of 3 in Reduce)`);
    expect(menu).toContain(`${create[0]!.name} (breaks up your Create)`);
    expect(await game.type("money", "")).toContain("What will you give Bo?");
    expect(await game.type("back")).toContain("Give to whom?");
    expect(await game.type("back")).toContain("What will you do?");
    expect(game.match.history.moves).toEqual([]);
    await game.type("give", "bo", conserve[0]!.name);
    expect(game.holding(conserve[0]!).owner).toBe(1);
  });
});

test("a team that cannot develop for want of a whole field is told what would help", async () => {
  const owns = [...conserve.map(({ square }) => ({ square, level: 4 })), reduce[0]!];
  const game = await scene(together, [{ owns }, { owns: reduce.slice(1) }], { set: METER });
  expect(await game.type("develop")).toContain("A gift can bring one together.");
});

describe("the choice of move", () => {
  test("says what each square would bring", async () => {
    const position = planet.board.squares.length - 1;
    const parts = [{ position, cash: 5000 }, { owns: [conserve[0]!] }];
    const game = await scene(together, parts, { set: [...METER, "double-on-start=on", "start-bonus=300"] });
    const menu = await game.type("1", "1 3");
    expect(menu).toContain(
      `1) ${conserve[1]!.name} (4 steps: collect £300; Conserve, for sale at £${conserve[1]!.price}; Bo has 1 of 2)`,
    );
    expect(menu).toContain(`2) ${conserve[0]!.name} (3 steps: collect £300; pay Bo £${conserve[0]!.rents[0]})`);
    expect(menu).toContain("3) Collect Funding (1 step: collect £600)");
    await game.type("3");
    expect(game.cash(0)).toBe(5600);
  });

  test("gives a rent as the sum that would change hands", async () => {
    const game = await scene(together, [{ cash: 7 }, { owns: [conserve[0]!] }], { set: METER });
    expect(await game.type("1", "1 2")).toContain(`${conserve[0]!.name} (2 steps: pay Bo £7)`);
  });

  test("marks its squares on the drawn board until it is made", async () => {
    const game = await scene(together, [{}, {}], { drawn: SMALL, transcribed: true, set: METER });
    await game.type(...THROW);
    expect(game.display.text).toMatch(/→3.*→2.*→1/s);
    await game.type("3");
    expect(game.display.text).not.toMatch(/→\d/);
  });

  test("is a house rule after “More rules”, and the meter's settings wait for a goal", async () => {
    const game = await sit(planet);
    expect(await game.type("house rules")).toContain("11) More rules\n12) Move by either die or both");
    expect(await game.type("11")).not.toContain("Meter’s limit");
    expect(await game.type("goal", "together")).toContain("Meter’s limit");
  });
});

describe("the meter", () => {
  test("is said once a turn in lines, with any crisis", async () => {
    const game = await scene(together, [{ cash: 9000, owns: conserve }, {}], { set: CRISIS_NEXT });
    const turn = await game.type(...THROW, "3");
    expect(turn.match(/of 1000/g)).toHaveLength(1);
    expect(turn).toMatch(
      /Bo to play\.\nWarming: 310 of 1000, rising 20 a turn\. That leaves 35 turns\. .* within 2 turns/,
    );
  });

  test.each([SMALL, { width: 130, height: 30 }, { width: 200, height: 55 }])(
    "is drawn with its heading, marks and crisis at $width×$height",
    async (drawn) => {
      const game = await scene(together, [{}, {}, {}], { drawn, transcribed: true, set: CRISIS_NEXT });
      expect(game.display.text).toMatch(/Warming 290\/1000 +\+20 a turn, 36 turns left/);
      expect(game.display.text).toMatch(/Conserve: warming −\d+ +Reduce: rise −\d+/);
      await game.type(...THROW, "3");
      expect(game.display.text).toMatch(/█+▸+░+│░+│░+/);
      expect(game.display.text).toMatch(/ ! \w/);
    },
  );

  test("powers show where one develops, and in the costs and bonus shown", async () => {
    const owns = [...conserve, ...[...reuse, ...create].map(({ square }) => ({ square, level: 4 }))];
    const game = await scene(together, [{ cash: 9000, owns }], { set: METER });
    const [, cost] = /Meadow \(£(\d+); warming −\d+\)/.exec(await game.type("develop"))!;
    expect(Number(cost)).toBeLessThan(conserve[0]!.buildCosts[0]!);
    expect(await game.type(`square ${conserve[0]!.name}`)).toContain(`Cost of a minor development: £${cost}.`);
    const drawn = await scene(together, [{ position: 1, owns }], { drawn: SMALL, transcribed: true, set: METER });
    expect(drawn.display.text).toContain(`+${startBonusOf(drawn.match.view)}`);
  });
});

describe("the end", () => {
  test("a team's win tells its story and ranks nobody", async () => {
    const game = await scene(together, [{ cash: 9000, owns: nearlyDone }, {}], { set: METER });
    const end = await game.type("give", "money", "50", "develop", "1");
    expect(end).toContain("You all win!");
    expect(end).toContain("Ada made 1 development and gave £50.\nBo made no developments.");
    expect(end).toContain("To talk about: Which gift mattered most?");
    expect(end).not.toMatch(/net worth|^1\. /m);
  });

  test("a loss is drawn with the meter's chart and both questions", async () => {
    const game = await scene(together, [{}, {}, {}], { drawn: SMALL, terminal: true, set: LAST_TURN });
    for (const answer of [...THROW, "3"]) {
      await game.type(answer);
      await game.wait(15_000);
    }
    for (const words of ["You all lose", "Warming, turn by turn", "████", "40 short", "in your way?", "Nobody gave"])
      expect(game.display.text).toContain(words);
    expect(game.display.text).not.toContain("net worth");
  });

  test("rivals are ranked if the planet is saved, and not if it is lost", async () => {
    const set = [...LAST_TURN, "goal=richest-if-saved"];
    const saved = await scene(together, [{ cash: 9000, owns: nearlyDone }, {}], { set });
    expect(await saved.type("develop", "1")).toMatch(/1\. Ada.*2\. Bo.*fair share/s);
    const lost = await (await scene(together, [{}, {}], { set })).type(...THROW, "3");
    expect(lost).toContain("What agreement would have saved you?");
    expect(lost).not.toContain("1. ");
  });

  test("rivals who stop early are told neither that all lost nor that time is up", async () => {
    const game = await scene(together, [{}, {}], { set: [...METER, "goal=richest-if-saved"] });
    const end = await game.type("finish", "now");
    expect(end).toContain("Game over: everything is counted.");
    expect(end).not.toContain("all lost");
  });

  test("one player is told the goal, and hears of no team or gift", async () => {
    const game = await newGame(together, { names: ["Ada"], set: [...LAST_TURN, "dice=manual"] });
    await game.type("rules", "?", ...THROW, "3");
    expect(game.text).toContain("You win by building everything");
    expect(game.text).toContain("Make all 40 developments before warming reaches 1000.");
    expect(game.text).toContain("to gain its power");
    expect(game.text).toContain("You lose, this time.");
    expect(game.text).not.toMatch(/\b(give|gave|gift|team|they|you all)\b/i);
  });
});
