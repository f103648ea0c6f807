import { describe, expect, test } from "vitest";
import { fullMatador as game, scene, sit, THROW } from "../support/sitting.ts";

const { money, board, settings } = game;
const street = game.streets[0]!;
const plot = street[0]!;
const dear = game.streets.at(-1)![0]!;
const release = game.cardOf(({ kind }) => kind === "release");
const rent = dear.rents[0]!;
const inDebt = [{ cash: rent - 1, before: dear.square, owns: [plot] }, { owns: [dear] }];

describe("an auction", () => {
  test("is open to the decliner, refuses bad bids, and goes to the highest", async () => {
    const s = await scene(game, [{ before: plot.square }, {}]);
    expect(await s.type(...THROW, "Decline")).toContain(`Bo, auction for ${plot.name}`);
    await s.type("1,000");
    for (const bid of ["-5", "1000.5", "lots", "1000", "99999"])
      expect(await s.type(bid)).toContain("Bo leads with 1,000 kr");
    expect(await s.type("+", "")).toContain(`Ada buys ${plot.name} for ${money(1000 + settings.moneyStep)}.`);
  });

  test("a bid beyond one’s cash shows a plan to raise it", async () => {
    const s = await scene(game, [{ before: plot.square }, { cash: 0, owns: [dear] }]);
    expect(await s.type(...THROW, "Decline", 500)).toContain(`Mortgage ${dear.name} for ${money(dear.price / 2)}.`);
    await s.type("n");
    expect(s.holding(dear).mortgaged).toBe(false);
    await s.type(500, "y", "pass");
    expect([s.holding(plot).owner, s.cash(1)]).toEqual([1, dear.price / 2 - 500]);
  });

  test("money can be raised for the purchase itself", async () => {
    const s = await scene(game, [{ cash: plot.price - 1, before: plot.square, owns: [dear] }, {}]);
    expect(await s.type(...THROW, "Raise money", "y", "Buy")).toContain(`Ada buys ${plot.name}`);
  });
});

describe("a debt", () => {
  test("“Raise what I owe” shows its plan first, and then pays", async () => {
    const s = await scene(game, inDebt);
    expect(await s.type(...THROW)).toContain("You need 1 kr more.\n1) Raise what I owe");
    expect(await s.type(1)).toContain(`Mortgage ${plot.name} for`);
    expect(s.holding(plot).mortgaged).toBe(false);
    expect(await s.type("y")).toContain(`Ada pays Bo ${money(rent)} in rent`);
  });

  test("no typing slip makes a player bankrupt", async () => {
    const s = await scene(game, inDebt);
    await s.type(...THROW);
    for (const slip of [["99"], ["n"], ["q"], ["con", ""], ["Concede", "yy", "n"]]) {
      expect(await s.type(...slip)).toContain("You need 1 kr more.");
    }
    expect(await s.type("Concede", "y")).toContain("The winner is Bo!");
  });
});

describe("the trade composer", () => {
  test("deeds, a card and cash are offered, countered and accepted", async () => {
    const s = await scene(game, [{ owns: [plot], cards: [release] }, { owns: [dear] }, {}]);
    await s.type("Trade", "Bo");
    expect(await s.type("Send the offer")).toContain("The offer is empty.");
    await s.type("Ask for deeds or cards", 1, "Give deeds or cards", "1 2");
    expect(await s.type("Give cash", 99_999)).toContain("Insufficient funds");
    expect(await s.type(500, "")).toContain(
      `Bo, Ada offers you ${plot.name}, a release card and 500 kr in return for ${dear.name}.`,
    );
    expect(await s.type("counter", "Ask for cash", "2,000", "")).toContain(`Ada, Bo offers you ${dear.name}`);
    expect(await s.type("y")).toContain("Ada, you have 28,000 kr. What will you do?");
    expect([s.holding(plot).owner, s.holding(dear).owner, s.state.players[1]!.cards]).toEqual([1, 0, [release]]);
  });

  test("Enter declines an offer, and Cancel sends none", async () => {
    const s = await scene(game, [{}, { owns: [dear] }]);
    await s.type("Trade", 1, 1, "Cancel");
    expect(s.match.history.moves).toEqual([]);
    expect(await s.type("Trade", 1, 1, "", "")).toContain("Bo declines.");
  });

  const loan = dear.price / 2;
  const interest = Math.ceil(loan / 10 / settings.moneyStep) * settings.moneyStep;
  test.each([
    ["Keep it mortgaged", interest, true],
    ["Lift a mortgage", loan + interest, false],
  ])("an inherited mortgage: %s", async (answer, cost, mortgaged) => {
    const s = await scene(game, [{}, { owns: [{ ...dear, mortgaged: true }] }]);
    expect(await s.type("Trade", 1, 1, "", "y")).toContain(`${dear.name} comes to you mortgaged.`);
    await s.type(answer);
    expect([s.cash(0), s.holding(dear).mortgaged]).toEqual([30_000 - cost, mortgaged]);
  });
});

