import { hashOf, type Image, type PictureName, type StoredPicture } from "../model/picture.ts";
import { type Complaint, type Problem, warning } from "../model/problem.ts";
import type { Reading } from "../read/read-edition.ts";

/** What became of a name. */
export type Outcome = (Image & Pick<StoredPicture, "isIcon">) | Complaint;
export type Outcomes = readonly (readonly [PictureName, Outcome])[];

/** More of one complaint than this have one cause, such as a folder that was left behind. */
const MOST_ALIKE = 5;

/** The reading with its pictures in the edition, and a warning for each that is not. */
export function withPictures({ wanted = [], ...reading }: Reading, outcomes: Outcomes): Reading {
  const stored = new Map(reading.edition?.pictures?.map((picture): [string, StoredPicture] => [picture.hash, picture]));
  const alike = new Map<string, Problem[]>();
  for (const [name, outcome] of outcomes) {
    if ("key" in outcome) {
      const place = wanted.find((each) => each.name === name)?.place ?? {};
      const problem = warning(place, { ...outcome, values: { text: name, ...outcome.values } });
      alike.set(outcome.key, [...(alike.get(outcome.key) ?? []), problem]);
    } else {
      const hash = hashOf(outcome.data);
      stored.set(hash, { hash, names: [...(stored.get(hash)?.names ?? []), name], ...outcome });
    }
  }
  const { edition, problems } = reading;
  return {
    ...reading,
    ...(edition && stored.size > 0 && { edition: { ...edition, pictures: [...stored.values()] } }),
    problems: [...problems, ...[...alike.values()].flatMap(summarised)],
  };
}

function summarised(problems: readonly Problem[]): readonly Problem[] {
  const [first, ...others] = problems;
  if (!first || problems.length <= MOST_ALIKE) return problems;
  const valid = others.map(({ values }) => values?.text).join(", ");
  return [first, warning({ file: first.file }, { key: "more-pictures", values: { count: others.length, valid } })];
}
