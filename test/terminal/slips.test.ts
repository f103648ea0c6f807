import { describe, expect, test } from "vitest";
import {
  enterPlayers,
  fullMatador,
  matador,
  newGame,
  type Options,
  planet,
  type Sitting,
  scene,
  sit,
  THROW,
} from "../support/sitting.ts";

const KEYBOARDS: [string, Options][] = [
  ["line mode", { terminal: true }],
  ["the drawn table", { terminal: true, drawn: { width: 80, height: 24 }, transcribed: true }],
];
const tax = matador.edition.squares.findLastIndex(({ kind }) => kind === "tax");
const plot = fullMatador.streets[0]![0]!;

/** Answers, and lets all that moves come to rest. */
async function answer(s: Sitting, ...lines: string[]) {
  let printed = "";
  for (const line of lines) printed += (await s.type(line)) + (await s.wait(10_000));
  return printed;
}

/** Ada can pay the fixed tax, but not a tenth of her assets. */
async function atTax(options: Options) {
  const s = await scene(matador, [{ cash: 2600, before: tax, owns: matador.deeds }, {}, {}], options);
  await answer(s, ...THROW);
  return s;
}

async function atAuction(options: Options) {
  const s = await scene(fullMatador, [{ before: plot.square }, {}, {}], options);
  await answer(s, ...THROW, "Decline");
  return s;
}

describe.each(KEYBOARDS)("at a keyboard, in %s", (_, options) => {
  test.each([
    ["en", "yes", 300],
    ["en", "y", 5000],
    ["da", "ja", 1500],
    ["en", "YES", 20_000],
  ] as const)("in %s, %j typed at %i ms a key is one answer", async (language, yes, ms) => {
    const s = await newGame(planet, { ...options, language });
    for (const key of `5\r${yes}\rsun\r`) {
      await s.press(key);
      await s.wait(ms);
      if (s.saveNames().length > 0) break;
    }
    expect([s.saveNames(), s.match.history.moves]).toEqual([["sun"], []]);
  });

  test.each([
    ["en", "no"],
    ["da", "nej"],
    ["en", "2"],
    ["en", "Decline"],
  ] as const)("in %s, a slow %j declines and does not throw for the next player", async (language, no) => {
    const s = await scene(planet, [{ before: planet.streets[0]![0]!.square }, {}], { ...options, language });
    await answer(s, ...THROW);
    const from = s.text.length;
    for (const key of `${no}\r`) {
      await s.press(key);
      await s.wait(3000);
    }
    expect(s.state.decision).toEqual({ type: "turn", seat: 1 });
    expect(s.text.slice(from).match(/^1\) |3 4/gm)).toEqual(["1) "]);
  });

  test("a choice that puts you out says so, and Enter does not confirm it", async () => {
    const s = await atTax(options);
    expect(options.drawn ? s.display.text : s.latest).toMatch(/Pay .*the cheaper choice.*\n.*Refuse .*puts you out/);
    expect(await answer(s, "2")).toContain("it puts you out of the game. Are you sure?");
    expect(await answer(s, "")).toContain("1) Pay");
    expect(s.state.players[0]!.out).toBe(false);
    await answer(s, "2", "y");
    expect(s.state.players[0]!.out).toBe(true);
  });

  test("Enter does not pass in an auction, and 0 does", async () => {
    const s = await atAuction(options);
    const { seat } = s.state.decision!;
    expect(s.latest).toContain("or 0 to pass.");
    expect(await answer(s, "")).toContain("0 passes.");
    expect(s.state.decision).toMatchObject({ type: "bid", seat });
    await answer(s, "0");
    expect(s.state.decision!.seat).not.toBe(seat);
  });

  test("Enter repeated after skipping the opening does not throw, and a later one does", async () => {
    const s = await sit(planet, options);
    await s.type("y");
    await enterPlayers(s);
    for (let presses = 0; presses < 5; presses++) {
      await s.press("\r");
      await s.wait(300);
    }
    expect([s.latest.includes("What will you do?"), s.match.history.moves]).toEqual([true, []]);
    await s.wait(1000);
    await s.press("\r");
    expect(s.match.history.moves).toHaveLength(1);
  });

  test("Enter repeated in the list of deeds mortgages one, and lifts none", async () => {
    const s = await scene(fullMatador, [{ owns: fullMatador.streets[0]! }, {}], options);
    await answer(s, "Mortgage", "1", "");
    expect(s.match.history.moves.map(({ action }) => action.type)).toEqual(["mortgage"]);
    expect(s.latest).toContain("What will you do?");
  });

  test("Escape keeps the sum that an offer already has", async () => {
    const s = await scene(fullMatador, [{}, { owns: [plot] }], options);
    await answer(s, "Trade", "Give cash", "500", "Give cash");
    expect(await s.pressEscape()).toContain("Your offer to Bo: 500 kr");
  });
});

describe("when answers are piped", () => {
  test("a choice that puts you out says so, and asks nothing more", async () => {
    const s = await atTax({});
    expect(s.latest).toMatch(/2\) .*puts you out/);
    await s.type("2");
    expect(s.state.players[0]!.out).toBe(true);
  });

  test("Enter passes in an auction", async () => {
    const s = await atAuction({});
    expect(s.latest).toContain("or Enter to pass.");
    await s.type("");
    expect(s.match.history.moves.slice(-2).map(({ action }) => action.type)).toEqual(["decline", "decline"]);
  });
});