describe("managing deeds", () => {
  test("only what is legal is listed, with its cost and effect", async () => {
    const s = await scene(game, [{ owns: [...street, dear] }, {}]);
    expect(s.latest).not.toMatch(/Sell buildings|Lift a mortgage/);
    expect(await s.type("Build")).toContain(`1) ${plot.name} (${money(plot.buildCosts[0]!)} for a house; rent`);
    expect(await s.type(1)).not.toContain(`) ${plot.name}`);
    expect(await s.type("", "Mortgage")).toMatch(new RegExp(`\n1\\) ${dear.name} \\(get .*\n> $`));
    await s.type(1, "Sell buildings", 1);
    expect([s.holding(plot).level, s.holding(dear).mortgaged]).toEqual([0, true]);
    expect(await s.type("Lift a mortgage", 1)).toContain(`Ada lifts the mortgage on ${dear.name}`);
  });

  test("one answer builds on a whole group", async () => {
    const s = await scene(game, [{ owns: street }, {}]);
    await s.type("Build", street.map((_, index) => index + 1).join(" "));
    expect(street.map((deed) => s.holding(deed).level)).toEqual(street.map(() => 1));
  });
});

describe("jail", () => {
  const jailed = { jailed: true, position: board.jail };
  const owns = game.deeds;

  test("going to jail on a double ends the turn", async () => {
    const s = await scene(game, [{ position: game.squareOf("go-to-jail") - 4 }, {}]);
    expect(await s.type(1, "2 2")).toContain("Ada goes to jail.\n\nRound 1: Bo to play.");
  });

  test("paying the fine leaves an ordinary turn, doubles included", async () => {
    const s = await scene(game, [{ ...jailed, owns }, {}]);
    expect(s.latest).not.toContain("Use a release card");
    await s.type("Pay the fine");
    expect(s.cash(0)).toBe(30_000 - settings.jailFine);
    const half = [1, 2, 3, 4, 5, 6].find((die) => board.deeds[board.jail + 2 * die]);
    expect(await s.type(1, `${half} ${half}`)).toContain("A double, so you throw again.");
  });

  test("a release card is free", async () => {
    const s = await scene(game, [{ ...jailed, cards: [release] }, {}]);
    await s.type("Use a release card");
    expect(s.state.players[0]).toMatchObject({ jailed: false, cards: [], cash: 30_000 });
  });

  test("after the third failure the player pays and moves", async () => {
    const s = await scene(game, [{ ...jailed, jailThrows: 2, owns }, {}]);
    expect(s.latest).toContain("This is try 3 of 3.");
    expect(await s.type(...THROW)).toMatch(/pays the fine[^]*Ada lands on/);
  });
});

test.each([
  ["an auction", [{ before: plot.square }, {}], [...THROW, "Decline", "700"]],
  ["a debt", inDebt, THROW],
  ["an offer", [{}, { owns: [dear] }], ["Trade", "1", "1", ""]],
])("a game interrupted in %s resumes at the same question", async (_, parts, answers) => {
  const first = await scene(game, parts);
  await first.type(...answers);
  const question = first.latest.slice(first.latest.search(/^(Ada|Bo), /m));
  expect(await first.endInput()).toContain("Your game is kept.");
  const s = await sit(game, { home: first.home });
  expect(await s.type("y")).toContain(question);
  expect(s.state).toEqual(first.state);
});
