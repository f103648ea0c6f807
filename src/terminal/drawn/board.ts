import type { Box } from "../../edition/model/box.ts";
import { groupLetter } from "../../edition/model/colour.ts";
import { hasHotel } from "../../engine/building.ts";
import { startBonusOf } from "../../engine/meter.ts";
import { BANK } from "../../engine/state.ts";
import { holdingAt, missing } from "../../engine/view.ts";
import { rentText } from "../../present/deeds.ts";
import { SQUARE_LOOKS } from "../../present/square-looks.ts";
import { widthOf } from "../cells.ts";
import type { Canvas, Style } from "./canvas.ts";
import { type RingLayout, squaresInSlots } from "./ring-layout.ts";
import type { Scene } from "./scene.ts";
import { ACCENT, badge, CHOSEN, FAINT, FELT, ownedTile, seatColour, swatch, TEXT, TILE } from "./theme.ts";
import { tileName } from "./tile-names.ts";

const PLAIN_BAND = "#444444";
const FOCUS_TILE = "#4e4e4e";

export function drawBoard(canvas: Canvas, { slots }: RingLayout, scene: Scene): void {
  const total = scene.view.board.squares.length;
  const squares = squaresInSlots(total, slots.length, scene.walker?.square ?? scene.focus);
  slots.forEach((box, slot) => {
    const square = squares[slot];
    if (square !== undefined) drawTile(canvas, box, scene, square);
    else
      canvas.centre(
        box,
        box.y + Math.floor(box.height / 2),
        total > slots.length ? `… +${total - slots.length + 1}` : "↑",
        FAINT,
      );
  });
}

function drawTile(canvas: Canvas, box: Box, scene: Scene, square: number): void {
  const { x, y, width, height } = box;
  const { view, words } = scene;
  const names = view.board.squares.map((_, other) => words.square(other));
  const nameIn = (room: number, rows: number): string[] => tileName(words.square(square), names, room, rows);
  const isFocus = square === (scene.walker?.square ?? scene.focus);
  const owner = view.board.deeds[square] ? holdingAt(view, square).owner : BANK;
  const usual = owner !== BANK ? { ink: seatColour(owner) } : view.board.deeds[square] ? TEXT : FAINT;
  const nameStyle: Style = isFocus ? { ...ACCENT, underline: true } : usual;
  canvas.paint(box, { paper: isFocus ? FOCUS_TILE : owner === BANK ? TILE : ownedTile(owner) });
  const line = height === 1 ? drawEnds(canvas, box, scene, square) : { x: x + 1, width: width - 1 };
  if (height > 1) drawBand(canvas, { ...box, height: 1 }, scene, square);

  const tokens = tokensOn(scene, square);
  const choice = 1 + (scene.destinations?.indexOf(square) ?? -1);
  const bottom = y + height - 1;
  if (height <= 2) {
    const free = drawTokens(canvas, line.x + line.width, bottom, tokens, 6);
    const end = choice > 0 ? canvas.putRight(free, bottom, `→${choice}`, CHOSEN) : free;
    canvas.put(line.x, bottom, nameIn(end - line.x, 1).join(""), nameStyle);
    return;
  }
  // With nobody on it, a small tile gives the tokens' line to the rest of its name.
  const figure = figureOn(scene, square);
  const lines = nameIn(width, height - 2 + (tokens.length === 0 && (width < 9 || height === 3) ? 1 : 0));
  const top = y + 1 + Math.max(0, Math.floor((height - 3 - lines.length) / 2));
  lines.forEach((text, row) => canvas.centre(box, top + row, text, nameStyle));
  if (tokens.length > 0)
    drawTokens(canvas, x + Math.ceil((width + tokensWidth(tokens, width)) / 2), bottom, tokens, width);
  const row = tokens.length > 0 ? bottom - 1 : bottom;
  if (row >= top + lines.length && width >= 9)
    canvas.centre(
      box,
      row,
      widthOf(figure) > width ? figure.replace(/^\D+/, "") : figure,
      owner === BANK ? FAINT : TEXT,
    );
  // Where tokens fill the last line, the mark covers the start of the name instead.
  const spare = Math.floor((width - Math.max(tokensWidth(tokens, width), widthOf(figure))) / 2);
  const isCrowded = tokensWidth(tokens, width) + 4 > width;
  if (choice > 0) canvas.put(x + Math.max(0, spare - 3), isCrowded ? y + 1 : bottom, `→${choice}`, CHOSEN);
}

