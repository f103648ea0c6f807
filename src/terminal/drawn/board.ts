import { groupLetter } from "../../edition/model/colour.ts";
import { hasHotel } from "../../engine/building.ts";
import { startBonusOf } from "../../engine/meter.ts";
import { BANK } from "../../engine/state.ts";
import { holdingAt } from "../../engine/view.ts";
import { rentText } from "../../present/deeds.ts";
import { SQUARE_LOOKS } from "../../present/square-looks.ts";
import { clipped, fittedAmong, graphemes, head, widthOf, wrapped } from "../cells.ts";
import type { Box, Canvas, Style } from "./canvas.ts";
import { type RingLayout, squaresInSlots } from "./ring-layout.ts";
import type { Scene } from "./scene.ts";
import { ACCENT, badge, CHOSEN, FAINT, FELT, seatColour, swatch, TEXT, TILE } from "./theme.ts";

const PLAIN_BAND = "#444444";
const FOCUS_TILE = "#4e4e4e";
/** The band of a one-line tile: the group's letter, two cells of buildings, the owner. */
const SHORT_BAND = 4;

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
  const name = scene.words.square(square);
  const isFocus = square === (scene.walker?.square ?? scene.focus);
  const nameStyle: Style = isFocus ? { ...ACCENT, underline: true } : scene.view.board.deeds[square] ? TEXT : FAINT;
  canvas.paint(box, { paper: isFocus ? FOCUS_TILE : TILE });
  drawBand(canvas, { x, y, width: height === 1 ? SHORT_BAND : width, height: 1 }, scene, square);

  const tokens = tokensOn(scene, square);
  const choice = 1 + (scene.destinations?.indexOf(square) ?? -1);
  const bottom = y + height - 1;
  if (height <= 2) {
    const left = height === 1 ? x + SHORT_BAND + 1 : x + 1;
    const free = drawTokens(canvas, x + width, bottom, tokens, 6);
    const end = choice > 0 ? canvas.putRight(free, bottom, `→${choice}`, CHOSEN) : free;
    const names = scene.view.board.properties.map((other) => scene.words.square(other));
    canvas.put(left, bottom, fittedAmong(name, names, end - left), nameStyle);
    return;
  }
  // With nobody on it, a small tile gives the tokens' line to the rest of its name.
  const figure = figureOn(scene, square);
  const lines = nameLines(name, width, height - 2 + (tokens.length === 0 && (width < 9 || height === 3) ? 1 : 0));
  const top = y + 1 + Math.max(0, Math.floor((height - 3 - lines.length) / 2));
  lines.forEach((line, row) => canvas.centre(box, top + row, line, nameStyle));
  if (tokens.length > 0)
    drawTokens(canvas, x + Math.ceil((width + tokensWidth(tokens, width)) / 2), bottom, tokens, width);
  const row = tokens.length > 0 ? bottom - 1 : bottom;
  if (row >= top + lines.length && width >= 9)
    canvas.centre(box, row, widthOf(figure) > width ? figure.replace(/^\D+/, "") : figure, FAINT);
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

function drawBand(canvas: Canvas, band: Box, { view, words, say }: Scene, index: number): void {
  const square = view.board.squares[index];
  if (!square) return;
  const colour = square.kind === "property" ? words.edition.groups[square.group]?.colour : undefined;
  const style = swatch(colour ?? PLAIN_BAND);
  // Without colours, the underline is what draws the band.
  canvas.paint(band, { ...style, mono: "underline" });
  const mark = { ...style, bold: true, mono: "underline" } as const;
  if (square.kind !== "property") {
    canvas.centre(band, band.y, SQUARE_LOOKS[square.kind].mark, mark);
    return;
  }
  const { owner, level, mortgaged } = holdingAt(view, index);
  const margin = band.width >= 12 ? " " : "";
  const start = canvas.put(band.x, band.y, margin + groupLetter(square.group), mark);
  const room = band.x + band.width - 1 - 2 * margin.length - start;
  const built = hasHotel(view, index) ? "★" : level <= room ? "⌂".repeat(level) : `${level}⌂`;
  const pawned = widthOf(say("tileMortgaged")) + 2 <= room ? say("tileMortgaged") : "×";
  canvas.centre({ x: start, width: room }, band.y, mortgaged ? pawned : built, mark);
  if (owner !== BANK)
    canvas.putRight(band.x + band.width, band.y, `${margin}${owner + 1}${margin}`, {
      ink: seatColour(owner),
      paper: FELT,
      bold: true,
      mono: "underline",
    });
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

const FEWEST_LETTERS = 3;
/** Where the names of places are joined, in the languages that we speak. */
const JOINT =
  /^(vej|gade|torv|plads|borg|berg|bro|skat|skaft|lin[ei]|street|road|way|gate|field|land|town|wood|bridge)/i;
const SYLLABLE = /^([bfgkp][lr]|[dt]r|s[kpt]|[cst]h|[^aeiouyæøåé])[aeiouyæøåé]/i;
/** Scripts that break anywhere, with no hyphen. */
const UNHYPHENATED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** A square's name on at most `most` lines. */
export function nameLines(name: string, width: number, most: number): string[] {
  if (most <= 1) return [clipped(name, width)];
  const words = name.split(/(?<=[ -])/).map((word) => broken(word, width));
  const lines = words.reduce<string[]>((done, [first = "", ...rest]) => {
    const joined = `${done.at(-1) ?? ""}${first}`;
    return widthOf(joined.trimEnd()) <= width ? [...done.slice(0, -1), joined, ...rest] : [...done, first, ...rest];
  }, []);
  const shown = lines.slice(0, most - 1).map((line) => line.trimEnd());
  const rest = lines.slice(most - 1);
  if (rest.length <= 1) return [...shown, ...rest];
  const last = rest.map((line) => (name.includes(line) ? line : line.replace(/-$/, ""))).join("");
  return [...shown, `${head(last, width - 1).replace(/[\s/-]+$/, "")}…`];
}

/** One word in pieces that fit: at a joint or a syllable if there is one, and as evenly as may be. */
function broken(word: string, width: number): string[] {
  if (widthOf(word.trimEnd()) <= width) return [word];
  if (UNHYPHENATED.test(word)) return wrapped(word, width);
  const letters = graphemes(word);
  const length = graphemes(word.replace(/[ -]$/, "")).length;
  const cuts = letters
    .map((_, at) => ({ at, start: letters.slice(0, at).join(""), rest: letters.slice(at).join("") }))
    .filter(({ at, start }) => at >= FEWEST_LETTERS && length - at >= FEWEST_LETTERS && widthOf(start) < width);
  const cost = ({ at, rest }: (typeof cuts)[number]): number =>
    Math.abs(length - 2 * at) +
    (widthOf(rest.trimEnd()) > width ? 100 : 0) -
    (JOINT.test(rest) ? 20 : SYLLABLE.test(rest) ? 6 : 0);
  const [best] = cuts.toSorted((a, b) => cost(a) - cost(b));
  return best ? [`${best.start}-`, ...broken(best.rest, width)] : wrapped(word, width);
}
