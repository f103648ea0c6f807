// What is written down instead of being cut out: each player's money and, in a classroom, who owns what.
import { type Box, box, inset } from "../edition/model/box.ts";
import { finalRound } from "../engine/settings.ts";
import { deedAt } from "../engine/view.ts";
import { deedCosts, rentLadder } from "../present/deeds.ts";
import { groupBand, ICONS, icon, paletteColour, tint, WHITE } from "./art.ts";
import { type GameToPrint, groupColour } from "./game.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { TOKENS } from "./pieces.ts";
import { INK, SOFT_INK } from "./typesetter.ts";

/** A strip across the page, drawn with its top at `y`. */
interface Strip {
  readonly height: number;
  readonly draw: (pdf: PdfWriter, y: number) => void;
}

const LINE = tint(INK, 0.4);
const ROW = 7.5;
const HEADINGS = 10;
/** Fewer lines than fit here would not last a game, so the money then gets a page of its own. */
const LEAST_FOR_MONEY = 110;
/** In a column narrower than this, a sum goes without its currency. */
const NARROW = 11;
const MOST_ROUNDS = 40;
const [BAND, NAME, OWNER, BUILT] = [9, 33, 20, 19];

export function scorePages(game: GameToPrint): Page[] {
  const { area, say, options } = game;
  const bottom = area.y + area.height;
  const pages: ((pdf: PdfWriter) => void)[][] = [[]];
  let y = area.y;
  const turnPage = (): void => {
    pages.push([]);
    y = area.y;
  };
  const place = ({ height, draw }: Strip): void => {
    const top = y;
    pages.at(-1)?.push((pdf) => draw(pdf, top));
    y += height;
  };
  let headed = "";
  for (const { labels, strip } of options.classroom ? deedRows(game) : []) {
    const isNew = labels.join() !== headed;
    if (y + strip.height + (isNew ? HEADINGS : 0) > bottom) turnPage();
    if (isNew || y === area.y) place(deedHeadings(game, labels));
    place(strip);
    headed = labels.join();
  }
  if (y > area.y) y += 6;
  if (bottom - y < LEAST_FOR_MONEY) turnPage();
  place(roundBoxes(game));
  place(moneyColumns(game, bottom - y));
  return pages.map((strips) => ({
    title: say("score"),
    hint: say("scoreHint"),
    draw: (pdf) => strips.forEach((draw) => draw(pdf)),
  }));
}

/** The cells of a row of the table of deeds: the name, `count` sums, the owner and the buildings. */
function cellsAt({ x, width }: Box, y: number, height: number, count: number): Box[] {
  const sums = Array<number>(count).fill((width - BAND - NAME - OWNER - BUILT) / count);
  let left = x;
  return [BAND + NAME, ...sums, OWNER, BUILT].map((across) => box((left += across) - across, y, across, height));
}

function deedHeadings({ area, say, words }: GameToPrint, labels: readonly string[]): Strip {
  const texts = [words.nouns.Property ?? "", ...labels, say("owner"), say("built")];
  const draw = (pdf: PdfWriter, y: number): void => {
    pdf.doc.rect(area.x, y, area.width, HEADINGS).fill(tint(INK, 0.08));
    cellsAt(area, y, HEADINGS, labels.length).forEach((cell, at) => {
      pdf.frame(cell, 0.15, LINE);
      pdf.text.block(
        [{ text: texts[at] ?? "", size: cell.width < NARROW ? 5.5 : 7.5, face: "bold" }],
        inset(cell, 0.5),
      );
    });
  };
  return { height: HEADINGS, draw };
}