/** The price while it is for sale, then the rent. */
function figureOn({ view, words, say }: Scene, index: number): string {
  const square = view.board.squares[index];
  if (square?.kind === "start") return `+${words.number(startBonusOf(view))}`;
  if (square?.kind === "tax") return `−${words.number(square.amount)}`;
  if (square?.kind === "effect" && square.effect?.kind === "pay") return `−${words.number(square.effect.amount)}`;
  if (square?.kind === "effect" && square.effect?.kind === "receive") return `+${words.number(square.effect.amount)}`;
  if (square?.kind === "rest" && view.state.pot > 0) return `+${words.number(view.state.pot)}`;
  if (square?.kind !== "property") return "";
  const { owner, mortgaged } = holdingAt(view, index);
  if (owner === BANK) return words.money(square.price);
  return mortgaged || square.rentBy === "dice"
    ? ""
    : say("tileRent", { ...words.nouns, amount: rentText(words, view, index) });
}

/** The colour of a square's band, and its mark: the group's letter, or the sign of its kind. */
function bandOf({ view, words }: Scene, index: number): { mark: string; style: Style } {
  const square = view.board.squares[index] ?? missing("square", index);
  const colour = square.kind === "property" ? words.edition.groups[square.group]?.colour : undefined;
  return {
    mark: square.kind === "property" ? groupLetter(square.group) : SQUARE_LOOKS[square.kind].mark,
    // Without colours, the underline is what draws the band.
    style: { ...swatch(colour ?? PLAIN_BAND), bold: true, mono: "underline" },
  };
}

/** A deed's buildings or mortgage, in about `room` cells. */
function stateOf({ view, say }: Scene, square: number, room: number): string {
  const { level, mortgaged } = holdingAt(view, square);
  if (mortgaged) return widthOf(say("tileMortgaged")) + 2 <= room ? say("tileMortgaged") : "×";
  return hasHotel(view, square) ? "★" : level <= room ? "⌂".repeat(level) : `${level}⌂`;
}

function drawBand(canvas: Canvas, band: Box, scene: Scene, square: number): void {
  const { mark, style } = bandOf(scene, square);
  canvas.paint(band, { ...style, bold: false });
  if (!scene.view.board.deeds[square]) {
    canvas.centre(band, band.y, mark, style);
    return;
  }
  const { owner } = holdingAt(scene.view, square);
  const margin = band.width >= 12 ? " " : "";
  const start = canvas.put(band.x, band.y, margin + mark, style);
  if (owner === BANK) return;
  const tag = margin + scene.say("tileOwner", { number: owner + 1 }) + margin;
  const tagStyle = { ink: seatColour(owner), paper: FELT, bold: true, mono: "underline" } as const;
  const room = canvas.putRight(band.x + band.width, band.y, tag, tagStyle) - start;
  canvas.centre({ x: start, width: room }, band.y, stateOf(scene, square, room), style);
}

/** A tile of one line has its group at one end, and its buildings and owner at the other. Returns what lies between. */
function drawEnds(canvas: Canvas, { x, y, width }: Box, scene: Scene, square: number): Pick<Box, "x" | "width"> {
  const { mark, style } = bandOf(scene, square);
  const start = canvas.put(x, y, mark, style) + 1;
  const owner = scene.view.board.deeds[square] ? holdingAt(scene.view, square).owner : BANK;
  if (owner === BANK) return { x: start, width: x + width - start };
  const tag = ` ${stateOf(scene, square, 2)} ${scene.say("tileOwner", { number: owner + 1 })}`.replace("  ", " ");
  return { x: start, width: canvas.putRight(x + width, y, tag, { ink: seatColour(owner), bold: true }) - start };
}

interface Token {
  readonly seat: number;
  readonly jailed: boolean;
}

function tokensOn({ view, walker }: Scene, square: number): Token[] {
  return view.state.players.flatMap(({ out, position, jailed }, seat) =>
    !out && (walker?.seat === seat ? walker.square : position) === square ? [{ seat, jailed }] : [],
  );
}

function tokensWidth(tokens: readonly Token[], room: number): number {
  return tokens.length * Math.max(1, Math.min(3, Math.floor(room / Math.max(1, tokens.length))));
}

/** Draws leftwards from `end`, each as wide as there is room for. Returns where they start. */
function drawTokens(canvas: Canvas, end: number, y: number, tokens: readonly Token[], room: number): number {
  const start = end - tokensWidth(tokens, room);
  const each = (end - start) / tokens.length;
  tokens.forEach(({ seat, jailed }, index) => {
    const text = each === 1 ? `${seat + 1}` : `${jailed ? "#" : "●"}${seat + 1}`.padEnd(each);
    canvas.put(start + index * each, y, text, badge(seat));
  });
  return start;
}
