import type { JSX } from "preact";

/** Why the chosen rules cannot make a game. Drawn even when empty, so that a screen reader hears it change. */
export function Conflicts({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <div role="status">
      {texts.map((text) => (
        <p key={text} class="problem">
          {text}
        </p>
      ))}
    </div>
  );
}
