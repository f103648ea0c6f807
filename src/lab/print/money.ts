import { deep, paletteColour, pattern, rosette } from "./art.ts";
import { bankOf, type Notes } from "./bank.ts";
import { cutOuts, piecesToAPage } from "./cut-outs.ts";
import type { Job } from "./job.ts";
import { type Box, box, inset } from "./paper.ts";
import type { Page, Press } from "./press.ts";
import { SOFT_INK } from "./type.ts";

const NOTE = { width: 60, height: 29.5 };

export function notesFor({ view, area }: Job): Notes[] {
  return bankOf(view, piecesToAPage(area, NOTE.width, NOTE.height));
}

export function moneyPages(job: Job, bank: readonly Notes[]): Page[] {
  const pieces = bank.flatMap(({ value, count }, rank) =>
    Array.from(
      { length: count },
      () => (press: Press, shape: Box) => drawNote(press, job, value, rank, inset(shape, 2)),
    ),
  );
  return cutOuts(job.area, { title: job.say("money"), hint: job.say("cutHint") }, [{ ...NOTE, pieces }]);
}

function drawNote(press: Press, { words, edition }: Job, value: number, rank: number, shape: Box): void {
  const { x, y, width, height } = shape;
  const colour = paletteColour(rank);
  for (const left of [x, x + width - 4]) pattern(press, box(left, y, 4, height), rank, colour);
  press.frame(shape, 0.35, deep(colour));
  rosette(press, x + width / 2, y + 11, 21, 9.6, 12 + rank, colour);
  press.type.line({ text: words.money(value), size: 19, face: "bold" }, box(x + width / 2 - 15, y + 11, 30, 0));
  const name = { text: words.text(edition.name), size: 6.5, face: "bold", colour: SOFT_INK } as const;
  press.type.line(name, box(x + 6, y + height - 4.6, width - 12, 4));
}
