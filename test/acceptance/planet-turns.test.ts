import { expect, test } from "vitest";
import { planet, THROW } from "../support/sitting.ts";
import { newGame, scene, sit, useCase } from "./modes.ts";

const { money } = planet;
const field = planet.streets[0]!;
const area = field[0]!;
const dear = planet.streets.at(-1)![0]!;
const [rest, chance] = [planet.squareOf("rest"), planet.squareOf("chance")];
const RICH = 50_000;

useCase("UC-04 Take a Turn", (isDrawn) => {
  test("main flow: any number of trades and developments, then the roll", async () => {
    const s = await scene(planet, [
      { cash: RICH, before: rest, owns: field },
      { cash: RICH, owns: [dear] },
    ]);
    expect(s.latest).toContain("1) Roll Dice\n2) Trade Area\n3) Develop Area\n4) View Stats\n5) Save Game\n");
    await s.type("Develop Area", area.name, "Develop Area", area.name, "nonsense", "View Stats");
    await s.type("Trade Area", field[1]!.name, dear.name, "y");
    expect([s.holding(area).level, s.holding(dear).owner, s.state.current]).toEqual([2, 0, 0]);
    expect(await s.type("Roll Dice", "1 2")).toContain("Round 1: Bo to play.");
  });

  test("alternative flow 1: after 30 seconds, counted down, the next player takes their turn", async () => {
    const s = await newGame(planet, { terminal: true });
    const inSight = () => (isDrawn ? s.display.text : s.latest);
    expect(inSight()).toMatch(isDrawn ? /do\? +30 s/ : "You have 30 seconds.");
    for (const [ms, left] of [
      [10_000, 20],
      [10_000, 10],
      [5000, 5],
    ] as const) {
      await s.wait(ms);
      expect(inSight()).toMatch(isDrawn ? new RegExp(`do\\? +${left} s`) : `${left} seconds left.`);
    }
    expect(await s.wait(4999)).toBe("");
    expect(await s.wait(1)).toContain("Time is up for Ada. The turn passes.\n\nRound 1: Bo to play.");
    expect(s.state.players[0]).toMatchObject({ position: 0, cash: 300 });
  });

  test("alternative flow 1: the timer runs in the menus under the turn too", async () => {
    const s = await scene(planet, [{ owns: [area] }, { owns: [dear] }], { terminal: true });
    await s.type("trade");
    expect(await s.wait(29_000)).not.toContain("Time is up");
    expect(await s.wait(1000)).toContain("Time is up for Ada.");
  });

  test("alternative flow 1: typing restarts the timer, and a half-typed answer never reaches the next player", async () => {
    const s = await newGame(planet, { terminal: true });
    await s.wait(29_000);
    await s.press("Qui");
    expect(await s.wait(29_999)).not.toContain("Time is up");
    expect(await s.wait(1)).toMatch(/Bo to play[^]*\n> $/);
    expect(await s.type("View Stats")).toContain("Player 2: Bo");
  });

  test("alternative flow 1: when everyone has timed out, the game waits for a key", async () => {
    const s = await newGame(planet, { terminal: true });
    expect(await s.wait(60_000)).toMatch(/the game is paused\. Press a key to go on\.\n$/);
    expect(await s.wait(3_600_000)).toBe("");
    expect((await s.type("1")) + (await s.wait(500))).toMatch(/^Ada, you have £300[^]*> $/);
    expect(s.match.history.moves).toHaveLength(2);
  });

  test("the timer runs only at the turn menu, and not with --no-timers", async () => {
    const s = await scene(planet, [{ before: area.square }, {}]);
    await s.type(...THROW);
    expect(await s.wait(600_000)).toBe("");
    expect(await (await newGame(planet, { timers: false })).wait(600_000)).toBe("");
  });

  test.each([true, false])("the rules promise 30 seconds only if timers are on: %s", async (timers) => {
    const before = await sit(planet, { timers });
    const playing = await newGame(planet, { timers });
    for (const rules of [await before.type("rules"), await playing.type("Rules")]) {
      expect(rules).toContain("£300");
      expect(rules.includes("30 seconds to choose")).toBe(timers);
    }
  });
});

