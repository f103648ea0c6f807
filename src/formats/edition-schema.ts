import * as v from "valibot";
import { faultsIn } from "../edition/check/faults.ts";
import { DIALOGUES, type Edition, type NamedSquare, type Text, WORDS } from "../edition/model/edition.ts";
import { COLOUR, ID, isMoneyPattern, LIMITS } from "../edition/model/limits.ts";
import { isInertSvg, PICTURE_TYPES, type StoredPicture } from "../edition/model/picture.ts";
import { isPrintable } from "../edition/model/printable.ts";
import {
  type Crisis,
  type Effect,
  EFFECT_SPECS,
  type FieldSpec,
  POWERS,
  RENT_RULES,
  SETBACK_SPECS,
  SQUARE_SPECS,
} from "../engine/board.ts";
import { LONGEST_ANSWER, type Solution } from "../engine/question.ts";
import { fitsSpec, isSettingKey, isSettings, MAX_AMOUNT, SETTING_SPECS, type Settings } from "../engine/settings.ts";
import { isRecord, upgraded } from "./upgrade.ts";

type Schema<Output> = v.GenericSchema<unknown, Output>;

function whole(min: number, max: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The length is checked first, so that a huge list is refused unread. */
function list<Item>(item: Schema<Item>, max: number): Schema<Item[]> {
  return v.pipe(
    v.custom<unknown>((value) => Array.isArray(value) && value.length <= max),
    v.array(item),
  );
}

function byLanguage<Item>(item: Schema<Item>): Schema<Record<string, Item>> {
  return v.record(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(?:-[A-Za-z\d]{2,8}){0,3}$/)), item);
}

function line(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.nonEmpty(), v.maxLength(max), v.check(isPrintable));
}

function optionalText(max: number): Schema<Text> {
  return byLanguage(line(max));
}

/** Keys and syntax are not checked: a later version may have more messages, and a phrase that fails is passed over. */
function phrasesSchema(): Schema<NonNullable<Edition["phrases"]>> {
  return v.pipe(
    byLanguage(v.record(line(LIMITS.phraseKey), line(LIMITS.phrase))),
    v.check((phrases) => Object.keys(phrases).length <= LIMITS.phraseLanguages),
    v.check((phrases) => JSON.stringify(phrases).length <= LIMITS.phraseBytes),
  );
}

function text(max: number): Schema<Text> {
  return v.pipe(
    optionalText(max),
    v.check((value) => Object.keys(value).length > 0),
  );
}

