import fc from "fast-check";
import type { Edition } from "../../src/edition/model/edition.ts";
import { type Effect, layoutOf, POWERS, RENT_RULES, type Square } from "../../src/engine/board.ts";
import {
  conflictsIn,
  SETTING_KEYS,
  SETTING_SPECS,
  type SettingKey,
  type SettingSpec,
  type Settings,
  seatRange,
} from "../../src/engine/settings.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { quizTown } from "./quiz.ts";
import { RULE_SETS, type Rules } from "./rule-sets.ts";

export interface Setup extends Rules {
  readonly seats: number;
  readonly seed: string;
}

const QUESTIONS = quizTown().edition.quiz;

const upTo = (max: number, min = 0) => fc.integer({ min, max });

/** Far below the limits, so that supplies run short and games end. */
const USUAL_MOST: Partial<Record<SettingKey, number>> = {
  minPlayers: 2,
  maxPlayers: 6,
  dealtDeeds: 9,
  houses: 12,
  hotels: 4,
  moneyStep: 100,
  roundLimit: 60,
  turnLimit: 300,
  timeLimit: 60,
  turnTimer: 60,
  meterRise: 30,
  crisisEvery: 200,
  gifts: 3,
  quizRate: 100,
};

function settingValue(key: SettingKey): fc.Arbitrary<unknown> {
  const spec: SettingSpec = SETTING_SPECS[key];
  if (spec.type === "switch") return fc.boolean();
  if (key === "meterStart") return fc.array(upTo(200), { minLength: 1, maxLength: 3 });
  if (spec.type === "choice") return fc.constantFrom(...spec.choices);
  if (spec.type === "amounts") return fc.array(upTo(40_000), { minLength: 1, maxLength: 3 });
  const number = upTo(USUAL_MOST[key] ?? 4000, spec.min);
  return spec.type === "limit" ? fc.option(number) : number;
}

/** Some of the settings, each with any value. They may conflict. */
export const someSettings = fc
  .record(
    Object.fromEntries(SETTING_KEYS.map((key) => [key, fc.option(settingValue(key), { freq: 2, nil: undefined })])),
  )
  .map(
    (values): Partial<Settings> =>
      Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)),
  );

const withMeter = fc.tuple(someSettings, fc.constantFrom("together", "richest-if-saved"), upTo(200, 20)).map(
  ([changes, goal, crisisEvery]): Partial<Settings> => ({
    ...changes,
    goal,
    crisisEvery,
    endWhenDeveloped: true,
    houses: null,
    hotels: null,
  }),
);

/** Little cash and every way of raising it, so that debts are bargained over. */
const hardTimes = someSettings.map(
  (changes): Partial<Settings> => ({
    ...changes,
    startingCash: [500],
    startBonus: 0,
    dealtDeeds: 2,
    debt: "raise",
    mortgages: true,
    trades: "free",
  }),
);

const effect: fc.Arbitrary<Effect> = fc.oneof(
  fc.record({ kind: fc.constantFrom("receive", "pay", "collect-from-each", "pay-each"), amount: upTo(5000) }),
  fc.record({ kind: fc.constant("pay-per-building"), house: upTo(500), hotel: upTo(2000) }),
  fc.record({ kind: fc.constant("grant"), amount: upTo(5000), assetLimit: upTo(20_000) }),
  fc.record({ kind: fc.constant("move-by"), steps: fc.constantFrom(-5, -2, -1, 1, 3) }),
  fc.record({ kind: fc.constant("move-to"), square: upTo(5) }),
  fc.record({ kind: fc.constant("move-to-nearest"), group: fc.constant(0), rentFactor: upTo(3, 1) }),
  fc.record({ kind: fc.constantFrom("go-to-jail", "release", "miss-a-turn", "throw-again") }),
  fc.record({ kind: fc.constant("pay-times-throw"), amount: upTo(300) }),
  fc.record({ kind: fc.constant("move-to-nearest-times-throw"), group: fc.constant(0), amount: upTo(300) }),
);

const power = fc.record({ kind: fc.constantFrom(...POWERS), amount: upTo(20, 1) });

