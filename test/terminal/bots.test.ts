import { describe, expect, test } from "vitest";
import { freehold } from "../cli/command.ts";
import { fullMatador, matador, planet, type Sitting, scene, sit } from "../support/sitting.ts";

const levels = (s: Sitting) => s.match.history.seats.map(({ bot }) => bot);
const enters = (count: number) => Array.from({ length: count }, () => "");
const street = fullMatador.streets[0]!;

describe("seating computer players", () => {
  test.each([
    [[""], []],
    [
      ["2", ""],
      ["steady", "steady"],
    ],
    [["1", "Casual"], ["casual"]],
    [["casual expert"], ["casual", "expert"]],
    [["4", "many", "1", ""], ["steady"]],
  ])("the answers %j seat %j", async (answers, bots) => {
    const s = await sit(planet);
    expect(await s.type("y", 1, "Ada")).toContain("How many computer players? (0-3, Enter for none)");
    await s.type(...answers);
    expect(levels(s)).toEqual([null, ...bots]);
  });

  test("a person alone at Matador gets an opponent", async () => {
    const s = await sit(matador, { set: ["turn-order=entered"] });
    await s.type(1, "Ada", "", "", "");
    expect(levels(s)).toEqual([null, "steady"]);
  });

  test("--bots takes the place of the question", () => {
    const { stdout } = freehold(["play", "save-the-planet", "--bots", "2"], { input: "y\n1\nAda\n" });
    expect(stdout).toContain("Welcome to Save The Planet, Ada, RoboFox and RoboOwl!");
    expect(stdout).not.toContain("How many computer");
  });

  test("more --bots than seats is wrong usage", () => {
    const { status, stderr } = freehold(["play", "save-the-planet", "--bots", "5"]);
    expect([status, stderr]).toEqual([2, "Save The Planet has 4 seats, so it cannot take 5 computer players.\n"]);
  });

  test("a count with one possible answer is not put as a range", async () => {
    const s = await sit(matador, { set: ["max-players=2"] });
    expect(s.text).toContain("How many players? (2)");
    expect(await s.type(0)).toContain("Please enter 2.");
    expect(await s.type(1, "Ada")).toContain("How many computer players? (1, Enter for 1)");
  });
});

describe("a computer player’s turn", () => {
  const botFirst = () => scene(planet, [{}, {}], { levels: ["steady"], terminal: true, set: ["dice=auto"] });

  test("is paced", async () => {
    const s = await botFirst();
    await s.wait(250);
    expect(s.match.history.moves).toEqual([]);
    expect(await s.wait(10_000)).toMatch(/Ada: to [^]*Bo, you have/);
  });

  test("is skipped by one key, which answers nothing", async () => {
    const s = await botFirst();
    await s.press("1\r");
    expect(await s.wait(200)).toMatch(/Ada: to [^]*Bo, you have[^]*> $/);
    expect(s.match.history.moves.filter(({ seat }) => seat === 1)).toEqual([]);
  });
});

test("a refusal comes with its reason", async () => {
  const s = await scene(fullMatador, [{}, { owns: street }], { levels: [null, "steady"] });
  const printed = await s.type("Trade", "Ask for deeds or cards", 1, "Give cash", 100, "Send the offer");
  expect(printed).toMatch(/Bo: “I am not breaking up a whole group\.”\nBo (declines|makes a counter-offer)/);
});

test("a hint gives a choice and a reason, and changes nothing", async () => {
  const [last, ...rest] = street;
  const s = await scene(fullMatador, [{ before: last!.square, owns: rest }, {}]);
  await s.type("1", "1 2");
  const before = s.match.history.snapshot;
  expect(await s.type("hint")).toMatch(/Hint: Buy.*\. It gives you the whole group\./);
  expect(s.match.history.snapshot).toEqual(before);
});

test.each([planet, matador, fullMatador])(
  "fault 13: in $edition.id $rules, a person is asked only their own questions",
  async (game) => {
    const s = await sit(game, { bots: ["random", "casual", "steady"], set: ["round-limit=15"] });
    await s.type(...(game === planet ? ["y", 1, "Ada"] : [1, "Ada", ""]));
    let asked = 0;
    for (; s.state.decision && asked < 300; asked++) {
      if (!/Continue or quit|Only computer players/.test(s.latest))
        expect(s.match.history.seats[s.state.decision.seat].name).toBe("Ada");
      await s.type("");
    }
    expect(asked).toBeGreaterThan(5);
    expect(s.text).not.toMatch(/^Robo\w+, /m);
  },
);

test("a resumed game goes on just as an unbroken one", async () => {
  const options = { bots: ["casual", "steady"], seed: "9" } satisfies Parameters<typeof sit>[1];
  const unbroken = await sit(fullMatador, options);
  await unbroken.type(1, "Ada", ...enters(31));
  const broken = await sit(fullMatador, options);
  await broken.type(1, "Ada", ...enters(16));
  await broken.endInput();
  const resumed = await sit(fullMatador, { home: broken.home });
  await resumed.type("y", ...enters(15));
  expect(resumed.match.history.moves.length).toBeGreaterThan(broken.match.history.moves.length + 15);
  expect(resumed.match.history.moves).toEqual(unbroken.match.history.moves);
});
