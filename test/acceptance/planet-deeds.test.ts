import { expect, test } from "vitest";
import { planet, THROW } from "../support/sitting.ts";
import { scene, useCase } from "./modes.ts";

const { money } = planet;
const field = planet.streets[0]!;
const [area, twin] = [field[0]!, field[1]!];
const dear = planet.streets.at(-1)![0]!;
const rates = dear.rents[0]!;
const developed = { owns: [{ ...dear, level: 4 }] };
const ruin = dear.rents[4]!;

useCase("UC-13 Pay Rates Bill", () => {
  test("main flow: the owner is shown, and is paid the rates", async () => {
    const s = await scene(planet, [{ cash: rates, before: dear.square }, { owns: [dear] }]);
    const printed = await s.type(...THROW);
    expect(printed).toContain(`Ada lands on ${dear.name}. It is owned by Bo.`);
    expect(printed).toContain(`Ada pays Bo ${money(rates)} in rates for ${dear.name}.`);
    expect([s.cash(0), s.cash(1), s.state.players[0]!.out]).toEqual([0, 300 + rates, false]);
  });

  test("alternative flow 1: a player who is short and owns a square liquidates", async () => {
    const s = await scene(planet, [{ cash: rates - 1, before: dear.square, owns: [area] }, { owns: [dear] }]);
    expect(await s.type(...THROW)).toMatch(/insufficient funds\.\nLiquidation: Ada gives up/);
  });

  test("alternative flow 2: a player who is short and owns nothing is removed from play", async () => {
    const rest = planet.squareOf("rest");
    const s = await scene(planet, [
      { cash: rates - 1, before: dear.square },
      { before: rest, owns: [dear] },
      { before: rest },
    ]);
    expect(await s.type(...THROW)).toContain("Ada cannot pay and is removed from play.");
    expect(s.cash(1)).toBe(300 + rates - 1);
    expect(await s.type(...THROW, ...THROW)).toContain("Round 2: Bo to play.");
  });
});

useCase("UC-14 Liquidation", () => {
  test("main flow: the lowest value goes back on sale, the bill is paid and the title is lost", async () => {
    const owns = field.map((deed) => ({ ...deed, level: deed === twin ? 0 : 3 }));
    const ada = { cash: rates - 1, before: dear.square, owns };
    const s = await scene(planet, [ada, { before: twin.square, owns: [dear] }]);
    expect(await s.type(...THROW)).toContain(`loses the title ${area.title}.`);
    expect([s.cash(0), s.holding(twin).owner, s.holding(area).level]).toEqual([twin.price - 1, -1, 3]);
    expect(await s.type(...THROW)).toContain("Purchase Field");
    expect(await s.type("Decline", "Develop Area")).toMatch(/Ada to play[^]*You must own a whole field first/);
  });

  test("alternative flow 1: it repeats until the bill can be paid, and developments count", async () => {
    const value = area.price + area.buildCosts[0]! + twin.price;
    const s = await scene(planet, [
      { cash: ruin - value, before: dear.square, owns: [{ ...area, level: 1 }, twin] },
      developed,
    ]);
    expect((await s.type(...THROW)).match(/(?<=gives up ).*?(?=\.)/g)).toEqual([twin.name, area.name]);
    expect([s.cash(0), s.cash(1), s.holding(area).level]).toEqual([0, 300 + ruin, 0]);
  });

  test("alternative flow 2: with nothing left and still short, the player is removed", async () => {
    const s = await scene(planet, [{ cash: 0, before: dear.square, owns: [area] }, developed, {}]);
    expect(await s.type(...THROW)).toMatch(/Liquidation[^]*Ada cannot pay and is removed from play/);
    expect(s.cash(1)).toBe(300 + area.price);
  });

  test("a card’s debt is met in the same way", async () => {
    const top = [planet.cardOf(({ kind }) => kind === "pay")];
    const s = await scene(planet, [{ cash: 0, before: planet.squareOf("chance"), owns: [dear] }, {}], { top });
    expect(await s.type(...THROW)).toContain(`Liquidation: Ada gives up ${dear.name}.`);
  });
});

