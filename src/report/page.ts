import { inLanguage } from "../edition/model/edition.ts";
import type { GroupFigures } from "../simulation/statistics.ts";
import type { Summary } from "../simulation/summary.ts";
import { type Bar, barChart, figureTable, heatMap, lengthChart } from "./charts.ts";
import { botsWithPar, findings, winnableShare } from "./findings.ts";
import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";
import { comparisonTable, introduction, type Run, summaryTables, tieNote } from "./tables.ts";
import type { ReportWording } from "./wording.ts";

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
  const { teamWins } = figures.summary;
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
<div class="pair">${winSections(figures.summary, words)}</div>
${section(say("boardTitle"), say("boardAbout"), heatMap(plan.edition, figures.landings, words))}
${teamWins ? "" : html`<div class="pair">${groupSections(run, words)}</div>`}
<section><h2>${say("figures")}</h2><div class="pair">${summaryTables(figures.summary, words).map(figureTable)}</div>
${tieNote(figures.summary, words).map((note) => html`<p>${note}</p>`)}</section>
<footer>${say("method")}</footer></main></body></html>
`.markup;
}

function section(title: string, about: string, body: Html): Html {
  return html`<section><h2>${title}</h2><p>${about}</p>${body}</section>`;
}

function barSection(
  topic: "team" | "seat" | "bot" | "payback" | "owner",
  bars: readonly Bar[],
  words: ReportWording,
): Html {
  const format = topic === "payback" ? words.hundredths : words.percent;
  return section(words.say(`${topic}Title`), words.say(`${topic}About`), barChart(bars, format, words));
}

function winSections(summary: Summary, words: ReportWording): Html[] {
  const { seats, teamWins } = summary;
  if (teamWins) return [barSection("team", [{ label: words.say("teamWins"), estimate: teamWins, par: 0.5 }], words)];
  const bots = botsWithPar(summary);
  const label = (seat: number): string => words.say("seat", { seat: seat + 1 });
  const bySeat = seats.map((estimate, seat) => ({
    label: label(seat),
    estimate,
    par: winnableShare(summary) / seats.length,
  }));
  const byBot = bots.map(({ name, wins, par }) => ({ label: name, estimate: wins, par }));
  return [barSection("seat", bySeat, words), ...(bots.length > 1 ? [barSection("bot", byBot, words)] : [])];
}

function groupSections(
  { plan: { edition, players }, figures: { groups, summary } }: Run,
  words: ReportWording,
): Html[] {
  const bars = (par: number, read: (figures: GroupFigures) => Bar["estimate"]): Bar[] =>
    groups.map((figures, group) => {
      const [label, colour] = [words.groupName(edition, group), edition.groups[group]?.colour];
      return { label, colour, estimate: read(figures), par };
    });
  const paybacks = bars(1, ({ payback }) => payback);
  const owners = bars(winnableShare(summary) / players.length, ({ completed, ownerWins }) =>
    completed > 0 ? ownerWins : undefined,
  );
  return [barSection("payback", paybacks, words), barSection("owner", owners, words)];
}
