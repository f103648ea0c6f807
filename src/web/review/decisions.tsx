import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sayIn } from "../../i18n/say.ts";
import type { GameRecord } from "../../match/record.ts";
import { rewound } from "../../match/recorded-game.ts";
import type { Hindsight } from "../../present/hindsight/findings.ts";
import { verdictsOn } from "../../present/hindsight/verdicts.ts";
import type { Wording } from "../../present/wording.ts";
import { Token } from "../game/pieces.tsx";
import { linkTo } from "../shell/context.ts";
import { useLoaded } from "../shell/hooks.ts";
import { gameStorage } from "../storage/stores.ts";
import { weigh } from "../thinking/review-client.ts";

/** Each person's best and costliest decisions. `record` is asked for once, since a server may have to send it. */
export function Decisions({ words, record }: { words: Wording; record: () => Promise<GameRecord> }): JSX.Element {
  const say = sayIn("review.decisions", words);
  const [share, setShare] = useState(0);
  const [tries, setTries] = useState(0);
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  const review = useLoaded(async () => {
    setShare(0);
    const game = await record();
    return { game, hindsight: await weigh(game, setShare, leaving.signal) };
  }, [tries]);
  return (
    <section class="card review-decisions" data-wide="true" aria-busy={review === "loading"}>
      <h2>{say("title")}</h2>
      {review === "loading" && (
        <label class="muted">
          {say("working")}
          <progress value={share} />
        </label>
      )}
      {review === "failed" && (
        <p>
          {say("failed")}{" "}
          <button type="button" onClick={() => setTries(tries + 1)}>
            {say("retry")}
          </button>
        </p>
      )}
      {typeof review !== "string" && <Verdicts words={words} {...review} />}
    </section>
  );
}

function Verdicts({ words, game, hindsight }: { words: Wording; game: GameRecord; hindsight: Hindsight }): JSX.Element {
  const say = sayIn("review.decisions", words);
  const { findings, stoppedIn } = hindsight;
  const playOn = (move: number): void => {
    // The finished game is kept too: one from a server would otherwise be gone with the table.
    gameStorage.add(game);
    location.hash = linkTo("game", gameStorage.add(rewound(game, move)));
  };
  return (
    <>
      <div class="review-people">
        {verdictsOn(words, game, hindsight).map(({ seat, remarks, comfort }) => (
          <div key={seat}>
            <h3>
              <Token seat={seat} />
              {words.name(seat)}
            </h3>
            {remarks.map(({ finding: { kind, move }, what, why }) => (
              <div key={move} class="review-remark" data-kind={kind}>
                <b>{say(`label.${kind}`)}</b>
                <p>
                  <strong id={`remark-${move}`}>{what}</strong> {why}
                </p>
                <button type="button" aria-describedby={`remark-${move}`} onClick={() => playOn(move)}>
                  {say("playOn")}
                </button>
              </div>
            ))}
            {comfort && <p>{comfort}</p>}
          </div>
        ))}
      </div>
      {stoppedIn !== undefined && <p>{say("stopped", { round: stoppedIn })}</p>}
      {findings.length > 0 && <p class="muted">{`${say("method")} ${say("playOnHelp")}`}</p>}
    </>
  );
}
