import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { inLanguage } from "../../edition/model/edition.ts";
import { ringOf } from "../../edition/model/ring.ts";
import { sayIn } from "../../i18n/say.ts";
import { findingsWithMends, lengthInMinutes } from "../../report/findings.ts";
import { ReportWording } from "../../report/wording.ts";
import { verdictPlan } from "../../simulation/plan.ts";
import { type Results, simulateOn } from "../../simulation/simulate.ts";
import type { Rules } from "../../simulation/tuning/sums.ts";
import { useApp } from "../shell/context.ts";
import type { PanelProps } from "./panels.ts";
import { usePlayerCount } from "./player-count.tsx";
import { workerPool } from "./simulation-pool.ts";
import "./balance.css";

const GAMES = 4000;
/** Typing is not followed key by key. */
const SETTLE_MS = 120;
const FIRST_GAMES = 40;
const REDRAW_MS = 600;

/** Kept warm between edits, and one core is left to the page. */
const pool = workerPool(navigator.hardwareConcurrency > 2 ? 2 : 1);

/** What simulated games say of the edition under its usual rules. It follows each edit, and then sharpens. */
export function VerdictPanel({ edition, settings, isStale, tint }: PanelProps): JSX.Element {
  const { language } = useApp();
  const say = sayIn("lab.panels", language);
  const words = useMemo(() => new ReportWording(language), [language]);
  const [players, playerControl] = usePlayerCount({ edition, settings });
  const { results, state } = useVerdict({ edition, settings }, players);
  return (
    <section class="card balance-panel" aria-label={say("verdict")} data-state={isStale ? "waiting" : state}>
      <header>
        <h2>{say("verdict")}</h2>
        {playerControl}
      </header>
      {state === "failed" && <p class="problem">{say("failed")}</p>}
      {results && state !== "failed" && (
        <div class="verdict">
          <div>
            <p class="verdict-length">{lengthInMinutes(results.figures.summary, words)}</p>
            <ul>
              {findingsWithMends(results.plan.edition, results.figures, words).map(({ tone, text, mend }, index) => (
                <li key={index} data-tone={tone}>
                  {text} {mend && <strong>{mend}</strong>}
                </li>
              ))}
            </ul>
          </div>
          <HeatMap results={results} words={words} tint={tint} />
        </div>
      )}
      <p class="muted">{say("played", { state, games: results?.figures.summary.games ?? 0 })}</p>
    </section>
  );
}

interface Verdict {
  readonly results?: Results;
  /** While `waiting`, the results are those from before the edit. */
  readonly state: "waiting" | "sharpening" | "done" | "failed";
}

function useVerdict({ edition, settings }: Rules, players: number): Verdict {
  const [verdict, setVerdict] = useState<Verdict>({ state: "waiting" });
  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    const show = (next: Verdict): void => {
      if (!signal.aborted) setVerdict(next);
    };
    const plan = verdictPlan({ ...edition, pictures: undefined }, settings, {
      players: Array.from({ length: players }, () => "steady"),
      games: GAMES,
      detailed: true,
    });
    let [played, shownAt] = [0, -Infinity];
    const onGames = (games: readonly unknown[], soFar: () => Results): void => {
      played += games.length;
      if (played < FIRST_GAMES || performance.now() - shownAt < REDRAW_MS) return;
      shownAt = performance.now();
      show({ results: soFar(), state: "sharpening" });
    };
    setVerdict(({ results }) => ({ results, state: "waiting" }));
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
  }, [edition, settings, players]);
  return verdict;
}

interface HeatMapProps extends Pick<PanelProps, "tint"> {
  readonly results: Results;
  readonly words: ReportWording;
}

/** The board's ring, each property shaded by what its group pays back. Pointing at it shades the real board too. */
function HeatMap({ results: { plan, figures }, words, tint }: HeatMapProps): JSX.Element {
  const say = sayIn("lab.panels", words.language);
  const { squares, groups } = plan.edition;
  const { columns, rows, cells } = ringOf(squares.length);
  const paybacks = figures.groups.map(({ payback }) => payback.value);
  const most = Math.max(...paybacks) || 1;
  const tints = squares.map((square) =>
    square.kind === "property" ? `rgb(244 112 31 / ${(0.7 * (paybacks[square.group] ?? 0)) / most})` : undefined,
  );
  return (
    <figure
      class="heat-map"
      onPointerEnter={() => tint(tints)}
      onPointerLeave={() => tint([])}
      style={{ "--columns": columns, "--rows": rows }}
    >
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
      </figcaption>
    </figure>
  );
}
