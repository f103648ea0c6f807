import type { Say } from "../../i18n/say.ts";
import type { Page, Question } from "../screen.ts";
import type { LogLine } from "./scene.ts";

type Entry = "choose" | "mark" | "look" | "lookWhileTyping" | "plain" | "stop" | "band" | "marks" | "token";

const BLANK: LogLine = { text: "", tone: "plain" };

/** A page as it is drawn: with the keys and the board's marks in place of what could be typed. */
export function pageLines(
  say: Say<"terminal.drawn">,
  page: Page,
  asked: Question | undefined,
  hasBoard: boolean,
): LogLine[] {
  const lines = page.lines.map((text): LogLine => ({ text, tone: "plain" }));
  if (page.kind !== "help") return page.typing ? [...lines, { text: say("howToPlay"), tone: "plain" }] : lines;

  const section = (title: string, entries: readonly Entry[]): LogLine[] => [
    { text: title, tone: "title" },
    ...entries.map((entry): LogLine => {
      const [term = "", text = ""] = say(`legend.${entry}`).split("|");
      return { term, text, tone: "plain" };
    }),
  ];
  const choosing: Entry[] = asked?.kind === "text" ? [] : asked?.kind === "list" ? ["mark"] : ["choose"];
  const looking: Entry[] = hasBoard ? [asked?.kind === "text" ? "lookWhileTyping" : "look"] : [];
  const parts = [
    lines,
    (page.terms ?? []).map((term): LogLine => ({ ...term, tone: "plain" })),
    section(say("legendKeys"), [...choosing, ...looking, "plain", "stop"]),
    hasBoard ? section(say("legendBoard"), ["band", "marks", "token"]) : [],
  ];
  return parts.flatMap((part) => (part.length > 0 ? [BLANK, ...part] : [])).slice(1);
}
