import { boardPages } from "./board.ts";
import { cardPages, deedPages } from "./cards.ts";
import type { Job } from "./game.ts";
import { coverPage, rulesPage } from "./cover-and-rules.ts";
import { moneyPages, notesFor } from "./money.ts";
import { piecePages } from "./pieces.ts";
import { Press } from "./pdf.ts";
import { tilingOf } from "./tiling.ts";
import type { Fonts } from "./typesetter.ts";

interface Printed {
  readonly pdf: Buffer;
  readonly pages: number;
  /** Characters that the font lacks. Each is printed as a question mark. */
  readonly lacking: readonly string[];
}

export async function printGame(job: Job, fonts: Fonts): Promise<Printed> {
  const { edition, words, say, view } = job;
  const tiling = tilingOf(edition.squares.length, job.area);
  const bank = notesFor(job);
  const counted = (name: string, count: number): string => `${name} (${count})`;
  const notes = bank.reduce((sum, { count }) => sum + count, 0);
  const parts = [
    { label: words.say("rulesTitle"), pages: [rulesPage(job, bank)] },
    { label: say("board"), pages: boardPages(job, tiling) },
    { label: counted(say("deeds"), view.board.properties.length), pages: deedPages(job) },
    { label: counted(say("cards"), edition.cards.length), pages: cardPages(job) },
    { label: counted(say("money"), notes), pages: moneyPages(job, bank) },
    { label: say("pieces"), pages: piecePages(job) },
  ].filter(({ pages }) => pages.length > 0);
  let last = 1;
  const contents = parts.map(({ label, pages }) => ({ label, first: last + 1, last: (last += pages.length) }));
  const pages = [coverPage(job, tiling, contents), ...parts.flatMap((part) => part.pages)];

  const title = words.text(edition.name);
  const press = new Press(job.paper, fonts, { title, language: words.language });
  pages.forEach((page, index) => press.print(page, say("folio", { title, number: index + 1, count: pages.length })));
  return { pdf: await press.finish(), pages: pages.length, lacking: [...press.type.lacking] };
}
