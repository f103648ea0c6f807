import type { NamedCard } from "../edition/model/edition.ts";
import { deedAt } from "../engine/view.ts";
import { type DeedRow, deedCosts, rentLadder } from "../present/deeds.ts";
import { describeEffect } from "../present/narration.ts";
import { SQUARE_LOOKS } from "../present/square-looks.ts";
import { deckColour, deep, groupBand, ICONS, icon, tint } from "./art.ts";
import { cutOuts } from "./cut-outs.ts";
import { deckName, type GameToPrint, groupColour } from "./game.ts";
import { type Box, box, inset } from "./paper.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { SOFT_INK } from "./typesetter.ts";

interface Deed {
  readonly square: number;
  readonly ladder: readonly DeedRow[];
  readonly costs: readonly DeedRow[];
  readonly about: string;
}

export function deedPages(game: GameToPrint): Page[] {
  const { words, view, edition, say } = game;
  const deeds = view.board.groups.flat().map((square) => ({
    square,
    ladder: rentLadder(words, view, square),
    costs: deedCosts(words, view, square),
    about: words.text(edition.squares[square]?.about),
  }));
  const crowded = deeds.some(({ ladder, costs, about }) => ladder.length + costs.length + about.length / 45 > 12);
  const pieces = deeds.map((deed) => (pdf: PdfWriter, shape: Box) => drawDeed(pdf, game, deed, inset(shape, 2.5)));
  const size = crowded ? { width: 90, height: 119 } : { width: 60, height: 79 };
  return cutOuts(game.area, { title: say("deeds"), hint: say("cutHint") }, [{ ...size, pieces }]);
}

function drawDeed(pdf: PdfWriter, game: GameToPrint, { square, ladder, costs, about }: Deed, shape: Box): void {
  const { words, say } = game;
  const { group, price } = deedAt(game.view, square);
  const colour = groupColour(game, group);
  const { x, y, width, height } = shape;
  const scale = height / 74;
  groupBand(pdf, box(x, y, width, 8), group, colour);
  pdf.frame(shape, 0.4, deep(colour));
  const title = words.text(game.edition.groups[group]?.title);
  pdf.text.block(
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
    if (index === 0) pdf.doc.rect(x + 1.2, row.y, width - 2.4, step).fill(tint(colour, 0.16));
    if (index > 2) pdf.rule(row.x, row.y, row.width, 0, 0.1, tint(SOFT_INK, index === 2 + ladder.length ? 1 : 0.25));
    const sum = { text: amount, size, face: isCost ? "regular" : "bold" } as const;
    const used = pdf.text.line(sum, box(row.x + row.width * 0.45, row.y, row.width * 0.55, step), "right");
    const name = { text: label, size: size * 0.94, face: head ? "bold" : "regular" } as const;
    pdf.text.line(name, { ...row, width: row.width - used - 1.5 }, "left");
  });
  const below = top + rows.length * step;
  const passage = { text: about, size: 7.5 * scale, face: "italic" } as const;
  pdf.text.block([passage], box(x + 2.5, below + 0.4, width - 5, y + height - below - 1.4));
}

const LONG_STORY = 180;

export function cardPages(game: GameToPrint): Page[] {
  const cards = game.edition.cards.toSorted((a, b) => a.deck - b.deck);
  const width = cards.some(({ text }) => game.words.text(text).length > LONG_STORY) ? 90 : 60;
  const pieces = cards.map((card) => (pdf: PdfWriter, shape: Box) => drawCard(pdf, game, card, inset(shape, 2.5)));
  return cutOuts(game.area, { title: game.say("cards"), hint: game.say("cutHint") }, [{ width, height: 47.5, pieces }]);
}

function drawCard(pdf: PdfWriter, game: GameToPrint, { deck, text, effect }: NamedCard, shape: Box): void {
  const { x, y, width, height } = shape;
  const colour = deckColour(deck);
  pdf.doc.save().roundedRect(x, y, width, height, 3).clip();
  pdf.doc.rect(x, y, width, 8.5).fill(tint(colour, 0.16)).restore();
  pdf.frame(shape, 0.4, deep(colour), 3);
  icon(pdf, SQUARE_LOOKS.chance.printed, x + 5, y + 4.4, 6.4, colour);
  if (effect.kind === "release") icon(pdf, ICONS.key, x + width - 5, y + 4.4, 6, colour);
  pdf.text.block([{ text: deckName(game, deck), size: 9, face: "bold" }], box(x + 9, y + 0.8, width - 18, 7.2));
  pdf.text.block(
    [
      { text: game.words.text(text), size: 9, face: "italic" },
      { text: describeEffect(game.words, effect), size: 10, face: "bold", gap: 0.5 },
    ],
    box(x + 3, y + 10, width - 6, height - 12),
  );
}
