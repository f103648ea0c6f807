import { POWERS } from "../../engine/board.ts";
import { MAX_AMOUNT, type SettingSpec, type Settings } from "../../engine/settings.ts";
import { synonymsIn } from "../../i18n/sheet-words.ts";
import { DIALOGUES, type Edition, type Minutes, type Preset, type Text, WORDS, type Word } from "../model/edition.ts";
import { ID, isMoneyPattern, LIMITS } from "../model/limits.ts";
import { error, type Place, type Problem } from "../model/problem.ts";
import {
  closest,
  fold,
  kebab,
  matching,
  meaningOf,
  notAmong,
  parseWhole,
  textComplaint,
  tidy,
  unguarded,
} from "../model/typed-text.ts";
import { COLOUR_NAMES, colourNamed, PALETTE } from "./colour-names.ts";
import type { Grid } from "./csv.ts";
import type { DeclaredGroup } from "./groups.ts";
import { pictureWantedBy, type WantedPicture } from "./picture-cells.ts";
import { parseSetting, parseValue } from "./setting-text.ts";
import { Entry, type YamlNode } from "./yaml.ts";

export const FORMAT = 1;
export const MANIFEST_KEYS = [
  "format",
  "name",
  "about",
  "minutes",
  "centre-picture",
  "cover-picture",
  "dialogue",
  "money",
  "words",
  "groups",
  "settings",
  "presets",
] as const;

/** What edition.yaml says. */
export interface Manifest
  extends Pick<
    Edition,
    "name" | "about" | "minutes" | "centrePicture" | "coverPicture" | "dialogue" | "money" | "words" | "presets"
  > {
  /** Only those that are stated. */
  readonly settings: Partial<Settings>;
  readonly groups: readonly DeclaredGroup[];
  readonly wanted?: readonly WantedPicture[];
  /** Where each preset stands, and under undefined the settings. */
  readonly places: ReadonlyMap<string | undefined, Place>;
}

export const DEFAULT_MANIFEST: Manifest = {
  name: {},
  about: {},
  dialogue: "classic",
  money: { en: "#" },
  words: {},
  settings: {},
  presets: [],
  groups: [],
  places: new Map(),
};

/** Undefined when it is in a newer format. */
export function readManifest(root: Entry): Manifest | undefined {
  const entries = root.entries();
  if (isNewer(entries.find(({ key }) => fold(key) === "format"))) return undefined;
  const fields = root.fields(MANIFEST_KEYS, entries);
  const presets = fields.presets?.entries() ?? [];
  const ids = presets.map(({ key }) => key.toLowerCase());
  presets[LIMITS.presets]?.refuse({ key: "too-many-presets", values: { max: LIMITS.presets } });
  const [centre, cover] = [fields["centre-picture"], fields["cover-picture"]].map(pictureWantedBy);
  return {
    name: fields.name?.text(LIMITS.name) ?? DEFAULT_MANIFEST.name,
    about: fields.about?.text(LIMITS.sentence) ?? DEFAULT_MANIFEST.about,
    ...onlyStated({ minutes: minutesOf(fields.minutes), centrePicture: centre?.name, coverPicture: cover?.name }),
    wanted: [centre, cover].flatMap((picture) => picture ?? []),
    dialogue: dialogueOf(fields.dialogue) ?? DEFAULT_MANIFEST.dialogue,
    money: moneyOf(fields.money) ?? DEFAULT_MANIFEST.money,
    words: wordsOf(fields.words),
    groups: fields.groups?.entries().map(groupOf) ?? [],
    settings: settingsOf(fields.settings),
    presets: presets.slice(0, LIMITS.presets).map((entry) => presetOf(entry, ids)),
    places: new Map([
      [undefined, (fields.settings ?? root).place],
      ...presets.map(({ key, place }) => [key.toLowerCase(), place] as const),
    ]),
  };
}

function isNewer(entry: Entry | undefined): boolean {
  const text = entry?.value();
  if (text === undefined || Number(text) === FORMAT) return false;
  const newer = Number(text) > FORMAT;
  entry?.refuse({ key: newer ? "newer-format" : "bad-format", values: { text, format: FORMAT } });
  return newer;
}

function dialogueOf(entry: Entry | undefined): Edition["dialogue"] | undefined {
  const text = entry?.value();
  if (text === undefined) return undefined;
  return matching(text, DIALOGUES) ?? entry?.refuse(notAmong("bad-choice", text, DIALOGUES));
}

function moneyOf(entry: Entry | undefined): Text | undefined {
  const money = entry?.text(LIMITS.name);
  const text = Object.values(money ?? {}).find((pattern) => !isMoneyPattern(pattern));
  return text === undefined ? money : entry?.refuse({ key: "bad-money", values: { text } });
}

function wordsOf(entry: Entry | undefined): Edition["words"] {
  const fields = entry?.fields(WORDS.map(kebab));
  const words: Partial<Record<Word, Text>> = {};
  for (const word of WORDS) {
    const text = fields?.[kebab(word)]?.text(LIMITS.name);
    if (text) words[word] = text;
  }
  return words;
}

function groupOf(entry: Entry): DeclaredGroup {
  const { name, title, colour, power } = entry.fields(["name", "title", "colour", "power"]);
  const complaint = textComplaint(entry.key, LIMITS.name);
  if (complaint) entry.refuse(complaint);
  return {
    key: entry.key,
    place: entry.place,
    name: name?.text(LIMITS.name) ?? { en: entry.key },
    title: title?.text(LIMITS.name),
    colour: colourOf(colour),
    power: readPower(power),
  };
}

