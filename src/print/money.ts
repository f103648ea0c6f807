import { type Box, box, inset } from "../edition/model/box.ts";
import { amountsIn, EFFECT_SPECS, effectsOn, NOWHERE, SETBACK_SPECS, SQUARE_SPECS } from "../engine/board.ts";
import { deedAt, type View } from "../engine/view.ts";
import { loanOn, refundFor } from "../engine/worth.ts";
import { deep, paletteColour, pattern, rosette } from "./art.ts";
import { cutOuts, type Piece, piecesToAPage } from "./cut-outs.ts";
import type { GameToPrint } from "./game.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { powerColumns } from "./powers.ts";
import { SOFT_INK } from "./typesetter.ts";

export interface Notes {
  readonly value: number;
  readonly count: number;
}

/** The bank can pay each player for passing the first square this often without taking anything in. */
const LAPS = 10;
const MOST_KINDS = 8;
const MOST_OF_LARGEST = 40;

/** The notes to print, smallest first, filling whole pages of `toAPage`. */
export function bankOf(view: View, toAPage: number): Notes[] {
  const cash = view.state.players.map((player) => player.cash);
  const sums = [...cash, ...sumsOf(view)];
  const supply = Math.max(total(cash) + cash.length * LAPS * view.settings.startBonus, 3 * Math.max(...sums));
  const values = valuesFor(sums.reduce(commonFactor) || 1, supply / MOST_OF_LARGEST);
  const dealt = cash.flatMap((amount) => inNotes(amount, values));
  const counts = values.map((value) => {
    const inStartingCash = total(dealt.filter((notes) => notes.value === value).map(({ count }) => count));
    return Math.max(inStartingCash, 2 * cash.length) + 6;
  });
  const lacking = supply - total(values.map((value, index) => value * (counts[index] ?? 0)));
  counts.push((counts.pop() ?? 0) + Math.max(0, Math.ceil(lacking / (values.at(-1) ?? 1))));
  const spare = (toAPage - (total(counts) % toAPage)) % toAPage;
  return values.map((value, index) => ({
    value,
    count: (counts[index] ?? 0) + Math.floor((spare + index) / values.length),
  }));
}

/** An amount in notes, largest first, with some small change. `values` run upwards. */
export function inNotes(amount: number, values: readonly number[]): Notes[] {
  let left = amount;
  const take = (value: number, most: number): number => {
    const count = Math.min(most, Math.floor(left / value));
    left -= count * value;
    return count;
  };
  return values
    .map((value) => ({ value, count: take(value, 2) }))
    .toReversed()
    .map(({ value, count }) => ({ value, count: count + take(value, Infinity) }))
    .filter(({ count }) => count > 0);
}

/** Every fixed sum that can change hands under these rules. */
function sumsOf(view: View): number[] {
  const { board, settings } = view;
  return [
    settings.startBonus,
    board.jail === NOWHERE ? 0 : settings.jailFine,
    settings.mortgages || settings.declined === "auction" ? settings.moneyStep : 0,
    ...board.squares.flatMap((square) => amountsIn(SQUARE_SPECS, square)),
    ...effectsOn(board).flatMap((effect) => amountsIn(EFFECT_SPECS, effect)),
    ...(view.state.meter ? board.crises : []).flatMap(({ effect }) => amountsIn(SETBACK_SPECS, effect)),
    ...powerColumns(view).flatMap(({ power, values }) => (power.kind === "slow-meter" ? [] : values)),
    ...board.properties.flatMap((square) => {
      const deed = deedAt(view, square);
      return [
        deed.price,
        ...deed.rents,
        ...deed.buildCosts,
        deed.rentBy === "dice" ? 12 * Math.max(...deed.rents) : 0,
        settings.mortgages ? loanOn(view, square) : 0,
        ...(settings.sellBuildings ? deed.buildCosts.map((_, level) => refundFor(deed, level + 1, level)) : []),
      ];
    }),
  ];
}

/** Round values, from the largest that divides `unit` to the first that reaches `top`. */
function valuesFor(unit: number, top: number): number[] {
  const round = Array.from({ length: 12 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();
  const smallest = round.findLast((value) => unit % value === 0) ?? 1;
  const usable = round.filter((value) => value % smallest === 0);
  const values = usable.slice(0, 1 + usable.findIndex((value) => value >= Math.max(top, 5 * smallest)));
  // The twos are the easiest to do without, and the small ones go first.
  const twos = values.slice(1, -1).filter((value) => String(value).startsWith("2"));
  const dropped = twos.slice(0, Math.max(0, values.length - MOST_KINDS));
  return values.filter((value) => !dropped.includes(value));
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

const NOTE = { width: 60, height: 29.5 };

export function notesFor({ view, area }: GameToPrint): Notes[] {
  return bankOf(view, piecesToAPage(area, NOTE.width, NOTE.height));
}

export function moneyPages(game: GameToPrint, bank: readonly Notes[]): Page[] {
  const pieces = bank.flatMap(({ value, count }, rank) =>
    Array<Piece>(count).fill((pdf, shape) => drawNote(pdf, game, value, rank, inset(shape, 2))),
  );
  return cutOuts(game.area, { title: game.say("money"), hint: game.say("cutHint") }, [{ ...NOTE, pieces }]);
}

function drawNote(pdf: PdfWriter, { words, edition }: GameToPrint, value: number, rank: number, shape: Box): void {
  const { x, y, width, height } = shape;
  const colour = paletteColour(rank);
  for (const left of [x, x + width - 4]) pattern(pdf, box(left, y, 4, height), rank, colour);
  pdf.frame(shape, 0.35, deep(colour));
  rosette(pdf, x + width / 2, y + 11, 12 + rank, colour);
  pdf.text.line({ text: words.money(value), size: 19, face: "bold" }, box(x + width / 2 - 15, y + 11, 30, 0));
  const name = { text: words.text(edition.name), size: 6.5, face: "bold", colour: SOFT_INK } as const;
  pdf.text.line(name, box(x + 6, y + height - 4.6, width - 12, 4));
}