/** The schema of a union whose members are declared as data: by `tag`, the fields of each. All have `shared` too. */
export function variantOf<Union, Field>(
  tag: string,
  members: Readonly<Record<string, Readonly<Record<string, Field>>>>,
  schemaOf: (field: Field) => v.GenericSchema,
  shared: v.ObjectEntries = {},
): Schema<Union> {
  const options = Object.entries(members).map(([name, fields]) => {
    const own = Object.entries(fields).map(([key, field]) => [key, schemaOf(field)]);
    return v.object({ [tag]: v.literal(name), ...Object.fromEntries(own), ...shared });
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the type is derived from the same declarations
  return v.variant(tag, options) as v.GenericSchema as Schema<Union>;
}

function isSomeSettings(value: unknown): boolean {
  return (
    isRecord(value) &&
    Object.entries(value).every(([key, setting]) => isSettingKey(key) && fitsSpec(SETTING_SPECS[key], setting))
  );
}

function pictureName(): Schema<string> {
  return v.pipe(v.string(), v.maxLength(LIMITS.pictureName), v.check(isPrintable));
}

function storedPicture(): Schema<StoredPicture> {
  return v.pipe(
    v.object({
      hash: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
      names: list(pictureName(), LIMITS.pictures),
      type: v.picklist(PICTURE_TYPES),
      data: v.pipe(v.string(), v.maxLength(LIMITS.storedPictures)),
      isIcon: v.optional(v.boolean()),
    }),
    v.check(({ type, data }) => (type === "svg" ? isInertSvg(data) : !/[^\w+/=]/.test(data))),
  );
}

export function solutionSchema(): Schema<Solution> {
  return v.object({
    answers: v.pipe(list(text(LONGEST_ANSWER), LIMITS.choices), v.nonEmpty()),
    spellings: v.optional(list(v.pipe(v.string(), v.maxLength(LONGEST_ANSWER)), LIMITS.questions)),
    explanation: v.optional(text(LIMITS.sentence)),
  });
}

function editionSchema(): Schema<Edition> {
  const picture = v.optional(pictureName());
  const name = text(LIMITS.name);
  const id = v.pipe(v.string(), v.regex(ID));
  const amount = whole(0, MAX_AMOUNT);
  const index = whole(0, LIMITS.maxSquares - 1);
  const deck = whole(0, LIMITS.cards - 1);
  const named = { name, about: v.optional(text(LIMITS.sentence)) };
  const fields = {
    amount,
    threshold: amount,
    points: amount,
    factor: whole(1, LIMITS.rentFactor),
    steps: v.pipe(whole(-LIMITS.maxSquares, LIMITS.maxSquares), v.notValue(0)),
    square: index,
    group: index,
    deck,
    flag: v.boolean(),
  };
  const ofField = ({ type }: FieldSpec): v.GenericSchema => fields[type];
  const effect = variantOf<Effect, FieldSpec>("kind", EFFECT_SPECS, ofField);
  const anySquare = { ...named, picture, effect: v.optional(effect) };
  const property = v.object({
    kind: v.literal("property"),
    group: index,
    price: whole(1, MAX_AMOUNT),
    rentBy: v.picklist(RENT_RULES),
    rents: list(amount, LIMITS.rentSteps + 1),
    buildCosts: list(amount, LIMITS.rentSteps),
    ...anySquare,
  });
  const square = v.union([property, variantOf<NamedSquare, FieldSpec>("kind", SQUARE_SPECS, ofField, anySquare)]);
  const setback = variantOf<Crisis["effect"], FieldSpec>("kind", SETBACK_SPECS, ofField);
  const question = v.object({
    text: text(LIMITS.sentence),
    choices: list(text(LONGEST_ANSWER), LIMITS.choices),
    amount: v.optional(amount),
    picture,
    solution: v.optional(solutionSchema()),
  });
  const minutes = v.optional(v.nullable(whole(1, LIMITS.minutes)));
  const preset = v.object({
    id,
    ...named,
    minutes,
    featured: v.optional(v.boolean()),
    variants: v.optional(list(v.object({ preset: id, label: name }), LIMITS.presets)),
    settings: v.custom<Partial<Settings>>(isSomeSettings),
  });
  return v.object({
    id,
    name,
    about: optionalText(LIMITS.sentence),
    minutes,
    dialogue: v.picklist(DIALOGUES),
    money: v.pipe(
      name,
      v.check((money) => Object.values(money).every(isMoneyPattern)),
    ),
    words: v.record(v.picklist(WORDS), name),
    squares: list(square, LIMITS.maxSquares),
    groups: list(
      v.object({ name, title: v.optional(name), colour: v.pipe(v.string(), v.regex(COLOUR)) }),
      LIMITS.maxSquares,
    ),
    cards: list(v.object({ deck, effect, text: text(LIMITS.sentence), picture }), LIMITS.cards),
    powers: v.optional(list(v.object({ kind: v.picklist(POWERS), group: index, amount }), LIMITS.maxSquares)),
    crises: v.optional(list(v.object({ effect: setback, text: text(LIMITS.sentence), picture }), LIMITS.cards)),
    quiz: v.optional(list(question, LIMITS.questions)),
    phrases: v.optional(phrasesSchema()),
    settings: v.custom<Settings>((value) => isSomeSettings(value) && isSettings(value)),
    presets: list(preset, LIMITS.presets),
    centrePicture: picture,
    coverPicture: picture,
    pictures: v.optional(list(storedPicture(), LIMITS.pictures)),
  });
}

/** A stored edition, if it is whole, printable and safe to play. */
export function parseStoredEdition(value: unknown): Edition | undefined {
  const result = v.safeParse(editionSchema(), upgraded(value), { abortEarly: true });
  return result.success && faultsIn(result.output).length === 0 ? result.output : undefined;
}
