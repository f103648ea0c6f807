// The control for one entry of edition.yaml.
import type { JSX } from "preact";
import type { Problem } from "../../edition/model/problem.ts";
import { problemMessage } from "../../present/problems.ts";
import type { Editing } from "./cell.tsx";
import { type Draft, groupKey, linesOf, MANIFEST, pathIn, textAt, withText } from "./draft.ts";
import type { Work } from "./shelf.ts";
import { useWords } from "./words.ts";

export interface EntryProps {
  readonly editing: Editing;
  readonly path: readonly string[];
  readonly label: string;
  /** What holds while nothing is stated. */
  readonly usual?: string;
  readonly choices?: readonly { readonly text: string; readonly label: string }[];
  /** A stated value that is shown as an empty field. */
  readonly blank?: string;
  /** Any change that must go with this one. */
  readonly also?: (draft: Draft, text: string) => Draft;
}

export function problemOf(draft: Draft, problems: readonly Problem[], path: readonly string[]): Problem | undefined {
  const inManifest = problems.filter(({ file }) => file === MANIFEST);
  const line = inManifest.length > 0 && linesOf(draft).findIndex((each) => String(each.path) === String(path)) + 1;
  return inManifest.find(({ row }) => row === line);
}

/** Whether the entry at fault is one of words or colours, and not a rule. */
export function isOfLook(draft: Draft, { file, row = 0 }: Problem): boolean {
  const path = file === MANIFEST ? linesOf(draft)[row - 1]?.path : undefined;
  return path !== undefined && !path.includes("settings") && path.at(-1) !== "power";
}

export function Entry({
  editing: { work, problems },
  path,
  label,
  usual = "",
  choices = [],
  blank,
  also = (draft) => draft,
}: EntryProps): JSX.Element {
  const { language } = useWords();
  const { manifest } = work.draft;
  const value = textAt(manifest, path, language);
  const whole = String(pathIn(manifest, path, language));
  const problem = problemOf(work.draft, problems, pathIn(manifest, path, language));
  const set = (text: string): void =>
    work.edit(also(withText(work.draft, path, language, text), text), choices.length > 0 ? undefined : whole);
  return (
    <label class="studio-field" data-heading={path.join(" ")}>
      {label}
      {choices.length > 0 ? (
        <select value={value || usual} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {choices.map((choice) => (
            <option key={choice.text} value={choice.text}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          value={value === blank ? "" : value}
          placeholder={usual}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {problem && <small class="problem">{problemMessage(problem, language)}</small>}
    </label>
  );
}

/** Each group of the last playable board, by its key in edition.yaml. */
export function groupsOf({ draft, reading, playable }: Work): { key: string; colour: string }[] {
  return (playable?.groups ?? []).map(({ name, colour }, group) => {
    const first = reading.edition?.squares.findIndex((each) => each.kind === "property" && each.group === group);
    return { colour, key: groupKey(draft, draft.board[first ?? -1]?.Group ?? name.en ?? "") };
  });
}
