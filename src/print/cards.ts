import { type Box, box, inset } from "../edition/model/box.ts";
import type { NamedCard } from "../edition/model/edition.ts";
import { SETBACK_SPECS } from "../engine/board.ts";
import { deedAt } from "../engine/view.ts";
import { type DeedRow, deedCosts, rentLadder } from "../present/deeds.ts";
import { describePower } from "../present/meter.ts";
import { describeEffect } from "../present/narration.ts";
import { SQUARE_LOOKS } from "../present/square-looks.ts";
import { deckColour, deep, groupBand, ICONS, type Icon, icon, tint } from "./art.ts";
import { cutOuts, type Piece } from "./cut-outs.ts";
import { crisesOf, deckName, type GameToPrint, groupColour } from "./game.ts";
import { METER_COLOUR } from "./meter.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { drawPicture, hasPicture } from "./picture.ts";
import { type Passage, SOFT_INK } from "./typesetter.ts";

interface Deed {
  readonly square: number;
  readonly ladder: readonly DeedRow[];
  readonly costs: readonly DeedRow[];
  readonly about: string;
  readonly power: string;
}

export function deedPages(game: GameToPrint): Page[] {
  const { words, view, edition, say } = game;
  const deeds = view.board.groups.flat().map((square) => ({
    square,
    ladder: rentLadder(words, view, square),
    costs: deedCosts(words, view, square),
    about: words.text(edition.squares[square]?.about),
    power: describePower(words, view, deedAt(view, square).group),
  }));
  const crowded = deeds.some(
    ({ ladder, costs, about, power }) => ladder.length + costs.length + (about + power).length / 45 > 12,
  );
  const pieces = deeds.map((deed) => (pdf: PdfWriter, shape: Box) => drawDeed(pdf, game, deed, inset(shape, 2.5)));
  const size = crowded ? { width: 90, height: 119 } : { width: 60, height: 79 };
  return cutOuts(game.area, { title: say("deeds"), hint: say("cutHint") }, [{ ...size, pieces }]);
}

function drawDeed(pdf: PdfWriter, game: GameToPrint, { square, ladder, costs, about, power }: Deed, shape: Box): void {
  const { words, say } = game;
  const { group, price } = deedAt(game.view, square);
  const colour = groupColour(game, group);
  const { x, y, width, height } = shape;
  const scale = height / 74;
  groupBand(pdf, box(x, y, width, 8), group, colour);
  pdf.frame(shape, 0.4, deep(colour));
  const title = words.text(game.edition.groups[group]?.title);
  const side = 10.5 * scale;
  const { picture } = game.edition.squares[square] ?? {};
  const drawn = drawPicture(pdf, game.edition, picture, box(x + 1.5, y + 8.9, side, side), "fill") ? side : 0;
  pdf.text.block(
    [
      { text: words.square(square), size: 12 * scale, face: "bold" },
      { text: [words.group(group), title].filter(Boolean).join(" · "), size: 7 * scale, colour: SOFT_INK },
    ],
    box(x + 2 + drawn, y + 8.7, width - 4 - drawn, 11 * scale),
  );

  const top = y + 9.2 + 11 * scale;
  const letters = (about + power).length;
  const story = letters === 0 ? 0 : Math.min(power === "" ? 22 : 22 * scale, (4 + letters / 13) * scale);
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
    if (index === 0) pdf.doc.rect(x + 1.2, row.y, width - 2.4, step).fill(tint(colour, 0.16));
    if (index > 2) pdf.rule(row.x, row.y, row.width, 0, 0.1, tint(SOFT_INK, index === 2 + ladder.length ? 1 : 0.25));
    const sum = { text: amount, size, face: isCost ? "regular" : "bold" } as const;
    const used = pdf.text.line(sum, box(row.x + row.width * 0.45, row.y, row.width * 0.55, step), "right");
    const name = { text: label, size: size * 0.94, face: head ? "bold" : "regular" } as const;
    pdf.text.line(name, { ...row, width: row.width - used - 1.5 }, "left");
  });
  const below = top + rows.length * step;
  const passages = [
    { text: power, size: 7.5 * scale, face: "bold" },
    { text: about, size: 7.5 * scale, face: "italic", gap: 0.3 },
  ] as const;
  pdf.text.block(passages, box(x + 2.5, below + 0.4, width - 5, y + height - below - 1.4));
}

/** The letters that a card of the usual width holds at a size that reads well. A picture takes a third of them. */
const LONG_TEXT = 220;
const CARD = { width: 60, wide: 90, height: 47.5, classroomHeight: 39.5 };