useCase("UC-15 Minor development", () => developing(0, "a minor development"));
useCase("UC-16 Major development", () => developing(3, "a major development"));

function developing(level: number, what: string) {
  const cost = area.buildCosts[level]!;
  const owns = [{ ...area, level }, ...field.slice(1)];

  test("main flow: the cost is deducted and the rates rise", async () => {
    const s = await scene(planet, [{ cash: cost, owns }, {}]);
    expect(await s.type("Develop Field")).toContain("Develop Field: which area?");
    expect(await s.type(area.name)).toContain(`which now has ${what}. Rates: ${money(area.rents[level + 1]!)}.`);
    expect([s.cash(0), s.holding(area).level]).toEqual([0, level + 1]);
  });

  test("alternative flow 1: with insufficient funds nothing is developed", async () => {
    const s = await scene(planet, [{ cash: cost - 1, owns }, {}]);
    expect(await s.type("Develop Field", area.name)).toMatch(/Insufficient funds.*\n.*What will you do/);
    expect([s.cash(0), s.holding(area).level]).toEqual([cost - 1, level]);
  });
}

useCase("UC-17 Trade", () => {
  const difference = dear.price - area.price;

  test("main flow: squares of the same value are swapped", async () => {
    const s = await scene(planet, [{ owns: [area] }, { owns: [twin] }]);
    expect(await s.type("Trade", area.name, twin.name)).toContain(`Bo, Ada offers you ${area.name}`);
    await s.type("yes");
    const gap = twin.price - area.price;
    expect([s.holding(area).owner, s.holding(twin).owner, s.cash(0), s.cash(1)]).toEqual([1, 0, 300 - gap, 300 + gap]);
  });

  test.each([
    ["Ada", "Bo", area, dear],
    ["Bo", "Ada", dear, area],
  ])("main flow: %s, with the lower value, pays %s the difference", async (payer, payee, mine, theirs) => {
    const s = await scene(planet, [
      { cash: difference, owns: [mine] },
      { cash: difference, owns: [theirs] },
    ]);
    expect(await s.type("Trade", 1, 1, "y")).toContain(
      `${payer} pays ${payee} the difference of ${money(difference)}.`,
    );
    expect([s.holding(theirs).owner, s.cash(payer === "Ada" ? 0 : 1)]).toEqual([0, 0]);
  });

  test("titles are gained and lost at once, and developments go with the area", async () => {
    const [, ...others] = planet.streets.at(-1)!;
    const s = await scene(planet, [
      { cash: 9000, owns: [...field, ...others] },
      { cash: 9000, owns: [{ ...dear, level: 1 }] },
    ]);
    const printed = await s.type("Trade", area.name, dear.name, "y");
    expect(printed).toContain(`loses the title ${area.title}.`);
    expect(printed).toContain(`gains the title ${dear.title}!`);
    expect([s.holding(dear).level, s.cash(0)]).toEqual([1, 9000 - difference - dear.buildCosts[0]!]);
  });

  test("alternative flow 1: the other player says no", async () => {
    const s = await scene(planet, [{ cash: difference, owns: [area] }, { owns: [dear] }]);
    expect(await s.type("Trade", 1, 1, "n")).toContain("The trade does not occur.\nAda, you have");
    expect([s.holding(area).owner, s.cash(0)]).toEqual([0, difference]);
  });

  test.each([
    ["Ada", area, dear],
    ["Bo", dear, area],
  ])("alternative flow 2: %s cannot pay the difference", async (payer, mine, theirs) => {
    const s = await scene(planet, [
      { cash: difference - 1, owns: [mine] },
      { cash: difference - 1, owns: [theirs] },
    ]);
    expect(await s.type("Trade", 1, 1, "y")).toContain(`The trade does not occur: ${payer} has insufficient funds`);
    expect([s.holding(mine).owner, s.cash(0), s.cash(1)]).toEqual([0, difference - 1, difference - 1]);
  });

  test("both players must own a square", async () => {
    expect(await (await scene(planet, [{ owns: [area] }, {}])).type("Trade")).toContain(
      "must each own at least one area",
    );
  });
});
