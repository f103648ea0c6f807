import type { JSX } from "preact";
import { DIALOGUES, WORDS } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import { kebab, tidy } from "../../edition/model/typed-text.ts";
import { problemMessage } from "../../present/problems.ts";
import type { Editing } from "./cell.tsx";
import { pathIn, textAt, withText } from "./draft.ts";
import { withGroupName } from "./edits.ts";
import { Entry, type EntryProps, groupsOf, problemOf } from "./entry.tsx";
import { PictureField } from "./picture-field.tsx";
import { METER_WORDS } from "./rules-form.tsx";
import { useWords } from "./words.ts";

export function LookForm({ editing }: { editing: Editing }): JSX.Element {
  const { say, language } = useWords();
  const { work } = editing;
  const { draft } = work;
  const entry = (path: string[], label: string, more: Partial<EntryProps> = {}): JSX.Element => (
    <Entry key={String(path)} {...{ editing, path, label, ...more }} />
  );
  const groups = groupsOf(work);
  return (
    <>
      <div class="studio-fields">
        {entry(["about"], say("about"))}
        <MoneyFields editing={editing} />
        {entry(["dialogue"], say("look"), {
          usual: "classic",
          choices: DIALOGUES.map((text) => ({ text, label: say(`looks.${text}`) })),
        })}
      </div>
      <PictureField
        editing={editing}
        label={say("centrePicture")}
        name={textAt(draft.manifest, ["centre-picture"], language)}
        topic={textAt(draft.manifest, ["name"], language)}
        place={(next, name) => withText(next, ["centre-picture"], language, name)}
      />
      <h2>{say("groups")}</h2>
      <div class="studio-fields">
        {groups.map(({ key, colour }, at) => (
          <div key={at} class="studio-group">
            <input
              type="color"
              aria-label={say("colourOf", { group: key })}
              value={colour}
              onInput={({ currentTarget }) =>
                work.edit(
                  withText(work.draft, ["groups", key, "colour"], language, currentTarget.value),
                  `colour ${key}`,
                )
              }
            />
            <input
              key={key}
              aria-label={say("nameOf", { group: key })}
              defaultValue={key}
              maxLength={LIMITS.name}
              // Not at each key, since a name on its way may be another group's.
              onChange={({ currentTarget }) => {
                const name = tidy(currentTarget.value);
                if (name) work.edit(withGroupName(work.draft, key, name));
                else currentTarget.value = key;
              }}
            />
          </div>
        ))}
      </div>
      <details>
        <summary>{say("words")}</summary>
        <div class="studio-fields">
          {WORDS.filter((word) => !METER_WORDS.includes(word)).map((word) =>
            entry(["words", kebab(word)], say(`word.${word}`)),
          )}
        </div>
      </details>
    </>
  );
}

/** What stands on each side of the # in a pattern such as "£#" or "# points". */
function MoneyFields({ editing: { work, problems } }: { editing: Editing }): JSX.Element {
  const { say, language } = useWords();
  const { draft } = work;
  const [before = "", spaced = ""] = textAt(draft.manifest, ["money"], language).split("#");
  const sides = { before, after: spaced.trimStart() };
  const problem = problemOf(draft, problems, pathIn(draft.manifest, ["money"], language));
  const set = (side: keyof typeof sides, typed: string): void => {
    const text = typed.replaceAll("#", "");
    const pattern = side === "before" ? `${text}#${spaced}` : `${before}#${text && ` ${text}`}`;
    work.edit(withText(work.draft, ["money"], language, pattern), `money ${side}`);
  };
  return (
    <>
      {(["before", "after"] as const).map((side) => (
        <label key={side} class="studio-field">
          {say(`money.${side}`)}
          <input
            value={sides[side]}
            placeholder={sides.before || sides.after ? "" : say(`moneyExample.${side}`)}
            aria-invalid={problem !== undefined}
            onInput={({ currentTarget }) => set(side, currentTarget.value)}
          />
          {problem && side === "after" && <small class="problem">{problemMessage(problem, language)}</small>}
        </label>
      ))}
    </>
  );
}
