import type { JSX } from "preact";
import { sayIn } from "../../i18n/say.ts";
import { EXPECTED_SHARES } from "../../present/review.ts";
import { roundStep } from "../../present/round-step.ts";
import type { Wording } from "../../present/wording.ts";
import { seatColour, seatShape } from "../game/pieces.tsx";

const MOST_LABELS = 6;
const MOST_ROWS = 50;

interface LineChartProps {
  readonly words: Wording;
  readonly title: string;
  /** For each round and then the end, a value for each seat. */
  readonly samples: readonly (readonly number[])[];
  readonly tick: (value: number) => string;
  readonly figure: (value: number) => string;
  readonly top?: number;
}

/** A line for each seat, marked with its shape. Places are percentages, so that text keeps its size at any width. */
export function LineChart({ words, title, samples, tick, figure, top: fixedTop }: LineChartProps): JSX.Element {
  const say = sayIn("web.review", words);
  const highest = fixedTop ?? samples.reduce((most, sample) => Math.max(most, ...sample), 1);
  const step = fixedTop ? fixedTop / 4 : roundStep(Math.max(1, highest / 5));
  const levels = Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
  const last = Math.max(1, samples.length - 1);
  const x = (index: number): number => (100 * index) / last;
  const y = (value = 0): number => 100 - (100 * value) / (levels.at(-1) ?? 1);
  const label = (index: number): string => (index === last ? say("end") : words.number(index + 1));
  const every = (gap: number): number[] => [
    ...[...samples.keys()].filter((index) => index === 0 || ((index + 1) % gap === 0 && index <= last - gap * 0.7)),
    last,
  ];
  const labelled = every(roundStep(Math.max(1, last / MOST_LABELS)));
  return (
    <>
      <div class="review-plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="review-grid" d={levels.map((level) => `M0 ${y(level)}H100`).join("")} />
          {words.seats.map((_, seat) => (
            <polyline
              key={seat}
              points={samples.map((sample, index) => `${x(index)},${y(sample[seat])}`).join(" ")}
              style={{ stroke: seatColour(seat) }}
            />
          ))}
        </svg>
        <svg aria-hidden="true">
          {levels.map((level) => (
            <text key={level} y={`${y(level)}%`} dx="-0.7em" dy="0.35em" text-anchor="end">
              {tick(level)}
            </text>
          ))}
          {labelled.map((index) => (
            <text key={`round${index}`} x={`${x(index)}%`} y="100%" dy="1.6em" text-anchor="middle">
              {label(index)}
            </text>
          ))}
          {words.seats.flatMap((_, seat) =>
            labelled.slice(1).map((index) => (
              <svg key={`${seat} ${index}`} x={`${x(index)}%`} y={`${y(samples[index]?.[seat])}%`} aria-hidden="true">
                <path class="review-mark" d={seatShape(seat)} style={{ fill: seatColour(seat) }} />
              </svg>
            )),
          )}
        </svg>
      </div>
      <p class="review-axis" aria-hidden="true">
        {say("round")}
      </p>
      <p class="review-key" aria-hidden="true">
        {words.seats.map(({ name }, seat) => (
          <span key={seat}>
            <svg viewBox="-13 -13 26 26" aria-hidden="true">
              <path d={seatShape(seat)} style={{ fill: seatColour(seat) }} />
            </svg>
            {name}
          </span>
        ))}
      </p>
      <Figures
        caption={say("figures", { chart: title })}
        head={[say("round"), ...words.seats.map(({ name }) => name)]}
        rows={every(roundStep(Math.max(1, last / MOST_ROWS))).map((index) => [
          label(index),
          ...(samples[index] ?? []).map(figure),
        ])}
      />
    </>
  );
}

/** How often each sum was thrown, against what fair dice would give. */
export function DiceChart({ words, sums }: { words: Wording; sums: readonly number[] }): JSX.Element {
  const say = sayIn("web.review", words);
  const throws = sums.reduce((total, count) => total + count, 0);
  const bars = sums.map((count, index) => ({
    sum: index + 2,
    count,
    expected: throws * (EXPECTED_SHARES[index] ?? 0),
  }));
  const most = Math.max(1, ...bars.flatMap(({ count, expected }) => [count, expected]));
  return (
    <>
      <div class="review-dice" aria-hidden="true">
        {bars.map(({ sum, count, expected }) => (
          <div key={sum} style={{ "--thrown": count / most, "--expected": expected / most }}>
            <small>{count}</small>
            <i />
            <b>{sum}</b>
          </div>
        ))}
      </div>
      <p class="review-key" aria-hidden="true">
        <span class="review-thrown">{say("thrown")}</span>
        <span class="review-expected">{say("expected")}</span>
      </p>
      <Figures
        caption={say("figures", { chart: say("dice") })}
        head={[say("sum"), say("thrown"), say("expected")]}
        rows={bars.map(({ sum, count, expected }) => [sum, count, Math.round(expected)].map((n) => words.number(n)))}
      />
    </>
  );
}

interface FiguresProps {
  readonly caption: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A chart's numbers, for those who listen rather than look. */
export function Figures({ caption, head, rows }: FiguresProps): JSX.Element {
  return (
    <div class="visually-hidden">
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {head.map((cell, column) => (
              <th key={column} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, ...cells]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
