import { type Edition, inLanguage, mainOfferings, type Offering, offeringsOf } from "../../edition/model/edition.ts";
import { readEdition } from "../../edition/read/read-edition.ts";
import { guarded } from "../../edition/model/typed-text.ts";
import { hasMeter } from "../../engine/settings.ts";
import type { Language } from "../../i18n/locales.ts";
import { BUNDLED_EDITIONS, loadTexts, withQuiz } from "../bundled-editions.ts";
import { type Draft, draftOf } from "./draft.ts";
import { OPEN_SUM } from "./open-sums.ts";

const EXAMPLES = import.meta.glob<string>("../../../examples/*/*.{csv,yaml}", {
  eager: true,
  query: "?raw",
  import: "default",
});

function editionIn(id: string, texts: readonly (readonly [string, string])[]): Edition | undefined {
  const files = texts.map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
  return readEdition({ id, files }, { decode: (bytes) => new TextDecoder().decode(bytes) }).edition;
}

/** The examples, those with questions first. Then each bundled game under the rules to try first, once for each goal. */
export function templates(): Offering[] {
  const files = Object.entries(EXAMPLES).map(([path, text]) => ({ path: path.split("/").slice(-2), text }));
  const examples = [...new Set(files.map(({ path: [id = ""] }) => id))].flatMap((id) => {
    const own = files.filter(({ path }) => path[0] === id);
    return (
      editionIn(
        id,
        own.map(({ path: [, name = ""], text }) => [name, text]),
      ) ?? []
    );
  });
  const editions = [...examples.toSorted((a, b) => Number(!a.quiz) - Number(!b.quiz)), ...BUNDLED_EDITIONS];
  return editions.flatMap((edition) =>
    mainOfferings(offeringsOf(edition))
      .filter(({ settings }, at, all) => at === all.findIndex((other) => other.settings.goal === settings.goal))
      .map((offering, _, all) => (all.length > 1 ? offering : { ...offering, name: edition.name })),
  );
}

/** In the maker's language alone, since a translation would keep the old name of whatever is renamed. */
function inOne(edition: Edition, language: Language): Edition {
  return JSON.parse(JSON.stringify(edition), (_, value) =>
    typeof value?.en === "string" ? { en: inLanguage(value, language) } : value,
  );
}

export async function draftFrom({ edition: template, settings, name }: Offering, language: Language): Promise<Draft> {
  // A text is told by its English.
  await loadTexts("en");
  // The stated lengths would not follow the edits. Every board has simple, full, quick and children's rules.
  const { minutes: _, ...edition } = await withQuiz(template, true);
  const meterless = hasMeter(settings) ? {} : { powers: undefined, crises: undefined };
  return draftOf(inOne({ ...edition, ...meterless, name, settings, presets: [] }, language));
}

/** One a line, or on one line between commas, without the numbers or bullets of a list. */
export function namesIn(typed: string): string[] {
  const lines = typed.trim().split(typed.trim().includes("\n") ? "\n" : /[,;\t]/);
  return lines.flatMap(
    (line) =>
      line
        .trim()
        .replace(/^(?:\d+[.)]\s+|\d+\t|[-–*]\s+|[•·]\s*)/, "")
        .split("\t")[0] || [],
  );
}

/** A whole board round these properties, with every price and rent left open. */
export function draftOfNames(title: string, names: readonly string[], language: Language): Draft | undefined {
  const rows = names.map((name, at) => {
    const price = 10 * Math.round(6 + (34 * at) / (names.length - 1));
    return `"${guarded(name).replaceAll('"', '""')}",Property,${price}`;
  });
  const edition = editionIn(title, [["board.csv", ["Name,Type,Price", ...rows].join("\n")]]);
  // Played to the last one standing, such a board outlasts a lesson and leaves most of the table watching.
  const draft =
    edition && draftOf(inOne({ ...edition, settings: { ...edition.settings, endAtBankruptcy: true } }, language));
  const opened = (draft?.board ?? []).map((row) =>
    Object.fromEntries(Object.entries(row).map(([heading, cell]) => [heading, OPEN_SUM.test(heading) ? "" : cell])),
  );
  return draft && { ...draft, board: opened };
}
