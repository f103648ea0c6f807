// Controls for what edition.yaml holds.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DIALOGUES, type Edition, inLanguage, offeringsOf, WORDS } from "../../edition/model/edition.ts";
import { fold, kebab } from "../../edition/model/typed-text.ts";
import { settingName, settingText } from "../../edition/read/setting-text.ts";
import { POWERS } from "../../engine/board.ts";
import { hasMeter, SETTING_KEYS, type SettingKey, specOf } from "../../engine/settings.ts";
import { familySettings, settingLabel, suits } from "../../present/house-rules.ts";
import { problemMessage } from "../../present/problems.ts";
import { valueChoices } from "../../present/typed-rules.ts";
import { Wording } from "../../present/wording.ts";
import { Icon } from "../shell/icon.tsx";
import type { Editing } from "./cell.tsx";
import { entryAt, MANIFEST, manifestLines, pathIn, textAt, withText } from "./draft.ts";
import { useWords } from "./words.ts";

interface EntryProps {
  readonly editing: Editing;
  readonly path: readonly string[];
  readonly label: string;
  /** What holds while nothing is stated. */
  readonly usual?: string;
  readonly choices?: readonly { readonly text: string; readonly label: string }[];
  readonly isColour?: boolean;
}

function Entry({
  editing: { work, problems },
  path,
  label,
  usual = "",
  choices = [],
  isColour,
}: EntryProps): JSX.Element {
  const { language } = useWords();
  const { manifest } = work.draft;
  const value = textAt(manifest, path, language);
  const whole = String(pathIn(manifest, path, language));
  const line = problems.length > 0 && manifestLines(manifest).findIndex((each) => String(each.path) === whole) + 1;
  const problem = problems.find(({ file, row }) => file === MANIFEST && row === line);
  const set = (text: string): void => work.edit(withText(work.draft, path, language, text), whole);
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
      ) : isColour ? (
        <input type="color" value={usual} onInput={({ currentTarget }) => set(currentTarget.value)} />
      ) : (
        <input
          value={value}
          placeholder={usual}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {problem && <small class="problem">{problemMessage(problem, language)}</small>}
    </label>
  );
}

export function GameForm({ editing }: { editing: Editing }): JSX.Element {
  const { say, language } = useWords();
  const { playable: edition, draft } = editing.work;
  const entry = (path: string[], label: string, more: Partial<EntryProps> = {}): JSX.Element => (
    <Entry key={String(path)} {...{ editing, path, label, ...more }} />
  );
  const declared = Object.keys(entryAt(draft.manifest, ["groups"]) ?? {});
  const groups = (edition?.groups ?? []).map(({ name, colour }, group) => {
    const typed =
      draft.board[edition?.squares.findIndex((each) => "group" in each && each.group === group) ?? 0]?.Group ?? "";
    return {
      colour,
      name: inLanguage(name, language),
      key: declared.find((key) => fold(key) === fold(typed)) ?? typed,
    };
  });
  return (
    <>
      <div class="studio-fields">
        {entry(["about"], say("about"))}
        {entry(["money"], say("money"), { usual: "#" })}
        {entry(["dialogue"], say("look"), {
          usual: "classic",
          choices: DIALOGUES.map((text) => ({ text, label: say(`looks.${text}`) })),
        })}
        {entry(["centre-picture"], say("centrePicture"))}
      </div>
      <h2>{say("colours")}</h2>
      <div class="studio-fields studio-sums">
        {groups.map(({ key, name, colour }) =>
          entry(["groups", key, "colour"], name, { usual: colour, isColour: true }),
        )}
      </div>
      <details>
        <summary>{say("words")}</summary>
        <div class="studio-fields">{WORDS.map((word) => entry(["words", kebab(word)], say(`word.${word}`)))}</div>
      </details>
      {edition && hasMeter(edition.settings) && (
        <details>
          <summary>{say("powers")}</summary>
          <p class="muted">{say("powersHelp", { powers: POWERS.join(", ") })}</p>
          <div class="studio-fields">{groups.map(({ key, name }) => entry(["groups", key, "power"], name))}</div>
        </details>
      )}
    </>
  );
}

const LOCKABLE: readonly SettingKey[] = ["startingCash", "startBonus"];

export function RulesForm({ editing, edition }: { editing: Editing; edition: Edition }): JSX.Element {
  const { say, language } = useWords();
  const { work } = editing;
  const words = useMemo(() => new Wording(edition, language), [edition, language]);
  const [{ settings, preset = "" }] = offeringsOf(edition);
  const rule = (key: SettingKey): JSX.Element => {
    // The rules that are played are the first preset's, where it states any.
    const inPreset = ["presets", preset, "settings", settingName(key)];
    const path = entryAt(work.draft.manifest, inPreset) === undefined ? inPreset.slice(2) : inPreset;
    const switches = [true, false].map((isOn) => ({ text: settingText(isOn), label: say(isOn ? "on" : "off") }));
    const choices = typeof settings[key] === "boolean" ? switches : valueChoices(words, key);
    return (
      <Entry
        key={key}
        {...{ editing, path, choices }}
        label={settingLabel(words, key)}
        usual={settingText(settings[key])}
      />
    );
  };
  const all = SETTING_KEYS.filter((key) => key !== "askContinue" && suits(edition, key));
  const meter = all.filter((key) => specOf(key).topic === "meter");
  const usual = [...new Set<SettingKey>([...LOCKABLE, "roundLimit", ...familySettings(settings)])].filter(
    (key) => !meter.includes(key),
  );
  const { lockedSettings } = work.draft;
  const toggle = (key: SettingKey): void =>
    work.edit({
      ...work.draft,
      lockedSettings: lockedSettings.includes(key)
        ? lockedSettings.filter((other) => other !== key)
        : [...lockedSettings, key],
    });
  return (
    <>
      <div class="studio-fields">{usual.map(rule)}</div>
      <div class="app-actions">
        {LOCKABLE.map((key) => (
          <button key={key} type="button" aria-pressed={lockedSettings.includes(key)} onClick={() => toggle(key)}>
            <Icon name="lock" />
            {say("lockRule", { rule: settingLabel(words, key) })}
          </button>
        ))}
      </div>
      <details>
        <summary>{say("meter")}</summary>
        <div class="studio-fields">{meter.map(rule)}</div>
      </details>
      <details>
        <summary>{say("more")}</summary>
        <div class="studio-fields">{all.filter((key) => !usual.includes(key) && !meter.includes(key)).map(rule)}</div>
      </details>
    </>
  );
}