useCase("UC-05 Player Lands on a Square", () => {
  test("main flow: the player moves by the throw, and sees the square’s state and the options", async () => {
    const s = await scene(planet, [{ before: area.square }, {}]);
    const printed = await s.type(...THROW);
    expect(printed).toContain(`Ada lands on ${area.name}. Nobody owns it.`);
    expect(printed).toContain(planet.edition.squares[area.square]!.about!.en);
    expect(printed).toContain(`1) Purchase Field (${area.name})\n2) Decline\n`);
    expect(s.state.players[0]!.position).toBe(area.square);
  });
});

useCase("UC-06 Pass “Collect Funding”", () => {
  test.each([
    ["landing", "1 2"],
    ["passing", "2 2"],
  ])("main flow: £300 once for %s", async (_, dice) => {
    const s = await scene(planet, [{ before: 0 }, {}]);
    const printed = await s.type("Roll Dice", dice);
    expect(printed.match(/Ada receives £300 from Collect Funding\. New balance: £600\./g)).toHaveLength(1);
  });

  test("a card that moves forward to it pays too", async () => {
    const top = [planet.cardOf((effect) => effect.kind === "move-to" && effect.square === 0)];
    const s = await scene(planet, [{ before: chance }, {}], { top });
    await s.type(...THROW);
    expect(s.state.players[0]).toMatchObject({ position: 0, cash: 600 });
  });
});

useCase("UC-07 Control A Field", () => {
  test("main flow: the last area brings a title beside the name, and developing", async () => {
    const s = await scene(planet, [{ cash: RICH, before: area.square, owns: field.slice(1) }, { before: rest }]);
    expect(await s.type("Develop Area")).toContain("You must own a whole field first.");
    expect(await s.type(...THROW, "Purchase Field")).toContain(`field and gains the title ${area.title}!`);
    expect(await s.type(...THROW)).toContain(`Round 2: Ada (${area.title}) to play.`);
    expect(await s.type("Develop Area")).toContain(`1) ${area.name}`);
  });
});

useCase("UC-08 Pick a Card – Player Movement", () => {
  const moves = planet.edition.cards.flatMap(({ effect, text }, card) =>
    effect.kind === "move-by" ? [{ card, text: text.en, steps: effect.steps }] : [],
  );

  test.each(moves)("main flow: the card is shown, and moves the player $steps", async ({ card, text, steps }) => {
    const s = await scene(planet, [{ before: chance }, {}], { top: [card] });
    const size = planet.board.squares.length;
    const to = (chance + steps + size) % size;
    const printed = await s.type(...THROW);
    expect(printed).toContain(`“${text}” Move ${steps < 0 ? "back" : "forward"} ${Math.abs(steps)} place`);
    expect(printed).toContain(`Ada ${steps < 0 ? "goes back to" : "lands on"} ${planet.nameOf(to)}.`);
    expect(printed.includes("Purchase Field")).toBe(planet.board.deeds[s.state.players[0]!.position] !== undefined);
  });

  test("main flow: cards are chosen at random, whatever lies on top", async () => {
    const drawn = new Set();
    for (const seed of "123456") {
      const s = await scene(planet, [{ before: chance }, {}], {
        seed,
        top: [0],
        set: [`card-draw=${planet.settings.cardDraw}`],
      });
      drawn.add(/“.*”/.exec(await s.type(...THROW))?.[0]);
    }
    expect(drawn.size).toBeGreaterThan(2);
  });
});

