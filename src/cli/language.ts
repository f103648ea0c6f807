import { type Language, languageFor } from "../i18n/locales.ts";

/** From `--lang`, or else what is remembered, or else the locale. Read ahead of the other arguments, since their help needs it. */
export function languageOf(
  args: readonly string[],
  env: Readonly<Record<string, string | undefined>>,
  remembered?: Language,
): Language {
  const flag = args.findLastIndex((arg) => arg === "--lang" || arg.startsWith("--lang="));
  const asked = flag < 0 ? undefined : (args[flag]?.split("=")[1] ?? args[flag + 1]);
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || env.LANGUAGE || systemLocale();
  return languageFor(asked ?? remembered ?? locale) ?? "en";
}

// Windows keeps its locale out of the environment.
function systemLocale(): string {
  return process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "";
}