/** A power and its amount: "slow-meter 2", "cut costs 3%". */
function readPower(entry: Entry | undefined): DeclaredGroup["power"] {
  const text = entry?.value();
  if (text === undefined) return undefined;
  const [, name = "", number = ""] = /^([\p{L} _-]*\p{L})(.*?)%?$/u.exec(text) ?? [];
  const kind = matching(name, POWERS);
  if (!kind) return entry?.refuse(notAmong("bad-power", name || text, POWERS));
  const [amount = 0, max] = [parseWhole(number), kind === "cut-costs" ? 100 : MAX_AMOUNT];
  if (amount >= 1 && amount <= max) return { kind, amount };
  return entry?.refuse({ key: "bad-power-amount", values: { text, kind, max } });
}

function colourOf(entry: Entry | undefined): string | undefined {
  const text = entry?.value();
  if (text === undefined) return undefined;
  return (
    colourNamed(text) ??
    colourNamed(`#${text}`) ??
    entry?.refuse({ ...notAmong("bad-colour", text, [...PALETTE.keys()]), suggestion: closest(text, COLOUR_NAMES) })
  );
}

function settingsOf(parent: Entry | undefined): Partial<Settings> {
  const settings: Partial<Settings> = {};
  for (const entry of parent?.entries() ?? []) {
    const values = entry.values();
    if (!values) continue;
    const parsed = parseSetting(entry.key, values.join(", "));
    if ("problem" in parsed) entry.refuse(parsed.problem);
    else if (parsed.key in settings) entry.refuse({ key: "repeated-key", values: { text: entry.key } });
    else Object.assign(settings, parsed.settings);
  }
  return settings;
}

function presetOf(entry: Entry, ids: readonly string[]): Preset {
  const id = entry.key.toLowerCase();
  if (!ID.test(id) || id.length > LIMITS.name) {
    entry.refuse({ key: "bad-preset-id", values: { text: entry.key, max: LIMITS.name } });
  }
  const fields = entry.fields(["name", "about", "minutes", "featured", "variants", "settings"]);
  return {
    id,
    name: fields.name?.text(LIMITS.name) ?? { en: id },
    ...onlyStated({
      about: fields.about?.text(LIMITS.sentence),
      minutes: minutesOf(fields.minutes),
      featured: switchOf(fields.featured),
      variants: fields.variants?.entries().flatMap((variant) => variantOf(variant, ids) ?? []),
    }),
    settings: settingsOf(fields.settings),
  };
}

function variantOf(entry: Entry, ids: readonly string[]): { preset: string; label: Text } | undefined {
  const preset = entry.key.toLowerCase();
  if (!ids.includes(preset)) return entry.refuse(notAmong("unknown-preset", entry.key, ids));
  const label = entry.text(LIMITS.name);
  return label && { preset, label };
}

function minutesOf(entry: Entry | undefined): Minutes | undefined {
  const minutes = valueOf(entry, { type: "limit", min: 1, max: LIMITS.minutes, default: null });
  return minutes === null || typeof minutes === "number" ? minutes : undefined;
}

function switchOf(entry: Entry | undefined): boolean | undefined {
  return entry && valueOf(entry, { type: "switch", default: false }) === true;
}

/** A value that is written as a setting of this kind would be. */
function valueOf(entry: Entry | undefined, spec: SettingSpec): unknown {
  const text = entry?.value();
  if (!entry || text === undefined) return undefined;
  const read = parseValue(entry.key, spec, text);
  return "problem" in read ? entry.refuse(read.problem) : read.value;
}

function onlyStated<Fields extends object>(fields: Fields): Partial<Fields> {
  const stated: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) stated[key] = fields[key];
  return stated;
}

/** What a sheet may say of the game besides its rule settings. */
const DESCRIPTIONS = synonymsIn("descriptions");
const VALUE_HEADINGS = ["Value", ...(synonymsIn("otherHeadings").Value ?? [])];

/** A sheet with a name and a value in each row, in the shape of edition.yaml. Further cells are remarks. */
export function settingsSheet(file: string, grid: Grid, problems: Problem[]): Entry | undefined {
  const rows = grid.flatMap((cells, index) => {
    const start = cells.findIndex((cell) => cell.trim() !== "");
    const [key = "", value = "", remark = ""] = cells.slice(start, start + 3).map((cell) => unguarded(tidy(cell)));
    return start < 0 ? [] : [{ line: index + 1, key, value, remark }];
  });
  if (rows.length > LIMITS.tabRows) {
    problems.push(error({ file }, { key: "too-many-rows", values: { max: LIMITS.tabRows } }));
    return undefined;
  }
  const header = rows.findIndex(({ value }) => matching(value, VALUE_HEADINGS));
  const first = header < 0 ? rows.findIndex(({ value }) => value !== "") : header + 1;
  const described: YamlNode[] = [];
  const settings: YamlNode[] = [];
  for (const { line, key, value, remark } of rows.slice(Math.max(0, first))) {
    // A number here is the rest of a sum, or another seat's.
    if (/^\d+$/.test(remark))
      problems.push(error({ file, row: line }, { key: "stray-cell", values: { text: remark } }));
    const description = meaningOf(key, DESCRIPTIONS);
    const node = (text: string): YamlNode => ({ kind: "text", text, cutByComment: false, line });
    (description ? described : settings).push(node(description ?? key), node(value));
  }
  const line = settings[0]?.line ?? 1;
  described.push({ kind: "text", text: "settings", cutByComment: false, line }, { kind: "map", items: settings, line });
  return new Entry(file, { kind: "map", items: described, line }, { file }, problems);
}
