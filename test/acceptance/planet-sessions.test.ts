import { expect, test } from "vitest";
import { enterPlayers, planet, type Sitting, THROW } from "../support/sitting.ts";
import { newGame, scene, sit, useCase } from "./modes.ts";

const LOAD = "Do you want to load a Saved Game? y/n\n";
const HOW_MANY = "How many players? (1-4)\n";
const ANOTHER = "Do you wish to play another game? y/n\n";
const BAD_NAME = "This name is invalid or has been used already, please enter a name for the saved game.\n";
const ADAS_TURN = "Ada, you have £300. What will you do?";

async function saving(s: Sitting, ...names: string[]) {
  for (const name of names) await s.type("Save Game", "y", name);
  return s;
}

async function atLoadOffer(...names: string[]) {
  const { home } = await saving(await newGame(planet), ...names);
  const s = await sit(planet, { home });
  await s.type("y");
  return s;
}

useCase("UC-01 Game Set Up", (isDrawn) => {
  test("main flow: the number of players, their names, and a welcome for 10 seconds", async () => {
    const s = await sit(planet, { terminal: true });
    expect(s.text).toMatch(/Start a game\? y\/n\n> $/);
    expect(await s.type("yes")).toContain(HOW_MANY);
    expect(await enterPlayers(s, ["Søren", "Zoë", "明美", "R2"])).toContain(
      "Welcome to Save The Planet, Søren, Zoë, 明美 and R2!",
    );
    expect(await s.wait(9999)).toBe("");
    expect(await s.wait(1)).toContain("Stats\n");
  });

  test.each(["0", "5", "-1", "1.5", "two", ""])("main flow: %j is not a number of players", async (typed) => {
    const s = await sit(planet);
    expect(await s.type("y", typed)).toMatch(/(from 1 to 4|no more than 4)\.\nHow many players/);
  });

  test.each([
    ["A", "Name too short"],
    ["", "Name too short"],
    ["x".repeat(31), "Name too long"],
    ["Bo Bo", "Name has an illegal character"],
    ["Bo!", "Name has an illegal character"],
    ["ADA", "Name already taken."],
  ])("main flow: the name %j is refused with “%s”", async (name, reason) => {
    const s = await sit(planet);
    await s.type("y", 3, "Ada");
    expect(await s.type(name)).toMatch(new RegExp(`^\n${reason}.*\nPlayer 2, enter your name`));
    expect(await s.type("x".repeat(30))).toContain("Player 3, enter your name");
  });

  const inSight = (s: Sitting) => (isDrawn ? s.display.text : s.text);

  test("alternative flow 1: a warning after 1 minute, and the end after 2", async () => {
    const s = await sit(planet, { terminal: true });
    await s.type("y");
    await s.wait(59_999);
    expect(inSight(s)).not.toContain("Warning");
    await s.wait(1);
    expect(inSight(s)).toContain("Warning: no input for 1 minute");
    expect(await s.wait(59_999)).toBe("");
    expect(await s.wait(1)).toContain("No input for 2 minutes, so the program ends.");
    expect(s.isOver).toBe(true);
  });

  test("alternative flow 1: any key restarts the clock, and --no-timers stops it", async () => {
    const s = await sit(planet, { terminal: true });
    await s.type("y");
    await s.wait(119_000);
    await s.press("2");
    const before = inSight(s);
    await s.wait(59_999);
    expect([inSight(s), s.isOver]).toEqual([before, false]);
    await s.wait(1);
    expect(inSight(s)).toMatch(isDrawn ? /Warning[^]*Warning[^]*> 2/ : /Warning.*\n> 2$/);
    expect(await (await sit(planet, { timers: false })).wait(600_000)).toBe("");
  });
});

