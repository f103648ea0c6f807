import { type Edition, inLanguage } from "../../edition/edition.ts";
import { ringOf } from "../../edition/ring.ts";
import type { Estimate } from "../../library/types.ts";
import type { Words } from "../words.ts";
import { figureTable } from "./charts.ts";
import { type Html, html } from "./html.ts";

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
export function heatMap(edition: Edition, landings: readonly Estimate[], words: Words): Html {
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
