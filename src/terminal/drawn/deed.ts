import type { Box } from "../../edition/model/box.ts";
import { groupLetter } from "../../edition/model/colour.ts";
import { deedAt } from "../../engine/view.ts";
import { deedCosts, rentLadder, squareSummary } from "../../present/deeds.ts";
import { describePower } from "../../present/meter.ts";
import { wrapped } from "../cells.ts";
import type { Canvas, Style } from "./canvas.ts";
import type { Scene } from "./scene.ts";
import { ACCENT, FAINT, GOOD, PANEL, swatch, TEXT } from "./theme.ts";

interface Row {
  readonly text: string;
  readonly amount?: string;
  readonly style: Style;
}

function prose(text: string, width: number, style: Style): Row[] {
  return text ? wrapped(text, width).map((line) => ({ text: line, style })) : [];
}

/** The facts of the square in focus, in two parts that can stand side by side: what it is, and its rents. */
function partsOf({ view, words, focus }: Scene, width: number): [Row[], Row[]] {
  const about = prose(words.text(words.edition.squares[focus]?.about), width, GOOD);
  const summary = prose(squareSummary(words, view, focus), width, TEXT);
  if (!view.board.deeds[focus]) return [[...summary, ...about], []];
  const costs = deedCosts(words, view, focus).map(({ label, amount }) => ({ text: label, amount, style: FAINT }));
  const power = prose(describePower(words, view, deedAt(view, focus).group), width, ACCENT);
  const ladder = rentLadder(words, view, focus).map(({ label, amount, current }) => ({
    text: `${current ? "▸" : " "}${label}`,
    amount,
    style: current ? ACCENT : TEXT,
  }));
  return [
    [...summary, ...power, ...about, ...costs],
    [{ text: words.nouns.Rent ?? "", style: FAINT }, ...ladder],
  ];
}

export function deedHeight(scene: Scene, width: number, columns: 1 | 2): number {
  const [facts, rents] = partsOf(scene, columnWidth(width, columns));
  return 1 + (columns === 1 ? facts.length + rents.length : Math.max(facts.length, rents.length));
}

function columnWidth(width: number, columns: 1 | 2): number {
  return Math.floor(width / columns) - 2;
}

export function drawDeed(canvas: Canvas, box: Box, scene: Scene, columns: 1 | 2): void {
  const { view, words, focus } = scene;
  const group = view.board.deeds[focus]?.group;
  const band = {
    ...swatch(words.edition.groups[group ?? -1]?.colour ?? "#444444"),
    bold: true,
    mono: "reverse",
  } as const;
  canvas.paint(box, { paper: PANEL });
  canvas.paint({ ...box, height: 1 }, band);
  canvas.centre(box, box.y, words.square(focus), band);
  if (group !== undefined) canvas.put(box.x + 1, box.y, groupLetter(group), band);

  const width = columnWidth(box.width, columns);
  const [facts, rents] = partsOf(scene, width);
  (columns === 1 ? [[...facts, ...rents]] : [facts, rents]).forEach((rows, column) => {
    const x = box.x + 1 + column * (width + 2);
    rows.slice(0, box.height - 1).forEach(({ text, amount, style }, row) => {
      const y = box.y + 1 + row;
      canvas.put(x, y, text, style, (amount ? canvas.putRight(x + width, y, amount, style) - 1 : x + width) - x);
    });
  });
}
