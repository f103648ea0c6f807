// What the powers come to as buildings are added, as a table that spares players the arithmetic.
import { box } from "../edition/model/box.ts";
import type { Power } from "../engine/board.ts";
import { afterCut, meterRise, startBonusOf } from "../engine/meter.ts";
import { viewOf } from "../engine/tally.ts";
import { deedAt, groupAt, type View } from "../engine/view.ts";
import { describePower } from "../present/meter.ts";
import { groupBand, tint } from "./art.ts";
import { type GameToPrint, groupColour } from "./game.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { SOFT_INK } from "./typesetter.ts";

const MOST_BUILDINGS = 30;
const MOST_COLUMNS = 12;

interface PowerColumn {
  readonly power: Power;
  /** For `cut-costs`, the cost as a deed has it. */
  readonly cost?: number;
  /** By the number of buildings in the power's group. */
  readonly values: readonly number[];
}

/** A power that two groups share depends on both, and so has no column. */
export function powerColumns(view: View): PowerColumn[] {
  const { board, state } = view;
  const costs = [...new Set(board.deeds.flatMap((deed) => deed?.buildCosts ?? []))].toSorted((a, b) => a - b);
  return (state.meter ? board.powers : []).flatMap((power): PowerColumn[] => {
    if (power.kind === "lower-meter" || board.powers.some((other) => other !== power && other.kind === power.kind))
      return [];
    const stages = stagesOf(view, power.group);
    if (power.kind !== "cut-costs")
      return [{ power, values: stages.map(power.kind === "slow-meter" ? meterRise : startBonusOf) }];
    if (costs.length > MOST_COLUMNS) return [];
    return costs.map((cost) => ({ power, cost, values: stages.map((stage) => afterCut(stage, cost)) }));
  });
}

/** The game with no building in a group, then with one, and so on. */
function stagesOf(view: View, group: number): View[] {
  const steps = groupAt(view, group).flatMap((square) => deedAt(view, square).buildCosts.map(() => square));
  return Array.from({ length: 1 + Math.min(MOST_BUILDINGS, steps.length) }, (_, count) => {
    const holdings = view.state.holdings.map((holding, square) => {
      const level = steps.slice(0, count).filter((site) => site === square).length;
      return level > 0 ? { ...holding, owner: 0, level } : holding;
    });
    return viewOf(view.board, view.settings, { ...view.state, holdings });
  });
}

export function powerPages(game: GameToPrint): Page[] {
  const { view, words, say } = game;
  if (!view.state.meter || view.board.powers.length === 0) return [];
  const draw = (pdf: PdfWriter): void => {
    const { x, y, width } = pdf.area;
    const step = Math.min(12, 72 / view.board.powers.length);
    view.board.powers.forEach(({ group }, index) => {
      const top = y + index * step;
      groupBand(pdf, box(x, top + step * 0.15, 18, step * 0.7), group, groupColour(game, group));
      const text = describePower(words, view, group);
      pdf.text.block([{ text, size: 12 }], box(x + 21, top, width - 21, step), { align: "left" });
    });
    drawTable(pdf, game, y + step * view.board.powers.length + 8);
  };
  return [{ title: say("powers"), hint: say("powersHint"), draw }];
}

function drawTable(pdf: PdfWriter, game: GameToPrint, top: number): void {
  const { words, say } = game;
  const columns = powerColumns(game.view);
  if (columns.length === 0) return;
  const { x, y, width, height } = pdf.area;
  const rows = Math.max(...columns.map(({ values }) => values.length));
  const [across, head] = [width / (columns.length + 1), 20];
  const down = Math.min(10, (y + height - top - head) / rows);
  const drawColumn = (index: number, heading: string, cells: readonly string[], colour: string): void => {
    const left = x + index * across;
    pdf.doc.rect(left, top, across, head).fill(tint(colour, 0.16));
    pdf.text.block([{ text: heading, size: 9, face: "bold" }], box(left + 1, top + 1, across - 2, head - 2));
    cells.forEach((text, row) => {
      const cell = box(left, top + head + row * down, across, down);
      pdf.frame(cell, 0.1, SOFT_INK);
      pdf.text.line({ text, size: Math.min(11, down * 2), face: index === 0 ? "bold" : "regular" }, cell);
    });
  };
  const counts = Array.from({ length: rows }, (_, count) => String(count));
  drawColumn(0, say("stepsBuilt"), counts, SOFT_INK);
  columns.forEach(({ power: { kind, group }, cost = 0, values }, index) => {
    const heading = say("powerColumn", {
      groupName: words.group(group),
      kind: kind === "slow-meter" ? "rise" : kind === "cut-costs" ? "cost" : "bonus",
      amount: words.money(cost),
    });
    const cells = values.map((value) => (kind === "slow-meter" ? String(value) : words.money(value)));
    drawColumn(index + 1, heading, cells, groupColour(game, group));
  });
}