useCase("UC-09 Pick a Card – Player Funding Change", () => {
  test.each([
    ["receive", 1],
    ["pay", -1],
  ])("main flow: a card to %s changes the funds by its amount", async (kind, sign) => {
    const card = planet.cardOf((effect) => effect.kind === kind);
    const { effect, text } = planet.edition.cards[card]!;
    const balance = RICH + sign * ("amount" in effect ? effect.amount : Number.NaN);
    const s = await scene(planet, [{ cash: RICH, before: chance }, {}], { top: [card] });
    const printed = await s.type(...THROW);
    expect(printed).toContain(text.en);
    expect(printed).toContain(`because of the card. New balance: ${money(balance)}.`);
    expect(s.cash(0)).toBe(balance);
  });
});

useCase("UC-10 Roll the Dice", (isDrawn) => {
  test("main flow: the dice roll for a few seconds, and the player moves by their sum", async () => {
    const s = await newGame(planet, { terminal: true });
    expect(await s.type("Roll Dice")).toMatch(/\nDice Rolling…\n$/);
    expect(await s.wait(1999)).toBe("");
    const printed = await s.wait(isDrawn ? 2000 : 1);
    const [first, second] = s.state.dice;
    expect(printed).toContain(
      `Die 1 is ${first}, Die 2 is ${second}. You will move forward ${first + second} places.\nAda lands on ${planet.nameOf(first + second)}.`,
    );
  });

  test("real dice are asked for until they make sense", async () => {
    const s = await scene(planet, [{}, {}]);
    expect(await s.type("Roll Dice", "7 1")).toContain(
      "That is not two numbers from 1 to 6. Type back for the menu.\nEnter the two dice",
    );
    expect(await s.type("3 4")).toContain("Die 1 is 3, Die 2 is 4. You will move forward 7 places.");
  });
});

useCase("UC-11 Display Stats", (isDrawn) => {
  test("main flow: on request, with funds and titles", async () => {
    const printed = await (await scene(planet, [{ cash: 12 }, { cash: 34, owns: field }])).type("View Stats");
    expect(printed).toContain("Player 1: Ada. Funds: £12.");
    expect(printed).toContain(`Player 2: Bo (${area.title}). Funds: £34.`);
    expect(printed).toContain("Ada, you have £12. What will you do?");
  });

  test("main flow: after funding, a rates bill and a development", async () => {
    const s = await scene(planet, [{ before: 0 }, { cash: RICH, before: dear.square, owns: field }, { owns: [dear] }]);
    const expectStats = (printed: string, bo: number, cy: number) => {
      const rows = new RegExp(`1 Ada .*£600[^]*2 Bo .*${money(bo)}[^]*3 Cy .*${money(cy)}[^]*Goal`);
      const line = `Stats: Ada £600; Bo (${area.title}) ${money(bo)}; Cy ${money(cy)}.`;
      expect(isDrawn ? s.display.text : printed).toMatch(isDrawn ? rows : line);
    };
    const [left, rates] = [RICH - area.buildCosts[0]!, dear.rents[0]!];
    expectStats(await s.type(...THROW), RICH, 300);
    expectStats(await s.type("Develop Area", 1), left, 300);
    expectStats(await s.type(...THROW), left - rates, 300 + rates);
  });
});

useCase("UC-12 Purchase Square", () => {
  test("main flow: the cost is deducted and the square changes hands", async () => {
    const s = await scene(planet, [{ cash: area.price, before: area.square }, {}]);
    expect(await s.type(...THROW, "Purchase Field")).toContain(
      `Ada buys ${area.name} for ${money(area.price)}. New balance: £0.`,
    );
    expect(s.holding(area).owner).toBe(0);
  });

  test("alternative flow 1: with insufficient funding nothing is bought or deducted", async () => {
    const s = await scene(planet, [{ cash: area.price - 1, before: area.square }, {}]);
    expect(await s.type(...THROW, "Purchase Field")).toMatch(/Insufficient funds[^]*Bo to play/);
    expect([s.cash(0), s.holding(area).owner]).toEqual([area.price - 1, -1]);
  });
});
