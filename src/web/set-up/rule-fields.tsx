import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { settingText } from "../../edition/setting-text.ts";
import { SETTING_KEYS, SETTING_SPECS, type SettingKey, type Settings } from "../../engine/settings.ts";
import { FAMILY_SETTINGS, settingLabel, settingValue, valueChoices } from "../../text/house-rules.ts";
import type { Wording } from "../../text/wording.ts";
import { useApp } from "../shell/context.ts";
import type { RuleDraft, RuleReading } from "./rule-draft.ts";

export { readRules } from "./rule-draft.ts";

const FIRST: readonly SettingKey[] = [...FAMILY_SETTINGS, "turnTimer"];
/** Only the terminal stops between turns. */
const REST = SETTING_KEYS.filter((key) => !FIRST.includes(key) && key !== "askContinue");

interface RuleFieldsProps {
  readonly words: Wording;
  readonly usual: Settings;
  readonly draft: RuleDraft;
  /** What `readRules` makes of the three above. */
  readonly reading: RuleReading;
  readonly onChange: (draft: RuleDraft) => void;
}

export function RuleFields(props: RuleFieldsProps): JSX.Element {
  const { say } = useApp();
  const [showsAll, setShowsAll] = useState(false);
  const { draft, onChange } = props;
  const keys = [...FIRST, ...REST.filter((key) => showsAll || key in draft)];
  return (
    <>
      {keys.map((key) => (
        <Rule key={key} {...props} setting={key} />
      ))}
      <div class="app-actions">
        <button type="button" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {say("moreRules")}
        </button>
        <button type="button" onClick={() => onChange({})}>
          {say("resetRules")}
        </button>
      </div>
    </>
  );
}

function Rule({
  words,
  usual,
  draft,
  reading,
  onChange,
  setting,
}: RuleFieldsProps & { setting: SettingKey }): JSX.Element {
  const id = `rule-${setting}`;
  const value = reading.settings[setting];
  const fault = reading.faults[setting];
  const choices = valueChoices(words, setting);
  const set = (typed: string): void => onChange({ ...draft, [setting]: typed });
  return (
    <div class="set-up-rule" data-changed={reading.changed.includes(setting)}>
      <label for={id}>{settingLabel(words, setting)}</label>
      {typeof value === "boolean" ? (
        <input id={id} type="checkbox" checked={value} onChange={() => set(settingText(!value))} />
      ) : choices.length > 0 ? (
        <select id={id} value={settingText(value)} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {choices.map(({ text, label }) => (
            <option key={text} value={text}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          type="text"
          inputMode={SETTING_SPECS[setting].type === "number" ? "numeric" : "text"}
          autocomplete="off"
          value={draft[setting] ?? ""}
          placeholder={settingValue(words, usual[setting], setting)}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && `${id}-fault`}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {fault && (
        <p id={`${id}-fault`} class="problem">
          {fault}
        </p>
      )}
    </div>
  );
}
