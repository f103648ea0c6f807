// The shared meter on paper: a track to move a counter along, and a record of its exact level.
import { type Box, box, inset } from "../edition/model/box.ts";
import { meterStartFor, type Settings, seatRange } from "../engine/settings.ts";
import type { View } from "../engine/view.ts";
import { ICONS, icon, paletteColour, tint } from "./art.ts";
import type { GameToPrint } from "./game.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { INK, SOFT_INK } from "./typesetter.ts";

const MOST_STEPS = 50;
const COLUMNS = 10;
const RECORD_ROWS = 10;
export const METER_COLOUR = paletteColour(0);

interface Level {
  readonly level: number;
  readonly bringsCrisis: boolean;
}

/** Round levels up to the limit, and each that brings a crisis unless there are too many to show. */
export function trackOf({ board, settings: { meterLimit, crisisEvery } }: View): Level[] {
  const multiples = (step: number): number[] =>
    Array.from({ length: Math.ceil(meterLimit / step) }, (_, index) => index * step);
  const round = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
  const every = (board.crises.length > 0 && crisisEvery) || Infinity;
  const marks = meterLimit / every <= MOST_STEPS ? multiples(every).slice(1) : [];
  const levels = [...multiples(round.find((step) => meterLimit / step <= MOST_STEPS) ?? meterLimit), ...marks];
  return [...new Set([...levels, meterLimit])]
    .toSorted((a, b) => a - b)
    .map((level) => ({ level, bringsCrisis: marks.includes(level) }));
}

/** A figure for each number of players that may play, as "1: 40, 2: 30". Undefined if they are all the same. */
export function byPlayers(
  { view, say, words }: GameToPrint,
  figure: (settings: Settings, players: number) => number,
): string | undefined {
  const { min, max } = seatRange(view.board, view.settings);
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const figures = counts.map((count) => ({ count, figure: figure(view.settings, count) }));
  if (figures.every((each) => each.figure === figures[0]?.figure)) return undefined;
  const parts = figures.map((each) => say("withPlayers", each));
  return words.joined(";", parts);
}

export function meterPages(game: GameToPrint): Page[] {
  const { view, words, say } = game;
  if (!view.state.meter) return [];
  const { level } = view.state.meter;
  const draw = (pdf: PdfWriter): void => {
    const { x, y, width, height } = pdf.area;
    const write = (heading: string, text: string, area: Box): void =>
      void pdf.text.block(
        [
          { text: heading, size: 18, face: "bold" },
          { text, size: 11, gap: 0.3 },
        ],
        area,
        { align: "left", top: true },
      );
    const start = say("meterStart", { levels: byPlayers(game, meterStartFor) ?? level });
    write(words.nouns.Meter ?? "", `${start} ${say("meterTrack")}`, box(x, y, width, 24));
    drawTrack(pdf, game, box(x, y + 26, width, height - 132));
    write(say("record"), say("recordHint"), box(x, y + height - 101, width, 19));
    drawRecord(pdf, box(x, y + height - 80, width, 80));
  };
  return [{ title: say("meter"), hint: say("meterHint"), draw }];
}

function drawTrack(pdf: PdfWriter, { view, say }: GameToPrint, area: Box): void {
  const track = trackOf(view);
  const { meterLimit } = view.settings;
  const [across, down] = [area.width / COLUMNS, Math.min(24, area.height / Math.ceil(track.length / COLUMNS))];
  track.forEach(({ level, bringsCrisis }, index) => {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    const cell = inset(box(area.x + column * across, area.y + row * down, across, down), 0.6);
    const { x, y, width, height } = cell;
    const label = level === meterLimit ? say("allLose") : bringsCrisis ? say("crisis") : "";
    pdf.doc.roundedRect(x, y, width, height, 1.5).fill(tint(METER_COLOUR, (0.55 * level) / meterLimit));
    pdf.frame(cell, label ? 0.7 : 0.15, INK, 1.5);
    pdf.text.line({ text: String(level), size: 12, face: "bold" }, box(x + 1, y, width - 2, height * 0.38));
    if (bringsCrisis) icon(pdf, ICONS.warning, x + width / 2, y + height * 0.55, height * 0.36, paletteColour(3));
    pdf.text.line({ text: label, size: 8, face: "bold" }, box(x + 1, y + height * 0.72, width - 2, height * 0.25));
  });
}

function drawRecord(pdf: PdfWriter, area: Box): void {
  const [across, down] = [area.width / COLUMNS, area.height / RECORD_ROWS];
  for (let turn = 0; turn < COLUMNS * RECORD_ROWS; turn++) {
    const cell = box(area.x + (turn % COLUMNS) * across, area.y + Math.floor(turn / COLUMNS) * down, across, down);
    pdf.frame(cell, 0.1, SOFT_INK);
    pdf.text.line({ text: String(turn + 1), size: 5.5, colour: SOFT_INK }, box(cell.x + 0.6, cell.y, 6, 3), "left");
  }
}
