import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../../engine/settings.ts";
import type { Wording } from "../../text/wording.ts";
import { useApp } from "../shell/context.ts";
import { Conflicts } from "./conflicts.tsx";
import type { RuleDraft, RuleReading } from "./rule-draft.ts";

interface HouseRules extends RuleReading {
  /** The rules to change, folded away. Their code is fetched when it is first opened. */
  readonly fold: JSX.Element;
  /** Why they cannot be played together. Put it where it is seen while the fold is shut. */
  readonly conflictList: JSX.Element;
}

/** Changes to `usual`, kept apart for each `key` that names a game. */
export function useHouseRules(words: Wording, key: string, usual: Settings): HouseRules {
  const { say } = useApp();
  const [code, setCode] = useState<typeof import("./rule-fields.tsx") | "failed">();
  const [drafts, setDrafts] = useState<ReadonlyMap<string, RuleDraft>>(new Map());
  const draft = drafts.get(key) ?? {};
  const reading: RuleReading =
    typeof code === "object"
      ? code.readRules(words, usual, draft)
      : { settings: usual, changed: [], faults: {}, conflicts: [], isPlayable: true };
  const load = (): void => void import("./rule-fields.tsx").then(setCode, () => setCode("failed"));
  const onChange = (changed: RuleDraft): void => setDrafts(new Map(drafts).set(key, changed));

  const fold = (
    <details class="card set-up-fold" onToggle={load}>
      <summary>
        {say("houseRules")} <small class="muted">{say("changedRules", { count: reading.changed.length })}</small>
      </summary>
      {typeof code === "object" ? (
        <code.RuleFields {...{ words, usual, draft, reading, onChange }} />
      ) : (
        <p>{say(code ? "notLoaded" : "loading")}</p>
      )}
    </details>
  );
  return { ...reading, fold, conflictList: <Conflicts texts={reading.conflicts} /> };
}
