import { deedAt } from "../../engine/view.ts";
import { type DeedRow, deedCosts, rentLadder } from "../../text/deeds.ts";
import { deep, groupBand, tint } from "./art.ts";
import { cutOuts } from "./cut-outs.ts";
import { groupColour, type Job } from "./job.ts";
import { type Box, box, inset } from "./paper.ts";
import type { Page, Press } from "./press.ts";
import { SOFT_INK } from "./type.ts";

interface Deed {
  readonly square: number;
  readonly ladder: readonly DeedRow[];
  readonly costs: readonly DeedRow[];
  readonly about: string;
}

export function deedPages(job: Job): Page[] {
  const { words, view, edition, say } = job;
  const deeds = view.board.groups.flat().map((square) => ({
    square,
    ladder: rentLadder(words, view, square),
    costs: deedCosts(words, view, square),
    about: words.text(edition.squares[square]?.about),
  }));
  const crowded = deeds.some(({ ladder, costs, about }) => ladder.length + costs.length + about.length / 45 > 12);
  const pieces = deeds.map((deed) => (press: Press, shape: Box) => drawDeed(press, job, deed, inset(shape, 2.5)));
  const size = crowded ? { width: 90, height: 119 } : { width: 60, height: 79 };
  return cutOuts(job.area, { title: say("deeds"), hint: say("cutHint") }, [{ ...size, pieces }]);
}

function drawDeed(press: Press, job: Job, { square, ladder, costs, about }: Deed, shape: Box): void {
  const { words, say } = job;
  const { group, price } = deedAt(job.view, square);
  const colour = groupColour(job, group);
  const { x, y, width, height } = shape;
  const scale = height / 74;
  groupBand(press, box(x, y, width, 8), group, colour);
  press.frame(shape, 0.4, deep(colour));
  const title = words.text(job.edition.groups[group]?.title);
  press.type.block(
    [
      { text: words.square(square), size: 12 * scale, face: "bold" },
      { text: [words.group(group), title].filter(Boolean).join(" · "), size: 7 * scale, colour: SOFT_INK },
    ],
    box(x + 2, y + 8.7, width - 4, 11 * scale),
  );

  const top = y + 9.2 + 11 * scale;
  const story = about === "" ? 0 : Math.min(22, (4 + about.length / 13) * scale);
  const rows = [
    { label: say("price"), amount: words.money(price), head: true },
    { label: words.nouns.Rent ?? "", amount: "", head: true },
    ...[...ladder, ...costs].map((row) => ({ ...row, head: false })),
  ];
  const step = Math.min(5.2 * scale, (y + height - 1.2 - story - top) / rows.length);
  const size = Math.min(8.5 * scale, step * 2);
  rows.forEach(({ label, amount, head }, index) => {
    const row = box(x + 2.5, top + index * step, width - 5, step);
    const isCost = index >= 2 + ladder.length;
    if (index === 0) press.doc.rect(x + 1.2, row.y, width - 2.4, step).fill(tint(colour, 0.16));
    if (index > 2) press.rule(row.x, row.y, row.width, 0, 0.1, tint(SOFT_INK, index === 2 + ladder.length ? 1 : 0.25));
    const sum = { text: amount, size, face: isCost ? "regular" : "bold" } as const;
    const used = press.type.line(sum, box(row.x + row.width * 0.45, row.y, row.width * 0.55, step), "right");
    const name = { text: label, size: size * 0.94, face: head ? "bold" : "regular" } as const;
    press.type.line(name, { ...row, width: row.width - used - 1.5 }, "left");
  });
  const below = top + rows.length * step;
  const passage = { text: about, size: 7.5 * scale, face: "italic" } as const;
  press.type.block([passage], box(x + 2.5, below + 0.4, width - 5, y + height - below - 1.4));
}
