import { type Edition, inLanguage } from "../edition/model/edition.ts";
import { ringOf } from "../edition/model/ring.ts";
import { roundStep } from "../present/round-step.ts";
import type { Figures } from "../simulation/statistics.ts";
import type { Estimate } from "../simulation/summary.ts";
import { type Html, html } from "./html.ts";
import type { TextTable } from "./tables.ts";
import type { Format, ReportWording } from "./wording.ts";

const MOST_BINS = 40;
const MOST_LABELS = 10;

export interface Bar {
  readonly label: string;
  /** Undefined where there was nothing to measure. */
  readonly estimate: Estimate | undefined;
  readonly par: number;
  readonly colour?: string;
}

/** Bars from zero, each with its interval and a dashed line at par. */
export function barChart(bars: readonly Bar[], format: Format, words: ReportWording): Html {
  const most = 1.08 * Math.max(...bars.map(({ estimate, par }) => Math.max(estimate?.high ?? 0, par)));
  const at = (value: number): number => (100 * value) / most;
  const rows = bars.map(({ label, estimate, par, colour = "var(--accent)" }) => {
    const drawn = estimate
      ? html`<i class="bar" style="width:${at(estimate.value)}%;background:${colour}"></i>
<i class="whisker" style="left:${at(estimate.low)}%;width:${at(estimate.high - estimate.low)}%"></i>`
      : "";
    const figure = estimate
      ? html`<b>${format(estimate.value)}</b><small>${words.interval(estimate, format)}</small>`
      : html`<small>${words.say("neverWhole")}</small>`;
    return html`<tr><th scope="row">${label}</th>
<td class="track">${drawn}<i class="par" style="left:${at(par)}%"></i></td><td>${figure}</td></tr>`;
  });
  return html`<table class="bars">${rows}</table>`;
}

/** A histogram. The slowest games share one last bar, so that they do not squeeze the rest into a corner. */
export function lengthChart({ lengths, summary }: Figures, words: ReportWording): Html {
  const { games, rounds } = summary;
  const shown = Math.min(rounds.p99.value, 4 * rounds.median.value);
  const width = roundStep(Math.max(1, shown / MOST_BINS));
  const bins = Math.ceil(shown / width);
  const shares: number[] = Array.from({ length: bins }, () => 0);
  for (const [length, count] of lengths) {
    const bin = Math.min(bins, Math.floor((length - 1) / width));
    shares[bin] = (shares[bin] ?? 0) + count / games;
  }
  const [left, right, top, bottom] = [48, 860, 30, 240];
  const tick = roundStep(Math.max(0.01, Math.max(...shares) / 4));
  const ticks = Math.ceil(Math.max(...shares) / tick - 1e-9);
  const slot = (right - left) / (shares.length > bins ? bins + 2 : bins);
  const x = (round: number): number => left + ((round - 0.5) / width) * slot;
  const y = (share: number): number => bottom - ((bottom - top) * share) / (ticks * tick);
  const percent = words.digits(0, { style: "percent" });
  const grid = Array.from({ length: ticks + 1 }, (_, step) => step * tick).map(
    (share) => html`<path class="grid" d="M${left} ${y(share)}H${right}"/>
<text x="${left - 8}" y="${y(share) + 4}" text-anchor="end">${percent(share)}</text>`,
  );
  const columns = shares.map((share, bin) => {
    const isRest = bin === bins;
    const start = left + (isRest ? bin + 1 : bin) * slot;
    const span = width === 1 ? `${bin + 1}` : `${bin * width + 1}–${(bin + 1) * width}`;
    const label = isRest ? words.say("longer") : span;
    return html`<rect class="${isRest ? "rest" : "column"}" x="${start + 1}" y="${y(share)}" width="${slot - 2}" height="${bottom - y(share)}" rx="2">
<title>${label}: ${words.percent(share)}</title></rect>
${isRest ? html`<text x="${start + slot / 2}" y="${bottom + 20}" text-anchor="middle">${label}</text>` : ""}`;
  });
  const step = roundStep(Math.max(1, shown / MOST_LABELS));
  const labels = Array.from({ length: Math.floor((bins * width) / step) }, (_, index) => (index + 1) * step).map(
    (round) => html`<text x="${x(round)}" y="${bottom + 20}" text-anchor="middle">${words.whole(round)}</text>`,
  );
  const median = x(rounds.median.value);
  const caption = words.say("medianMark", { round: rounds.median.value });
  const isLate = median > (left + right) / 2;
  return html`<div class="wide"><svg class="lengths" viewBox="0 0 890 286" role="img" aria-label="${caption}">
${grid}${columns}${labels}<path class="median" d="M${median} 6V${bottom}"/>
<text class="mark" x="${median + (isLate ? -8 : 8)}" y="18" text-anchor="${isLate ? "end" : "start"}">${caption}</text>
<text x="${(left + right) / 2}" y="282" text-anchor="middle">${words.say("lengthAxis")}</text></svg></div>`;
}

