import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Retelling } from "../../../src/engine/retell.ts";
import { sayIn } from "../../../src/i18n/say.ts";
import { reviewOf } from "../../../src/present/review.ts";
import { widthOf, wrapped } from "../../../src/terminal/cells.ts";
import { drawBoard } from "../../../src/terminal/drawn/board.ts";
import { Canvas } from "../../../src/terminal/drawn/canvas.ts";
import { drawWorthChart } from "../../../src/terminal/drawn/end-view.ts";
import { Picker } from "../../../src/terminal/drawn/picker.ts";
import { Picture } from "../../../src/terminal/drawn/picture.ts";
import { layOutRing } from "../../../src/terminal/drawn/ring-layout.ts";
import { seatColour } from "../../../src/terminal/drawn/theme.ts";
import { nameLines, tileName } from "../../../src/terminal/drawn/tile-names.ts";
import { BOARD, read } from "../../edition/sample.ts";
import { TestDisplay, textOf } from "../../support/display.ts";
import { played } from "../../support/played.ts";
import { fullMatador, planet } from "../../support/sitting.ts";

const NAMES = ["W".repeat(30), "山田".repeat(15), "Zoë 🎲", "Søren", "Bo", "A"];
const say = sayIn("terminal.drawn", "en");

function boardOf(squares: number) {
  const rows = BOARD.trimEnd().split("\n").toSpliced(6, 1);
  const more = Array.from({ length: squares - 8 }, (_, at) => `Wharf ${at},,Property,Quay,140,,50,15,25,35,,`);
  return { edition: read({ board: [...rows, ...more].join("\n") }).edition!, rules: undefined };
}

function picture(game: ReturnType<typeof played>, display: TestDisplay) {
  const drawn = new Picture(display, say);
  const { view } = new Retelling(game.table.view);
  const focus = view.state.players.find(({ out }) => !out)!.position;
  drawn.scene = { words: game.words, say, view, focus, walker: undefined, tumbling: undefined, changes: new Map() };
  drawn.picker = new Picker({ kind: "menu", text: "What now?", options: [{ label: "Throw" }, { label: "Quit" }] }, "");
  display.open();
  return drawn;
}

const six = () => played(fullMatador, { names: NAMES, rounds: 12 });

test("any board at any size from 80×24 shows every token, every player and the question", () => {
  const games = [
    six(),
    played(planet, { rounds: 8 }),
    ...[8, 9, 23, 41, 60, 200].map((squares) => played(boardOf(squares), { names: NAMES, rounds: 3 })),
  ];
  const sizes = fc.record({ width: fc.integer({ min: 80, max: 240 }), height: fc.integer({ min: 24, max: 70 }) });
  const property = fc.property(fc.nat(games.length - 1), sizes, (index, size) => {
    const game = games[index]!;
    const display = new TestDisplay(size);
    const drawn = picture(game, display);
    const { players } = game.table.view.state;
    const tokens = (seat: number) =>
      display.frame!.rows.flat().filter(({ text, paper }) => text === String(seat + 1) && paper === seatColour(seat));
    for (const [seat, { out, position }] of players.entries()) {
      // A board too long for the screen shows the stretch that has the focus.
      if (game.table.view.board.squares.length > 40) drawn.scene!.focus = position;
      if (!display.frame || game.table.view.board.squares.length > 40) drawn.draw();
      // One in the list of players and one on the board. The chosen option is gold, as seat 4 is, but is number 1.
      expect(tokens(seat)).toHaveLength(out ? 0 : 2);
    }
    expect(display.text).toContain("What now?");
    expect(display.text.split("\n").map(widthOf)).toEqual(Array.from({ length: size.height }, () => size.width));

    drawn.isBrowsing = true;
    drawn.draw();
    expect(display.text).toContain(game.words.square(drawn.scene!.focus));
    drawn.ending = { verdict: "Won", review: reviewOf(game.words, game.record) };
    drawn.draw();
    expect(display.text.split("· Round")).toHaveLength(1 + drawn.ending.review.turningPoints.length);
    expect(display.text).toMatch(/Won[^]*Net worth[^]*Dice:[^]*throws[^]*What now\?/);
  });
  const examples = games.map((_, index): [number, { width: number; height: number }] => [
    index,
    { width: 80, height: 24 },
  ]);
  fc.assert(property, { seed: 5, numRuns: 70, examples });
});

