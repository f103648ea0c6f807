import { type Box, inset } from "../../edition/model/box.ts";
import { isTeamGame, progress } from "../../engine/goal.ts";
import { netWorth } from "../../engine/worth.ts";
import { noticeableLimit } from "../../present/stats.ts";
import { fittedAmong, widthOf } from "../cells.ts";
import type { TableStatus } from "../screen.ts";
import { drawBoard } from "./board.ts";
import type { Canvas, Style } from "./canvas.ts";
import { deedHeight, drawDeed } from "./deed.ts";
import { drawMeter, METER_ROWS } from "./meter-view.ts";
import { type Asking, questionPanel } from "./question.ts";
import { layOutRing } from "./ring-layout.ts";
import { drawLog, type LogLine, type Scene } from "./scene.ts";
import { ACCENT, BAD, badge, FAINT, FELT, GOOD, RULE, STRONG, TEXT, WHITE } from "./theme.ts";

const SIDEBAR_FROM = 130;
/** Under the board of a narrow screen: the status line, the log and the question. */
const ROWS_BELOW = 9;
const QUESTION_ROWS = 5;
const DEED_WIDTH = 50;
const PLAYERS_WIDTH = 58;
/** In less than this, the players' cash goes without its unit. */
const UNITS_FROM = 38;
const METER_WIDTH = 64;

interface TableFrame {
  readonly scene: Scene;
  readonly log: readonly LogLine[];
  readonly fresh: number;
  readonly asking: Asking | undefined;
  readonly isBrowsing: boolean;
  readonly keys: string;
  readonly rolling: string;
  readonly status: TableStatus | undefined;
}

export function drawTable(canvas: Canvas, frame: TableFrame): void {
  if (canvas.width >= SIDEBAR_FROM) drawWide(canvas, frame);
  else drawNarrow(canvas, frame);
}

/** The players sit inside the ring; the log and the question share the rows below it. */
function drawNarrow(canvas: Canvas, frame: TableFrame): void {
  const { width, height } = canvas;
  const { scene } = frame;
  const room = { x: 0, y: 0, width, height: height - ROWS_BELOW - Math.floor((height - 24) / 4) };
  const { outline } = layOutRing(scene.view.board.squares.length, room);
  const ring = layOutRing(scene.view.board.squares.length, { ...room, height: outline.height });
  drawBoard(canvas, ring, scene);
  const inside = inset(
    ring.inside,
    Math.max(0, Math.floor((ring.inside.width - PLAYERS_WIDTH) / 2)),
    ring.inside.height > 12 ? 1 : 0,
  );
  const rest = belowMeter(canvas, inside, scene, 1 + scene.view.state.players.length);
  const used = drawPlayers(canvas, rest, scene, frame.status?.absences);
  const diceBox = aboveKey(canvas, { ...rest, y: rest.y + used, height: rest.height - used }, scene);
  drawDice(canvas, diceBox, scene, "");

  // A long list pushes the status line up over the board, so that its keys stay in sight.
  const panel = frame.isBrowsing ? undefined : frame.asking && questionPanel(frame.asking, width, height - 2);
  const status = { x: 0, y: Math.min(outline.height, height - 1 - (panel?.height ?? 0)), width, height: 1 };
  drawStatus(canvas, status, frame, diceBox.height < 1);
  const below = { x: 0, y: status.y + 1, width, height: height - status.y - 1 };
  if (frame.isBrowsing) {
    const rows = Math.max(below.height, deedHeight(scene, width, 2));
    drawDeed(canvas, { ...below, y: height - rows, height: rows }, scene, 2);
    return;
  }
  drawLog(canvas, { ...inset(below, 1, 0), height: below.height - (panel?.height ?? 0) }, frame.log, frame.fresh);
  panel?.draw(canvas, 0, height - panel.height);
}

