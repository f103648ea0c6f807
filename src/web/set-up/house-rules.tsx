import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Edition } from "../../edition/edition.ts";
import { isSettingKey, type Settings, specOf } from "../../engine/settings.ts";
import type { Wording } from "../../text/wording.ts";
import { withMessages } from "../locale-files.ts";
import { useApp } from "../shell/context.ts";
import { Conflicts } from "./conflicts.tsx";
import type { Entrant, RuleDraft, RuleReading } from "./rule-draft.ts";

interface HouseRules extends RuleReading {
  /** The rules to change, folded away. Their code is fetched when it is first opened. */
  readonly fold: JSX.Element;
  /** Why they cannot be played together. Put it where it is seen while the fold is shut. */
  readonly conflictList: JSX.Element;
}

/** Changes to `usual`. They stay when another game is chosen, except that sums of money stay with their edition. */
export function useHouseRules(words: Wording, usual: Settings, entrants: readonly Entrant[]): HouseRules {
  const { edition } = words;
  const { say } = useApp();
  const [code, setCode] = useState<typeof import("./rule-fields.tsx") | "failed">();
  const [rules, setRules] = useState<RuleDraft>({});
  const [sums, setSums] = useState<ReadonlyMap<Edition, RuleDraft>>(new Map());
  const draft = { ...rules, ...sums.get(edition) };
  const reading: RuleReading =
    typeof code === "object"
      ? code.readRules(words, usual, draft, entrants)
      : { settings: usual, changed: [], faults: {}, conflicts: [], isPlayable: true };
  const load = (): void =>
    void withMessages(import("./rule-fields.tsx"), "editions").then(setCode, () => setCode("failed"));
  const onChange = (changed: RuleDraft): void => {
    const fields = Object.entries(changed);
    setRules(Object.fromEntries(fields.filter(([field]) => !isSum(field))));
    setSums(new Map(sums).set(edition, Object.fromEntries(fields.filter(([field]) => isSum(field)))));
  };
  const leftBehind = [...sums]
    .filter(([other, typed]) => other !== edition && Object.values(typed).some(Boolean))
    .map(([other]) => words.text(other.name));

  const fold = (
    <>
      <details class="card set-up-fold" onToggle={load}>
        <summary>
          {say("houseRules")} <small class="muted">{say("changedRules", { count: reading.changed.length })}</small>
        </summary>
        {typeof code === "object" ? (
          <code.RuleFields {...{ words, usual, draft, entrants, reading, onChange }} />
        ) : (
          <p>{say(code ? "notLoaded" : "loading")}</p>
        )}
      </details>
      {leftBehind.length > 0 && (
        <p class="muted" role="status">
          {say("sumsLeftBehind", { games: words.list(leftBehind) })}
        </p>
      )}
    </>
  );
  return { ...reading, fold, conflictList: <Conflicts texts={reading.conflicts} /> };
}

/** The fields that are not settings hold a player's starting cash. */
function isSum(field: string): boolean {
  return !isSettingKey(field) || Boolean(specOf(field).isMoney);
}