test("the tiles of a ring never overlap or leave their room, and up to 40 squares all have one", () => {
  const room = fc.record({ width: fc.integer({ min: 80, max: 240 }), height: fc.integer({ min: 15, max: 64 }) });
  const property = fc.property(fc.integer({ min: 8, max: 200 }), room, (squares, { width, height }) => {
    const { slots, inside } = layOutRing(squares, { x: 0, y: 0, width, height });
    expect(slots.length).toBeGreaterThanOrEqual(Math.min(squares, 40));
    const boxes = [...slots, inside];
    const strays = boxes.filter((a) => a.x < 0 || a.y < 0 || a.x + a.width > width || a.y + a.height > height);
    const overlapping = boxes.filter((a) =>
      boxes.some(
        (b) => a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
      ),
    );
    expect([strays, overlapping]).toEqual([[], []]);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test("a tile shows its group, buildings or mortgage, and owner in characters", () => {
  const { scene } = picture(six(), new TestDisplay());
  const [built, pawned] = scene!.view.board.groups[0]!;
  Object.assign(scene!.view.state.holdings[built!]!, { owner: 1, level: 2, mortgaged: false });
  Object.assign(scene!.view.state.holdings[pawned!]!, { owner: 2, level: 0, mortgaged: true });
  const canvas = new Canvas(80, 15, "#000000");
  drawBoard(canvas, layOutRing(40, canvas.box), scene!);
  expect(textOf(canvas).split("\n")[0]).toMatch(/A⌂⌂ P2.*A × P3/);
  expect(textOf(canvas)).toMatch(/J Frederiksberggade /);
});

test("net-worth lines that end together all keep their labels", () => {
  const game = played(fullMatador, { names: NAMES, rounds: 1 });
  const canvas = new Canvas(40, 8, "#000000");
  const level = NAMES.map(() => 100);
  const review = { ...reviewOf(game.words, game.record), worth: [level, level] };
  drawWorthChart(canvas, canvas.box, picture(game, new TestDisplay()).scene!, review);
  const labels = canvas.rows.flat().filter(({ paper }) => paper !== "#000000");
  expect(labels.map(({ text }) => text).toSorted()).toEqual(["1", "2", "3", "4", "5", "6"]);
});

test.each([
  ["Rødovrevej", 9, ["Rødovre-", "vej"]],
  ["Parking", 6, ["Par-", "king"]],
  ["Trianglen", 6, ["Trian-", "glen"]],
  ["Lohnsteuer", 7, ["Lohn-", "steuer"]],
  ["Südstrand", 7, ["Süd-", "strand"]],
  ["Coca-Cola", 6, ["Coca-", "Cola"]],
  ["Gedser-Rostock", 6, ["Gedser", "Rosto…"]],
  ["Go To Jail", 6, ["Go To", "Jail"]],
  ["Østerbrogade", 6, ["Øster-", "broga…"]],
  ["Frederiksberg Allé", 18, ["Frederiksberg Allé"]],
  ["東京都庁前", 6, ["東京都", "庁前"]],
])("%s breaks well in %i columns", (name, width, lines) => {
  expect(nameLines(name, width, 2)).toEqual(lines);
});

test.each([
  [6, 1],
  [6, 2],
  [11, 1],
  [17, 1],
])("no two of Matador's squares look alike in %i columns and %i rows", (width, rows) => {
  const names = [...new Set(fullMatador.edition.squares.map(({ name }) => name.en!))];
  const shown = names.map((name) => tileName(name, names, width, rows));
  expect(new Set(shown.map(String)).size).toBe(names.length);
  expect(shown.flat().filter((line) => widthOf(line) > width)).toEqual([]);
});

test("spaced punctuation stays on a line with its word", () => {
  expect(wrapped("Que devient le canard ?", 21)).toEqual(["Que devient le", "canard ?"]);
  expect(wrapped("Il dit « oui »", 8)).toEqual(["Il dit", "« oui »"]);
});

test("a sum stays on a line with its unit", () => {
  expect(wrapped("Bo bids 6,700 kr. now", 14)).toEqual(["Bo bids", "6,700 kr. now"]);
});

describe("the display", () => {
  const written = (look: { depth?: number; ascii?: boolean }) => {
    const display = new TestDisplay(undefined, look);
    picture(six(), display).draw();
    return display.written.join("");
  };

  test.each([
    [24, /;38;2;/, /;38;5;/],
    [8, /;38;5;/, /;38;2;/],
    [4, /;4[1-7]m/, /;[34]8;/],
    [1, /\[0;1;7m/, /\[0[\d;]*;[349]\d[;m]/],
  ])("with %i bits of colour uses only those", (depth, wanted, unwanted) => {
    const text = written({ depth });
    expect(text).toMatch(wanted);
    expect(text).not.toMatch(unwanted);
  });

  test("writes only ASCII to a terminal without UTF-8", () => {
    expect(written({ ascii: true })).toMatch(/^\p{ASCII}*Soren\p{ASCII}*$/u);
  });

  test("never clears, and writes only the rows that changed", () => {
    const display = new TestDisplay();
    const drawn = picture(six(), display);
    drawn.draw();
    expect(display.written.splice(0).join("")).not.toMatch(/\[\d?[JK]/);
    drawn.draw();
    expect(display.written).toEqual([]);
    drawn.secondsLeft = 9;
    drawn.draw();
    expect(display.written.join("").match(/\[\d+;1H/g)).toHaveLength(1);
  });
});
