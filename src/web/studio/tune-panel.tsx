import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Edition, inLanguage, offeringsOf } from "../../edition/model/edition.ts";
import { isTeamGame } from "../../engine/goal.ts";
import type { SettingKey } from "../../engine/settings.ts";
import { sayIn } from "../../i18n/say.ts";
import { tunedEdition, tuningReport } from "../../report/tuning.ts";
import { ReportWording } from "../../report/wording.ts";
import { SECONDS_PER_TURN } from "../../simulation/plan.ts";
import { freeSums, type Locks, type Sum, SUMS } from "../../simulation/tuning/sums.ts";
import { MINUTES, type Target, targetFor, WIN_PERCENT } from "../../simulation/tuning/target.ts";
import { type Tuning, tune } from "../../simulation/tuning/tune.ts";
import { useApp } from "../shell/context.ts";
import type { PanelProps } from "./panels.ts";
import { usePlayerCount } from "./player-count.tsx";
import { workerPool } from "./simulation-pool.ts";
import "./balance.css";

const MOST_WORKERS = 8;
const SUM_OF_SETTING: Partial<Record<SettingKey, Sum>> = { startingCash: "cash", startBonus: "startBonus" };

interface Outcome {
  readonly given: Edition;
  readonly target: Target;
  readonly tuning: Tuning;
}

/** Searches for sums that give the game wished for, and offers them. */
export function TunePanel({ edition, settings, isStale, locked, apply }: PanelProps): JSX.Element {
  const { language } = useApp();
  const say = sayIn("lab.panels", language);
  const rules = { edition, settings };
  const isTeam = isTeamGame(settings);
  const [players, playerControl] = usePlayerCount(rules);
  const [run, setRun] = useState<number | Outcome | "failed">();
  const stopper = useRef<AbortController>(undefined);
  const stop = (): void => stopper.current?.abort();
  // Sums found for an earlier board would undo the edit.
  useEffect(() => stop, [edition]);

  const start = (form: FormData): void => {
    const typed = (name: string): number | undefined => Number(form.get(name)) || undefined;
    const percent = typed("winPercent");
    const wished = { players, minutes: typed("minutes"), winRate: percent && percent / 100 };
    const target = targetFor(rules, { ...wished, secondsPerTurn: SECONDS_PER_TURN.default });
    const locks: Locks = {
      sums: SUMS.filter((sum) => form.has(sum) || locked.settings.some((key) => SUM_OF_SETTING[key] === sum)),
      squares: [...locked.squares, ...form.getAll("square").map(Number)],
    };
    const { signal } = (stopper.current = new AbortController());
    const pool = workerPool(Math.min(navigator.hardwareConcurrency, MOST_WORKERS));
    setRun(0);
    void tune(pool, rules, target, { locks, signal, onProgress: setRun })
      .then(
        (tuning) => setRun({ given: edition, target, tuning }),
        () => setRun(signal.aborted ? undefined : "failed"),
      )
      .finally(() => pool.close());
  };

  return (
    <section class="card balance-panel" aria-label={say("tune")}>
      <h2>{say("tune")}</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start(new FormData(event.currentTarget));
        }}
      >
        <fieldset disabled={isStale || typeof run === "number"}>
          <label key={isTeam}>
            {say("minutes")}
            <input
              type="number"
              name="minutes"
              min={MINUTES.min}
              max={MINUTES.max}
              required={!isTeam}
              defaultValue={isTeam ? "" : String(MINUTES.default)}
            />
          </label>
          {playerControl}
          {isTeam && (
            <label>
              {say("winPercent")}
              <input
                type="number"
                name="winPercent"
                min={WIN_PERCENT.min}
                max={WIN_PERCENT.max}
                required
                defaultValue={String(WIN_PERCENT.default)}
              />
            </label>
          )}
          <button type="submit" class="primary">
            {say("start")}
          </button>
          <details>
            <summary>{say("locks")}</summary>
            {freeSums(rules, players, {}).map((sum) => (
              <label key={sum}>
                <input type="checkbox" name={sum} />
                {sayIn("lab.sums", language)(sum)}
              </label>
            ))}
            <hr />
            {edition.squares.map(
              ({ kind, name }, index) =>
                kind === "property" && (
                  <label key={index}>
                    <input type="checkbox" name="square" value={index} />
                    {inLanguage(name, language)}
                  </label>
                ),
            )}
          </details>
        </fieldset>
      </form>
      {typeof run === "number" && (
        <div class="app-actions">
          <progress value={run} aria-label={say("tune")} />
          <button type="button" onClick={stop}>
            {say("stop")}
          </button>
        </div>
      )}
      <div aria-live="polite">
        {run === "failed" && <p class="problem">{say("failed")}</p>}
        {typeof run === "object" && !isStale && <Offer outcome={run} edition={edition} apply={apply} />}
      </div>
    </section>
  );
}

/** Shown for as long as the edition is the one that was searched. */
function Offer({
  outcome: { given, target, tuning },
  edition,
  apply,
}: Pick<PanelProps, "edition" | "apply"> & { outcome: Outcome }): JSX.Element | null {
  const { language } = useApp();
  const say = sayIn("lab.panels", language);
  const [[tuned, advised]] = useState(() => {
    const { rules, advice } = tuning;
    const withRule = { ...rules, settings: { ...rules.settings, ...advice?.change } };
    return [tunedEdition(tuning), advice && tunedEdition({ rules: withRule, after: advice.measures })] as const;
  });
  if (edition !== given) return null;
  const report = tuningReport(offeringsOf(given)[0], target, tuning, new ReportWording(language));
  return (
    <>
      <p class="verdict-length">{report.headline}</p>
      <Table rows={report.measures} />
      <Table rows={report.changes} />
      {report.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <div class="app-actions">
        {report.changes.length > 0 && (
          <button type="button" class="primary" onClick={() => apply(tuned)}>
            {say("take")}
          </button>
        )}
        {advised && (
          <button type="button" onClick={() => apply(advised)}>
            {say("takeRule")}
          </button>
        )}
      </div>
    </>
  );
}

function Table({ rows: [header, ...rows] }: { rows: readonly (readonly string[])[] }): JSX.Element | null {
  if (!header) return null;
  return (
    <table>
      <thead>
        <tr>{header.map((text) => (text ? <th key={text}>{text}</th> : <td key="corner" />))}</tr>
      </thead>
      <tbody>
        {rows.map(([label, ...figures]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
