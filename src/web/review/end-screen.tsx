import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasForfeited, isTeamGame, progress } from "../../engine/goal.ts";
import { Retelling } from "../../engine/retell.ts";
import type { View } from "../../engine/view.ts";
import { formatsOf } from "../../i18n/locales.ts";
import { sayIn } from "../../i18n/say.ts";
import type { GameRecord, History } from "../../match/record.ts";
import { isReviewable } from "../../present/hindsight/verdicts.ts";
import { moments } from "../../present/history.ts";
import { ledgerCsv } from "../../present/ledger.ts";
import { reviewOf } from "../../present/review.ts";
import { placeOf, verdict } from "../../present/stats.ts";
import { teamStory } from "../../present/team-story.ts";
import { PageWording, type Wording } from "../../present/wording.ts";
import { meterScale } from "../game/meter-scale.ts";
import { hasPlanet, Planet } from "../game/planet.tsx";
import { useApp } from "../shell/context.ts";
import { useLoaded } from "../shell/hooks.ts";
import { NotFound, Page } from "../shell/page.tsx";
import { download } from "../storage/files.ts";
import { chancesAt } from "../thinking/client.ts";
import { DiceChart, LineChart } from "./charts.tsx";
import { Decisions } from "./decisions.tsx";
import { Replay } from "./replay.tsx";
import { Contributions, MeterChart } from "./story.tsx";
import "./review.css";
import type { Result } from "../../engine/state.ts";
import { netWorth } from "../../engine/worth.ts";
import { seatColour, Token } from "../game/pieces.tsx";
import { Icon } from "../shell/icon.tsx";

export interface EndScreenProps {
  readonly history: History;
  /** The same game with its seed. */
  readonly record: () => Promise<GameRecord>;
  /** The buttons under the standings. */
  readonly children: ComponentChildren;
}

export function EndScreen({ history, record, children }: EndScreenProps): JSX.Element {
  const { language } = useApp();
  const words = useMemo(() => new PageWording(history.edition, language, history.seats), [history, language]);
  const say = sayIn("web.review", words, words.nouns);
  const sayLedger = sayIn("review.ledger", language);
  const story = useMemo(() => teamStory(words, history), [words]);
  const review = useMemo(() => reviewOf(words, history), [words]);
  const views = useMemo(() => viewsByRound(history), [history]);
  const last = views.at(-1);
  const result = last?.state.result;
  if (!last || !result) return <NotFound />;
  // A team is not ranked, and nor are rivals who have all lost.
  const isRanked = !story || (!isTeamGame(last.settings) && result.winners.length > 0);
  const compact = new Intl.NumberFormat(formatsOf(language), { notation: "compact", maximumSignificantDigits: 3 });
  return (
    <Page title={say("title")} look={history.edition.dialogue} class="review">
      <div class="review-verdict">
        <h1>{verdict(words, last, result)}</h1>
        <p class="muted">{`${review.ending} ${review.tieBreak}`.trim()}</p>
        {last.settings.endWhenDeveloped && <Recovery words={words} view={last} note={story?.closestCall.text} />}
        {isRanked ? (
          <Standings words={words} view={last} result={result} />
        ) : (
          <Contributions words={words} story={story} />
        )}
        <div class="app-actions">{children}</div>
      </div>
      {story && (
        <>
          <section class="card" data-wide={!isRanked}>
            <h2>{say("meterOverTime")}</h2>
            <MeterChart words={words} story={story} />
            <p class="muted">{story.summary}</p>
          </section>
          <Points title={say("talk")} points={story.questions} />
          {isRanked && <Points title={say("contributions")} points={story.parts.map(({ text }) => text)} />}
        </>
      )}
      {isRanked && (
        <section class="card">
          <h2>{say("worth")}</h2>
          <LineChart
            words={words}
            title={say("worth")}
            samples={review.worth}
            tick={(sum) => compact.format(sum)}
            figure={(sum) => words.money(sum)}
          />
        </section>
      )}
      {!story && history.seats.length > 1 && <Chances words={words} rules={last} views={views} />}
      {isReviewable(history) && <Decisions words={words} record={record} />}
      {isRanked && <Points title={say("turningPoints")} points={review.turningPoints} />}
      <section class="card">
        <h2>{say("dice")}</h2>
        <DiceChart words={words} sums={review.sums} />
        <p class="muted">{review.diceVerdict}</p>
      </section>
      <Replay words={words} history={history} />
      <section class="card" data-wide="true">
        <h2>{sayLedger("title")}</h2>
        <p class="muted">{sayLedger("about")}</p>
        <div class="app-actions">
          <button
            type="button"
            onClick={() => download(`${history.edition.id}-ledger.csv`, ledgerCsv(history, language))}
          >
            <Icon name="download" />
            {sayLedger("download")}
          </button>
        </div>
      </section>
    </Page>
  );
}

