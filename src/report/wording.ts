import { type Edition, inLanguage } from "../edition/model/edition.ts";
import { formatsOf, type Language } from "../i18n/locales.ts";
import { type MessageKey, type Say, sayIn } from "../i18n/say.ts";
import { type FailedGame, MOST_ANSWERS_IN_A_TURN, MOST_SECONDS_TO_ANSWER } from "../simulation/play.ts";
import type { Estimate } from "../simulation/summary.ts";

export type ReportKey = MessageKey<"lab.simulation">;
export type Format = (value: number) => string;

/** The reports' sentences and figures in one language. */
export class ReportWording {
  readonly language: Language;
  readonly say: Say<"lab.simulation">;
  readonly whole = this.digits(0);
  readonly tenths = this.digits(1);
  readonly hundredths = this.digits(2);
  readonly percent = this.digits(1, { style: "percent" });
  readonly finePercent = this.digits(2, { style: "percent" });

  constructor(language: Language) {
    this.language = language;
    this.say = sayIn("lab.simulation", language);
  }

  digits(digits: number, options: Intl.NumberFormatOptions = {}): Format {
    const all = { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options };
    let format: Intl.NumberFormat | undefined;
    return (value) => (format ??= new Intl.NumberFormat(formatsOf(this.language), all)).format(value);
  }

  interval({ low, high }: Estimate, format: Format): string {
    return this.say("interval", { low: format(low), high: format(high) });
  }

  failure({ bot, seed, fault }: FailedGame): string {
    const limits = { answers: MOST_ANSWERS_IN_A_TURN, seconds: MOST_SECONDS_TO_ANSWER };
    return this.say(fault.kind, { ...fault, ...limits, bot, seed });
  }

  groupName({ groups }: Edition, group: number): string {
    return inLanguage(groups[group]?.name ?? {}, this.language);
  }
}
