import type { ComponentProps, JSX } from "preact";
import { RuleFields } from "../set-up/rule-fields.tsx";
import { useApp } from "../shell/context.ts";
import { withoutFixed } from "./table-rules.ts";

/** Every rule, folded away. Those that a server fixes cannot be changed. */
export function HouseRules({ onChange, ...fields }: ComponentProps<typeof RuleFields>): JSX.Element {
  const { say } = useApp();
  return (
    <details class="card set-up-fold">
      <summary>
        {say("houseRules")} <small class="muted">{say("changedRules", { count: fields.reading.changed.length })}</small>
      </summary>
      <RuleFields {...fields} onChange={(draft) => onChange(withoutFixed(draft))} />
    </details>
  );
}