useCase("UC-02 Game Play Begins", () => {
  test("main flow: the stats board for 15 seconds, then player 1 is asked to roll", async () => {
    const s = await sit(planet, { terminal: true });
    await s.type("y");
    await enterPlayers(s);
    const board = await s.wait(10_000);
    expect(board).toContain("Player 1: Ada. Funds: £300. Net worth: £300. On Collect Funding. Owns nothing.");
    expect(board).toContain("Player 2: Bo. Funds: £300. Net worth: £300. On Collect Funding. Owns nothing.");
    expect(await s.wait(14_999)).toBe("");
    expect(await s.wait(1)).toMatch(/Ada, you have £300.*\n1\) Roll Dice/);
  });

  test("a key skips the welcome and the board, and answers nothing", async () => {
    const s = await sit(planet, { terminal: true });
    await s.type("y");
    await enterPlayers(s);
    await s.type("1");
    expect(await s.wait(500)).toContain("Player 1: Ada");
    await s.type("1");
    expect(await s.wait(500)).toContain(ADAS_TURN);
    expect(s.match.history.moves).toEqual([]);
  });

  test("nothing waits over pipes", async () => {
    expect((await newGame(planet)).latest).toContain(ADAS_TURN);
  });
});

useCase("UC-03 Restart A Saved Game", () => {
  const LIST = /1\) one \(1 Mar 2026, 12:00.*\n2\) two \(1 Mar 2026.*\n3\) three \(1 Mar 2026.*\n> $/;

  test("main flow: three saves in order with names and dates, and play is restored", async () => {
    const first = await saving(await newGame(planet), "one");
    await first.type("Roll Dice");
    while (first.state.decision?.type !== "turn") await first.type("");
    await saving(first, "two", "three");
    const s = await sit(planet, { home: first.home });
    expect(await s.type("y")).toContain(LOAD);
    expect(await s.type("y")).toMatch(LIST);
    expect(await s.type(2)).toContain("Bo to play");
    expect(s.state).toEqual(first.state);
    expect(await s.type("Roll Dice")).toBe(await first.type("Roll Dice"));
  });

  test("alternative flow 1: without saves there is no offer", async () => {
    expect(await (await sit(planet)).type("y")).toBe(`\n${HOW_MANY}> `);
  });

  test("alternative flow 2: no begins the set-up", async () => {
    expect(await (await atLoadOffer("one")).type("no")).toContain(HOW_MANY);
  });

  test.each(["0", "4", "abc", ""])("alternative flow 3: %j is not a game number", async (typed) => {
    const s = await atLoadOffer("one", "two", "three");
    await s.type("y");
    const printed = await s.type(typed);
    expect(printed).toContain("Please choose a valid game number\n");
    expect(printed).toMatch(LIST);
    expect(await s.type(3)).toContain(ADAS_TURN);
  });

  test("alternative flow 3: a number is a place in the list, even if a save has it as its name", async () => {
    const s = await atLoadOffer("7");
    expect(await s.type("y", 2)).toContain("Please choose a valid game number\n");
    expect(await s.type(1)).toContain(ADAS_TURN);
  });
});

useCase("UC-18 Save The Game", () => {
  const FULL =
    "There are three saved games on the file by continuing the oldest game one will be removed. Do you want to continue y/n?\n";

  test("main flow: the game is saved under a name, and the turn goes on", async () => {
    const s = await newGame(planet);
    expect(await s.type("Save Game")).toContain("Do you wish to Save the Game? y/n\n");
    expect(await s.type("yes")).toContain("Please enter a name for the saved game.\n");
    expect(await s.type("Sunday")).toContain(`The game has been saved as “Sunday”.\n${ADAS_TURN}`);
    expect(s.saveNames()).toEqual(["Sunday"]);
  });

  test("Escape leaves the name unanswered, and nothing is saved", async () => {
    const s = await newGame(planet, { terminal: true });
    await s.type("Save Game", "y");
    expect(await s.pressEscape()).toContain(ADAS_TURN);
    expect(s.saveNames()).toEqual([]);
  });

  test.each(["Back", "es"])("%j is a name like any other", async (name) => {
    expect((await saving(await newGame(planet), name)).saveNames()).toEqual([name]);
  });

  test("alternative flow 1: not saving, and continuing", async () => {
    const s = await newGame(planet);
    expect(await s.type("Save Game", "n")).toContain("Do you wish to continue the game? y/n\n");
    expect(await s.type("y")).toContain(ADAS_TURN);
    expect(s.saveNames()).toEqual([]);
  });

  test("alternative flow 2: not saving, and not continuing", async () => {
    expect(await (await newGame(planet)).type("Save Game", "n", "n")).toContain(ANOTHER);
  });

  test.each(["", "ONE", "../out", "..", "x".repeat(41)])("alternative flow 3: the name %j is refused", async (name) => {
    const s = await saving(await newGame(planet), "one");
    expect(await s.type("Save Game", "y", name)).toContain(BAD_NAME);
    await s.type("two");
    expect(s.saveNames()).toEqual(["one", "two"]);
  });

  test("alternative flow 4: a fourth save removes the oldest", async () => {
    const s = await saving(await newGame(planet), "one", "two", "three");
    expect(await s.type("Save Game", "y", "four")).toContain(FULL);
    expect(await s.type("y")).toContain("The game has been saved as “four”.");
    expect(s.saveNames()).toEqual(["two", "three", "four"]);
  });

  test("alternative flow 5: keeping the oldest returns to the game", async () => {
    const s = await saving(await newGame(planet), "one", "two", "three", "four");
    expect(s.latest).toBe(FULL);
    expect(await s.type("n")).toContain(ADAS_TURN);
    expect(s.saveNames()).toEqual(["one", "two", "three"]);
  });
});

