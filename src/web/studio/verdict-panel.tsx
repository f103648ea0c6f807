import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Edition, inLanguage } from "../../edition/model/edition.ts";
import { ringOf } from "../../edition/model/ring.ts";
import { sayIn } from "../../i18n/say.ts";
import { type Finding, findingsWithMends, lengthInMinutes } from "../../report/findings.ts";
import { type ReportKey, ReportWording } from "../../report/wording.ts";
import { shareOf } from "../../simulation/estimates.ts";
import { verdictPlan } from "../../simulation/plan.ts";
import { hasExitInFirstThird, type PlayedGame } from "../../simulation/play.ts";
import { type Results, simulateOn } from "../../simulation/simulate.ts";
import type { Estimate, Summary } from "../../simulation/summary.ts";
import type { Rules } from "../../simulation/tuning/sums.ts";
import { useApp } from "../shell/context.ts";
import type { PanelProps } from "./panels.ts";
import { workerPool } from "./simulation-pool.ts";
import "./balance.css";

const GAMES = 4000;
/** Typing is not followed key by key. */
const SETTLE_MS = 120;
const FIRST_GAMES = 40;
const REDRAW_MS = 600;

/** Kept warm between edits, and one core is left to the page. */
const pool = workerPool(navigator.hardwareConcurrency > 2 ? 2 : 1);

interface Props extends PanelProps {
  readonly players: number;
  readonly playerCount: ComponentChildren;
  /** Lays a translucent CSS colour over each square, by index. An empty list clears them. */
  readonly tint: (colours: readonly (string | undefined)[]) => void;
  readonly showError: () => void;
  /** Unless it is showing. */
  readonly showBalance: (() => void) | undefined;
}

/** What simulated games say of the edition under its usual rules. It follows each edit, and then sharpens. */
export function VerdictPanel(props: Props): JSX.Element {
  const { edition, settings, isStale, players, playerCount, tint, showError, showBalance } = props;
  const { language } = useApp();
  const say = sayIn("lab.panels", language);
  const words = useMemo(() => new ReportWording(language), [language]);
  const verdict = useVerdict({ edition, settings }, players);
  const { results } = verdict;
  const state = isStale ? "waiting" : verdict.state;
  const panel = useRef<HTMLElement>(null);
  // Where only words have changed, the figures stand and the names follow.
  const named = verdict.state === "waiting" ? results?.plan.edition : edition;
  const found = useMemo(
    () => (results && named ? findingsWithMends(named, results.figures, words, verdict.earlyExits) : []),
    [results, named, words],
  );
  const listed = (findings: typeof found): JSX.Element => (
    <ul>
      {findings.map(({ tone, text, mend }, index) => (
        <li key={index} data-tone={tone}>
          {text} {mend && <strong>{mend}</strong>}
        </li>
      ))}
    </ul>
  );
  // The statistics behind a small difference are folded away.
  const toMend = found
    .filter(({ mend }) => mend)
    .map((each) => (each.key === "seatsDiffer" ? { ...each, text: `${say("glanceSeats", { tone: "near" })}.` } : each));
  const others = found.flatMap((each) => (each.tone === "problem" ? [] : { ...each, mend: undefined }));
  return (
    <>
      {state !== "failed" && (
        <button
          type="button"
          class="verdict-glance"
          data-state={state}
          onClick={isStale ? showError : () => panel.current?.scrollIntoView({ behavior: "smooth", block: "center" })}
        >
          {isStale ? (
            <span data-tone="problem">{say("mendFirst")}</span>
          ) : results ? (
            <Glance summary={results.figures.summary} found={found} words={words} />
          ) : (
            say("played", { state: "waiting", games: 0 })
          )}
        </button>
      )}
      <section ref={panel} class="card balance-panel" aria-label={say("verdict")} data-state={state}>
        <header>
          <h2>{say("verdict")}</h2>
          {playerCount}
        </header>
        {state === "failed" && <p class="problem">{say("failed")}</p>}
        {results && named && state !== "failed" && (
          <div class="verdict">
            <div>
              <p class="verdict-length">{lengthInMinutes(results.figures.summary, words)}</p>
              {listed(toMend)}
              {toMend.length === 0 && verdict.state === "done" && <p>{say("nothingToMend")}</p>}
              {showBalance && (
                <button type="button" onClick={showBalance}>
                  {say("tune")}
                </button>
              )}
              <details>
                <summary>{say("allFindings")}</summary>
                {listed(others)}
              </details>
            </div>
            <HeatMap edition={named} figures={results.figures} words={words} tint={tint} />
          </div>
        )}
        <p class="muted">
          {isStale ? say("mendFirst") : say("played", { state, games: results?.figures.summary.games ?? 0 })}
        </p>
      </section>
    </>
  );
}

interface GlanceProps {
  readonly summary: Summary;
  readonly found: ReturnType<typeof findingsWithMends>;
  readonly words: ReportWording;
}

