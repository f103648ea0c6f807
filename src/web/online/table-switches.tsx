import type { JSX } from "preact";
import { usePlace, useSay } from "./place.ts";
import { Problem, useAsking } from "./requests.tsx";

/** The lock and the chat, folded away for the host. */
export function TableSwitches(): JSX.Element | null {
  const { table, isHost } = usePlace();
  const { isLocked = false, isChatOff = false } = table.room;
  const say = useSay();
  const { fault, ask } = useAsking();
  if (!isHost) return null;
  const row = (label: string, isOn: boolean, flipped: { isLocked: boolean } | { isChatOff: boolean }): JSX.Element => (
    <label class="set-up-rule">
      {label}
      <input type="checkbox" checked={isOn} onChange={() => ask(() => table.send({ type: "set-table", ...flipped }))} />
    </label>
  );
  return (
    <details class="card set-up-fold">
      <summary>
        {say("switches")}{" "}
        <small class="muted">
          {[isLocked && say("isLocked"), isChatOff && say("isChatOff")].filter(Boolean).join(" · ")}
        </small>
      </summary>
      {row(say("lock"), isLocked, { isLocked: !isLocked })}
      {row(say("allowChat"), !isChatOff, { isChatOff: !isChatOff })}
      <Problem fault={fault} />
    </details>
  );
}
