import type { JSX } from "preact";
import { seedHash } from "../../engine/secret-stream.ts";
import { Glyph } from "./glyph.tsx";
import { useSay } from "./words.ts";

/** `hash` is the one that this page was first told. */
export function Seal({ hash, seed }: { hash: string; seed: string | null }): JSX.Element {
  const say = useSay();
  const isBroken = seed !== null && seedHash(seed) !== hash;
  return (
    <div class="online-seal">
      <b>
        <Glyph name="lock" />
        {say("fairDice")}
      </b>
      <dl>
        <dt>{say("hash")}</dt>
        <dd>{hash}</dd>
        {seed !== null && (
          <>
            <dt>{say("seed")}</dt>
            <dd>{seed}</dd>
          </>
        )}
      </dl>
      <p class={isBroken ? "problem" : "muted"}>
        {say(seed === null ? "sealedHelp" : isBroken ? "seedDiffers" : "seedFits")}{" "}
        {seed !== null && !isBroken && <code>{say("verify")}</code>}
      </p>
    </div>
  );
}
