// Every table on one page, for the back of a room.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { ringOf } from "../../edition/model/ring.ts";
import { layoutOf } from "../../engine/board.ts";
import { progress, scoreOf } from "../../engine/goal.ts";
import { viewOf } from "../../engine/tally.ts";
import type { View } from "../../engine/view.ts";
import { sayIn } from "../../i18n/say.ts";
import { PageWording, type Wording } from "../../present/wording.ts";
import type { Lesson } from "../../protocol/class-messages.ts";
import type { HeardTable, RemoteClass } from "../../protocol/remote-class.ts";
import { meterColour } from "../game/meter-scale.ts";
import { Pawn, seatColour, Token } from "../game/pieces.tsx";
import { linkTo, useApp } from "../shell/context.ts";
import { useRedraw } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { useSay } from "./hooks.tsx";

/** A decision that takes longer than this is holding the table up. */
const SLOW_MS = 20_000;
/** The width over height that a table's card aims for. */
const CARD_SHAPE = { full: 1.5, compact: 0.9 };
/** More tables than this fit on a projector only with less said of each. */
const MOST_IN_FULL = 20;

export function Tables({
  remote,
  lesson,
  edition,
}: {
  remote: RemoteClass;
  lesson: Lesson;
  edition: Edition;
}): JSX.Element {
  const words = new PageWording(edition, useApp().language);
  const say = useSay();
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 1000);
    return () => clearInterval(timer);
  }, []);
  const tables = remote.tables.map((table) => ({
    table,
    view: viewOf(layoutOf(edition), lesson.settings, table.state),
  }));
  const isCompact = tables.length > MOST_IN_FULL;
  const shape = CARD_SHAPE[isCompact ? "compact" : "full"];
  const columns = Math.max(1, Math.round(Math.sqrt((tables.length * innerWidth) / innerHeight / shape)));
  const views = tables.map(({ view }) => view);
  return (
    <>
      {views.some(({ state }) => state.meter) && (
        <section class="class-together card">
          <h2>{say("together")}</h2>
          <Meters views={views} words={words} />
        </section>
      )}
      <div class="class-tables" data-compact={isCompact} style={{ "--columns": columns }}>
        {tables.map(({ table, view }) => (
          <a key={table.number} href={linkTo("teach", remote.pass.code, "table", String(table.number))}>
            <TableCard {...{ table, view, words }} isPaused={lesson.isPaused} isLive={remote.status === "online"} />
          </a>
        ))}
      </div>
    </>
  );
}

interface CardProps {
  readonly table: HeardTable;
  readonly view: View;
  readonly words: Wording;
  readonly isPaused: boolean;
  /** Without the server, nobody can be said to be holding things up. */
  readonly isLive: boolean;
}

function TableCard({ table, view, words, isPaused, isLive }: CardProps): JSX.Element {
  const say = useSay();
  const { number, seats, state, waitedMs, heardAt, playedMs } = table;
  const { timeLimit } = view.settings;
  const waited = waitedMs === null || !isLive ? 0 : waitedMs + Date.now() - heardAt;
  const news = (): string | undefined => {
    if (state.result) return say(state.meter && state.result.ending === "all-developed" ? "goalReached" : "over");
    if (isPaused) return say("paused");
    if (waitedMs === null) return say("allAway");
    return state.lastRound ? say("lastRound") : undefined;
  };
  const timeLeft = (): string => {
    if (timeLimit === null) return "";
    return say("minutesLeft", { count: Math.max(0, Math.ceil(timeLimit - (playedMs + waited) / 60_000)) });
  };
  return (
    <div class="class-table card" data-slow={waited >= SLOW_MS} style={{ "--seats": seats.length }}>
      <h2>
        {say("table", { number })} <small data-usual={!news()}>{news() ?? timeLeft()}</small>
      </h2>
      <SmallBoard view={view} />
      <ul>
        {seats.map(({ name, bot, presence }, seat) => {
          const isAsked = state.decision?.seat === seat;
          const isSlow = isAsked && waited >= SLOW_MS;
          const isAway = presence !== "here" && !state.result;
          const sum = state.players[seat]?.out ? say("out") : words.number(scoreOf(view, seat));
          return (
            <li key={seat} aria-current={isAsked} data-alert={isAway || isSlow}>
              <Token seat={seat} />
              <b dir="auto">{name}</b>
              {bot !== null && <Icon name="robot" />}
              {state.result?.winners.includes(seat) && <Icon name="crown" />}
              <span>{isAway ? say("away") : isSlow ? say("seconds", { count: Math.floor(waited / 1000) }) : sum}</span>
            </li>
          );
        })}
      </ul>
      {state.meter && <Meters views={[view]} words={words} />}
    </div>
  );
}

const CELL = 24;

/** Who owns what and where each piece stands, round the number of the round. */
function SmallBoard({ view: { state, board } }: { view: View }): JSX.Element {
  const say = useSay();
  const { columns, rows, cells } = ringOf(state.holdings.length);
  const [width, height] = [columns * CELL, rows * CELL];
  const label = `${say("round")} ${state.round}`;
  return (
    <svg class="class-board" viewBox={`-8 -14 ${width + 16} ${height + 22}`} role="img" aria-label={label}>
      {cells.map(({ column, row, span }, square) => {
        const owner = state.holdings[square]?.owner ?? -1;
        const fill = owner >= 0 ? seatColour(owner) : board.deeds[square] ? "var(--line)" : "var(--surface-2)";
        const box = { x: column * CELL + 1, y: row * CELL + 1, width: span * CELL - 2, height: CELL - 2 };
        return <rect key={square} {...box} rx="3" style={{ fill }} opacity={owner >= 0 ? 0.6 : 1} />;
      })}
      <text x={width / 2} y={height * 0.4} font-size={height / 8}>
        {say("round")}
      </text>
      <text x={width / 2} y={height * 0.7} font-size={height / 3}>
        {state.round}
      </text>
      {state.players.map(({ position, out }, seat) => {
        const { column = 0, row = 0 } = cells[position] ?? {};
        const [x, y] = [(column + 0.5) * CELL + (seat - state.players.length / 2) * 3, (row + 0.4) * CELL];
        return out ? null : (
          <g key={seat} transform={`translate(${x} ${y}) scale(${0.25 + columns / 14})`}>
            <Pawn seat={seat} />
          </g>
        );
      })}
    </svg>
  );
}

/** How much of the shared goal is built, and how full the meter is, over all these tables. */
function Meters({ views, words }: { views: readonly View[]; words: Wording }): JSX.Element {
  const say = sayIn("online.class", words, words.nouns);
  const sum = (of: (view: View) => number): number => views.reduce((total, view) => total + of(view), 0);
  const built = sum((view) => progress(view).built) / sum((view) => progress(view).total);
  const level = Math.min(1, sum(({ state }) => state.meter?.level ?? 0) / sum(({ settings }) => settings.meterLimit));
  const bar = (name: "built" | "meter", share: number, colour: string): JSX.Element => (
    <p style={{ "--share": `${share * 100}%`, "--colour": colour }}>
      {say(name, { percent: Math.floor(share * 100) })}
    </p>
  );
  return (
    <div class="class-meters">
      {bar("built", built, "var(--good)")}
      {bar("meter", level, meterColour(level))}
    </div>
  );
}
