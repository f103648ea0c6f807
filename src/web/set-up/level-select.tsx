import type { JSX } from "preact";
import { isLevel, LEVELS, type Level } from "../../bots/level-names.ts";
import type { Wording } from "../../text/wording.ts";
import { useApp } from "../shell/context.ts";

interface LevelSelectProps {
  readonly words: Wording;
  readonly label: string;
  /** Null for a person. */
  readonly level: string | null;
  readonly offersPerson: boolean;
  readonly onChange: (level: Level | null) => void;
}

export function LevelSelect({ words, label, level, offersPerson, onChange }: LevelSelectProps): JSX.Element {
  const { say } = useApp();
  const advice = words.advice;
  return (
    <select
      aria-label={label}
      value={level ?? ""}
      onChange={({ currentTarget: { value } }) => onChange(isLevel(value) ? value : null)}
    >
      {offersPerson && <option value="">{say("person")}</option>}
      {LEVELS.filter((name) => name !== "random").map((name) => (
        <option key={name} value={name}>
          {advice(`level.${name}`)}
        </option>
      ))}
    </select>
  );
}