function deedRows(game: GameToPrint): { labels: string[]; strip: Strip }[] {
  const { area, view, words, say } = game;
  const rows = view.board.groups.flat().map((square) => {
    const { group, price, rentBy, buildCosts } = deedAt(view, square);
    const sums = [
      { label: say("price"), amount: words.money(price) },
      ...rentLadder(words, view, square).map(({ label, amount }) => ({
        label: `${words.nouns.Rent} ${label}`,
        amount,
      })),
      ...deedCosts(words, view, square),
    ];
    const draw = (pdf: PdfWriter, y: number): void => {
      const cells = cellsAt(area, y, ROW, sums.length);
      groupBand(pdf, box(area.x, y, BAND, ROW), group, groupColour(game, group));
      const name = box(area.x + BAND + 1.5, y + 0.4, NAME - 2, ROW - 0.8);
      pdf.text.block([{ text: words.square(square), size: 9.5, face: "bold" }], name, { align: "left" });
      cells.forEach((cell, at) => {
        pdf.frame(cell, 0.15, LINE);
        const sum = sums[at - 1]?.amount ?? "";
        const isBare = cell.width < NARROW && rentBy !== "dice";
        pdf.text.line(
          { text: isBare ? (/\p{N}(?:.*\p{N})?/u.exec(sum)?.[0] ?? "") : sum, size: 9.5 },
          inset(cell, 0.5),
        );
      });
      const step = Math.min(6, (BUILT - 2) / buildCosts.length);
      for (const level of buildCosts.keys()) {
        const shape = level === buildCosts.length - 1 ? ICONS.hotel : ICONS.house;
        icon(pdf, shape, area.x + area.width - BUILT + 1 + step * (level + 0.5), y + ROW / 2, step * 0.9, WHITE);
      }
    };
    return { labels: sums.map(({ label }) => label), strip: { height: ROW, draw } };
  });
  // Rows with the same columns stand together, so that they share their headings.
  const kinds = rows.map(({ labels }) => labels.join());
  return rows.toSorted((a, b) => kinds.indexOf(a.labels.join()) - kinds.indexOf(b.labels.join()));
}

/** A box to cross off for each round, if the rules fix their number. */
function roundBoxes({ area, say, view }: GameToPrint): Strip {
  const { settings, state } = view;
  const rounds = settings.turnLimit === null ? finalRound(settings, state.players.length) : Infinity;
  if (rounds > MOST_ROUNDS) return { height: 0, draw: () => {} };
  const side = Math.min(7, (area.width - 24) / rounds);
  const draw = (pdf: PdfWriter, y: number): void => {
    pdf.text.line({ text: say("rounds"), size: 10, face: "bold" }, box(area.x, y, 22, 7), "left");
    for (let round = 0; round < rounds; round++) {
      const cell = box(area.x + 24 + round * side, y, side, 7);
      pdf.frame(cell, 0.2);
      pdf.text.line({ text: String(round + 1), size: 8, colour: SOFT_INK }, inset(cell, 0.4));
    }
  };
  return { height: 11, draw };
}

/** Each player has as many narrow columns as fit, since money changes hands a few times in a round. */
function moneyColumns({ area, view, words, say }: GameToPrint, height: number): Strip {
  const { players } = view.state;
  const { startingCash } = view.settings;
  const width = area.width / players.length;
  const draw = (pdf: PdfWriter, y: number): void => {
    const rows = Math.floor((height - HEADINGS) / ROW);
    const lanes = Math.max(1, Math.floor(width / 14));
    for (const seat of players.keys()) {
      const x = area.x + seat * width;
      icon(pdf, TOKENS[seat] ?? ICONS.fox, x + 5, y + HEADINGS / 2, 7, paletteColour(seat));
      pdf.text.line({ text: say("playerName"), size: 6.5, colour: SOFT_INK }, box(x + 10, y, width - 11, 4), "left");
      for (let row = 0; row < rows; row++) pdf.rule(x, y + HEADINGS + row * ROW, width, 0, row ? 0.15 : 0.35, LINE);
      for (let lane = 1; lane < lanes; lane++)
        pdf.rule(x + (lane * width) / lanes, y + HEADINGS, 0, rows * ROW, 0.15, LINE);
      pdf.frame(box(x, y, width, HEADINGS + rows * ROW), 0.4);
      const cash = startingCash[seat] ?? startingCash.at(-1) ?? 0;
      const first = inset(box(x, y + HEADINGS, width / lanes, ROW), 0.8);
      pdf.text.line({ text: words.money(cash), size: 10, face: "bold" }, first);
    }
  };
  return { height, draw };
}
