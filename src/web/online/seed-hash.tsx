import type { JSX } from "preact";
import { seedHash } from "../../engine/chance.ts";
import { Icon } from "../shell/icon.tsx";
import { useSay } from "./place.ts";

/** `hash` is the one that this page was first told. */
export function SeedHash({ hash, seed }: { hash: string; seed: string | null }): JSX.Element {
  const say = useSay();
  const isBroken = seed !== null && seedHash(seed) !== hash;
  return (
    <div class="online-seed">
      <b>
        <Icon name="lock" />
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
