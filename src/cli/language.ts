import type { Edition } from "../edition/model/edition.ts";
import { addedLanguages, type Wish } from "../edition/model/languages.ts";
import { LANGUAGES, type Language, languageFor, tagIn } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { Failure, WRONG_USAGE } from "../node/failure.ts";

type Environment = Readonly<Record<string, string | undefined>>;

/** From `--lang`, or else what is remembered, or else the locale. Read ahead of the other arguments, since their help needs it. */
export function languageOf(args: readonly string[], env: Environment, remembered?: Language): Language {
  const flag = args.findLastIndex((arg) => arg === "--lang" || arg.startsWith("--lang="));
  const asked = flag < 0 ? undefined : (args[flag]?.split("=")[1] ?? args[flag + 1]);
  return (asked === undefined ? languageFor(remembered ?? localeIn(env)) : tagIn(asked)) ?? "en";
}

/** Without `--lang`, an edition may have a better language than ours. */
export function wishOf({ lang }: { readonly lang?: Language }, language: Language): Wish {
  return lang ? { language } : { language, locales: [localeIn(process.env)] };
}

/** Only `--lang` can have named a language that neither has. */
export function requireLanguage(edition: Edition, language: Language): void {
  if (LANGUAGES.includes(language)) return;
  const added = addedLanguages(edition);
  if (languageFor(language, added)) return;
  const values = { language, valid: [...LANGUAGES, ...added].join(", ") };
  throw new Failure([sayIn("terminal.commands", language)("noSuchLanguage", values)], WRONG_USAGE);
}

function localeIn(env: Environment): string {
  const { LC_ALL, LC_MESSAGES, LANG, LANGUAGE } = env;
  // Windows keeps its locale out of the environment.
  const ofSystem = (): string => (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "");
  return LC_ALL || LC_MESSAGES || LANG || LANGUAGE || ofSystem();
}
