import { hasQuiz } from "../engine/settings.ts";
import { boardPages } from "./board.ts";
import { type CardFace, cardPages, chanceFaces, crisisFaces, deedPages } from "./cards.ts";
import { coverPage, hasRoomForAnswers, rulesPage } from "./cover-and-rules.ts";
import type { GameToPrint } from "./game.ts";
import { meterPages } from "./meter.ts";
import { moneyPages, notesFor } from "./money.ts";
import { type Part, PARTS } from "./options.ts";
import { type Page, PdfWriter } from "./pdf.ts";
import { piecePages } from "./pieces.ts";
import { powerPages } from "./powers.ts";
import { answerPages, quizFaces } from "./quiz.ts";
import { scorePages } from "./score-sheet.ts";
import { oneSheetTiling, type Tiling, tilingOf } from "./tiling.ts";
import type { Fonts } from "./typesetter.ts";

interface Printed {
  readonly bytes: Uint8Array;
  /** None if the game has none of the parts that were asked for. */
  readonly pages: number;
  /** Characters that the font lacks. Each is printed as a question mark. */
  readonly lacking: readonly string[];
}

interface Section {
  readonly label: string;
  readonly pages: readonly Page[];
}

export async function printGame(game: GameToPrint, fonts: Fonts): Promise<Printed> {
  const { edition, words, say, options, area } = game;
  const tiling = (options.oneSheet ? oneSheetTiling : tilingOf)(edition.squares.length, area);
  const parts = options.only ?? usualParts(game);
  const sections = sectionsOf(game, parts, tiling).filter(({ pages }) => pages.length > 0);
  let last = 1;
  const contents = sections.map(({ label, pages }) => ({ label, first: last + 1, last: (last += pages.length) }));
  const sheets = [
    ...(parts.includes("cover") ? [coverPage(game, tiling, contents, parts.includes("rules"))] : []),
    ...sections.flatMap(({ pages }) => pages),
  ];

  const title = words.text(edition.name);
  const pdf = new PdfWriter(options.paper, fonts, { title, language: words.language });
  sheets.forEach((page, index) => {
    pdf.addPage(page, say("folio", { title, number: index + 1, count: sheets.length }));
    // A blank back keeps the next front on a sheet of its own.
    if (options.backs) pdf.addBack(page);
  });
  const pages = sheets.length * (options.backs ? 2 : 1);
  return { bytes: await pdf.finish(), pages, lacking: [...pdf.text.lacking] };
}

function usualParts({ options, view }: GameToPrint): Part[] {
  const isLeftOut: Partial<Record<Part, boolean>> = {
    cover: options.classroom,
    deeds: options.classroom,
    pieces: options.classroom,
    quiz: !hasQuiz(view.board, view.settings),
    money: options.scoreSheet,
    score: !options.scoreSheet,
  };
  return PARTS.filter((part) => !isLeftOut[part]);
}

function sectionsOf(game: GameToPrint, parts: readonly Part[], tiling: Tiling): Section[] {
  const { words, say, view, options } = game;
  const bank = notesFor(game);
  const notes = bank.reduce((sum, { count }) => sum + count, 0);
  const counted = (name: string, count: number): string => `${name} (${count})`;
  const deck = (title: string, faces: readonly CardFace[]): Section => ({
    label: counted(title, faces.length),
    pages: cardPages(game, title, faces),
  });
  const quiz = parts.includes("quiz") ? quizFaces(game) : [];
  const listsAnswers = quiz.length > 0 && !options.backs;
  const answersByRules = listsAnswers && parts.includes("rules") && hasRoomForAnswers(game);
  // In a classroom, all cards share their pages.
  const isMixed = options.classroom && parts.includes("cards");
  const makers: Record<Part, () => Section[]> = {
    cover: () => [],
    rules: () => [{ label: words.say("rulesTitle"), pages: [rulesPage(game, bank, answersByRules)] }],
    board: () => [{ label: say("board"), pages: boardPages(game, tiling) }],
    deeds: () => [{ label: counted(say("deeds"), view.board.properties.length), pages: deedPages(game) }],
    cards: () => [deck(say("cards"), [...chanceFaces(game), ...(isMixed ? quiz : [])])],
    quiz: () => [
      deck(say("quizCards"), isMixed ? [] : quiz),
      { label: say("answers"), pages: listsAnswers && !answersByRules ? answerPages(game) : [] },
    ],
    meter: () => [
      { label: say("meter"), pages: [...meterPages(game), ...powerPages(game)] },
      deck(say("crises"), crisisFaces(game)),
    ],
    money: () => [{ label: counted(say("money"), notes), pages: moneyPages(game, bank) }],
    score: () => [{ label: say("score"), pages: scorePages(game) }],
    pieces: () => [{ label: say("pieces"), pages: piecePages(game) }],
  };
  return PARTS.filter((part) => parts.includes(part)).flatMap((part) => makers[part]());
}