export function figureTable([heading = [], ...rows]: TextTable): Html {
  const body = rows.map(
    ([label = "", ...cells]) =>
      html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  const head = heading.map((cell) => (cell === "" ? html`<td></td>` : html`<th scope="col">${cell}</th>`));
  return html`<table class="figures"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

/** Light to dark, each with an ink that can be read on it. */
const HEAT = [
  ["#fdf6e3", "#1d2733"],
  ["#fde7b4", "#1d2733"],
  ["#fbcd82", "#1d2733"],
  ["#f5a65b", "#1d2733"],
  ["#c8502c", "#ffffff"],
  ["#8f2a22", "#ffffff"],
] as const;
/** Wider rings than these have no room for names, and then for figures. */
const MOST_NAMED_COLUMNS = 13;
const MOST_FIGURED_COLUMNS = 24;

/** `landings` has a share for each square, and last for jail. */
export function heatMap(edition: Edition, landings: readonly Estimate[], words: ReportWording): Html {
  const { say, finePercent } = words;
  const squares = edition.squares.map((square, index) => ({
    number: index + 1,
    name: inLanguage(square.name, words.language),
    colour: square.kind === "property" ? edition.groups[square.group]?.colour : undefined,
    share: landings[index] ?? { value: 0, low: 0, high: 0 },
  }));
  // A square that nobody stays on would use up half the scale.
  const visited = squares.map(({ share }) => share.value).filter((share) => share > 0);
  const most = Math.max(0, ...visited);
  const least = Math.min(most * 0.75, ...visited);
  const heatOf = (share: number): readonly [string, string] =>
    HEAT[Math.min(HEAT.length - 1, Math.floor((HEAT.length * (share - least)) / (most - least)))] ?? HEAT[0];

  const { columns, rows, cells } = ringOf(squares.length);
  const isNamed = columns <= MOST_NAMED_COLUMNS;
  const tiles = squares.map(({ number, name, colour, share }, index) => {
    const { column = 0, row = 0, span = 1, side = "top" } = cells[index] ?? {};
    const [paper, ink] = heatOf(share.value);
    const figure = columns <= MOST_FIGURED_COLUMNS ? html`<b>${words.percent(share.value)}</b>` : "";
    return html`<div class="tile ${colour ? side : ""}" title="${number}. ${name}: ${finePercent(share.value)}"
style="grid-area:${row + 1}/${column + 1}/span 1/span ${span};background:${paper};color:${ink};--group:${colour ?? paper}">
<small>${number}</small>${isNamed ? html`<span>${name}</span>` : ""}${figure}</div>`;
  });
  const busiest = squares.toSorted((a, b) => b.share.value - a.share.value).slice(0, columns > 4 ? 5 : 3);
  const inJail = landings[squares.length]?.value ?? 0;
  const table = figureTable([
    [say("square"), say("throws"), say("range")],
    ...squares.map(({ number, name, share }) => [
      `${number}. ${name}`,
      finePercent(share.value),
      words.interval(share, finePercent),
    ]),
  ]);
  return html`<div class="wide"><div class="board ${isNamed ? "named" : ""}" style="--columns:${columns};--rows:${rows};--inner-columns:${columns - 2};--inner-rows:${rows - 2}">${tiles}
<div class="middle" style="grid-area:2/2/${rows}/${columns}"><h3>${say("busiest")}</h3>
<ol>${busiest.map(({ number, name, share }) => html`<li><span>${number}. ${name}</span><b>${finePercent(share.value)}</b></li>`)}</ol>
<p class="scale">${words.percent(least)}<span>${HEAT.map(([paper]) => html`<i style="background:${paper}"></i>`)}</span>${words.percent(most)}</p>
${inJail > 0 ? html`<p>${say("jailShare", { share: words.percent(inJail) })}</p>` : ""}</div></div></div>
<details><summary>${say("everySquare")}</summary>${table}</details>`;
}
