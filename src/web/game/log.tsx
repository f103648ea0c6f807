import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useGame } from "./context.ts";
import { Token } from "./pieces.tsx";
import type { Line } from "./presenter.ts";

/** What has happened. It follows the newest line unless the reader has scrolled back. */
export function Log({ lines }: { lines: readonly Line[] }): JSX.Element {
  const { say } = useGame();
  return (
    <div class="log" role="group" aria-label={say("log")} tabIndex={0}>
      <ol>
        {lines.map(({ id, kind, seat, text }) => (
          <li key={id} data-kind={kind}>
            {seat !== undefined && (kind === "turn-began" || kind === "remark") && <Token seat={seat} />} {text}
          </li>
        ))}
      </ol>
    </div>
  );
}

const HEARD_KEPT = 60;

/**
 * The one place from which a screen reader hears of the game: each new line once, then each of `prompts` when it
 * changes. A dialog makes the page behind it inert, so it has an announcer of its own.
 */
export function Announcer({ lines, prompts }: { lines: readonly Line[]; prompts: readonly string[] }): JSX.Element {
  const since = useRef(lines.at(-1)?.id ?? 0).current;
  const news = lines.filter(({ id, isNews }) => isNews && id > since).slice(-HEARD_KEPT);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {news.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
      {prompts.filter(Boolean).map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
