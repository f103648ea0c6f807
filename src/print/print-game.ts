import { boardPages } from "./board.ts";
import { cardPages, crisisPages, deedPages } from "./cards.ts";
import { coverPage, rulesPage } from "./cover-and-rules.ts";
import type { GameToPrint } from "./game.ts";
import { meterPages } from "./meter.ts";
import { moneyPages, notesFor } from "./money.ts";
import { PdfWriter } from "./pdf.ts";
import { piecePages } from "./pieces.ts";
import { powerPages } from "./powers.ts";
import { tilingOf } from "./tiling.ts";
import type { Fonts } from "./typesetter.ts";

interface Printed {
  readonly bytes: Uint8Array;
  readonly pages: number;
  /** Characters that the font lacks. Each is printed as a question mark. */
  readonly lacking: readonly string[];
}

export async function printGame(game: GameToPrint, fonts: Fonts): Promise<Printed> {
  const { edition, words, say, view } = game;
  const tiling = tilingOf(edition.squares.length, game.area);
  const bank = notesFor(game);
  const counted = (name: string, count: number): string => `${name} (${count})`;
  const notes = bank.reduce((sum, { count }) => sum + count, 0);
  const parts = [
    { label: words.say("rulesTitle"), pages: [rulesPage(game, bank)] },
    { label: say("board"), pages: boardPages(game, tiling) },
    { label: counted(say("deeds"), view.board.properties.length), pages: deedPages(game) },
    { label: counted(say("cards"), edition.cards.length), pages: cardPages(game) },
    { label: say("meter"), pages: [...meterPages(game), ...powerPages(game)] },
    { label: counted(say("crises"), view.board.crises.length), pages: crisisPages(game) },
    { label: counted(say("money"), notes), pages: moneyPages(game, bank) },
    { label: say("pieces"), pages: piecePages(game) },
  ].filter(({ pages }) => pages.length > 0);
  let last = 1;
  const contents = parts.map(({ label, pages }) => ({ label, first: last + 1, last: (last += pages.length) }));
  const pages = [coverPage(game, tiling, contents), ...parts.flatMap((part) => part.pages)];

  const title = words.text(edition.name);
  const pdf = new PdfWriter(game.paper, fonts, { title, language: words.language });
  pages.forEach((page, index) => pdf.addPage(page, say("folio", { title, number: index + 1, count: pages.length })));
  return { bytes: await pdf.finish(), pages: pages.length, lacking: [...pdf.text.lacking] };
}
