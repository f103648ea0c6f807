import { describe, expect, test } from "vitest";
import {
  enterPlayers,
  fullMatador,
  matador,
  newGame,
  planet,
  type Sitting,
  scene,
  sit,
  THROW,
} from "../support/sitting.ts";

const plot = matador.streets[0]![0]!;
const dear = matador.streets.at(-1)![0]!;

describe("house rules", () => {
  test("are changed from a menu, and a bad value changes nothing", async () => {
    const s = await sit(matador);
    expect(await enterPlayers(s)).toContain("House rules");
    expect(await s.type("starting-cash", "lots")).toContain("such as 500/300");
    await s.type("500/300", "Parking pot", "on", "More rules", "Jail fine", 7, "");
    expect(s.match.view.settings).toEqual({
      ...matador.settings,
      startingCash: s.match.history.seats.map(({ name }) => (name === "Ada" ? 500 : 300)),
      parkingPot: true,
      jailFine: 7,
    });
  });

  test.each(["1", "2", "3", "4"])("starting cash stays with the named player (seed %s)", async (seed) => {
    const cashByName = ({ match, cash }: Sitting) =>
      Object.fromEntries(match.history.seats.map(({ name }, seat) => [name, cash(seat)]));
    const names = ["Ann", "Ann 2", "Cy"];
    const byMenu = await sit(matador, { seed });
    await enterPlayers(byMenu, names);
    expect(await byMenu.type("Starting cash", "Cy lots")).toContain("Starting cash for Cy cannot be “lots”");
    expect(await byMenu.type("ann 2 500")).toContain("30,000 kr for Ann / 500 kr for Ann 2 / 30,000 kr for Cy");
    await byMenu.type("");
    const byFlag = await sit(matador, { seed, set: ["starting-cash=30000/500/30000"] });
    await enterPlayers(byFlag, names);
    await byFlag.type("");
    for (const s of [byMenu, byFlag]) expect(cashByName(s)).toEqual({ Ann: 30_000, "Ann 2": 500, Cy: 30_000 });
    expect(await byFlag.type("rules")).toContain("500 kr for Ann 2");
  });

  test("faults are told in the menu’s own labels", async () => {
    const s = await sit(matador);
    await enterPlayers(s);
    expect(await s.type("Round limit", "soon")).toContain("Round limit cannot be “soon”");
    expect(await s.type("", "More rules", "debt", "raise")).toContain(
      "“When a player cannot pay: raise money or concede” needs a way to raise money. Turn on “Mortgages” or",
    );
  });

  test("? says what a rule does", async () => {
    const s = await sit(matador);
    await enterPlayers(s);
    expect(await s.type("Parking pot", "?")).toContain("on: Taxes, fines and card losses go into a pot.");
  });

  test("a combination that cannot work is refused", async () => {
    const s = await sit(matador);
    await enterPlayers(s, ["Ada", "Bo", "Cy"]);
    expect(await s.type("dealt-deeds", Math.floor(matador.deeds.length / 2))).toContain("too few deeds");
    await s.type("", "More rules", "debt", "raise", "");
    expect(s.match.view.settings).toEqual(matador.settings);
  });

  test("are reached from “Start a game?”, and a round limit ends the game", async () => {
    const s = await sit(planet);
    await s.type("house rules", "Round limit", 1, "", "y");
    await enterPlayers(s);
    expect(await s.wait(60_000)).toContain("Game over: the last round has been played.");
  });

  test("hold for the next game, where they are not offered again", async () => {
    const s = await sit(planet);
    await s.type("house rules", "Start bonus", 7, "", "y");
    await enterPlayers(s);
    await s.wait(25_000);
    const { id } = s.match.history;
    await s.type("Quit", "y", "y");
    await enterPlayers(s);
    await s.wait(25_000);
    expect(s.match.history.id).not.toBe(id);
    expect(s.match.view.settings.startBonus).toBe(7);
  });

  test("the time limit lets the round finish", async () => {
    const before = matador.squareOf("rest");
    const s = await scene(fullMatador, [{ before }, { before }], { set: ["time-limit=1"] });
    await s.wait(60_000);
    expect(await s.type(...THROW)).toContain("This is the last round.");
    expect(await s.type(...THROW)).toContain("Game over: time is up, and everything is counted.");
  });
});

