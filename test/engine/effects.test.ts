import { expect, test } from "vitest";
import { landingOdds } from "../../src/bots/odds.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { Game } from "../../src/engine/game.ts";
import { isFirstReleaseBoard } from "../../src/formats/first-release.ts";
import { brief, readFiles } from "../edition/sample.ts";
import { GO, roll, testCases } from "../support/positions.ts";

const BOARD = `Name,Type,Group,Price,Rent by,Rent 0,Rent 1,Amount,On landing
Green,Start,,,,,,,
Lane,Property,Red,60,,4,,,Throw again
Notice,Chance,,,,,,,
Fair,Receive,,,,,,30,
Mill,Property,Works,150,Dice,,4,,
Mud,Miss a turn,,,,,,,
Slide,Move back 3,,,,,,,
Toll,Pay 5 times the throw,,,,,,,
Bus,Roll again,,,,,,,
Lock-up,Jail,,,,,,,
Party,Tax,,,,,,10,Collect from each 7
`;
const CARDS = "Effect,Amount,Target,Rent factor,Text\nReceive,30,,,Marrows.\n";
const read = (board = BOARD, cards = CARDS) => readFiles({ "board.csv": board, "cards.csv": cards });
const edition = read().edition!;
const base = { edition, settings: { ...edition.settings, startingCash: [500], startBonus: 0 } };
const tenTimes = { kind: "move-to-nearest-times-throw", group: 1, amount: 10 } as const;

testCases(base, [
  ["a square gives money", { facing: 3 }, [GO], { cash: [530, 500], asks: "turn 1" }],
  ["a square moves the player to one that takes effect", { facing: 6 }, [GO], { at: [3, 0], cash: [530, 500] }],
  ["a square charges by the throw", { facing: 7 }, [GO], { cash: [485, 500] }],
  ["a tax is paid, and then its effect follows", { facing: 10 }, [GO], { cash: [497, 493] }],
  ["a turn is missed", { facing: 5 }, [GO, GO], { asks: "turn 1", round: 2 }],
  ["only one turn is missed", { facing: 5 }, [GO, GO, roll(2, 4)], { asks: "turn 0", round: 3 }],
  ["a square gives another throw", { facing: 8 }, [GO], { asks: "turn 0", round: 1 }],
  ["an effect waits for the purchase", { facing: 1 }, [GO, "buy"], { asks: "turn 0", own: [[1], []] }],
  [
    "doubles with another throw between them are not in a row",
    { set: { doubles: true }, at: [1, 0] },
    [roll(1, 1), roll(2, 3), roll(3, 3), roll(3, 3)],
    { jailed: [], at: [9, 0] },
  ],
  [
    "ten times the throw replaces the rent",
    { facing: 2, own: [[], [4]], deck: [tenTimes] },
    [GO],
    { cash: [470, 530] },
  ],
]);

test("a rent factor keeps its meaning, with a warning if the text multiplies the throw", () => {
  const reading = read(BOARD, `${CARDS}Move to nearest,,Works,10,Pay its owner ten times your throw.\n`);
  expect(brief(reading)).toEqual(["cards.csv 3 Rent factor text-says-times-throw"]);
  expect(reading.edition?.cards[1].effect).toEqual({ kind: "move-to-nearest", group: 1, rentFactor: 10 });
});

test.each([
  ["Fair,Receive,,,,,,30,", "Fair,Move to Slide,,,,,,,", "board.csv 5 endless-moves"],
  ["Notice,Chance,,,,,,,", "Notice,Chance,,,,,,,Move to Notice", "board.csv 4 endless-moves"],
  ["Miss a turn", "Release", "board.csv 7 release-on-square"],
  ["Miss a turn", "Effect", "board.csv 7 On landing empty-cell"],
  ["Throw again", "Throw agian", "board.csv 3 On landing bad-choice Throw again"],
])("%s as %s is refused", (from, to, problem) => {
  expect(brief(read(BOARD.replace(from, to)))).toEqual([problem]);
});

test("a board on which every throw earns another is refused", () => {
  const rows = `A,Start,,Throw again\nB,Property,60,Throw again\n${"C,Throw again,,\n".repeat(6)}`;
  expect(brief(readFiles({ "board.csv": `Name,Type,Price,On landing\n${rows}` }))).toEqual([
    "board.csv 2 endless-throws",
  ]);
});

test("the first release is given no board with a later effect", () => {
  const plain = { ...edition, squares: edition.squares.filter(({ effect }) => !effect) };
  const withCard = { ...plain, cards: [{ ...edition.cards[0], effect: tenTimes }] };
  expect([plain, edition, withCard].map(isFirstReleaseBoard)).toEqual([true, false, false]);
});

test("the odds agree with play", () => {
  const settings = { ...base.settings, startingCash: [10_000_000] };
  const { game } = Game.start(edition, settings, 2, "odds");
  const ends = edition.squares.map(() => 0);
  const THROWS = 20_000;
  for (let throws = 0; throws < THROWS; throws++) {
    const { seat } = game.decision;
    game.apply(seat, { type: "roll" });
    if (game.decision.type === "buy") game.apply(seat, { type: "buy" });
    ends[game.view.state.players[seat].position] += 1 / THROWS;
  }
  const { squares } = landingOdds(layoutOf(edition), settings);
  expect(squares[6]).toBe(0);
  for (const [square, share] of squares.entries()) expect(Math.abs(share - ends[square])).toBeLessThan(0.01);
});
