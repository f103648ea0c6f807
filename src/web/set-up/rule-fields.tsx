import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { settingText } from "../../edition/read/setting-text.ts";
import { SETTING_KEYS, SETTING_SPECS, type SettingKey, type Settings, startingCashOf } from "../../engine/settings.ts";
import { familySettings, settingLabel, settingValue, suits, variantSettings } from "../../present/house-rules.ts";
import { valueChoices } from "../../present/typed-rules.ts";
import type { Wording } from "../../present/wording.ts";
import { useApp } from "../shell/context.ts";
import type { Entrant, RuleDraft, RuleField, RuleReading } from "./rule-draft.ts";

export { readRules } from "./rule-draft.ts";

/** Only the terminal stops between turns. */
const ALL = SETTING_KEYS.filter((key) => key !== "askContinue");

interface RuleFieldsProps {
  readonly words: Wording;
  readonly usual: Settings;
  readonly draft: RuleDraft;
  readonly entrants: readonly Entrant[];
  /** What `readRules` makes of the four above. */
  readonly reading: RuleReading;
  readonly onChange: (draft: RuleDraft) => void;
}

export function RuleFields(props: RuleFieldsProps): JSX.Element {
  const { say } = useApp();
  const [showsAll, setShowsAll] = useState(false);
  const { words, usual, draft, onChange } = props;
  const first: SettingKey[] = [...variantSettings(words.edition, usual), ...familySettings(usual), "turnTimer"];
  const keys = [
    ...new Set([...first, ...ALL.filter((key) => (showsAll && suits(words.edition, key)) || key in draft)]),
  ];
  return (
    <>
      {keys.map((key) => (
        <Fragment key={key}>
          <Rule {...props} setting={key} />
          {key === "startingCash" && props.entrants.length > 1 && <OwnSums {...props} />}
        </Fragment>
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

function Rule(props: RuleFieldsProps & { setting: SettingKey }): JSX.Element {
  const { words, usual, draft, reading, onChange, setting } = props;
  const id = `rule-${setting}`;
  const value = reading.settings[setting];
  const choices = valueChoices(words, setting);
  // Picking the usual value undoes the change, so that it is not carried to another set of rules.
  const pick = (text: string): void =>
    onChange({ ...draft, [setting]: text === settingText(usual[setting]) ? "" : text });
  return (
    <div class="set-up-rule" data-changed={reading.changed.includes(setting)}>
      <label for={id}>{settingLabel(words, setting)}</label>
      {typeof value === "boolean" ? (
        <input id={id} type="checkbox" checked={value} onChange={() => pick(settingText(!value))} />
      ) : choices.length > 0 ? (
        <select id={id} value={settingText(value)} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          {choices.map(({ text, label }) => (
            <option key={text} value={text}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <Typed
          {...props}
          field={setting}
          inputMode={SETTING_SPECS[setting].type === "limit" ? "text" : "numeric"}
          placeholder={settingValue(words, usual[setting], setting)}
        />
      )}
    </div>
  );
}

/** A handicap: a field for each player's own starting cash. */
function OwnSums(props: RuleFieldsProps): JSX.Element {
  const { words, draft, entrants, reading } = props;
  return (
    <div class="set-up-own-sums">
      {entrants.map(({ id, name }, place) => (
        <div key={id} class="set-up-rule" data-changed={Boolean(draft[`cash-${id}`])}>
          <label for={`rule-cash-${id}`}>{words.say("cashOfPlayer", { name })}</label>
          <Typed
            {...props}
            field={`cash-${id}`}
            inputMode="numeric"
            placeholder={words.money(startingCashOf(reading.settings, place))}
          />
        </div>
      ))}
    </div>
  );
}

interface TypedProps extends RuleFieldsProps {
  readonly field: RuleField;
  readonly inputMode: "numeric" | "text";
  readonly placeholder: string;
}

function Typed({ draft, reading, onChange, field, inputMode, placeholder }: TypedProps): JSX.Element {
  const id = `rule-${field}`;
  const fault = reading.faults[field];
  return (
    <>
      <input
        id={id}
        type="text"
        inputMode={inputMode}
        autocomplete="off"
        value={draft[field] ?? ""}
        placeholder={placeholder}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && `${id}-fault`}
        onInput={({ currentTarget }) => onChange({ ...draft, [field]: currentTarget.value })}
      />
      {fault && (
        <p id={`${id}-fault`} class="problem">
          {fault}
        </p>
      )}
    </>
  );
}
