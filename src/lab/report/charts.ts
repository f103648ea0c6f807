import type { Estimate } from "../../library/types.ts";
import { roundStep } from "../../text/round-step.ts";
import type { Table } from "../tables.ts";
import type { Figures } from "../tally.ts";
import type { Format, Words } from "../words.ts";
import { type Html, html } from "./html.ts";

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
export function barChart(bars: readonly Bar[], format: Format, words: Words): Html {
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
export function lengthChart({ lengths, summary }: Figures, words: Words): Html {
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

export function figureTable([heading = [], ...rows]: Table): Html {
  const body = rows.map(
    ([label = "", ...cells]) =>
      html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  const head = heading.map((cell) => (cell === "" ? html`<td></td>` : html`<th scope="col">${cell}</th>`));
  return html`<table class="figures"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}
