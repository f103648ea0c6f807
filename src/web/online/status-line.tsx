import type { JSX } from "preact";
import { memberIn, usePlace } from "./place.ts";
import { duration, useSay } from "./words.ts";

/** Why nothing is happening. It takes neither focus nor clicks. */
export function StatusLine(): JSX.Element {
  const { status, room, match } = usePlace().table;
  const say = useSay();
  const awaited = room.phase === "playing" ? memberIn(room, match?.view.state.decision?.seat ?? -1) : undefined;
  const absence =
    awaited?.presence === "away" && say("awaited", { name: awaited.name, grace: duration(say, room.graceSeconds) });
  const text = status === "offline" || status === "unavailable" ? say(`status.${status}`) : absence;
  return (
    <div class="online-status" role="status" data-status={status}>
      {text && <p>{text}</p>}
    </div>
  );
}
