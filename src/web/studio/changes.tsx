import type { JSX } from "preact";
import { readPhrases } from "../../edition/read/phrase-sheet.ts";
import { punctuation } from "../../i18n/locales.ts";
import { type Draft, entryAt, gridsOf, linesOf, SHEETS, usedPictures } from "./draft.ts";
import { useWords } from "./words.ts";

const MOST_NAMED = 8;

/** A part of a draft: the name of each thing in it, by all that the thing holds. */
type Things = Map<string, string>;

function rowsOf(draft: Draft, sheet: string): Things {
  const [headings = [], ...rows] = gridsOf(draft).find(([name]) => name === sheet)?.[1] ?? [];
  // Wrong answers have no order.
  const columns = headings.map((heading) => heading.replace(/^Wrong \d+/, "Wrong"));
  const filled = (cells: string[]): string[] => cells.flatMap((cell, at) => (cell ? `${columns[at]}=${cell}` : []));
  return new Map(rows.map((cells) => [filled(cells).toSorted().join(), cells[0] ?? ""]));
}

function picturesOf(draft: Draft): Things {
  const named = usedPictures(draft).flatMap(({ hash, names }) => names.map((name) => [name + hash, name] as const));
  return unordered(named);
}

function phrasesOf({ phrases }: Draft): Things {
  const read = Object.entries((phrases && readPhrases("", phrases, "classic", [])) ?? {});
  const each = read.flatMap(([tag, own]) => Object.entries(own).map(([key, text]) => [key + tag + text, key] as const));
  return unordered(each);
}

function unordered(things: readonly (readonly [string, string])[]): Things {
  return new Map(things.toSorted(([a], [b]) => a.localeCompare(b)));
}

function rulesOf(draft: Draft): Things {
  const entries = linesOf(draft).flatMap(({ path }) => {
    const value = entryAt(draft.manifest, path);
    return typeof value === "string"
      ? [[path + value, path.filter((key) => key !== "settings").join(" ")] as const]
      : [];
  });
  return unordered(entries);
}

/** What an import would do to each part of a game. */
export function Changes({ before, after }: { before: Draft; after: Draft }): JSX.Element {
  const { say, language } = useWords();
  const parts: [string, (draft: Draft) => Things][] = [
    ...SHEETS.map((sheet): (typeof parts)[number] => [say(`tab.${sheet}`), (draft) => rowsOf(draft, sheet)]),
    [say("tab.rules"), rulesOf],
    [say("pictures"), picturesOf],
    [say("phrases"), phrasesOf],
  ];
  const only = (things: Things, others: Things): string[] =>
    [...things].flatMap(([held, name]) => (others.has(held) ? [] : name));
  const lines = parts.flatMap(([title, thingsOf]) => {
    const [old, now] = [thingsOf(before), thingsOf(after)];
    const [gone, come] = [only(old, now), only(now, old)];
    const found = {
      changed: come.filter((name) => gone.includes(name)),
      added: come.filter((name) => !gone.includes(name)),
      removed: gone.filter((name) => !come.includes(name)),
    };
    const changes = (["changed", "added", "removed"] as const).flatMap((kind) => {
      const names = found[kind].slice(0, MOST_NAMED).join(", ") + (found[kind].length > MOST_NAMED ? ", …" : "");
      return found[kind].length > 0 ? say(kind, { count: found[kind].length, names }) : [];
    });
    const rest = say(String([...old.keys()]) === String([...now.keys()]) ? "unchanged" : "reordered");
    return old.size + now.size > 0 ? title + punctuation(":", language) + (changes.join(" ") || rest) : [];
  });
  return (
    <ul class="studio-changes">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
