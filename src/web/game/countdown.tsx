import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "./context.ts";

export const WARNING_SECONDS = 10;

export function Countdown(): JSX.Element | null {
  const { say, deadline, view } = useGame();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = deadline === undefined ? undefined : setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  if (deadline === undefined) return null;
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const share = `${(100 * seconds) / (view.settings.turnTimer ?? seconds)}%`;
  return (
    <span class="countdown" role="timer" data-urgent={seconds <= WARNING_SECONDS} style={{ "--share": share }}>
      {say("seconds", { seconds })}
    </span>
  );
}
