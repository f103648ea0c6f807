import { expect, test } from "vitest";
import { enterPlayers, matador, THROW } from "../support/sitting.ts";
import { newGame, scene, sit, useCase } from "./modes.ts";

const { money } = matador;
const street = matador.streets[0]!;
const plot = street[0]!;
const [rest, chance] = [matador.squareOf("rest"), matador.squareOf("chance")];
const HOW_MANY = "How many players? (2-6) Or type 1 to play against the computer.";
const TURN_OVER = "The turn is over. Continue or quit?\n1) Continue\n2) Quit\n";

async function afterATurn() {
  const s = await scene(matador, [{ cash: 1234, before: rest }, {}]);
  await s.type(...THROW);
  return s;
}

async function withASave() {
  const first = await afterATurn();
  await first.type("Quit", "Quit and save game");
  return sit(matador, { home: first.home });
}

useCase("UC1 StartGame", () => {
  test("main flow: without a saved game, players are registered", async () => {
    expect((await sit(matador)).text).toBe(`\nMatador\n${HOW_MANY}\n> `);
  });

  test("main flow: the saved game’s players are shown, and it continues with the next of them", async () => {
    const s = await withASave();
    expect(s.text).toMatch(/Player 1: Ada\. Cash: 1,234 kr.*\nPlayer 2: Bo\./);
    expect(await s.type("Continue")).toContain("Bo, you have 30,000 kr.");
  });

  test("rainy day: there is a saved game, but the user starts a new one", async () => {
    const s = await withASave();
    expect(s.latest).toContain("1) Continue the saved game\n2) Start a new game\n");
    expect(await s.type(2)).toContain(HOW_MANY);
    expect(s.saveNames()).toEqual(["Ada, Bo"]);
  });
});

useCase("UC2 RegisterPlayers", () => {
  test("main flow: names are asked for until all have one", async () => {
    const names = ["A", "Bo Bech", "Cy!", "Di", "Ed", "Fie"];
    const s = await newGame(matador, { names });
    expect(s.text.match(/enter your name/g)).toHaveLength(6);
    expect(s.match.history.seats.map(({ name }) => name).toSorted()).toEqual(names);
    expect(s.state.players.map(({ cash }) => cash)).toEqual(names.map(() => 30_000));
  });

  test("main flow: the order is random", async () => {
    const starters = new Set();
    for (const seed of "12345678")
      starters.add(/Playing order: (\w+).*\n[^]*: \1 to play/.exec((await newGame(matador, { seed })).text)?.[1]);
    expect(starters).toEqual(new Set(["Ada", "Bo"]));
  });

  test("rainy day: a seventh player is refused, and so is none", async () => {
    const s = await sit(matador);
    expect(await s.type(7)).toContain(`no more than 6.\n${HOW_MANY}`);
    expect(await s.type(0)).toContain(`from 2 to 6.\n${HOW_MANY}`);
    expect(await s.type(2, "Ada", "ada")).toContain("Name already taken.");
  });
});

useCase("UC3 ThrowAndMove", () => {
  test("main flow: the player confirms, and the sum of two dice decides the field", async () => {
    const s = await newGame(matador, { set: ["turn-order=entered"] });
    expect(s.latest).toContain("Ada to play.");
    const printed = await s.type("");
    const [first, second] = s.state.dice;
    expect(printed).toContain(`${first} and ${second}, which makes ${first + second}.`);
    expect(printed).toContain(`Ada lands on ${matador.nameOf(first + second)}.`);
  });

  test("main flow: after the turn the user continues, and the next player is named", async () => {
    const s = await afterATurn();
    expect(s.latest).toContain(TURN_OVER);
    expect(s.latest).not.toContain("Bo to play");
    expect(await s.type("")).toContain("Round 1: Bo to play.");
  });

  test("rainy day: the user quits", async () => {
    expect(await (await afterATurn()).type("Quit")).toContain("1) Quit and save game\n2) Quit and start new game\n");
  });

  test("a double is nothing special", async () => {
    const s = await scene(matador, [{ position: rest - 4 }, {}]);
    expect(await s.type(1, "2 2", "")).toContain("Bo to play.");
  });
});

