import { progress } from "../../engine/goal.ts";
import { netWorth } from "../../engine/worth.ts";
import { fittedAmong, widthOf } from "../cells.ts";
import type { Company } from "../screen.ts";
import type { Box, Canvas } from "./canvas.ts";
import type { Scene } from "./scene.ts";
import { ACCENT, BAD, badge, FAINT, GOOD, RULE, STRONG, TEXT } from "./theme.ts";

/** A line for each player, and one more for titles where there is room. Returns the rows used. */
export function drawPlayers(
  canvas: Canvas,
  box: Box,
  { view, words, say, changes }: Scene,
  absences: Company["absences"] = [],
): number {
  const { players, current } = view.state;
  const rows = players.map(({ cash, out }, seat) => ({
    titles: words.titles(view, seat).join(", "),
    cash: out ? "" : words.money(cash),
    worth: out ? say("out") : words.number(netWorth(view, seat)),
  }));
  const worthEnd = box.x + box.width;
  const cashEnd = worthEnd - 1 - Math.max(widthOf(say("worth")), ...rows.map(({ worth }) => widthOf(worth)));
  const nameEnd = cashEnd - 1 - Math.max(...rows.map(({ cash }) => widthOf(cash)));
  const titlesFit = 1 + rows.length + rows.filter(({ titles }) => titles).length <= box.height;
  canvas.putRight(worthEnd, box.y, say("worth"), FAINT);
  canvas.putRight(cashEnd, box.y, words.nouns.Cash ?? "", FAINT);

  const names = words.seats.map(({ name }) => name);
  let y = box.y + 1;
  rows.forEach(({ titles, cash, worth }, seat) => {
    const isOut = players[seat]?.out;
    const style = isOut ? FAINT : seat === current ? STRONG : TEXT;
    if (seat === current) canvas.put(box.x, y, "▸", ACCENT);
    const x =
      canvas.put(box.x + 1, y, `${players[seat]?.jailed ? "#" : "●"}${seat + 1}`, isOut ? FAINT : badge(seat)) + 1;
    const change = changes.get(seat) ?? 0;
    const flash = change === 0 ? "" : `${change > 0 ? "+" : "−"}${words.number(Math.abs(change))}`;
    const end = flash ? canvas.putRight(nameEnd, y, flash, change > 0 ? GOOD : BAD) - 1 : nameEnd;
    const absence = absences[seat] && !isOut ? ` ${absences[seat]}` : "";
    const name = titlesFit ? words.name(seat) : words.titled(view, seat);
    canvas.put(canvas.put(x, y, fittedAmong(name, names, end - x - widthOf(absence)), style), y, absence, BAD);
    canvas.putRight(cashEnd, y, cash, style);
    canvas.putRight(worthEnd, y++, worth, FAINT);
    if (titles && titlesFit) canvas.put(x, y++, `★ ${titles}`, { ink: ACCENT.ink ?? "" }, worthEnd - x);
  });
  return y - box.y;
}

/** How far everything is from being built, in games that end that way. */
export function drawProgress(canvas: Canvas, { x, y, width }: Box, { view, say }: Scene): void {
  if (!view.settings.endWhenDeveloped) return;
  const { built, total } = progress(view);
  const start = canvas.put(x, y, ` ${say("goal")} `, TEXT);
  const length = canvas.putRight(x + width, y, ` ${built}/${total} `, TEXT) - start;
  const filled = Math.ceil((length * built) / total);
  canvas.put(start, y, "█".repeat(Math.max(0, filled)), GOOD);
  canvas.put(start + filled, y, "░".repeat(Math.max(0, length - filled)), RULE);
}