useCase("UC-19 End the game", (isDrawn) => {
  const area = planet.streets[0]![0]!;

  test("main flow: a player quits, and the highest net worth wins", async () => {
    const s = await scene(planet, [{ cash: area.price }, { cash: 1, owns: [area] }]);
    expect(await s.type("Quit", "n")).toContain("What will you do?");
    const end = await s.type("Quit", "y");
    expect(end).toContain("Game over: play stops here.\n\nThe winner is Bo!\n1. Bo: net worth");
    expect(end).toContain(`2. Ada: net worth ${planet.money(area.price)}`);
  });

  test("main flow: everything is owned and developed", async () => {
    const owns = planet.deeds.map(({ square }) => ({ square, level: square === area.square ? 3 : 4 }));
    const s = await scene(planet, [{ cash: area.buildCosts[3], owns }, {}]);
    const end = await s.type("Develop Area", area.name);
    expect(isDrawn ? s.display.written.join("") : end).toContain(isDrawn ? "40/40" : "100%.");
    expect(end).toMatch(/Game over: every area is fully developed\. The planet is saved!\n\nThe winner is Ada/);
    expect(end).toContain("2. Bo: net worth £300");
  });

  test("main flow: only one player has resources left", async () => {
    const s = await scene(planet, [{ cash: 0, before: area.square }, { owns: [area] }]);
    expect(await s.type(...THROW)).toMatch(/only one player is left\.\n\nThe winner is Bo!\n1\. Bo.*\n2\. Ada: out in/);
  });

  test("a tie goes to the most funds, and is otherwise shared", async () => {
    const s = await scene(planet, [{ cash: 0, owns: [area] }, { cash: area.price }]);
    expect(await s.type("Quit", "y")).toContain("The winner is Bo!");
    expect(await (await newGame(planet)).type("Quit", "y")).toContain("Ada and Bo share the win!");
  });

  test("a lone player plays on", async () => {
    const s = await scene(planet, [{ before: planet.squareOf("rest") }]);
    expect(await s.type(...THROW)).toContain("Round 2: Ada to play.");
  });
});

useCase("UC-20 Play Another Game", (isDrawn) => {
  test("main flow: yes starts a new game", async () => {
    const s = await newGame(planet);
    expect(await s.type("Quit", "y")).toContain(ANOTHER);
    expect(await s.type("y")).toContain(HOW_MANY);
    expect(await enterPlayers(s, ["Cy", "Ada"])).toContain("Round 1: Cy to play.");
  });

  test("alternative flow 1: no ends the session", async () => {
    const s = await newGame(planet);
    await s.type("Quit", "y");
    // The result would vanish with the drawn table, so it is printed again.
    expect(await s.type("n")).toMatch(
      isDrawn ? /share the win![^]*\nThanks for playing!\n$/ : /^\nThanks for playing!\n$/,
    );
    expect(s.isOver).toBe(true);
  });
});

useCase("UC-21 End Session", () => {
  test("main flow: no closes the application with thanks", async () => {
    const s = await sit(planet);
    expect(await s.type("n")).toBe("\nDo you want to Play Another Game y/n?\n> ");
    expect(await s.type(" NO ")).toBe("\nThanks for playing!\n");
    expect(s.isOver).toBe(true);
  });

  test("alternative flow 1: yes begins the set-up", async () => {
    expect(await (await sit(planet)).type("n", "y")).toContain(HOW_MANY);
  });
});