/** The verdict in a few words, which stay in view while the maker types. */
function Glance({ summary, found, words }: GlanceProps): JSX.Element {
  const say = sayIn("lab.panels", words.language);
  const problems = found.filter(({ tone }) => tone === "problem").map(({ key }) => key);
  const toneOf = (...keys: ReportKey[]): Finding["tone"] => found.find(({ key }) => keys.includes(key))?.tone ?? "note";
  const isOpen = problems.includes("unfinished") || problems.includes("teamUnfinished");
  const minutes = Math.max(1, Math.round(summary.minutes.median.value));
  const seats = toneOf("seatStrong", "seatWeak", "seatsFair");
  const exits = summary.endings.bankruptcy ? "good" : toneOf("exitInFirstThird");
  const ofRivals = [
    [seats, say("glanceSeats", { tone: found.some(({ key }) => key === "seatsDiffer") ? "near" : seats })],
    [exits, say("glanceExits", { tone: exits })],
  ];
  const groups = problems.filter((key) => key === "trap" || key === "sureWin").length;
  const parts = [
    [problems.includes("long") ? "problem" : "length", say("glanceMinutes", { minutes })],
    problems.includes("allLose")
      ? ["problem", say("glanceAllLose")]
      : [isOpen ? "problem" : "good", say(isOpen ? "glanceOpen" : "glanceEnds")],
    ...(summary.teamWins
      ? [[toneOf("teamTooEasy", "teamTooHard", "teamOpen"), say("glanceTeam", { share: summary.teamWins.value })]]
      : ofRivals),
    ...(groups > 0 ? [["problem", say("glanceGroups", { count: groups })]] : []),
  ];
  return (
    <>
      {parts.map(([tone, text], at) => (
        <span key={at} data-tone={tone}>
          {text}
        </span>
      ))}
    </>
  );
}

interface Verdict {
  readonly results?: Results;
  readonly earlyExits?: Estimate;
  /** While `waiting`, the results are those from before the edit. */
  readonly state: "waiting" | "sharpening" | "done" | "failed";
}

/** What no simulated game reads. */
const WORDS_AND_LOOKS = new Set([
  "name",
  "title",
  "about",
  "text",
  "explanation",
  "money",
  "words",
  "phrases",
  "colour",
  "picture",
  "pictures",
  "centrePicture",
  "coverPicture",
  "dialogue",
]);

function useVerdict({ edition, settings }: Rules, players: number): Verdict {
  const [verdict, setVerdict] = useState<Verdict & { readonly of?: string }>({ state: "waiting" });
  const of = useMemo(
    () => JSON.stringify([edition, settings, players], (key, value) => (WORDS_AND_LOOKS.has(key) ? undefined : value)),
    [edition, settings, players],
  );
  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    let [played, early, shownAt] = [0, 0, -Infinity];
    const show = (next: Verdict): void => {
      if (!signal.aborted) setVerdict({ ...next, earlyExits: shareOf(early, played), of });
    };
    const plan = verdictPlan({ ...edition, pictures: undefined }, settings, {
      players: Array.from({ length: players }, () => "steady"),
      games: GAMES,
      detailed: true,
    });
    const onGames = (games: readonly PlayedGame[], soFar: () => Results): void => {
      played += games.length;
      early += games.filter(hasExitInFirstThird).length;
      if (played < FIRST_GAMES || performance.now() - shownAt < REDRAW_MS) return;
      shownAt = performance.now();
      show({ results: soFar(), state: "sharpening" });
    };
    const timer = setTimeout(() => {
      simulateOn(pool, [plan], { signal, onGames }).then(
        (results) => show({ results, state: "done" }),
        () => show({ state: "failed" }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [of]);
  return verdict.of === of ? verdict : { ...verdict, state: "waiting" };
}

interface HeatMapProps extends Pick<Props, "tint"> {
  readonly edition: Edition;
  readonly figures: Results["figures"];
  readonly words: ReportWording;
}

/** The board's ring, each property shaded by what its group pays back. A switch shades the real board too. */
function HeatMap({ edition: { squares, groups }, figures, words, tint }: HeatMapProps): JSX.Element {
  const say = sayIn("lab.panels", words.language);
  const [isOnBoard, setOnBoard] = useState(false);
  const { columns, rows, cells } = ringOf(squares.length);
  const paybacks = figures.groups.map(({ payback }) => payback.value);
  const most = Math.max(...paybacks) || 1;
  const tints = squares.map((square) =>
    square.kind === "property" ? `rgb(244 112 31 / ${(0.7 * (paybacks[square.group] ?? 0)) / most})` : undefined,
  );
  useEffect(() => tint(isOnBoard ? tints : []), [isOnBoard && tints.join()]);
  return (
    <figure class="heat-map" style={{ "--columns": columns, "--rows": rows }}>
      {squares.map((square, index) => {
        const { column = 0, row = 0, span = 1 } = cells[index] ?? {};
        const place = { gridArea: `${row + 1} / ${column + 1} / span 1 / span ${span}` };
        const name = inLanguage(square.name, words.language);
        if (square.kind !== "property") return <span key={index} style={place} title={name} />;
        const payback = paybacks[square.group] ?? 0;
        const landings = words.percent(figures.landings[index]?.value ?? 0);
        const label = say("square", { name, payback: words.hundredths(payback), landings });
        const shade = { "--heat": `${(100 * payback) / most}%`, "--group": groups[square.group]?.colour };
        return (
          <span key={index} role="img" aria-label={label} title={label} style={{ ...place, ...shade }}>
            {words.tenths(payback)}
          </span>
        );
      })}
      <figcaption>
        <strong>{say("heatMap")}</strong> {say("heatMapAbout")}
        <label>
          <input type="checkbox" checked={isOnBoard} onChange={() => setOnBoard(!isOnBoard)} />
          {say("heatOnBoard")}
        </label>
      </figcaption>
    </figure>
  );
}
