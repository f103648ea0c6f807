import type { NamedCard, NamedCrisis } from "../edition/model/edition.ts";
import { SETBACK_SPECS } from "../engine/board.ts";
import { deedAt } from "../engine/view.ts";
import { type DeedRow, deedCosts, rentLadder } from "../present/deeds.ts";
import { describePower } from "../present/meter.ts";
import { describeEffect } from "../present/narration.ts";
import { SQUARE_LOOKS } from "../present/square-looks.ts";
import { deckColour, deep, groupBand, ICONS, type Icon, icon, tint } from "./art.ts";
import { cutOuts } from "./cut-outs.ts";
import { crisesOf, deckName, type GameToPrint, groupColour } from "./game.ts";
import { METER_COLOUR } from "./meter.ts";
import { type Box, box, inset } from "./paper.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { drawPicture, hasPicture } from "./picture.ts";
import { SOFT_INK } from "./typesetter.ts";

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

const LONG_STORY = 180;

/** What a card of any kind shows. */
interface CardFace {
  readonly heading: string;
  readonly story: string;
  readonly effect: string;
  readonly colour: string;
  readonly picture: Icon;
  /** The card's own picture. */
  readonly illustration: string | undefined;
  /** Draws a second mark, at the right of the heading. */
  readonly mark?: (pdf: PdfWriter, area: Box) => void;
}

export function cardPages(game: GameToPrint): Page[] {
  const face = ({ deck, text, effect, picture }: NamedCard): CardFace => ({
    illustration: picture,
    heading: deckName(game, deck),
    story: game.words.text(text),
    effect: describeEffect(game.words, effect),
    colour: deckColour(deck),
    picture: SQUARE_LOOKS.chance.printed,
    ...(effect.kind === "release" && {
      mark: (pdf, { x, y }) => icon(pdf, ICONS.key, x + 4, y + 4.4, 6, deckColour(deck)),
    }),
  });
  return pagesOf(game, game.say("cards"), game.edition.cards.toSorted((a, b) => a.deck - b.deck).map(face));
}

export function crisisPages(game: GameToPrint): Page[] {
  const { words, say } = game;
  const face = ({ text, effect, picture }: NamedCrisis): CardFace => {
    const values = words.fields(SETBACK_SPECS, effect);
    return {
      heading: say("crisis"),
      story: words.text(text),
      effect: say("crisisEffect", { ...values, setback: words.say(`effect.${effect.kind}`, values) }),
      colour: METER_COLOUR,
      picture: ICONS.warning,
      illustration: picture,
      mark: (pdf, area) => groupBand(pdf, area, effect.group, groupColour(game, effect.group)),
    };
  };
  return pagesOf(game, say("crises"), crisesOf(game).map(face));
}

function pagesOf(game: GameToPrint, title: string, faces: readonly CardFace[]): Page[] {
  const { area, say, edition } = game;
  const width = faces.some(
    ({ story, illustration }) => story.length > LONG_STORY / (hasPicture(edition, illustration) ? 2 : 1),
  )
    ? 90
    : 60;
  const pieces = faces.map((face) => (pdf: PdfWriter, shape: Box) => drawCard(pdf, game, face, inset(shape, 2.5)));
  return cutOuts(area, { title, hint: say("cutHint") }, [{ width, height: 47.5, pieces }]);
}

function drawCard(pdf: PdfWriter, { edition }: GameToPrint, face: CardFace, shape: Box): void {
  const { heading, story, effect, colour, picture, illustration, mark } = face;
  const { x, y, width, height } = shape;
  pdf.doc.save().roundedRect(x, y, width, height, 3).clip();
  pdf.doc.rect(x, y, width, 8.5).fill(tint(colour, 0.16));
  mark?.(pdf, box(x + width - 9, y, 9, 8.5));
  pdf.doc.restore();
  pdf.frame(shape, 0.4, deep(colour), 3);
  icon(pdf, picture, x + 5, y + 4.4, 6.4, colour);
  pdf.text.block([{ text: heading, size: 9, face: "bold" }], box(x + 9, y + 0.8, width - 18, 7.2));
  const drawn = drawPicture(pdf, edition, illustration, box(x + 2.5, y + 11, width * 0.3, height - 14))
    ? width * 0.3 + 1.5
    : 0;
  pdf.text.block(
    [
      { text: story, size: 9, face: "italic" },
      { text: effect, size: 10, face: "bold", gap: 0.5 },
    ],
    box(x + 3 + drawn, y + 10, width - 6 - drawn, height - 12),
  );
}
