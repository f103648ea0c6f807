import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Edition, inLanguage, offeringsOf } from "../../edition/model/edition.ts";
import { isTeamGame } from "../../engine/goal.ts";
import { isSettingKey } from "../../engine/settings.ts";
import { sayIn } from "../../i18n/say.ts";
import { settingLabel, settingValue } from "../../present/house-rules.ts";
import { Wording } from "../../present/wording.ts";
import { tunedEdition, tuningReport } from "../../report/tuning.ts";
import { ReportWording } from "../../report/wording.ts";
import { SECONDS_PER_TURN } from "../../simulation/plan.ts";
import { freeSums, type Sum, SUMS } from "../../simulation/tuning/sums.ts";
import { MINUTES, type Target, targetFor, WIN_PERCENT } from "../../simulation/tuning/target.ts";
import { type Tuning, tune } from "../../simulation/tuning/tune.ts";
import { useApp } from "../shell/context.ts";
import { type Draft, LOCK } from "./draft.ts";
import { withCell, withEdition } from "./edits.ts";
import type { PanelProps } from "./panels.ts";
import type { Work } from "./shelf.ts";
import { workerPool } from "./simulation-pool.ts";
import { useRemembered } from "./use-remembered.ts";
import "./balance.css";

const MOST_WORKERS = 8;

interface Wish {
  readonly minutes?: string;
  readonly winPercent: string;
  readonly locked: readonly Sum[];
}

const WISHES = new WeakMap<Work, Wish>();

interface Outcome {
  readonly given: Edition;
  readonly target: Target;
  readonly tuning: Tuning;
}

interface Props extends PanelProps {
  readonly work: Work;
  readonly players: number;
  readonly playerCount: ComponentChildren;
  /** A search goes on behind other tabs. */
  readonly isHidden: boolean;
}