useCase("UC4 LandAndAct", () => {
  test("main flow: the position is updated, and the field’s option is shown and carried out", async () => {
    const s = await scene(matador, [{ before: plot.square }, {}]);
    expect(await s.type(...THROW)).toContain("1) Buy\n2) Decline\n");
    expect(s.state.players[0]!.position).toBe(plot.square);
    await s.type("y");
    expect(s.holding(plot).owner).toBe(0);
  });

  test("rainy day: Start has no option", async () => {
    const s = await scene(matador, [{ before: 0 }, {}]);
    expect(await s.type(...THROW)).toMatch(
      /Ada receives 4,000 kr from Start\. New balance: 34,000 kr\.\n(.*\n)?The turn is over/,
    );
  });
});

useCase("UC5 endGame", () => {
  test("main flow 1: quit and save shows the status, and the program ends", async () => {
    const s = await afterATurn();
    expect(await s.type("Quit", 1)).toMatch(/has been saved[^]*Player 1: Ada\. Cash: 1,234 kr[^]*Player 2: Bo/);
    expect(s.text.match(/has been saved/g)).toHaveLength(1);
    expect([s.isOver, s.saveNames(), s.store.interrupted().saves]).toEqual([true, ["Ada, Bo"], []]);
  });

  test("main flow 2: quit and start new game registers players", async () => {
    const s = await afterATurn();
    expect(await s.type("Quit", 2)).toContain(HOW_MANY);
    await enterPlayers(s, ["Cy", "Di"]);
    expect(await s.type("")).toMatch(/Round 1: (Cy|Di) to play/);
  });

  test("quitting between turns is not blamed on the next player", async () => {
    expect(await (await afterATurn()).type("Quit", 2)).toContain("Game over: play stops here.");
  });

  test("saving the same game again replaces its save", async () => {
    const s = await withASave();
    await s.type("", "Quit", 1);
    expect([s.isOver, s.saveNames()]).toEqual([true, ["Ada, Bo"]]);
  });
});

useCase("UC6 WithdrawMoney", (isDrawn) => {
  // Line mode is on pipes here, where going out is not confirmed.
  const PAY_AND_LOSE = isDrawn ? ["Pay", "yes"] : ["Pay"];
  const rent = plot.rents[0]!;
  const other = matador.streets[1]![0]!;
  const short = { cash: rent - 1, before: plot.square, owns: [{ ...other, level: 1 }] };

  test("main flow: the amount is withdrawn, and the new balance shown", async () => {
    const s = await scene(matador, [{ cash: rent, before: plot.square }, { owns: [plot] }]);
    expect(await s.type(...THROW, "Pay")).toContain(
      `New balances: Ada 0 kr, Bo ${money(30_000 + rent)}.\n${TURN_OVER}`,
    );
  });

  test("rainy day: without the funds the player has lost, and the others play on", async () => {
    const s = await scene(matador, [short, { owns: [plot] }, {}]);
    expect(await s.type(...THROW, ...PAY_AND_LOSE)).toContain(
      "Ada cannot pay, has lost, and is removed from the game.",
    );
    expect([s.cash(1), s.holding(other)]).toEqual([30_000 + rent - 1, { owner: -1, level: 0, mortgaged: false }]);
    expect(await s.type("")).toContain("Bo to play");
  });

  test("rainy day: with one player left the game ends, and a new one is offered", async () => {
    const s = await scene(matador, [short, { owns: [plot] }]);
    expect(await s.type(...THROW, ...PAY_AND_LOSE)).toMatch(/The winner is Bo![^]*Do you want to start a new game/);
    expect(await s.type("y")).toContain(HOW_MANY);
  });
});