const setback = fc.oneof(
  fc.record({ kind: fc.constant("crisis-meter"), points: upTo(100, 1), group: upTo(1) }),
  fc.record({ kind: fc.constant("crisis-pay"), amount: upTo(3000), group: upTo(1) }),
  fc.record({ kind: fc.constant("crisis-damage"), group: upTo(1) }),
);

const group = fc.record({
  size: upTo(3, 1),
  price: upTo(3000, 1),
  rentBy: fc.constantFrom("level", ...RENT_RULES),
  costs: fc.array(upTo(1000), { minLength: 1, maxLength: 5 }),
  rent: upTo(900),
});

const plainSquare: fc.Arbitrary<Square> = fc.oneof(
  fc.record({ kind: fc.constantFrom("rest", "go-to-jail", "quiz") }),
  fc.record({ kind: fc.constant("tax"), amount: upTo(4000), income: fc.boolean() }),
  fc.constant({ kind: "chance", deck: 0 } as const),
  fc.record({ kind: fc.constantFrom("effect", "quiz"), effect: effect.filter(({ kind }) => kind !== "release") }),
);

/** Small random editions that the loader's own checks accept. */
export const randomEdition: fc.Arbitrary<Edition> = fc
  .tuple(
    fc.array(group, { minLength: 2, maxLength: 5 }),
    fc.array(plainSquare, { minLength: 3, maxLength: 8 }),
    fc.array(effect, { maxLength: 8 }),
    fc.array(power, { maxLength: 2 }),
    fc.array(setback, { maxLength: 4 }),
  )
  .chain(([groups, others, effects, powers, setbacks]) => {
    const deeds = groups.flatMap(({ size, price, rentBy, costs, rent }, index) => {
      const buildCosts = rentBy === "level" ? costs : [];
      const rents = Array.from(
        { length: rentBy === "level" ? costs.length + 1 : size },
        (_, step) => rent * (step + 1) ** 2,
      );
      return Array.from(
        { length: size },
        (): Square => ({ kind: "property", group: index, price, rentBy, rents, buildCosts }),
      );
    });
    const squares: Square[] = [...deeds, ...others, { kind: "jail" }, { kind: "chance", deck: 0 }];
    return fc.shuffledSubarray(squares, { minLength: squares.length }).map((shuffled) =>
      parseStoredEdition({
        ...RULE_SETS["matador-simple"].edition,
        id: "random",
        presets: [],
        quiz: QUESTIONS,
        powers: powers.map((each, index) => ({ ...each, group: index })),
        crises: setbacks.map((each) => ({ effect: each, text: { en: "A crisis." } })),
        groups: groups.map((_, index) => ({ name: { en: `Group ${index}` }, colour: "#808080" })),
        squares: [{ kind: "start" }, ...shuffled].map((square, index) => ({
          ...square,
          name: { en: `Square ${index}` },
        })),
        cards: [{ kind: "receive", amount: 100 }, ...effects].map((each) => ({
          deck: 0,
          effect: each,
          text: { en: "A card." },
        })),
      }),
    );
  })
  .filter((edition) => edition !== undefined);

export const bundledEdition = fc.constantFrom(RULE_SETS["save-the-planet"].edition, RULE_SETS["matador-full"].edition);

/** Any of the three rule sets with random changes, on any of these editions. */
export function setups(editions: fc.Arbitrary<Edition>): fc.Arbitrary<Setup> {
  return fc
    .tuple(
      editions,
      fc.constantFrom(...Object.values(RULE_SETS), RULE_SETS["matador-full"]),
      fc.oneof(someSettings, someSettings, someSettings, hardTimes, withMeter),
      upTo(6, 1),
      fc.nat(),
    )
    .map(([edition, rules, changes, wanted, seed]) => {
      const settings = { ...rules.settings, ...changes, ...(!edition.quiz && { quiz: "none" as const }) };
      const { min, max } = seatRange(layoutOf(edition), settings);
      return { edition, settings, seats: Math.max(min, Math.min(max, wanted)), seed: `${seed}` };
    })
    .filter(({ edition, settings }) => conflictsIn(layoutOf(edition), settings).length === 0);
}
