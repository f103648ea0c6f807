// Controls for what edition.yaml holds.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DIALOGUES, type Edition, offeringsOf, WORDS } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import type { Problem } from "../../edition/model/problem.ts";
import { kebab, tidy } from "../../edition/model/typed-text.ts";
import { settingName, settingText } from "../../edition/read/setting-text.ts";
import { POWERS } from "../../engine/board.ts";
import {
  DEFAULT_SETTINGS,
  hasMeter,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  specOf,
} from "../../engine/settings.ts";
import { familySettings, settingLabel, suits } from "../../present/house-rules.ts";
import { problemMessage } from "../../present/problems.ts";
import { valueChoices } from "../../present/typed-rules.ts";
import { Wording } from "../../present/wording.ts";
import { Icon } from "../shell/icon.tsx";
import type { Editing } from "./cell.tsx";
import { type Draft, entryAt, groupKey, linesOf, MANIFEST, pathIn, textAt, withText } from "./draft.ts";
import { withGroupName } from "./edits.ts";
import { PictureField } from "./picture-field.tsx";
import type { Work } from "./shelf.ts";
import { useWords } from "./words.ts";

interface EntryProps {
  readonly editing: Editing;
  readonly path: readonly string[];
  readonly label: string;
  /** What holds while nothing is stated. */
  readonly usual?: string;
  readonly choices?: readonly { readonly text: string; readonly label: string }[];
  /** What may be picked, besides typing. */
  readonly examples?: readonly string[];
  /** Any change that must go with this one. */
  readonly also?: (draft: Draft, text: string) => Draft;
}

function problemOf(draft: Draft, problems: readonly Problem[], path: readonly string[]): Problem | undefined {
  const inManifest = problems.filter(({ file }) => file === MANIFEST);
  const line = inManifest.length > 0 && linesOf(draft).findIndex((each) => String(each.path) === String(path)) + 1;
  return inManifest.find(({ row }) => row === line);
}

function Entry({
  editing: { work, problems },
  path,
  label,
  usual = "",
  choices = [],
  examples,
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
          value={value}
          placeholder={usual}
          list={examples && `studio-${whole}`}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {examples && (
        <datalist id={`studio-${whole}`}>
          {examples.map((example) => (
            <option key={example} value={example} />
          ))}
        </datalist>
      )}
      {problem && <small class="problem">{problemMessage(problem, language)}</small>}
    </label>
  );
}

const MONEY = ["£#", "$#", "€#", "# kr.", "# ⭐"];

/** Each group of the last playable board, by its key in edition.yaml. */
function groupsOf({ draft, reading, playable }: Work): { key: string; colour: string }[] {
  return (playable?.groups ?? []).map(({ name, colour }, group) => {
    const first = reading.edition?.squares.findIndex((each) => each.kind === "property" && each.group === group);
    return { colour, key: groupKey(draft, draft.board[first ?? -1]?.Group ?? name.en ?? "") };
  });
}

export function GameForm({ editing }: { editing: Editing }): JSX.Element {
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
        {entry(["money"], say("money"), { usual: "#", examples: MONEY })}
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
        <div class="studio-fields">{WORDS.map((word) => entry(["words", kebab(word)], say(`word.${word}`)))}</div>
      </details>
    </>
  );
}

/** What each building in a group does for everyone, in a game with a meter. */
function PowerField({ editing: { work, problems }, group }: { editing: Editing; group: string }): JSX.Element {
  const { say, language } = useWords();
  const path = ["groups", group, "power"];
  const [kind = "", amount = ""] = textAt(work.draft.manifest, path, language).split(" ");
  const set = (text: string): void => work.edit(withText(work.draft, path, language, text), String(path));
  const problem = problemOf(work.draft, problems, path);
  return (
    <div class="studio-power">
      <label class="studio-field">
        {group}
        <select value={kind} onChange={({ currentTarget: { value } }) => set(value && `${value} ${amount || 2}`)}>
          <option value="">{say("nothing")}</option>
          {POWERS.map((power) => (
            <option key={power} value={power}>
              {say(`power.${power}`)}
            </option>
          ))}
        </select>
      </label>
      {kind && (
        <input
          inputMode="numeric"
          aria-label={say(`power.${POWERS.find((power) => power === kind) ?? POWERS[0]}`)}
          aria-invalid={problem !== undefined}
          value={amount}
          onInput={({ currentTarget }) => set(`${kind} ${currentTarget.value.trim()}`)}
        />
      )}
      {problem && <small class="problem">{problemMessage(problem, language)}</small>}
    </div>
  );
}

