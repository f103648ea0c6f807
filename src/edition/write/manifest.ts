import { DEFAULT_SETTINGS, SETTING_KEYS, type SettingKey, type Settings } from "../../engine/settings.ts";
import { type Edition, type Minutes, type Text, WORDS } from "../model/edition.ts";
import { kebab } from "../model/typed-text.ts";
import type { SheetNames } from "../read/kind-cells.ts";
import { FORMAT } from "../read/manifest.ts";
import { settingName, settingText } from "../read/setting-text.ts";
import { groupKeys } from "./sheets.ts";

type Remark = "top" | "money" | "words" | "groups" | "settings" | "presets";

/** Written even at their defaults: they are the first that an author will change. */
const USUAL: readonly SettingKey[] = ["startingCash", "startBonus", "roundLimit"];

/** The text of edition.yaml, with a comment from `remark` over each part. */
export function manifestText(edition: Edition, remark: (about: Remark) => string, names?: SheetNames): string {
  const { name, about, dialogue, money, words, groups, settings, presets } = edition;
  const keys = names?.groups ?? groupKeys(edition);
  const part = (key: Remark, lines: string[]): string[] =>
    lines.length > 0 ? ["", `# ${remark(key)}`, `${key}:`, ...indented(lines)] : [];
  const stated = SETTING_KEYS.filter(
    (key) =>
      USUAL.includes(key) ||
      settingText(settings[key]) !== settingText(DEFAULT_SETTINGS[key]) ||
      (key === "jailFine" && edition.squares.some(({ kind }) => kind === "jail")),
  );
  const lines = [
    `# ${remark("top")}`,
    `format: ${FORMAT}`,
    ...textLines("name", name),
    ...textLines("about", about),
    ...minutesLines(edition.minutes),
    ...(edition.centrePicture ? [`centre-picture: ${scalar(edition.centrePicture)}`] : []),
    ...(edition.coverPicture ? [`cover-picture: ${scalar(edition.coverPicture)}`] : []),
    `dialogue: ${dialogue}`,
    "",
    `# ${remark("money")}`,
    ...textLines("money", money),
    ...part("settings", settingLines(settings, stated)),
    ...part(
      "groups",
      groups.flatMap((group, index) => [
        `${scalar(keys[index] ?? "")}:`,
        ...indented([
          ...(group.name.en === keys[index] && isOnlyEnglish(group.name) ? [] : textLines("name", group.name)),
          ...textLines("title", group.title),
          `colour: ${scalar(group.colour)}`,
          ...(edition.powers ?? []).flatMap((power) =>
            power.group === index ? `power: ${power.kind} ${power.amount}` : [],
          ),
        ]),
      ]),
    ),
    ...part(
      "words",
      WORDS.flatMap((word) => textLines(kebab(word), words[word])),
    ),
    ...part(
      "presets",
      presets.flatMap((preset) => {
        const changes = settingLines(preset.settings, SETTING_KEYS);
        const variants = (preset.variants ?? []).flatMap((variant) => textLines(variant.preset, variant.label));
        return [
          `${preset.id}:`,
          ...indented([
            ...textLines("name", preset.name),
            ...textLines("about", preset.about),
            ...minutesLines(preset.minutes),
            ...(preset.featured === undefined ? [] : [`featured: ${settingText(preset.featured)}`]),
            ...(variants.length > 0 ? ["variants:", ...indented(variants)] : []),
            ...(changes.length > 0 ? ["settings:", ...indented(changes)] : []),
          ]),
        ];
      }),
    ),
  ];
  return `${lines.join("\n")}\n`;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function scalar(text: string): string {
  return /^\p{L}[\p{L}\d ’-]*$/u.test(text) ? text : JSON.stringify(text);
}

function isOnlyEnglish(text: Text): boolean {
  return Object.keys(text).every((language) => language === "en");
}

function textLines(key: string, text: Text = {}): string[] {
  if (isOnlyEnglish(text)) return text.en === undefined ? [] : [`${key}: ${scalar(text.en)}`];
  const each = Object.entries(text).map(([language, words]) => `${language}: ${scalar(words)}`);
  const line = `${key}: { ${each.join(", ")} }`;
  return line.length <= 100 ? [line] : [`${key}:`, ...indented(each)];
}

function minutesLines(minutes: Minutes | undefined): string[] {
  return minutes === undefined ? [] : [`minutes: ${settingText(minutes)}`];
}

function settingLines(settings: Partial<Settings>, keys: readonly SettingKey[]): string[] {
  return keys.flatMap((key) =>
    settings[key] === undefined ? [] : [`${settingName(key)}: ${settingText(settings[key])}`],
  );
}