/** The players and the log stand beside the ring, which has the dice and a deed inside it. */
function drawWide(canvas: Canvas, frame: TableFrame): void {
  const { width, height } = canvas;
  const { scene } = frame;
  const sideWidth = Math.min(60, Math.max(44, Math.floor(width * 0.3)));
  const left = { x: 0, y: 0, width: width - sideWidth - 1, height: height - QUESTION_ROWS - 1 };
  const ring = layOutRing(scene.view.board.squares.length, left);
  drawBoard(canvas, ring, scene);
  const isDeedShown = drawCentre(canvas, belowMeter(canvas, ring.inside, scene, 0), frame);

  const side = { x: width - sideWidth, y: 0, width: sideWidth - 1, height };
  const used = drawPlayers(canvas, side, scene, frame.status?.absences) + 1;
  canvas.paint({ ...side, y: used, height: 1 }, RULE, "─");
  const under = { ...side, y: used + 1, height: height - used - 1 };
  if (frame.isBrowsing && !isDeedShown) drawDeed(canvas, under, scene, 1);
  else drawLog(canvas, under, frame.log, frame.fresh);

  const panel = frame.isBrowsing ? undefined : frame.asking && questionPanel(frame.asking, left.width, height - 2);
  const top = Math.min(left.height + 1, height - (panel?.height ?? 0));
  drawStatus(canvas, { ...left, y: top - 1, height: 1 }, frame, false);
  panel?.draw(canvas, 0, top);
}

/** Tells an owner's mark from a token, on the last line of `box` if the dice can spare it. Returns what is left. */
function aboveKey(canvas: Canvas, box: Box, { say, view }: Scene): Box {
  if (box.height < 2 || box.height === 3) return box;
  canvas.centre(box, box.y + box.height - 1, say("ownerKey", { number: view.state.current + 1 }), FAINT);
  return { ...box, height: box.height - 1 };
}

/** Draws any meter at the top of `box`, leaving at least `kept` rows. Returns what is left. */
function belowMeter(canvas: Canvas, box: Box, scene: Scene, kept: number): Box {
  if (!scene.view.state.meter) return box;
  const margin = box.height >= 16 ? 1 : 0;
  const across = Math.max(0, Math.floor((box.width - METER_WIDTH) / 2));
  const height = Math.min(METER_ROWS, box.height - kept);
  drawMeter(canvas, { ...inset(box, across, margin), height }, scene);
  return { ...box, y: box.y + margin + height, height: box.height - margin - height };
}

/** Returns whether there was room for the deed. */
function drawCentre(canvas: Canvas, inside: Box, { scene, rolling }: TableFrame): boolean {
  const width = Math.min(DEED_WIDTH, inside.width - 2);
  const deedRows = deedHeight(scene, width, 1);
  const hasRoom = inside.height >= 20;
  const top = inside.y + Math.max(0, Math.floor((inside.height - (hasRoom ? 24 : 7)) / 2));
  const title = Array.from(scene.words.text(scene.words.edition.name).toUpperCase()).join(" ");
  canvas.centre(
    inside,
    top + 1,
    widthOf(title) <= inside.width ? title : scene.words.text(scene.words.edition.name),
    ACCENT,
  );
  drawDice(canvas, { ...inside, y: top + 2, height: 5 }, scene, scene.tumbling ? rolling : "");
  const rows = Math.min(deedRows, inside.y + inside.height - top - 7);
  if (hasRoom)
    drawDeed(
      canvas,
      { x: inside.x + Math.floor((inside.width - width) / 2), y: top + 7, width, height: rows },
      scene,
      1,
    );
  return hasRoom;
}

function drawStatus(canvas: Canvas, line: Box, { scene, keys, rolling }: TableFrame, withDice: boolean): void {
  const { view, say } = scene;
  const { round, dice } = view.state;
  const roundLimit = noticeableLimit(view);
  canvas.paint(line, { ...RULE, paper: FELT }, "─");
  const stage = roundLimit === null ? say("round", { round }) : say("roundOf", { round, last: roundLimit });
  const faces = withDice && dice[0] > 0 ? ` [${(scene.tumbling ?? dice).join("][")}]` : "";
  const start = canvas.put(line.x + 1, line.y, ` ${scene.tumbling ? rolling : stage}${faces} `, STRONG) + 1;
  const end = canvas.putRight(line.x + line.width - 1, line.y, ` ${keys} `, FAINT) - 1;
  drawProgress(canvas, { x: start, y: line.y, width: Math.min(44, end - start), height: 1 }, scene);
}

const FACE: Style = { ink: "#000000", paper: WHITE, bold: true, mono: "reverse" };
const FACES = [
  ["       ", "   ●   ", "       "],
  [" ●     ", "       ", "     ● "],
  [" ●     ", "   ●   ", "     ● "],
  [" ●   ● ", "       ", " ●   ● "],
  [" ●   ● ", "   ●   ", " ●   ● "],
  [" ●   ● ", " ●   ● ", " ●   ● "],
];