useCase("UC7 LandOnProperty", () => {
  const house = plot.buildCosts[0]!;
  const landing = async (ada: Parameters<typeof scene>[1][number], bo = {}, on = plot) => {
    const s = await scene(matador, [{ ...ada, before: on.square }, bo]);
    await s.type(...THROW);
    return s;
  };

  test("main flow: accepting the option to buy", async () => {
    const s = await landing({ cash: plot.price });
    expect(await s.type("Buy")).toContain(`Ada buys ${plot.name} for ${money(plot.price)}. New balance: 0 kr.`);
    expect(s.holding(plot).owner).toBe(0);
  });

  test("main flow: rejecting the option to buy", async () => {
    const s = await landing({});
    expect(await s.type("Decline")).toContain(TURN_OVER);
    expect([s.holding(plot).owner, s.cash(0)]).toEqual([-1, 30_000]);
  });

  test("rainy day: accepting the option to build one house on one’s own plot", async () => {
    const s = await landing({ owns: street });
    expect(await s.type("Build")).toContain(`now has a house. Rent: ${money(plot.rents[1]!)}.`);
    expect(s.latest).toContain(TURN_OVER);
    expect(s.cash(0)).toBe(30_000 - house);
  });

  test("rainy day: a hotel follows four houses", async () => {
    const s = await landing({ owns: [...street, { ...plot, level: 4 }] });
    expect(await s.type("Build")).toContain("now has a hotel.");
  });

  test("rainy day: rejecting the option to build", async () => {
    const s = await landing({ owns: street });
    expect(await s.type("Decline")).toContain(TURN_OVER);
    expect([s.holding(plot).level, s.cash(0)]).toEqual([0, 30_000]);
  });

  test.each([
    ["to build without the monopoly", { owns: [plot] }],
    ["to build without the funds", { cash: house - 1, owns: street }],
    ["to buy without the funds", { cash: plot.price - 1 }],
  ])("rainy day: no option %s", async (_, ada) => {
    const { latest } = await landing(ada);
    expect(latest).toContain(TURN_OVER);
    expect(latest).not.toMatch(/Build|Buy/);
  });

  const ferry = matador.deeds.find(({ rentBy }) => rentBy === "count")!;
  const brewery = matador.deeds.find(({ rentBy }) => rentBy === "dice")!;
  test.each([
    ["a plot", [plot], plot.rents[0]!],
    ["a plot in a whole group", street, plot.rents[0]! * 2],
    ["a shipping line", [ferry], ferry.rents[0]!],
    ["a brewery", [brewery], brewery.rents[0]! * 3],
  ])("rainy day: accepting the option to pay rent for %s", async (_, owns, rent) => {
    const s = await landing({}, { owns }, owns[0]);
    expect(s.latest).toContain(`1) Pay (${money(rent)})`);
    await s.type("");
    expect([s.cash(0), s.cash(1)]).toEqual([30_000 - rent, 30_000 + rent]);
  });

  test("rainy day: rejecting the option to pay rent ends the game, once confirmed", async () => {
    const s = await landing({ cash: 99_000 }, { owns: [plot] });
    expect(await s.type("Refuse", "")).toContain("1) Pay");
    expect(await s.type("Refuse", "y")).toContain("Ada refused to pay and comes last.\n\nThe winner is Bo!");
  });
});

useCase("UC8 LandOnChance", () => {
  test("main flow: the next card of the deck is shown and carried out", async () => {
    const top = ["receive", "pay"].map((wanted) => matador.cardOf(({ kind }) => kind === wanted));
    const s = await scene(matador, [{ before: chance }, { before: chance }], {
      top,
      set: [`card-draw=${matador.settings.cardDraw}`],
    });
    for (const [seat, card] of top.entries()) {
      const { text, effect } = matador.edition.cards[card]!;
      expect(await s.type(...THROW, "")).toContain(text.en);
      expect(s.cash(seat) - 30_000).toBe("amount" in effect && (seat === 0 ? effect.amount : -effect.amount));
    }
    expect(s.match.history.snapshot.decks[0]!.slice(-2)).toEqual(top);
  });
});

useCase("UC9 LandOnTax", () => {
  const taxes = matador.edition.squares.flatMap((field, square) =>
    field.kind === "tax" ? [{ square, amount: field.amount, name: field.name.en }] : [],
  );

  test.each(taxes)("main flow: accepting the fixed amount of $name", async ({ square, amount }) => {
    const s = await scene(matador, [{ before: square }, {}]);
    expect(await s.type(...THROW)).toContain(`pay the fixed tax of ${money(amount)}?`);
    expect(await s.type("y")).toContain(`New balance: ${money(30_000 - amount)}.`);
  });

  test.each(taxes)("main flow: rejecting it costs a tenth of the assets at $name", async ({ square }) => {
    const s = await scene(matador, [{ cash: 10_009, before: square, owns: [{ ...plot, level: 1 }] }, {}]);
    const tenth = Math.floor((10_009 + plot.price + plot.buildCosts[0]!) / 10);
    expect(await s.type(...THROW, "n")).toContain(`10% of Ada’s assets will be withdrawn: ${money(tenth)}.`);
    expect(s.cash(0)).toBe(10_009 - tenth);
  });
});