const LOCKABLE: readonly SettingKey[] = ["startingCash", "startBonus"];

/** What a goal cannot do without, or plays badly without. */
const WITH_GOAL: Readonly<Record<Settings["goal"], Partial<Settings>>> = {
  richest: { debt: DEFAULT_SETTINGS.debt },
  "richest-if-saved": { endWhenDeveloped: true, houses: null, hotels: null, debt: DEFAULT_SETTINGS.debt },
  together: { endWhenDeveloped: true, houses: null, hotels: null, debt: "forgive", gifts: 1, trades: "none" },
};

export function RulesForm({ editing, edition }: { editing: Editing; edition: Edition }): JSX.Element {
  const { say, language } = useWords();
  const { work } = editing;
  const words = useMemo(() => new Wording(edition, language), [edition, language]);
  const [{ settings, preset = "" }] = offeringsOf(edition);
  const pathOf = (key: SettingKey): string[] => {
    // The rules that are played are the first preset's, where it states any.
    const inPreset = ["presets", preset, "settings", settingName(key)];
    return entryAt(work.draft.manifest, inPreset) === undefined ? inPreset.slice(2) : inPreset;
  };
  const withGoal = (draft: Draft, text: string): Draft => {
    const implied = Object.entries<Partial<Settings>>(WITH_GOAL).find(([goal]) => goal === text)?.[1] ?? {};
    return SETTING_KEYS.reduce(
      (next, key) =>
        implied[key] === undefined ? next : withText(next, pathOf(key), language, settingText(implied[key])),
      draft,
    );
  };
  const rule = (key: SettingKey): JSX.Element => {
    const path = pathOf(key);
    const switches = [true, false].map((isOn) => ({ text: settingText(isOn), label: say(isOn ? "on" : "off") }));
    const choices = typeof settings[key] === "boolean" ? switches : valueChoices(words, key);
    return (
      <Entry
        key={key}
        {...{ editing, path, choices }}
        label={settingLabel(words, key)}
        usual={settingText(settings[key])}
        also={key === "goal" ? withGoal : undefined}
      />
    );
  };
  const all = SETTING_KEYS.filter((key) => key !== "askContinue" && suits(edition, key));
  const meter = SETTING_KEYS.filter((key) => specOf(key).topic === "meter");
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
          <button
            key={key}
            type="button"
            title={say("lockHelp")}
            aria-pressed={lockedSettings.includes(key)}
            onClick={() => toggle(key)}
          >
            <Icon name="lock" />
            {say("lockRule", { rule: settingLabel(words, key) })}
          </button>
        ))}
      </div>
      <details open={hasMeter(settings) || undefined}>
        <summary>{say("meter")}</summary>
        <div class="studio-fields">{(hasMeter(settings) ? meter : ["goal" as const]).map(rule)}</div>
        {hasMeter(settings) && (
          <>
            <h2>{say("powers")}</h2>
            <div class="studio-fields studio-powers">
              {groupsOf(work).map(({ key }) => (
                <PowerField key={key} editing={editing} group={key} />
              ))}
            </div>
          </>
        )}
      </details>
      <details>
        <summary>{say("more")}</summary>
        <div class="studio-fields">{all.filter((key) => !usual.includes(key) && !meter.includes(key)).map(rule)}</div>
      </details>
    </>
  );
}
