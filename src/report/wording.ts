import { type Edition, inLanguage, type Language } from "../edition/edition.ts";
import type { Estimate } from "../library/types.ts";
import { lab as danish } from "../text/da/lab.ts";
import { lab as english } from "../text/en/lab.ts";
import { LOCALES, makeSay, type Say } from "../text/say.ts";

export type LabKey = keyof typeof english;
export type Format = (value: number) => string;

/** The lab's sentences and figures in one language. */
export class Words {
  readonly language: Language;
  readonly say: Say<LabKey>;
  readonly whole = this.digits(0);
  readonly tenths = this.digits(1);
  readonly hundredths = this.digits(2);
  readonly percent = this.digits(1, { style: "percent" });
  readonly finePercent = this.digits(2, { style: "percent" });

  constructor(language: Language) {
    this.language = language;
    this.say = makeSay({ en: english, da: danish }[language], language);
  }

  digits(digits: number, options: Intl.NumberFormatOptions = {}): Format {
    const all = { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options };
    let format: Intl.NumberFormat | undefined;
    return (value) => (format ??= new Intl.NumberFormat(LOCALES[this.language], all)).format(value);
  }

  interval({ low, high }: Estimate, format: Format): string {
    return this.say("interval", { low: format(low), high: format(high) });
  }

  groupName({ groups }: Edition, group: number): string {
    return inLanguage(groups[group]?.name ?? {}, this.language);
  }
}
