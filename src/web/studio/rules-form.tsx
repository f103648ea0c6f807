import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Edition, offeringsOf, type WORDS } from "../../edition/model/edition.ts";
import { settingText } from "../../edition/read/setting-text.ts";
import { POWERS } from "../../engine/board.ts";
import { hasMeter, SETTING_KEYS, type SettingKey, specOf, type TOPICS } from "../../engine/settings.ts";
import { familySettings, settingLabel, settingValue, suits } from "../../present/house-rules.ts";
import { problemMessage } from "../../present/problems.ts";
import { valueChoices } from "../../present/typed-rules.ts";
import { Wording } from "../../present/wording.ts";
import type { Editing } from "./cell.tsx";
import { textAt, withText } from "./draft.ts";
import { Entry, groupsOf, problemOf } from "./entry.tsx";
import { rulePath, withGoal } from "./rule-edits.ts";
import { useWords } from "./words.ts";

export const METER_WORDS: readonly (typeof WORDS)[number][] = ["meter", "goal", "loss"];

/** The heading under which a topic's rarer rules stand. Those of the meter and the quiz stand with them. */
const PARTS = {
  turns: ["start", "timer", "jail", "squares"],
  building: ["buying", "rent", "building"],
  debts: ["mortgages", "trades", "debt"],
  end: ["end"],
  other: [undefined],
} as const satisfies Record<string, readonly ((typeof TOPICS)[number] | undefined)[]>;

interface Props {
  readonly editing: Editing;
  readonly edition: Edition;
}

export function RulesForm({ editing, edition }: Props): JSX.Element {
  const { say } = useWords();
  const [{ settings }] = offeringsOf(edition);
  const usual = familySettings(settings);
  const about = (topics: readonly (string | undefined)[]): SettingKey[] =>
    SETTING_KEYS.filter((key) => topics.includes(specOf(key).topic) && !usual.includes(key) && key !== "askContinue");
  const rules = (keys: readonly SettingKey[]): JSX.Element => <RuleFields {...{ editing, edition, keys }} />;
  return (
    <>
      {rules(usual)}
      <details open={hasMeter(settings) || undefined}>
        <summary>{say("meter")}</summary>
        <p class="muted">{say("meterHelp")}</p>
        {rules(hasMeter(settings) ? about(["meter"]) : ["goal"])}
        {hasMeter(settings) && (
          <>
            <div class="studio-fields">
              {METER_WORDS.map((word) => (
                <Entry key={word} editing={editing} path={["words", word]} label={say(`word.${word}`)} />
              ))}
            </div>
            <h2>{say("powers")}</h2>
            <div class="studio-fields studio-powers">
              {groupsOf(editing.work).map(({ key }) => (
                <PowerField key={key} editing={editing} group={key} />
              ))}
            </div>
          </>
        )}
      </details>
      {(["turns", "building", "debts", "end", "other"] as const).map((part) => (
        <details key={part}>
          <summary>{say(`rulesOf.${part}`)}</summary>
          {rules(about(PARTS[part]))}
        </details>
      ))}
    </>
  );
}

export function RuleFields({ editing, edition, keys }: Props & { keys: readonly SettingKey[] }): JSX.Element {
  const { language } = useWords();
  const words = useMemo(() => new Wording(edition, language), [edition, language]);
  const [{ settings }] = offeringsOf(edition);
  const { work } = editing;
  const field = (key: SettingKey): JSX.Element => {
    const [path, label, value] = [rulePath(work.draft, key), settingLabel(words, key), settings[key]];
    if (typeof value === "boolean") {
      const stated = textAt(work.draft.manifest, path, language);
      return (
        <label key={key} class="studio-switch">
          <input
            type="checkbox"
            checked={stated ? stated === settingText(true) : value}
            onChange={({ currentTarget }) =>
              work.edit(withText(work.draft, path, language, settingText(currentTarget.checked)))
            }
          />
          {label}
        </label>
      );
    }
    return (
      <Entry
        key={key}
        {...{ editing, path, label }}
        choices={valueChoices(words, key)}
        usual={value === null ? settingValue(words, value, key) : settingText(value)}
        blank={value === null ? settingText(value) : undefined}
        also={key === "goal" ? (draft, goal) => withGoal(draft, edition, goal) : undefined}
      />
    );
  };
  const shown = keys.filter((key) => suits(edition, key));
  const isSwitch = (key: SettingKey): boolean => specOf(key).type === "switch";
  return (
    <div class="studio-fields">{[...shown.filter((key) => !isSwitch(key)), ...shown.filter(isSwitch)].map(field)}</div>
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
