// The end screen's parts for a game with a shared meter.
import type { JSX } from "preact";
import { sayIn } from "../../i18n/say.ts";
import { roundStep } from "../../present/round-step.ts";
import type { TeamStory } from "../../present/team-story.ts";
import type { Wording } from "../../present/wording.ts";
import { seatColour, Token } from "../game/pieces.tsx";
import { Figures } from "./charts.tsx";

const MOST_LABELS = 6;
const MOST_ROWS = 50;
const AVERTED = "M-4 0l3 3 5-6";
const STRUCK = "M-3-3l6 6M3-3l-6 6";

interface Props {
  readonly words: Wording;
  readonly story: TeamStory;
}

/** What each player did, in the order of play and with nobody above another. */
export function Contributions({ words, story }: Props): JSX.Element {
  const say = sayIn("web.review", words);
  return (
    <ul class="review-team" aria-label={say("contributions")}>
      {story.parts.map(({ text }, seat) => {
        const name = words.name(seat);
        const [before, ...after] = text.split(name);
        return (
          <li key={seat} style={{ "--seat": seatColour(seat) }}>
            <Token seat={seat} />
            <span>
              {before}
              <strong>{name}</strong>
              {after.join(name)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function CrisisMark({ isAverted }: { isAverted: boolean }): JSX.Element {
  return (
    <g class="story-crisis" data-averted={isAverted}>
      <circle r="8" />
      <path d={isAverted ? AVERTED : STRUCK} />
    </g>
  );
}

/** The meter and the buildings, turn by turn, on one scale: the first to reach the top decides the game. */
export function MeterChart({ words, story }: Props): JSX.Element {
  const say = sayIn("web.review", words, words.nouns);
  const { levels, built, limit, total, crises, closestCall } = story;
  const last = Math.max(1, levels.length - 1);
  const x = (turn: number): number => (100 * turn) / last;
  const y = (value: number | undefined, top: number): number => 100 - (100 * (value ?? 0)) / top;
  const points = (values: readonly number[], top: number): string =>
    values.map((value, turn) => `${x(turn)},${y(value, top)}`).join(" ");
  const every = (most: number): number[] => {
    const gap = roundStep(Math.max(1, last / most));
    return [...[...levels.keys()].filter((turn) => turn % gap === 0 && turn <= last - gap * 0.7), last];
  };
  const shares = [0, 0.25, 0.5, 0.75, 1];
  const hasCloseCall = closestCall.level < limit;
  return (
    <>
      <div class="review-plot story-plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="review-grid" d={shares.map((share) => `M0 ${100 * share}H100`).join("")} />
          <polygon class="story-area" points={`0,100 ${points(levels, limit)} 100,100`} />
          <polyline class="story-built" points={points(built, total)} />
          <polyline class="story-meter" points={points(levels, limit)} />
        </svg>
        <svg aria-hidden="true">
          {shares.map((share) => (
            <text key={share} y={`${y(share, 1)}%`} dx="-0.7em" dy="0.35em" text-anchor="end">
              {words.number(Math.round(share * limit))}
            </text>
          ))}
          <text dy="-0.6em">{say("finishLine", { total })}</text>
          {every(MOST_LABELS).map((turn) => (
            <text key={`turn${turn}`} x={`${x(turn)}%`} y="100%" dy="1.6em" text-anchor="middle">
              {words.number(turn)}
            </text>
          ))}
          {crises.map(({ turn, isAverted }, order) => (
            <svg key={`crisis${order}`} x={`${x(turn)}%`} y={`${y(levels[turn], limit)}%`} aria-hidden="true">
              <CrisisMark isAverted={isAverted} />
            </svg>
          ))}
          {hasCloseCall && (
            <circle
              class="story-closest"
              cx={`${x(closestCall.turn)}%`}
              cy={`${y(closestCall.level, limit)}%`}
              r="12"
            />
          )}
        </svg>
      </div>
      <p class="review-axis" aria-hidden="true">
        {say("turn")}
      </p>
      <p class="review-key" aria-hidden="true">
        <Key text={words.nouns.Meter ?? ""}>
          <path class="story-meter" d="M-9 0H9" />
        </Key>
        <Key text={say("builtSoFar")}>
          <path class="story-built" d="M-9 0H9" />
        </Key>
        {[...new Set(crises.map(({ isAverted }) => isAverted))].map((isAverted) => (
          <Key key={isAverted} text={say(isAverted ? "crisisAverted" : "crisisStruck")}>
            <CrisisMark isAverted={isAverted} />
          </Key>
        ))}
        {hasCloseCall && (
          <Key text={say("closestCall")}>
            <circle class="story-closest" r="7" />
          </Key>
        )}
      </p>
      <Figures
        caption={say("figures", { chart: say("meterOverTime") })}
        head={[say("turn"), words.nouns.Meter ?? "", say("builtSoFar")]}
        rows={every(MOST_ROWS).map((turn) => [turn, levels[turn] ?? 0, built[turn] ?? 0].map((n) => words.number(n)))}
      />
    </>
  );
}

function Key({ text, children }: { text: string; children: JSX.Element }): JSX.Element {
  return (
    <span>
      <svg viewBox="-9 -9 18 18" aria-hidden="true">
        {children}
      </svg>
      {text}
    </span>
  );
}