/** What a card of any kind shows. */
export interface CardFace {
  readonly heading: string;
  readonly passages: readonly Passage[];
  readonly align?: "left";
  readonly colour: string;
  readonly picture: Icon;
  /** The card's own picture. */
  readonly illustration: string | undefined;
  /** Draws a second mark, at the right of the heading. */
  readonly mark?: (pdf: PdfWriter, area: Box) => void;
  /** Without it, the back is that of all cards with this heading. */
  readonly back?: readonly Passage[];
}

function told(story: string, effect: string): Passage[] {
  return [
    { text: story, size: 12.5, face: "italic" },
    { text: effect, size: 13, face: "bold", gap: 0.35 },
  ];
}

export function chanceFaces(game: GameToPrint): CardFace[] {
  const face = ({ deck, text, effect, picture }: NamedCard): CardFace => ({
    illustration: picture,
    heading: deckName(game, deck),
    passages: told(game.words.text(text), describeEffect(game.words, effect)),
    colour: deckColour(deck),
    picture: SQUARE_LOOKS.chance.printed,
    ...(effect.kind === "release" && {
      mark: (pdf, { x, y }) => icon(pdf, ICONS.key, x + 4, y + 3.6, 5.5, deckColour(deck)),
    }),
  });
  return game.edition.cards.toSorted((a, b) => a.deck - b.deck).map(face);
}

export function crisisFaces(game: GameToPrint): CardFace[] {
  const { words, say } = game;
  return crisesOf(game).map(({ text, effect, picture }) => {
    const values = words.fields(SETBACK_SPECS, effect);
    const setback = words.say(`effect.${effect.kind}`, values);
    return {
      heading: say("crisis"),
      passages: told(words.text(text), say("crisisEffect", { ...values, setback })),
      colour: METER_COLOUR,
      picture: ICONS.warning,
      illustration: picture,
      mark: (pdf, area) => groupBand(pdf, area, effect.group, groupColour(game, effect.group)),
    };
  });
}

export function cardPages(game: GameToPrint, title: string, faces: readonly CardFace[]): Page[] {
  const { area, say, edition, options } = game;
  const isLong = ({ passages, illustration }: CardFace): boolean =>
    passages.reduce((sum, { text }) => sum + text.length, 0) >
    LONG_TEXT * (hasPicture(edition, illustration) ? 2 / 3 : 1);
  const size = faces.some(isLong)
    ? { width: CARD.wide, height: CARD.height }
    : { width: CARD.width, height: options.classroom ? CARD.classroomHeight : CARD.height };
  const pieces = faces.map(
    (face): Piece =>
      (pdf, shape) =>
        drawCard(pdf, game, face, inset(shape, 2)),
  );
  // A printer may shift the back by a few millimetres, so its frame keeps well inside the cuts.
  const backs = faces.map(
    (face): Piece =>
      (pdf, shape) =>
        drawBack(pdf, face, inset(shape, 4)),
  );
  return cutOuts(area, { title, hint: say("cutHint") }, [{ ...size, pieces, backs }]);
}

const HEAD = 7;

function drawCard(pdf: PdfWriter, { edition }: GameToPrint, face: CardFace, shape: Box): void {
  const { heading, passages, align, colour, picture, illustration, mark } = face;
  const { x, y, width, height } = shape;
  pdf.doc.save().roundedRect(x, y, width, height, 3).clip();
  pdf.doc.rect(x, y, width, HEAD).fill(tint(colour, 0.16));
  mark?.(pdf, box(x + width - 9, y, 9, HEAD));
  pdf.doc.restore();
  pdf.frame(shape, 0.4, deep(colour), 3);
  icon(pdf, picture, x + 5, y + 3.6, 5.4, colour);
  pdf.text.block([{ text: heading, size: 10, face: "bold" }], box(x + 9, y + 0.6, width - 18, HEAD - 1));
  const body = box(x + 2.5, y + HEAD + 1, width - 5, height - HEAD - 2.5);
  const side = width * 0.24;
  const drawn = drawPicture(pdf, edition, illustration, { ...body, x: x + 2, width: side }) ? side + 1.5 : 0;
  pdf.text.block(passages, { ...body, x: body.x + drawn, width: body.width - drawn }, { align });
}

function drawBack(pdf: PdfWriter, { heading, back, colour, picture }: CardFace, shape: Box): void {
  const { x, y, width, height } = shape;
  pdf.doc.roundedRect(x, y, width, height, 3).fill(tint(colour, 0.16));
  pdf.frame(shape, 0.4, deep(colour), 3);
  if (back) {
    pdf.text.block([{ text: heading, size: 8, colour: SOFT_INK }, ...back], inset(shape, 2));
    return;
  }
  icon(pdf, picture, x + width / 2, y + height * 0.36, height * 0.52, colour);
  pdf.text.block([{ text: heading, size: 13, face: "bold" }], box(x + 2, y + height * 0.66, width - 4, height * 0.3));
}
