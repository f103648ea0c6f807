import type { JSX } from "preact";
import { LANGUAGES, localeFile } from "../../i18n/locales.ts";
import { useApp } from "./context.ts";
import { Icon, type IconName } from "./icon.tsx";

/** `inFull` spells each switch out, and adds those that matter only in play. */
export function Switches({ inFull = false }: { inFull?: boolean }): JSX.Element {
  const { say, prefer, language, theme, sound, quick } = useApp();
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const toggle = (label: string, icon: IconName, isOn: boolean, flip: () => void): JSX.Element => (
    <button type="button" class={inFull ? "" : "quiet icon-only"} title={label} aria-pressed={isOn} onClick={flip}>
      <Icon name={icon} />
      <span class={inFull ? "" : "visually-hidden"}>{label}</span>
    </button>
  );
  return (
    <div class="app-switches" role="group" aria-label={say("switches")}>
      {toggle(say("dark"), "moon", isDark, () => prefer({ theme: isDark ? "light" : "dark" }))}
      {toggle(say("sound"), sound ? "sound" : "silent", sound, () => prefer({ sound: !sound }))}
      <select
        aria-label={say("language")}
        value={language}
        onChange={({ currentTarget }) => prefer({ language: LANGUAGES[currentTarget.selectedIndex] ?? language })}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {localeFile(code, "language").name}
          </option>
        ))}
      </select>
      {inFull && toggle(say("quick"), "quick", quick, () => prefer({ quick: !quick }))}
    </div>
  );
}
