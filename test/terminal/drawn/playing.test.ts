import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fullMatador, planet, scene, sit } from "../../support/sitting.ts";

const drawn = { width: 80, height: 24 };
const TURN = "What will you do?";
const [TAB, RIGHT, UP, DOWN] = ["\t", "\x1b[C", "\x1b[A", "\x1b[B"];
const atPlanet = (set: string[] = []) => scene(planet, [{}, {}], { drawn, set });
const area = planet.streets[0]![0]!;

describe("the countdown", () => {
  test("is shown, starts afresh at a key, and passes the turn", async () => {
    const s = await atPlanet();
    await s.wait(21_000);
    expect(s.display.text).toMatch(/What will you do\? +9 s/);
    await s.press(DOWN);
    await s.wait(29_000);
    expect(s.state.current).toBe(0);
    await s.wait(1000);
    expect(s.display.text).toMatch(/Time is up for Ada[^]*Bo, you have/);
  });

  test.each([
    ["a deed", TAB],
    ["the log", "l\r"],
    ["help", "?"],
    ["the rules", "6\r"],
  ])("neither runs out behind %s nor stops for ever", async (_, key) => {
    const s = await atPlanet();
    await s.press(key);
    await s.wait(59_000);
    expect(s.display.text).toMatch(/Esc back|any other key goes back/);
    await s.wait(1000);
    expect(s.display.text).toMatch(/Ada, .* 30 s/);
    await s.wait(30_000);
    expect(s.state.current).toBe(1);
  });
});

test("keys that skip the dice answer nothing", async () => {
  const s = await atPlanet(["dice=auto"]);
  await s.wait(500);
  await s.press("\r");
  expect(s.display.text).toContain("Dice Rolling");
  await s.press("\r\r1");
  await s.wait(250);
  expect(s.display.text).toContain("Die 1 is");
  expect(s.match.history.moves).toHaveLength(1);
});

test("an unavailable action says why", async () => {
  const s = await scene(fullMatador, [{}, {}], { drawn });
  await s.press("b\r");
  expect(s.display.text).toContain("You must own a whole group first.");
});

test("a long list leaves its keys in sight", async () => {
  const s = await scene(fullMatador, [{ owns: fullMatador.deeds }, {}], { drawn });
  await s.press("m\r");
  expect(s.display.text).toMatch(/Space marks several[^]*Mortgage which deed\?/);
  expect(s.display.text).not.toContain("Type one number");
});

test("Tab browses the deeds without using the turn", async () => {
  const s = await atPlanet();
  await s.press(TAB + RIGHT.repeat(area.square));
  for (const amount of [area.price, ...area.rents]) expect(s.display.text).toContain(planet.money(amount));
  expect(s.display.text).toContain(planet.edition.squares[area.square]!.about!.en!.slice(0, 20));
  await s.press("\r");
  expect(s.display.text).toContain(TURN);
  expect(s.match.history.moves).toEqual([]);
});

test("a bill explains itself in the log", async () => {
  const s = await scene(planet, [{ before: area.square }, { owns: [{ ...area, level: 2 }] }], { drawn });
  await s.press("1\r1 2\r");
  await s.wait(5000);
  await s.press("l\r");
  expect(s.display.text).toContain(`With two minor developments, a visit costs ${planet.money(area.rents[2]!)}.`);
});

test("help tells of keys on the drawn table, and of words in lines", async () => {
  const s = await atPlanet();
  await s.press("?");
  expect(s.display.text).toMatch(/Tab, L, H +Every square’s deed/);
  expect(s.display.text).not.toContain("you can type");
  expect(await s.resize(60, 20)).toContain("you can type: cash, where");
});

test("a window that is too small gets the same question in lines, until it grows", async () => {
  const s = await atPlanet();
  expect(await s.resize(79, 24)).toMatch(/^Too small\.\nAda, you have[^]*\n> $/);
  expect(s.display.isOpen).toBe(false);
  await s.resize(160, 50);
  expect(s.display.text.split("\n")).toHaveLength(50);
  expect(s.display.text).toContain(TURN);
});

test.each([
  { game: planet, language: "da" },
  { game: fullMatador, language: "en" },
] as const)("random keys and sizes never break $game.edition.id", async ({ game, language }) => {
  const s = await sit(game, { drawn, language, bots: ["steady", "casual"], set: ["starting-cash=6000"] });
  await s.press(game === planet ? "1\r1\rAda\r" : "1\rAda\r\r");
  const keys = [
    "\r",
    "\r",
    "\r",
    "\r",
    "1\r",
    "2\r",
    "0\r",
    "3",
    "+\r",
    " ",
    "?",
    "h\r",
    "l\r",
    "m\r",
    TAB,
    UP,
    DOWN,
    "\x15",
  ];
  const steps = fc.sample(fc.tuple(fc.constantFrom(...keys), fc.nat(30)), { seed: 5, numRuns: 200 });
  let most = 0;
  for (const [key, luck] of steps) {
    if (s.isOver) break;
    if (luck < 3) await s.resize([70, 80, 140][luck]!, 24 + luck * 8);
    await s.press(key);
    await s.wait(1250);
    most = Math.max(most, s.match?.history.moves.length ?? 0);
  }
  expect(most).toBeGreaterThan(20);
});
