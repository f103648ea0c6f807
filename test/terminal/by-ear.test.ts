import { expect, test } from "vitest";
import { wrappedAtSpaces } from "../../src/terminal/cells.ts";
import { matador, planet, scene, THROW } from "../support/sitting.ts";

const area = planet.streets[0]![0]!;
const rest = planet.squareOf("rest");
const AT_TERMINAL = { terminal: true, timers: false };
const WITH_COMPUTER = { levels: [null, "steady" as const] };

test("a computer player's turn is one line with the stats it changed, and `last` has the rest", async () => {
  const s = await scene(planet, [{ before: rest, owns: [area] }, { before: area.square }], WITH_COMPUTER);
  await s.type(...THROW);
  const [rates] = area.rents;
  expect(await s.type("1 2")).toContain(
    `\nBo: to ${area.name}, paid Ada £${rates}. Stats: Ada £${300 + rates!}; Bo £${300 - rates!}.\n\nRound 2: Ada`,
  );
  expect(await s.type("last")).toContain(`Bo pays Ada £${rates} in rates for ${area.name}.`);
});

test("an area's facts are told at the first landing only, and progress when it changes", async () => {
  const about = planet.edition.squares[area.square]!.about!.en!;
  const s = await scene(planet, [{ before: area.square }, { before: area.square }, { before: area.square }]);
  expect(await s.type(...THROW, "Decline")).toContain(about);
  const second = await s.type(...THROW, "Purchase Field");
  expect(second).not.toContain(about);
  expect(second).toMatch(/Stats: .* Progress/);
  expect(await s.type(...THROW)).toMatch(/Stats: Ada £300; Bo £\d+; Cy £\d+\.\n/);
});

test.each(["menu", "?", "nonsense"])("at a terminal an unchanged menu is cut short, until %j", async (typed) => {
  const s = await scene(planet, [{ before: rest }, {}], AT_TERMINAL);
  expect(await s.type(...THROW)).toContain("What will you do?\n1) Roll Dice\n2 to 9 as before; “menu” lists them.\n");
  expect(await s.type(typed)).toContain("1) Roll Dice\n2) Trade Area\n");
});

test("a script gets the whole menu every time", async () => {
  const s = await scene(planet, [{ before: rest }, {}]);
  expect(await s.type(...THROW)).toMatch(/Bo to play[^]*5\) Save Game/);
});

test("when brief, a question is put in full once, and the quoted throw stays", async () => {
  const parts = [{ before: area.square }, { before: area.square }];
  const s = await scene(planet, parts, { brief: true });
  expect(await s.type(...THROW)).toContain(`1) Purchase Field (${area.name})`);
  expect(await s.type("2")).toBe("\nBo, you have £300.\n> ");
  await s.type("1");
  expect(await s.type("1 2")).toBe(
    `\nDice Rolling…\nDie 1 is 1, Die 2 is 2. You will move forward 3 places.\nBo: to ${area.name}.\n` +
      `Buy for £${area.price}? You have £300, and 0 of ${planet.streets[0]!.length}.\n> `,
  );
});

test("when brief, a bill that would put the player out is put in full", async () => {
  const [street] = matador.streets[0]!;
  const parts = [{ before: street!.square }, { before: street!.square, cash: 1 }, { owns: [street!] }];
  const s = await scene(matador, parts, { brief: true });
  await s.type(...THROW, "Pay", "Continue");
  expect(await s.type(...THROW)).toContain("puts you out");
});

test("lines wrap at the terminal's width, but never inside a link or a sum", async () => {
  const s = await scene(planet, [{ before: area.square }, {}], { ...AT_TERMINAL, columns: 30 });
  const lines = (await s.type(...THROW)).split("\n");
  expect(lines.filter((line) => line.length > 30)).toEqual([]);
  expect(lines.join(" ")).toContain("Die 1 is 1, Die 2 is 2. You will move forward 3 places.");
  expect(wrappedAtSpaces("Pay 6,700 kr. at http://a-b.example/c", 10)).toEqual([
    "Pay",
    "6,700 kr.",
    "at",
    "http://a-b.example/c",
  ]);
});
