import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { layoutOf } from "../../engine/board.ts";
import type { Settings } from "../../engine/settings.ts";
import type { Wording } from "../../present/wording.ts";
import { useApp } from "../shell/context.ts";

/** The rules in a fold. Their code is fetched when it is first opened. */
export function HowToPlay({ words, settings }: { words: Wording; settings: Settings }): JSX.Element {
  const { say } = useApp();
  const [code, setCode] = useState<typeof import("../../present/rule-sheet.ts") | "failed">();
  const load = (): void => void import("../../present/rule-sheet.ts").then(setCode, () => setCode("failed"));
  const lines = code === "failed" ? [say("notLoaded")] : code?.ruleSheet(words, layoutOf(words.edition), settings);
  return (
    <details class="card set-up-fold" onToggle={load}>
      <summary>{say("howToPlay")}</summary>
      {lines?.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </details>
  );
}