test("the opening menu leads to the chosen game", async () => {
  expect(await (await sit(planet, { menu: true })).type("matador")).toContain("How many players? (2-6)");
});

describe("Danish", () => {
  test("sums are written 30.000 kr., with one full stop", async () => {
    expect((await newGame(matador, { language: "da" })).latest).toContain("du har 30.000 kr. Hvad vil du?");
  });

  test.each([
    ["j", 0],
    [" JA ", 0],
    ["nej", -1],
  ])("%j answers a purchase", async (answer, owner) => {
    const s = await scene(matador, [{ before: plot.square }, {}], { language: "da" });
    expect(await s.type("slå", "1 2", answer)).toContain("Turen er slut.");
    expect(s.holding(plot).owner).toBe(owner);
  });

  test.each(["1.500", "1.500 kr.", "1500kr"])("%j is a bid, as sums are shown", async (bid) => {
    const s = await scene(fullMatador, [{ before: plot.square }, {}], { language: "da" });
    expect(await s.type(...THROW, "nej", bid)).toContain("Bo byder 1.500 kr.\n");
  });

  test("Red Planeten from start to finish", async () => {
    const s = await newGame(planet, { language: "da" });
    expect(await s.type("Afslut", "ja", "nej")).toMatch(/Ada og Bo deler sejren![^]*Tak for spillet!\n$/);
  });
});

describe("? explains, and asks again", () => {
  const eco = () => scene(planet, [{ owns: planet.streets[0] }, { owns: planet.streets[1] }]);
  const full = () => scene(fullMatador, [{ before: plot.square }, { owns: [dear] }]);
  const simple = () => scene(matador, [{ before: plot.square }, { owns: [plot] }]);
  const debt = () => scene(fullMatador, [{ cash: 0, before: plot.square, owns: [dear] }, { owns: [plot] }]);

  test.each([
    ["the menu of games", () => sit(planet, { menu: true }), ["1"]],
    ["set-up", () => sit(planet), ["y", "2", "Ada"]],
    ["house rules", () => sit(planet), ["house rules", "Round limit", "", "Parking pot"]],
    ["saving and quitting", eco, ["Save Game", "y", "one", "Quit", "y", "y", "y"]],
    ["a swap and a development", eco, ["Trade", "1", "1", "n", "Develop Area"]],
    ["rent and quitting", simple, [...THROW, "Refuse", "n", "Pay", "Quit"]],
    ["a purchase and an auction", full, [...THROW, "Decline"]],
    ["the trade composer", full, ["Trade", "1", "1", "Give cash", "5", ""]],
    ["a debt", debt, [...THROW, "1"]],
  ])("in %s", async (_, open, answers) => {
    const s = await open();
    for (const answer of [...answers, undefined]) {
      const [asked, moves] = [s.latest.trimEnd().split("\n").at(-1), s.match?.history.moves.length];
      const printed = await s.type("?");
      expect(printed).toMatch(/^\n\nHelp\n(?!At any time|Type rules|Enter alone means)/);
      expect(printed).toContain(`${asked}\n> `);
      expect(s.match?.history.moves.length).toBe(moves);
      if (answer !== undefined) await s.type(answer);
    }
  });

  test.each([
    ["cash", "Ada has £300."],
    ["where", "Ada is on Collect Funding, square 1 of 16."],
    ["mine", "Ada owns nothing yet."],
    ["board", `16. ${planet.nameOf(15)}.`],
    [`square ${planet.deeds[0]!.name}`, `Price: ${planet.money(planet.deeds[0]!.price)}.`],
    ["rules", "You receive £300 each time"],
  ])("the look-up “%s” costs no turn", async (word, answer) => {
    const s = await newGame(planet);
    expect(await s.type(word)).toContain(answer);
    expect(s.match.history.moves).toEqual([]);
  });
});