function Points({ title, points }: { title: string; points: readonly string[] }): JSX.Element | null {
  if (points.length === 0) return null;
  return (
    <section class="card">
      <h2>{title}</h2>
      <ol class="review-points">
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ol>
    </section>
  );
}

/** How much was built. A `note` stands in for the count. */
function Recovery({ words, view, note }: { words: Wording; view: View; note: string | undefined }): JSX.Element {
  const say = sayIn("web.review", words);
  const { built, total } = progress(view);
  const isPlanet = hasPlanet(words.edition, view);
  const meter = meterScale(view);
  return (
    <div class="review-planet" data-meter={Boolean(meter)}>
      {isPlanet && <Planet share={built / total} meter={meter} />}
      <p>
        <b>{say(isPlanet ? "recovered" : "builtShare", { percent: Math.floor((100 * built) / total) })}</b>{" "}
        {note ?? say("built", { built, total })}
      </p>
    </div>
  );
}

function Chances({ words, rules, views }: { words: Wording; rules: View; views: readonly View[] }): JSX.Element {
  const say = sayIn("web.review", words);
  const states = views.map(({ state }) => state);
  const chances = useLoaded(() => chancesAt(rules, states), [views]);
  const percent = (share: number): string => share.toLocaleString(formatsOf(words.language), { style: "percent" });
  return (
    <section class="card" aria-busy={chances === "loading"}>
      <h2>{say("chances")}</h2>
      {typeof chances !== "string" && (
        <LineChart words={words} title={say("chances")} samples={chances} tick={percent} figure={percent} top={1} />
      )}
      <p class="muted">{say(chances === "failed" ? "noChances" : "chancesHelp")}</p>
    </section>
  );
}

/** The game as each round began, and at the end. */
function viewsByRound(history: History): View[] {
  const views: View[] = [];
  for (const { event, view } of moments(history)) {
    const isNewRound = event.type === "turn-began" && event.round > views.length;
    if (isNewRound || event.type === "ended") views.push(new Retelling(view).view);
  }
  return views;
}

/** A podium, with steps as high as each player is rich. One who is out, or has forfeited, has the lowest. */
function Standings({ words, view, result }: { words: Wording; view: View; result: Result }): JSX.Element {
  const say = sayIn("web.review", words);
  const most = Math.max(1, ...result.winners.map((seat) => netWorth(view, seat)));
  return (
    <ol class="review-podium" aria-label={say("standings")}>
      {result.ranking.map((seat) => {
        const exit = view.state.exits.find((candidate) => candidate.seat === seat);
        const fate = hasForfeited(result, seat) ? words.say("forfeited") : exit && say("out", { round: exit.round });
        const worth = netWorth(view, seat);
        return (
          <li key={seat} style={{ "--seat": seatColour(seat), "--share": fate ? 0 : worth / most }}>
            <span class="review-piece">
              {result.winners.includes(seat) && <Icon name="crown" />}
              <Token seat={seat} />
            </span>
            <span class="review-step">
              <b>{placeOf(result, seat)}</b>
              <strong>{words.name(seat)}</strong>
              <span>{fate ?? words.money(worth)}</span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
