import { inLanguage } from "../edition/edition.ts";
import { findings } from "./findings.ts";
import { comparisonTable, introduction, type Run, summaryTables } from "./tables.ts";
import type { ReportWording } from "./wording.ts";
import { type Bar, barChart, figureTable, heatMap, lengthChart } from "./charts.ts";
import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

/** One page that needs no script and no other file. The run's plan must be detailed. */
export function reportPage(run: Run, words: ReportWording): string {
  const { say, language } = words;
  const { plan, figures, variant } = run;
  const name = inLanguage(plan.edition.name, language);
  const [, ...lines] = introduction(run, words);
  const found = findings(plan.edition, figures, words).map(
    ({ tone, text }) => html`<li class="${tone}"><b>${say(tone)}</b><span>${text}</span></li>`,
  );
  const comparison = variant && html`<div class="wide">${figureTable(comparisonTable(run, words))}</div>`;
  const { sharedWins } = figures.summary;
  return html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${name}: ${say("reportTitle")}</title>${STYLE}</head><body>
<header><p class="kicker">Freehold · ${say("reportTitle")}</p><h1>${name}</h1>
${[...(run.rules ? [say("rulesChosen", { rules: run.rules })] : []), ...lines].map((line) => html`<p>${line}</p>`)}</header>
<main><section><h2>${say("findings")}</h2><ul class="findings">${found}</ul></section>
${comparison ? section(say("compareTitle"), say("paired"), comparison) : ""}
${section(say("lengthTitle"), say("lengthAbout"), lengthChart(figures, words))}
<div class="pair">${winSections(run, words)}</div>
${section(say("boardTitle"), say("boardAbout"), heatMap(plan.edition, figures.landings, words))}
<div class="pair">${groupSections(run, words)}</div>
<section><h2>${say("figures")}</h2><div class="pair">${summaryTables(figures.summary, words).map(figureTable)}</div>
${sharedWins > 0 ? html`<p>${say("shared", { games: sharedWins })}</p>` : ""}</section>
<footer>${say("method")}</footer></main></body></html>
`.markup;
}

function section(title: string, about: string, body: Html): Html {
  return html`<section><h2>${title}</h2><p>${about}</p>${body}</section>`;
}

function winSections({ figures }: Run, words: ReportWording): Html[] {
  const { say, percent } = words;
  const { seats, bots } = figures.summary;
  const bySeat = seats.map((estimate, seat) => ({
    label: say("seat", { seat: seat + 1 }),
    estimate,
    par: 1 / seats.length,
  }));
  const byBot = bots.map(({ name, wins, par }) => ({ label: name, estimate: wins, par }));
  return [
    section(say("seatTitle"), say("seatAbout"), barChart(bySeat, percent, words)),
    ...(bots.length > 1 ? [section(say("botTitle"), say("botAbout"), barChart(byBot, percent, words))] : []),
  ];
}

function groupSections({ plan: { edition, players }, figures: { groups } }: Run, words: ReportWording): Html[] {
  const { say } = words;
  const bar = (group: number, estimate: Bar["estimate"], par: number): Bar => ({
    label: words.groupName(edition, group),
    colour: edition.groups[group]?.colour,
    estimate,
    par,
  });
  const paybacks = groups.map(({ payback }, group) => bar(group, payback, 1));
  const owners = groups.map(({ completed, ownerWins }, group) =>
    bar(group, completed > 0 ? ownerWins : undefined, 1 / players.length),
  );
  return [
    section(say("paybackTitle"), say("paybackAbout"), barChart(paybacks, words.hundredths, words)),
    section(say("ownerTitle"), say("ownerAbout"), barChart(owners, words.percent, words)),
  ];
}
