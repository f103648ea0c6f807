// What came in and went out for each player, as in a cash book.
import { Retelling } from "../engine/retell.ts";
import { playerAt } from "../engine/view.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import type { History } from "../match/record.ts";
import { type CsvRow, csvOf } from "./csv.ts";
import { Wording } from "./wording.ts";

const COLUMNS = ["player", "round", "what", "square", "party", "in", "out", "balance"] as const;

export function ledgerHeadings(language: Language): string[] {
  return COLUMNS.map((column) => sayIn("review.ledger", language)(`column.${column}`));
}

/** One player after another, each from their starting cash to their last payment. */
export function ledgerRows({ edition, settings, seats, opening, moves }: History, language: Language): CsvRow[] {
  const words = new Wording(edition, language, seats);
  const say = sayIn("review.ledger", language);
  const retelling = Retelling.fromStart(edition, settings, seats.length);
  const { view } = retelling;
  const books = seats.map(({ name }, seat): CsvRow[] => {
    const { cash } = playerAt(view, seat);
    return [[name, 0, say("opening"), "", "", cash, "", cash]];
  });
  for (const event of [...opening, ...moves.flatMap(({ events }) => events)]) {
    retelling.follow(event);
    if (event.type !== "paid" || event.amount === 0) continue;
    const { from, to, amount, reason, square } = event;
    const about = [view.state.round, say(`reason.${reason}`), words.square(square)];
    books[from]?.push([words.name(from), ...about, words.name(to), "", amount, playerAt(view, from).cash]);
    books[to]?.push([words.name(to), ...about, words.name(from), amount, "", playerAt(view, to).cash]);
  }
  return books.flat();
}

export function ledgerCsv(history: History, language: Language): string {
  return csvOf([ledgerHeadings(language), ...ledgerRows(history, language)], language);
}
