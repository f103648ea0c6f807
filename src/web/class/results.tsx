import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { isTeamGame } from "../../engine/goal.ts";
import { viewOf } from "../../engine/tally.ts";
import { sayIn } from "../../i18n/say.ts";
import { answerIn, answerRows, classLedgerRows, resultRows } from "../../present/class-csv.ts";
import {
  classStandings,
  hardestFirst,
  type PlayedTable,
  questionScores,
  type Score,
  type Standing,
} from "../../present/class-results.ts";
import { type CsvRow, csvOf } from "../../present/csv.ts";
import { questionOf } from "../../present/quiz.ts";
import { verdict } from "../../present/stats.ts";
import { PageWording, type Wording } from "../../present/wording.ts";
import type { Fault } from "../../protocol/messages.ts";
import type { RemoteClass } from "../../protocol/remote-class.ts";
import { Problem } from "../online/requests.tsx";
import { useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";
import { download } from "../storage/files.ts";
import { useSay } from "./hooks.tsx";

/** The results as they stood when it was opened, when a name last changed, or when the last game ended. */
export function Results({
  remote,
  edition,
  isOver,
}: {
  remote: RemoteClass;
  edition: Edition;
  isOver: boolean;
}): JSX.Element {
  const app = useApp();
  const say = useSay();
  const [tables, setTables] = useState<PlayedTable[]>();
  const [fault, setFault] = useState<Fault>();
  const names = JSON.stringify(remote.tables.map(({ seats }) => seats.map(({ name }) => name)));
  useEffect(() => {
    if (remote.status !== "online") return undefined;
    let isWanted = true;
    const summaries = remote.tables;
    void remote.histories().then((histories) => {
      if (!isWanted) return;
      setFault("error" in histories ? histories : undefined);
      if ("error" in histories) return;
      setTables(histories.flatMap((history, at) => (summaries[at] ? { ...summaries[at], history } : [])));
    });
    return () => {
      isWanted = false;
    };
  }, [isOver, names, remote.status]);
  if (!tables) return fault ? <Problem fault={fault} /> : <p>{app.say("loading")}</p>;
  const words = new PageWording(edition, app.language);
  const seats = classStandings(tables);
  const pupils = seats.filter(({ pupil }) => pupil !== null);
  const isTeam = tables.some(({ history }) => isTeamGame(history.settings));
  return (
    <div class="class-results">
      <Downloads {...{ tables, pupils, words }} code={remote.pass.code} />
      {!isOver && <p class="muted">{say("soFar")}</p>}
      <div class="class-result-cards">
        <section class="card">
          <h2>{say("standings")}</h2>
          {isTeam ? (
            <TeamRows pupils={pupils} words={words} />
          ) : (
            <Rows
              headings={[say("column.place"), say("column.name"), say("column.table"), say("column.worth")]}
              rows={pupils.map(({ place, name, table, worth }) => [place, name, table, words.money(worth)])}
            />
          )}
        </section>
        <Quiz pupils={pupils} words={words} />
        <div class="class-table-results">
          {tables.map(({ number, state, history }) => (
            <section key={number} class="card">
              <h2>{say("table", { number })}</h2>
              {state.result && (
                <p>
                  {verdict(
                    new PageWording(edition, app.language, history.seats),
                    viewOf(layoutOf(edition), history.settings, state),
                    state.result,
                  )}
                </p>
              )}
              <Rows
                headings={[...(isTeam ? [] : [say("column.place")]), say("column.name"), say("column.worth")]}
                rows={seats
                  .filter(({ table }) => table === number)
                  .toSorted((a, b) => (a.tablePlace ?? 0) - (b.tablePlace ?? 0) || b.worth - a.worth)
                  .map(({ tablePlace, name, worth }) => [
                    ...(isTeam ? [] : [tablePlace ?? "–"]),
                    name,
                    words.money(worth),
                  ])}
              />
            </section>
          ))}
        </div>
      </div>
    </div>
  );
}

function TeamRows({ pupils, words }: { pupils: readonly Standing[]; words: Wording }): JSX.Element {
  const say = sayIn("online.class", words, words.nouns);
  const hasMeter = pupils.some(({ meter }) => meter !== null);
  const columns = ["place", "table", "name", "built", ...(hasMeter ? (["meter"] as const) : [])] as const;
  const teams = new Map(pupils.map((pupil) => [pupil.table, pupil]));
  return (
    <Rows
      headings={columns.map((key) => say(`column.${key}`))}
      rows={[...teams.values()].map(({ place, table, built, meter }) => [
        place,
        table,
        words.list(pupils.filter((pupil) => pupil.table === table).map(({ name }) => name)),
        built,
        ...(meter === null ? [] : [meter]),
      ])}
    />
  );
}

function Quiz({ pupils, words }: { pupils: readonly Standing[]; words: Wording }): JSX.Element | null {
  const say = useSay();
  const [showsNames, setShowsNames] = useState(false);
  const questions = questionScores(pupils);
  if (questions.length === 0) return null;
  const score = ({ right, asked }: Score): string => say("score", { right, asked });
  return (
    <div class="class-quiz-results">
      <section class="card">
        <h2>{say("byQuestion")}</h2>
        <Rows
          headings={[say("column.question"), say("column.answer"), say("column.right")]}
          rows={questions.map((each) => [
            words.text(questionOf(words, each.question).text),
            answerIn(words, each.solution),
            score(each),
          ])}
        />
      </section>
      <section class="card">
        <h2>
          {say("byPupil")}
          <button type="button" aria-pressed={showsNames} onClick={() => setShowsNames(!showsNames)}>
            {say("showNames")}
          </button>
        </h2>
        <Rows
          headings={[say("column.name"), say("column.right")]}
          rows={hardestFirst(pupils).map((pupil) => [showsNames ? pupil.name : say("hidden"), score(pupil)])}
        />
      </section>
    </div>
  );
}

function Rows({ headings, rows }: { headings: readonly string[]; rows: readonly CsvRow[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column}>
                <bdi>{cell}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface DownloadsProps {
  readonly code: string;
  readonly tables: readonly PlayedTable[];
  readonly pupils: readonly Standing[];
  readonly words: Wording;
}

function Downloads({ code, tables, pupils, words }: DownloadsProps): JSX.Element {
  const say = useSay();
  const button = (name: "results" | "answers" | "ledgers", rows: () => CsvRow[]): JSX.Element => (
    <button type="button" onClick={() => download(`${code}-${name}.csv`, csvOf(rows(), words.language))}>
      <Icon name="download" />
      {say(`download.${name}`)}
    </button>
  );
  return (
    <div class="app-actions">
      {button("results", () => resultRows(pupils, words))}
      {pupils.some(({ asked }) => asked > 0) && button("answers", () => answerRows(pupils, words))}
      {button("ledgers", () => classLedgerRows(tables, words))}
    </div>
  );
}