/** With pips if the box has three rows, otherwise as numbers. */
function drawDice(canvas: Canvas, box: Box, { view, tumbling }: Scene, caption: string): void {
  const dice = tumbling ?? view.state.dice;
  if (dice[0] === 0 || box.height < 1) return;
  const faces = dice.map((die) => (box.height >= 3 ? (FACES[die - 1] ?? []) : [` ${die} `]));
  const [width, height] = box.height >= 3 ? [7, 3] : [3, 1];
  const x = box.x + Math.floor((box.width - 2 * width - 2) / 2);
  const y = box.y + Math.floor((box.height - height) / 2);
  faces.forEach((rows, die) => rows.forEach((row, line) => canvas.put(x + die * (width + 2), y + line, row, FACE)));
  if (box.height >= height + 2) canvas.centre(box, y + height, caption, FAINT);
}

/** A line for each player, and one more for titles where there is room. Returns the rows used. */
function drawPlayers(
  canvas: Canvas,
  box: Box,
  { view, words, say, changes }: Scene,
  absences: TableStatus["absences"] = [],
): number {
  const { players, current } = view.state;
  const isRace = !isTeamGame(view.settings);
  const heading = isRace ? say("worth") : "";
  const rows = players.map(({ cash, out }, seat) => ({
    titles: words.titles(view, seat).join(", "),
    cash: out ? "" : box.width < UNITS_FROM ? words.number(cash) : words.money(cash),
    worth: out ? say("out") : isRace ? words.number(netWorth(view, seat)) : "",
  }));
  const worthEnd = box.x + box.width;
  const cashEnd = worthEnd - 1 - Math.max(widthOf(heading), ...rows.map(({ worth }) => widthOf(worth)));
  const nameEnd = cashEnd - 1 - Math.max(...rows.map(({ cash }) => widthOf(cash)));
  const titlesFit = 1 + rows.length + rows.filter(({ titles }) => titles).length <= box.height;
  canvas.putRight(worthEnd, box.y, heading, FAINT);
  canvas.putRight(cashEnd, box.y, words.nouns.Cash ?? "", FAINT);

  const names = words.seats.map(({ name }) => name);
  let y = box.y + 1;
  rows.forEach(({ titles, cash, worth }, seat) => {
    const isOut = players[seat]?.out;
    const style = isOut ? FAINT : seat === current ? STRONG : TEXT;
    if (seat === current) canvas.put(box.x, y, "▸", ACCENT);
    const x =
      canvas.put(box.x + 1, y, `${players[seat]?.jailed ? "#" : "●"}${seat + 1}`, isOut ? FAINT : badge(seat)) + 1;
    const change = changes.get(seat) ?? 0;
    const flash = change === 0 ? "" : `${change > 0 ? "+" : "−"}${words.number(Math.abs(change))}`;
    const end = flash ? canvas.putRight(nameEnd, y, flash, change > 0 ? GOOD : BAD) - 1 : nameEnd;
    const absence = absences[seat] && !isOut ? ` ${absences[seat]}` : "";
    const name = titlesFit ? words.name(seat) : words.titled(view, seat);
    canvas.put(canvas.put(x, y, fittedAmong(name, names, end - x - widthOf(absence)), style), y, absence, BAD);
    canvas.putRight(cashEnd, y, cash, style);
    canvas.putRight(worthEnd, y++, worth, FAINT);
    if (titles && titlesFit) canvas.put(x, y++, `★ ${titles}`, { ink: ACCENT.ink ?? "" }, worthEnd - x);
  });
  return y - box.y;
}

/** How far everything is from being built, in games that end that way. */
function drawProgress(canvas: Canvas, { x, y, width }: Box, { view, say }: Scene): void {
  if (!view.settings.endWhenDeveloped) return;
  const { built, total } = progress(view);
  const start = canvas.put(x, y, ` ${say("goal")} `, TEXT);
  const length = canvas.putRight(x + width, y, ` ${built}/${total} `, TEXT) - start;
  const filled = Math.ceil((length * built) / total);
  canvas.put(start, y, "█".repeat(Math.max(0, filled)), GOOD);
  canvas.put(start + filled, y, "░".repeat(Math.max(0, length - filled)), RULE);
}