function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** Searches for sums that give the game wished for, and offers them. */
export function TunePanel({ work, edition, settings, isStale, players, playerCount, isHidden }: Props): JSX.Element {
  const { language } = useApp();
  const say = sayIn("lab.panels", language);
  const { draft } = work;
  const rules = { edition, settings };
  const isTeam = isTeamGame(settings);
  const [wish, setWish] = useRemembered(WISHES, work, { winPercent: String(WIN_PERCENT.default), locked: [] });
  const { minutes = isTeam ? "" : String(MINUTES.default), winPercent } = wish;
  const [run, setRun] = useState<number | Outcome | "failed" | "stopped" | "outdated">();
  const [taken, setTaken] = useState<Draft>();
  const stopper = useRef<AbortController>(undefined);
  // Sums found for an earlier board would undo the edit.
  useEffect(() => () => stopper.current?.abort("outdated"), [edition]);

  const lockedSums = SUMS.filter((sum) => wish.locked.includes(sum) || draft.lockedSettings.some((key) => key === sum));
  const lockedSquares = draft.board.flatMap((row, at) => (row[LOCK] ? at : []));
  const toggleSum = (sum: Sum): void => {
    // The locks on settings are kept with the draft, as those on squares are.
    if (isSettingKey(sum)) work.edit({ ...draft, lockedSettings: toggled(draft.lockedSettings, sum) });
    else setWish({ locked: toggled(wish.locked, sum) });
  };
  const start = (event: Event): void => {
    event.preventDefault();
    const wished = { players, minutes: Number(minutes) || undefined, winRate: Number(winPercent) / 100 };
    const target = targetFor(rules, { ...wished, secondsPerTurn: SECONDS_PER_TURN.default });
    const { signal } = (stopper.current = new AbortController());
    const pool = workerPool(Math.min(navigator.hardwareConcurrency, MOST_WORKERS));
    setRun(0);
    setTaken(undefined);
    void tune(pool, rules, target, { locks: { sums: lockedSums, squares: lockedSquares }, signal, onProgress: setRun })
      .then(
        (tuning) => setRun({ given: edition, target, tuning }),
        () => setRun(signal.aborted ? (signal.reason === "outdated" ? "outdated" : "stopped") : "failed"),
      )
      .finally(() => pool.close());
  };
  const take = (tuned: Edition): void => {
    work.edit(withEdition(work.draft, edition, tuned));
    setTaken(work.draft);
  };

  return (
    <section class="card balance-panel" aria-label={say("tune")} hidden={isHidden}>
      <h2>{say("tune")}</h2>
      {run === undefined && <p class="muted">{say("tuneHelp")}</p>}
      <form onSubmit={start}>
        <fieldset disabled={isStale || typeof run === "number"}>
          <label>
            {say("minutes")}
            <input
              type="number"
              name="minutes"
              min={MINUTES.min}
              max={MINUTES.max}
              required={!isTeam}
              placeholder={isTeam ? say("anyLength") : undefined}
              value={minutes}
              onInput={({ currentTarget }) => setWish({ minutes: currentTarget.value })}
            />
          </label>
          {playerCount}
          {isTeam && (
            <label>
              {say("winPercent")}
              <input
                type="number"
                min={WIN_PERCENT.min}
                max={WIN_PERCENT.max}
                required
                value={winPercent}
                onInput={({ currentTarget }) => setWish({ winPercent: currentTarget.value })}
              />
            </label>
          )}
          <button type="submit" class="primary">
            {say("search")}
          </button>
        </fieldset>
      </form>
      {typeof run === "number" && (
        <div class="app-actions">
          <label>
            {say("searching")}
            <progress value={run} />
          </label>
          <button type="button" onClick={() => stopper.current?.abort()}>
            {say("stop")}
          </button>
        </div>
      )}
      <div aria-live="polite">
        {typeof run === "string" && <p class={run === "failed" ? "problem" : "muted"}>{say(run)}</p>}
        {typeof run === "object" && !isStale && run.given === edition && <Offer {...run} take={take} />}
        {taken === draft && <p class="verdict-length">{say("taken")}</p>}
      </div>
      <details>
        <summary>{say("kept", { count: lockedSums.length + lockedSquares.length })}</summary>
        <fieldset disabled={isStale || typeof run === "number"}>
          {freeSums(rules, players, {}).map((sum) => (
            <label key={sum}>
              <input type="checkbox" checked={lockedSums.includes(sum)} onChange={() => toggleSum(sum)} />
              {sayIn("lab.sums", language)(sum)}
            </label>
          ))}
          <hr />
          {!isHidden &&
            edition.squares.map(
              ({ kind, name }, at) =>
                kind === "property" && (
                  <label key={at}>
                    <input
                      type="checkbox"
                      checked={lockedSquares.includes(at)}
                      onChange={({ currentTarget }) =>
                        work.edit(withCell(draft, "board", at, LOCK, currentTarget.checked ? "yes" : ""))
                      }
                    />
                    {inLanguage(name, language)}
                  </label>
                ),
            )}
        </fieldset>
      </details>
    </section>
  );
}

function Offer({ given, target, tuning, take }: Outcome & { take: (tuned: Edition) => void }): JSX.Element {
  const { language } = useApp();
  const say = sayIn("lab.panels", language);
  const words = new Wording(given, language);
  const { rules, advice } = tuning;
  const report = tuningReport(offeringsOf(given)[0], target, tuning, new ReportWording(language), (key, value) =>
    say("rule", { rule: settingLabel(words, key), value: settingValue(words, value, key) }),
  );
  const [checked, ...suggestions] = report.notes;
  const withRule = { ...rules, settings: { ...rules.settings, ...advice?.change } };
  return (
    <>
      <p class="verdict-length">{report.headline}</p>
      {suggestions.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <div class="app-actions">
        {report.changes.length > 0 && (
          <button type="button" class="primary" onClick={() => take(tunedEdition(tuning))}>
            {say("take")}
          </button>
        )}
        {advice && (
          <button type="button" onClick={() => take(tunedEdition({ rules: withRule, after: advice.measures }))}>
            {say("takeRule")}
          </button>
        )}
      </div>
      <p>{checked}</p>
      <Table rows={report.measures} />
      <Table rows={report.changes} />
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
